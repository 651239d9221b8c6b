package dev.ransu.lab;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A left, right, left xorshift with any shifts, as a 32 by 32 matrix over GF(2). */
final class XorshiftMatrix {
    /** Entry i is the matrix of 2^i steps. A matrix is stored as its 32 columns. */
    private final List<int[]> strides = new ArrayList<>();

    XorshiftMatrix(int a, int b, int c) {
        int[] step = new int[Integer.SIZE];
        Arrays.setAll(step, bit -> {
            int x = 1 << bit;
            x ^= x << a;
            x ^= x >>> b;
            return x ^ x << c;
        });
        strides.add(step);
    }

    BigInteger period(int state) {
        // Find a multiple of the matrix's order. An irreducible factor of degree d of the characteristic polynomial
        // contributes a divisor of 2^d - 1, and repeated factors contribute a power of two up to 32.
        Factors multiple = Factors.of(BigInteger.valueOf(Integer.SIZE));
        for (int degree = 2; degree <= Integer.SIZE; degree++) {
            multiple = multiple.lcm(Factors.of(ONE.shiftLeft(degree).subtract(ONE)));
        }
        return multiple.leastDivisor(steps -> jump(state, steps) == state);
    }

    private int jump(int state, BigInteger steps) {
        int x = state;
        for (int bit = 0; bit < steps.bitLength(); bit++) {
            if (bit == strides.size()) {
                int[] half = strides.getLast();
                strides.add(Arrays.stream(half).map(image -> apply(half, image)).toArray());
            }
            if (steps.testBit(bit)) {
                x = apply(strides.get(bit), x);
            }
        }
        return x;
    }

    private static int apply(int[] matrix, int x) {
        int image = 0;
        for (int bits = x; bits != 0; bits &= bits - 1) {
            image ^= matrix[Integer.numberOfTrailingZeros(bits)];
        }
        return image;
    }
}
