package dev.ransu.internal.sobol;

import static dev.ransu.internal.sobol.DirectionNumbers.BITS;
import static dev.ransu.internal.sobol.SobolSequence.SCRAMBLED_BIAS;

import dev.ransu.internal.memory.WorkArea;

/**
 * One coordinate of a scrambled {@link SobolSequence}. It keeps no table for a key: each call scrambles only its first
 * word and the few direction numbers that its points step by.
 */
public final class ScalarColumnKernel implements ColumnKernel {
    @Override
    public void fill(long key, int dimension, long firstPoint, double[] out, int offset, int count) {
        long[] directions = DirectionNumbers.of(dimension);
        long plain = 0;
        for (long bits = SobolSequence.grayCode(firstPoint); bits != 0; bits &= bits - 1) {
            plain ^= directions[Long.numberOfTrailingZeros(bits)];
        }
        try (WorkArea work = WorkArea.open()) {
            long[] matrix = work.longs(BITS);
            long[] steps = work.longs(BITS);
            long state = Scramble.state(key, dimension);
            Scramble.matrix(state, matrix, Long.SIZE - Long.numberOfLeadingZeros(firstPoint + count - 1));
            for (int bit = 0; 1 << bit < count; bit++) {
                steps[bit] = Scramble.multiply(matrix, directions[bit]);
            }
            long word = Scramble.shift(state) ^ Scramble.multiply(matrix, plain);
            out[offset] = SobolSequence.coordinate(word, SCRAMBLED_BIAS);
            for (int i = 1; i < count; i++) {
                word ^= steps[Integer.numberOfTrailingZeros(i)];
                out[offset + i] = SobolSequence.coordinate(word, SCRAMBLED_BIAS);
            }
        }
    }
}
