package dev.ransu.internal.sobol;

import static dev.ransu.internal.sobol.DirectionNumbers.BITS;

import dev.ransu.internal.memory.WorkArea;

/**
 * Sobol's sequence in Gray-code order. A coordinate of point n is the XOR of its dimension's shift with the direction
 * numbers that the bits of n's Gray code select. So each point differs from the one before by one direction number. A
 * scramble is linear, and is applied to the direction numbers once.
 *
 * <p>See I. M. Sobol', "On the distribution of points in a cube and the approximate evaluation of integrals", USSR
 * Computational Mathematics and Mathematical Physics 7, 1967; and I. A. Antonov and V. M. Saleev, "An economic method of
 * computing LPτ-sequences", the same journal, 19, 1979.
 */
public final class SobolSequence implements PointKernel {
    /** The number of points. */
    public static final long LENGTH = 1L << BITS;

    /** The bias that puts a scrambled coordinate in the middle of its interval of 2^-52, so that it is never 0. */
    static final double SCRAMBLED_BIAS = 1 - 0x1p-53;

    private static final long BITS_OF_ONE = Double.doubleToRawLongBits(1);

    /** Indexed by bit, and then by dimension. */
    private final long[][] directions;

    private final long[] shifts;
    private final double bias;

    private SobolSequence(long[][] directions, long[] shifts, double bias) {
        this.directions = directions;
        this.shifts = shifts;
        this.bias = bias;
    }

    public static SobolSequence plain(int dimensions) {
        return new SobolSequence(plainDirections(dimensions), new long[dimensions], 1);
    }

    public static SobolSequence scrambled(int dimensions, long key) {
        long[][] directions = plainDirections(dimensions);
        long[] shifts = new long[dimensions];
        long[] matrix = new long[BITS];
        for (int dimension = 0; dimension < dimensions; dimension++) {
            long state = Scramble.state(key, dimension);
            shifts[dimension] = Scramble.shift(state);
            Scramble.matrix(state, matrix, BITS);
            for (long[] ofBit : directions) {
                ofBit[dimension] = Scramble.multiply(matrix, ofBit[dimension]);
            }
        }
        return new SobolSequence(directions, shifts, SCRAMBLED_BIAS);
    }

    private static long[][] plainDirections(int dimensions) {
        long[][] directions = new long[BITS][dimensions];
        // From the last dimension, so that the table is read once.
        for (int dimension = dimensions - 1; dimension >= 0; dimension--) {
            long[] numbers = DirectionNumbers.of(dimension);
            for (int bit = 0; bit < BITS; bit++) {
                directions[bit][dimension] = numbers[bit];
            }
        }
        return directions;
    }

    public int dimensions() {
        return shifts.length;
    }

    public long direction(int bit, int dimension) {
        return directions[bit][dimension];
    }

    /** A word of point 0. */
    public long shift(int dimension) {
        return shifts[dimension];
    }

    /** What is subtracted from 1 plus a word's fraction to give its coordinate. The subtraction is exact. */
    public double bias() {
        return bias;
    }

    @Override
    public void fill(long firstPoint, double[] out, int offset, int points) {
        int dimensions = dimensions();
        try (WorkArea work = WorkArea.open()) {
            long[] words = work.longs(dimensions);
            System.arraycopy(shifts, 0, words, 0, dimensions);
            for (long bits = grayCode(firstPoint); bits != 0; bits &= bits - 1) {
                long[] step = directions[Long.numberOfTrailingZeros(bits)];
                for (int i = 0; i < dimensions; i++) {
                    words[i] ^= step[i];
                }
            }
            for (int i = 0; i < dimensions; i++) {
                out[offset + i] = coordinate(words[i], bias);
            }
            for (int point = 1; point < points; point++) {
                long[] step = directions[Long.numberOfTrailingZeros(firstPoint + point)];
                int at = offset + point * dimensions;
                for (int i = 0; i < dimensions; i++) {
                    words[i] ^= step[i];
                    out[at + i] = coordinate(words[i], bias);
                }
            }
        }
    }

    static long grayCode(long point) {
        return point ^ (point >>> 1);
    }

    static double coordinate(long word, double bias) {
        return Double.longBitsToDouble(BITS_OF_ONE | word) - bias;
    }
}
