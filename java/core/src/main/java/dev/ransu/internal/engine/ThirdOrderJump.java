package dev.ransu.internal.engine;

import java.math.BigInteger;

/** Jump-ahead for a full-period linear recurrence of order three, modulo a prime below 2^32. */
final class ThirdOrderJump {
    private static final int ORDER = 3;

    private final long modulus;
    private final BigInteger period;

    /** The matrix of 2^i steps, by rows. */
    private final long[][][] powers;

    /** The next value is the sum of the last three, oldest first, times these coefficients. */
    ThirdOrderJump(long modulus, long... coefficients) {
        this.modulus = modulus;
        period = BigInteger.valueOf(modulus).pow(ORDER).subtract(BigInteger.ONE);
        powers = new long[period.bitLength()][][];
        powers[0] = new long[][] {{0, 1, 0}, {0, 0, 1}, coefficients};
        for (int i = 1; i < powers.length; i++) {
            powers[i] = squared(powers[i - 1]);
        }
    }

    /** Advances the three values at {@code state[at]}. */
    void advance(long[] state, int at, BigInteger steps) {
        BigInteger reduced = steps.mod(period);
        for (int i = 0; i < reduced.bitLength(); i++) {
            if (reduced.testBit(i)) {
                long x = state[at];
                long y = state[at + 1];
                long z = state[at + 2];
                for (int row = 0; row < ORDER; row++) {
                    state[at + row] = dot(powers[i][row], x, y, z);
                }
            }
        }
    }

    private long[][] squared(long[][] matrix) {
        long[][] square = new long[ORDER][ORDER];
        for (int row = 0; row < ORDER; row++) {
            for (int column = 0; column < ORDER; column++) {
                square[row][column] = dot(matrix[row], matrix[0][column], matrix[1][column], matrix[2][column]);
            }
        }
        return square;
    }

    private long dot(long[] row, long x, long y, long z) {
        return (product(row[0], x) + product(row[1], y) + product(row[2], z)) % modulus;
    }

    private long product(long a, long b) {
        return Long.remainderUnsigned(a * b, modulus);
    }
}
