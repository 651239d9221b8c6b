package dev.ransu.internal.engine;

import java.math.BigInteger;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A linear congruential generator: each word is (a * x + c) mod m, where x is the word before it. The state is that
 * word. Words have 32 bits if the modulus is at most 2^32, and otherwise 64.
 *
 * <p>D. H. Lehmer, "Mathematical methods in large-scale computing units", Proceedings of a Second Symposium on
 * Large-Scale Digital Calculating Machinery, 1951. For minstd: S. K. Park and K. W. Miller, "Random number generators:
 * good ones are hard to find", Communications of the ACM 31(10), 1988.
 */
public final class Lcg extends Engine implements Generator32, Generator64 {
    private static final BigInteger TWO_TO_32 = BigInteger.ONE.shiftLeft(32);
    private static final BigInteger TWO_TO_64 = BigInteger.ONE.shiftLeft(64);
    private static final long MINSTD_MODULUS = Integer.MAX_VALUE;

    /** Whether a seed is taken modulo m, and whether 0 then becomes 1. */
    private enum Seeding {
        AS_GIVEN,
        NOT_ZERO,
        REDUCED_AND_NOT_ZERO
    }

    private final AffineMap step;
    private final String period;
    private final String weaknesses;
    private final Seeding seeding;

    // These are unsigned, and a modulus of 2^64 is stored as 0.
    private final long a;
    private final long c;
    private final long m;
    /** floor(a * 2^64 / m), which replaces each step's division by a multiplication (Shoup's method). */
    private final long scaledA;

    private Lcg(String id, AffineMap step, String period, String weaknesses, Seeding seeding) {
        BigInteger modulus = step.modulus();
        int bits = modulus.subtract(BigInteger.ONE).bitLength();
        super(id, bits <= 32 ? 32 : 64, bits, 1, modulus.equals(TWO_TO_32) || modulus.equals(TWO_TO_64));
        this.step = step;
        this.period = period;
        this.weaknesses = weaknesses;
        this.seeding = seeding;
        a = step.multiplier().longValue();
        c = step.increment().longValue();
        m = modulus.longValue();
        scaledA = step.multiplier().shiftLeft(64).divide(modulus).longValue();
    }

    public static Engine of(BigInteger a, BigInteger c, BigInteger m) {
        String id = "lcg:" + a + "," + c + "," + m;
        if (m.compareTo(BigInteger.TWO) < 0 || m.compareTo(TWO_TO_64) > 0) {
            throw new IllegalArgumentException(id + " needs a modulus from 2 to 2^64");
        }
        if (a.signum() <= 0 || a.compareTo(m) >= 0 || c.signum() < 0 || c.compareTo(m) >= 0) {
            throw new IllegalArgumentException(id + " needs 0 < A < M and 0 <= C < M");
        }
        String weaknesses = "Successive words lie on a lattice."
                + (m.bitCount() == 1 ? " The lowest k bits have a period of at most 2^k." : "");
        return new Lcg(id, new AffineMap(a, c, m), "at most " + m, weaknesses, Seeding.AS_GIVEN);
    }

    public static Engine minstd(String id, long multiplier) {
        return new Lcg(
                id,
                multiplicative(multiplier, MINSTD_MODULUS),
                "2^31 - 2",
                "The period is used up in seconds, and successive words lie on a coarse lattice.",
                Seeding.REDUCED_AND_NOT_ZERO);
    }

    public static Engine randu() {
        return new Lcg(
                "randu",
                multiplicative(65539, 1L << 31),
                "2^29 from an odd seed",
                "Successive triples lie on 15 planes. Kept as the classic bad example.",
                Seeding.NOT_ZERO);
    }

    private static AffineMap multiplicative(long a, long m) {
        return new AffineMap(BigInteger.valueOf(a), BigInteger.ZERO, BigInteger.valueOf(m));
    }

    private long next(long x) {
        if ((m & (m - 1)) == 0) {
            return (a * x + c) & (m - 1);
        }
        // The quotient is exact or one too small, so the remainder is under 2m and may need a 65th bit.
        long quotient = Math.unsignedMultiplyHigh(scaledA, x);
        long remainder = a * x - quotient * m;
        long borrow = Long.compareUnsigned(a * x, quotient * m) < 0 ? 1 : 0;
        boolean overflowed = Math.unsignedMultiplyHigh(a, x) - Math.unsignedMultiplyHigh(quotient, m) != borrow;
        if (overflowed || Long.compareUnsigned(remainder, m) >= 0) {
            remainder -= m;
        }
        return Long.compareUnsigned(remainder, m - c) < 0 ? remainder + c : remainder - (m - c);
    }

    @Override
    public long nextWord(long[] state) {
        state[0] = next(state[0]);
        return state[0];
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        long x = state[0];
        for (int i = at; i < at + count; i++) {
            x = next(x);
            out[i] = (int) x;
        }
        state[0] = x;
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        long x = state[0];
        for (int i = at; i < at + count; i++) {
            x = next(x);
            out[i] = x;
        }
        state[0] = x;
    }

    @Override
    public double fraction(long word) {
        // Above 2^53 the word and the modulus can round to the same double, and the result must stay below 1.
        return Math.min(toDouble(word) / toDouble(m), Math.nextDown(1.0));
    }

    private static double toDouble(long unsigned) {
        return unsigned >= 0 ? (double) unsigned : 2.0 * (double) (unsigned >>> 1 | (unsigned & 1));
    }

    @Override
    public String period() {
        return period;
    }

    @Override
    public String weaknesses() {
        return weaknesses;
    }

    @Override
    public long[] ofSeed(long seed) {
        long x = seeding == Seeding.REDUCED_AND_NOT_ZERO ? Long.remainderUnsigned(seed, m) : seed;
        return checked(new long[] {x == 0 && seeding != Seeding.AS_GIVEN ? 1 : x});
    }

    @Override
    public long[] ofHash(LongSupplier hash) {
        BigInteger x;
        do { // Without an increment, only a state that shares no factor with the modulus has the longest period.
            x = AffineMap.unsigned(hash.getAsLong(), hash.getAsLong()).mod(step.modulus());
        } while (c == 0 && !isCoprime(x));
        return new long[] {x.longValue()};
    }

    private boolean isCoprime(BigInteger x) {
        return x.gcd(step.modulus()).equals(BigInteger.ONE);
    }

    @Override
    @Nullable
    String problem(long[] state) {
        if (Long.compareUnsigned(state[0], m - 1) > 0) {
            return "takes a seed or state below " + step.modulus() + ", not " + Long.toUnsignedString(state[0]);
        }
        // A multiplier that shares a factor with the modulus can lead to zero, and such a saved state must be accepted.
        return c == 0 && isCoprime(step.multiplier()) ? allZeroProblem(state, 1) : null;
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        state[0] = step.repeated(words).apply(AffineMap.unsigned(state[0])).longValue();
    }
}
