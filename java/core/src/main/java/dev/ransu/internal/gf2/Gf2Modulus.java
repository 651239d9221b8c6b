package dev.ransu.internal.gf2;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;

/** Arithmetic modulo a polynomial over GF(2). A polynomial is an array in which bit i is the coefficient of x^i. */
final class Gf2Modulus {
    private final int degree;
    /**
     * The exponents whose coefficient is 1. The Mersenne Twisters' polynomials are sparse, so looping over these is
     * fast.
     */
    private final int[] terms;
    /** The 64 highest coefficients, the leading one in the top bit. */
    private final long head;

    /** Bit i of {@code reversed} is the coefficient of x^(degree - i). */
    private Gf2Modulus(long[] reversed, int degree) {
        this.degree = degree;
        this.terms = BitSet.valueOf(reversed).stream().map(i -> degree - i).toArray();
        this.head = Long.reverse(reversed[0]);
    }

    /**
     * Finds the minimal polynomial of a sequence of {@code length} bits, by the Berlekamp-Massey algorithm.
     *
     * <p>See J. L. Massey, "Shift-Register Synthesis and BCH Decoding", IEEE Transactions on Information Theory 15(1),
     * 1969.
     */
    static Gf2Modulus minimalPolynomial(BitSet sequence, int length) {
        int words = length / 64 + 3;
        long[] backwards = new long[words];
        sequence.stream().forEach(i -> xorAt(backwards, length - 1 - i, 1));
        long[] current = new long[words];
        current[0] = 1;
        long[] previous = {1};
        int degree = 0;
        for (int n = 0, gap = 1; n < length; n++, gap++) {
            long discrepancy = 0;
            for (int w = 0; w <= degree / 64; w++) {
                discrepancy ^= current[w] & bitsAt(backwards, length - 1 - n + 64 * w);
            }
            if (Long.bitCount(discrepancy) % 2 == 0) {
                continue;
            }
            long[] before = Arrays.copyOf(current, degree / 64 + 1);
            for (int w = 0; w < previous.length; w++) {
                xorAt(current, gap + 64 * w, previous[w]);
            }
            if (2 * degree <= n) {
                degree = n + 1 - degree;
                previous = before;
                gap = 0;
            }
        }
        return new Gf2Modulus(current, degree);
    }

    int degree() {
        return degree;
    }

    /** Returns x^exponent modulo this polynomial, by square-and-multiply. */
    long[] powerOfX(BigInteger exponent) {
        long[] power = {1};
        for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
            power = reduce(square(power, exponent.testBit(bit) ? 1 : 0));
        }
        return Arrays.copyOf(power, Math.ceilDiv(degree, 64));
    }

    /** Returns p^2 x^shift, for a shift of 0 or 1. Over GF(2) the cross terms cancel, so squaring spreads the bits. */
    private long[] square(long[] p, int shift) {
        long[] square = new long[2 * Math.ceilDiv(degree, 64) + 2];
        for (int w = 0; w < p.length; w++) {
            square[2 * w] = spread(p[w] & 0xffffffffL) << shift;
            square[2 * w + 1] = spread(p[w] >>> 32) << shift;
        }
        return square;
    }

    private static long spread(long half) {
        return Long.expand(half, 0x5555555555555555L);
    }

    /** Long division, 64 bits of the quotient at a time. */
    private long[] reduce(long[] p) {
        for (int shift = degree & -64; shift >= 0; shift -= 64) {
            long quotient = 0;
            for (long top = bitsAt(p, degree + shift); top != 0; top ^= head >>> Long.numberOfLeadingZeros(top)) {
                quotient |= Long.highestOneBit(top);
            }
            if (quotient != 0) {
                for (int term : terms) {
                    xorAt(p, shift + term, quotient);
                }
            }
        }
        return Arrays.copyOf(p, Math.ceilDiv(degree, 64));
    }

    // Java takes shift counts modulo 64, so a shift by 64 would do nothing. These two methods therefore shift by
    // (64 - bit) in two steps: by 1, and by ~bit, which is (63 - bit) modulo 64.

    private static long bitsAt(long[] p, int bit) {
        return p[bit >> 6] >>> bit | p[(bit >> 6) + 1] << 1 << ~bit;
    }

    private static void xorAt(long[] p, int bit, long bits) {
        p[bit >> 6] ^= bits << bit;
        p[(bit >> 6) + 1] ^= bits >>> 1 >>> ~bit;
    }
}
