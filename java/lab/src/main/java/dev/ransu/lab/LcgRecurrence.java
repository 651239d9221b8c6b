package dev.ransu.lab;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.ransu.Algorithm;
import java.math.BigInteger;
import java.util.Optional;

/** The recurrence x' = (a x + c) mod m, for exact reasoning about an engine. */
record LcgRecurrence(BigInteger a, BigInteger c, BigInteger m) {
    private static final String PREFIX = "lcg:";

    /** The recurrence whose state is the engine's output, if there is one. */
    static Optional<LcgRecurrence> behind(Algorithm algorithm) {
        String id = switch (algorithm.id()) {
            case "randu" -> "lcg:65539,0,2147483648";
            case "minstd-rand0" -> "lcg:16807,0,2147483647";
            case "minstd-rand" -> "lcg:48271,0,2147483647";
            default -> algorithm.id();
        };
        if (!id.startsWith(PREFIX)) {
            return Optional.empty();
        }
        String[] parts = id.substring(PREFIX.length()).split(",", -1);
        return Optional.of(
                new LcgRecurrence(new BigInteger(parts[0]), new BigInteger(parts[1]), new BigInteger(parts[2])));
    }

    static BigInteger unsigned(long word) {
        return new BigInteger(Long.toUnsignedString(word));
    }

    /** The recurrence that the state follows modulo a divisor of m. */
    LcgRecurrence modulo(BigInteger divisor) {
        return new LcgRecurrence(a.mod(divisor), c.mod(divisor), divisor);
    }

    BigInteger step(BigInteger x) {
        return a.multiply(x).add(c).mod(m);
    }

    /**
     * Returns the state {@code steps} after x, by repeated squaring of the affine map.
     *
     * <p>See F. B. Brown, "Random Number Generation with Arbitrary Strides", Transactions of the American Nuclear
     * Society 71, 1994.
     */
    BigInteger jump(BigInteger x, BigInteger steps) {
        BigInteger result = x;
        LcgRecurrence stride = this;
        for (int bit = 0; bit < steps.bitLength(); bit++) {
            if (steps.testBit(bit)) {
                result = stride.step(result);
            }
            stride = new LcgRecurrence(stride.a.multiply(stride.a).mod(m), stride.step(stride.c), m);
        }
        return result;
    }

    /** Returns the length of the cycle that is reached from x. */
    BigInteger period(BigInteger x) {
        // Modulo a prime power that shares a factor with a, every state settles on one value within log2(m) steps.
        // Modulo the rest, the step is an invertible affine map, and its order modulo p^e divides p^e (p - 1).
        BigInteger settled = jump(x, BigInteger.valueOf(m.bitLength()));
        Factors multiple = Factors.of(m);
        for (BigInteger prime : multiple.primes()) {
            multiple = multiple.lcm(Factors.of(prime.subtract(ONE)));
        }
        return multiple.leastDivisor(steps -> jump(settled, steps).equals(settled));
    }

    /** Returns the number of states, starting with x, that precede the cycle. */
    int tail(BigInteger x, BigInteger period) {
        int length = 0;
        for (BigInteger state = x; !jump(state, period).equals(state); state = step(state)) {
            length++;
        }
        return length;
    }

    /** The value modulo m of h . (x, x', x'', ...), which for a normal h is the same from every x. */
    BigInteger offset(long[] normal) {
        BigInteger sum = ZERO;
        BigInteger x = ZERO;
        for (long h : normal) {
            sum = sum.add(x.multiply(BigInteger.valueOf(h)));
            x = step(x);
        }
        return sum.mod(m);
    }
}
