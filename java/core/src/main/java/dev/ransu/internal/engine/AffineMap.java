package dev.ransu.internal.engine;

import java.math.BigInteger;

/** The step of a congruential generator: x becomes (multiplier * x + increment) mod modulus. */
record AffineMap(BigInteger multiplier, BigInteger increment, BigInteger modulus) {
    static BigInteger unsigned(long value) {
        return BigInteger.valueOf(value >>> 1).shiftLeft(1).add(BigInteger.valueOf(value & 1));
    }

    static BigInteger unsigned(long high, long low) {
        return unsigned(high).shiftLeft(64).or(unsigned(low));
    }

    BigInteger apply(BigInteger x) {
        return multiplier.multiply(x).add(increment).mod(modulus);
    }

    /**
     * The map that makes {@code steps} steps at once, found by repeated squaring. See F. B. Brown, "Random number
     * generation with arbitrary strides", Transactions of the American Nuclear Society 71, 1994.
     */
    AffineMap repeated(BigInteger steps) {
        AffineMap result = new AffineMap(BigInteger.ONE, BigInteger.ZERO, modulus);
        for (int bit = steps.bitLength() - 1; bit >= 0; bit--) {
            result = result.after(result);
            if (steps.testBit(bit)) {
                result = after(result);
            }
        }
        return result;
    }

    private AffineMap after(AffineMap first) {
        return new AffineMap(multiplier.multiply(first.multiplier).mod(modulus), apply(first.increment), modulus);
    }
}
