package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.util.List;

/**
 * C++'s {@code std::mt19937}, with the distributions and the shuffle of libstdc++ 12 on x86-64. The engine is the same
 * in every C++ library, but the rest is not: libc++ and Microsoft's library give other values.
 *
 * <p>Distributions that hold no state are methods of this class. For the normal distribution, see
 * {@link CppNormalDistribution}. Parameters that the standard forbids are refused.
 *
 * <p>The engine is defined in section [rand.eng.mers] of the C++ standard, ISO/IEC 14882:2011, after M. Matsumoto and
 * T. Nishimura, "Mersenne Twister: A 623-Dimensionally Equidistributed Uniform Pseudo-Random Number Generator", ACM
 * Transactions on Modeling and Computer Simulation 8(1), 1998.
 */
public final class CppMt19937 {
    private static final String HOST = "cpp";
    private static final int STATE_WORDS = 624;

    private Rng rng;

    private CppMt19937(Rng rng) {
        this.rng = rng;
    }

    /**
     * {@return the engine that {@code std::mt19937(seed)} constructs}
     *
     * @param seed the seed, of which only the low 32 bits are used; C++'s default is 5489
     */
    public static CppMt19937 of(long seed) {
        return new CppMt19937(seeded(seed));
    }

    /**
     * {@return the engine that {@code std::mt19937(seeds)} constructs}
     *
     * @param seeds the sequence that generates the 624 words of state
     */
    public static CppMt19937 of(CppSeedSeq seeds) {
        return new CppMt19937(seeded(seeds));
    }

    /**
     * Reseeds the engine, as {@code seed(seed)} does. As in C++, a {@link CppNormalDistribution} keeps its spare value.
     *
     * @param seed the seed, of which only the low 32 bits are used
     */
    public void seed(long seed) {
        rng = seeded(seed);
    }

    /**
     * Reseeds the engine, as {@code seed(seeds)} does.
     *
     * @param seeds the sequence that generates the 624 words of state
     */
    public void seed(CppSeedSeq seeds) {
        rng = seeded(seeds);
    }

    /**
     * Draws one word, as {@code operator()} does.
     *
     * @return a value from 0 to 2<sup>32</sup> - 1
     */
    public long next() {
        return rng.nextWord();
    }

    /**
     * Skips words, as {@code discard(count)} does. A long skip takes time logarithmic in its length.
     *
     * @param count the number of 32-bit words to skip
     * @throws IllegalArgumentException if {@code count} is negative
     */
    public void discard(long count) {
        rng.skipWords(count);
    }

    /**
     * Draws from {@code uniform_int_distribution<T>(a, b)}, for any type {@code T} that holds both bounds.
     *
     * <p>libstdc++ uses the method of D. Lemire, "Fast Random Integer Generation in an Interval", ACM Transactions on
     * Modeling and Computer Simulation 29(1), 2019.
     *
     * @param a the lower bound, inclusive
     * @param b the upper bound, inclusive
     * @return a uniform integer from {@code a} to {@code b}
     * @throws IllegalArgumentException if {@code a > b}
     */
    public long uniformIntDistribution(long a, long b) {
        HostChecks.ordered(a, b);
        return a + upTo(b - a);
    }

    /**
     * Draws from {@code uniform_real_distribution<double>(a, b)}, using two words.
     *
     * @param a the lower bound, inclusive
     * @param b the upper bound, which only rounding can reach
     * @return a uniform value between the bounds
     * @throws IllegalArgumentException if {@code a > b}, or either is NaN
     */
    public double uniformRealDistribution(double a, double b) {
        HostChecks.ordered(a, b);
        return canonical() * (b - a) + a;
    }

    /**
     * Draws from {@code uniform_real_distribution<float>(a, b)}, using one word.
     *
     * @param a the lower bound, inclusive
     * @param b the upper bound, which only rounding can reach
     * @return a uniform value between the bounds
     * @throws IllegalArgumentException if {@code a > b}, or either is NaN
     */
    public float uniformRealDistributionFloat(float a, float b) {
        HostChecks.ordered(a, b);
        return Math.min(next() * 0x1p-32f, Math.nextDown(1f)) * (b - a) + a;
    }

    /**
     * Draws from {@code bernoulli_distribution(p)}, using two words.
     *
     * @param p the probability of success, from 0 to 1
     * @return whether the trial succeeded
     * @throws IllegalArgumentException if {@code p} is outside [0, 1] or NaN
     */
    public boolean bernoulliDistribution(double p) {
        if (!(p >= 0 && p <= 1)) {
            throw new IllegalArgumentException("the probability must be from 0 to 1, not " + p);
        }
        return canonical() < p;
    }

    /**
     * Draws from {@code exponential_distribution<double>(lambda)}, by inversion. The result is libm-dependent.
     *
     * @param lambda the rate, above 0
     * @return an exponential value with mean {@code 1 / lambda}
     * @throws IllegalArgumentException if {@code lambda} is not positive
     */
    public double exponentialDistribution(double lambda) {
        HostChecks.positive("the rate", lambda);
        return -RoundedMath.log(1 - canonical()) / lambda;
    }

    /**
     * Shuffles an array, as {@code std::shuffle} does.
     *
     * @param items the array to shuffle in place
     */
    public void shuffle(int[] items) {
        int n = items.length;
        // If n * n fits in a word, libstdc++ gets two swaps from each draw, after a single swap if n is even.
        int singlesEnd = n > 0xffff ? n : Math.min(n, 2 - n % 2);
        for (int i = 1; i < singlesEnd; i++) {
            HostShuffles.swap(items, i, upTo(i));
        }
        for (int i = singlesEnd; i < n; i += 2) {
            long both = upTo((i + 1L) * (i + 2) - 1);
            HostShuffles.swap(items, i, both / (i + 2));
            HostShuffles.swap(items, i + 1, both % (i + 2));
        }
    }

    /**
     * Shuffles a list, as {@code std::shuffle} does.
     *
     * @param items the list to shuffle in place
     * @throws UnsupportedOperationException if the list is unmodifiable and has two or more items; nothing is drawn
     */
    public void shuffle(List<?> items) {
        HostShuffles.reorder(items, this::shuffle);
    }

    /** {@return an independent engine at the same position} */
    public CppMt19937 copy() {
        return new CppMt19937(rng.copy());
    }

    /** {@return the position, as bytes for {@link #restore}} */
    public byte[] save() {
        return HostStateFormat.write(HOST).rng(rng).finish();
    }

    /**
     * {@return a generator at the position that {@link #save} recorded}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
    public static CppMt19937 restore(byte[] saved) {
        return HostStateFormat.read(saved, HOST, in -> new CppMt19937(in.rng(Algorithm.MT19937)));
    }

    /** {@code generate_canonical<double, 53>}: 64 bits, low word first, rounded to a double and kept below 1. */
    double canonical() {
        return Math.min((next() + next() * 0x1p32) * 0x1p-64, Math.nextDown(1.0));
    }

    /** Draws an unsigned integer from 0 to {@code max}. Above 32 bits, the high half is drawn recursively. */
    private long upTo(long max) {
        if (max >>> 32 == 0) {
            return Bounded.lemire32(this::next, max);
        }
        long value;
        do {
            value = (upTo(max >>> 32) << 32) | next();
        } while (Long.compareUnsigned(value, max) > 0);
        return value;
    }

    private static Rng seeded(long seed) {
        return Rng.ofSeed(Algorithm.MT19937, seed & HostChecks.MAX_UINT32);
    }

    private static Rng seeded(CppSeedSeq seeds) {
        return Rng.ofState(Algorithm.MT19937, seeds.generate(STATE_WORDS));
    }
}
