package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.util.List;

/**
 * C++'s {@code std::mt19937}, with the distributions and the shuffle of libstdc++ 12 on x86-64. The engine is the same
 * in every C++ library, but the rest is not: libc++ and Microsoft's library give other values.
 *
 * <p>Distributions that hold no state are methods here. For the normal one, see {@link CppNormalDistribution}.
 * Parameters that the standard forbids are refused.
 */
public final class CppMt19937 {
    private static final String HOST = "cpp";
    private static final int STATE_WORDS = 624;

    private Rng rng;

    private CppMt19937(Rng rng) {
        this.rng = rng;
    }

    /** {@code std::mt19937(seed)}. As in C++, only the low 32 bits count; the default seed there is 5489. */
    public static CppMt19937 of(long seed) {
        return new CppMt19937(seeded(seed));
    }

    /** {@code std::mt19937(seeds)}. */
    public static CppMt19937 of(CppSeedSeq seeds) {
        return new CppMt19937(seeded(seeds));
    }

    /** {@code seed(seed)}. As in C++, a normal distribution keeps its spare value. */
    public void seed(long seed) {
        rng = seeded(seed);
    }

    /** {@code seed(seeds)}. */
    public void seed(CppSeedSeq seeds) {
        rng = seeded(seeds);
    }

    /** {@code operator()}: from 0 to 2<sup>32</sup> - 1. */
    public long next() {
        return rng.nextWord();
    }

    /** {@code discard(count)}, by a jump when that is quicker. */
    public void discard(long count) {
        rng.skipWords(count);
    }

    /** {@code uniform_int_distribution<T>(a, b)} for any type that holds both ends. Both are included. */
    public long uniformIntDistribution(long a, long b) {
        HostChecks.ordered(a, b);
        return a + upTo(b - a);
    }

    /** {@code uniform_real_distribution<double>(a, b)}, from two words. */
    public double uniformRealDistribution(double a, double b) {
        HostChecks.ordered(a, b);
        return canonical() * (b - a) + a;
    }

    /** {@code uniform_real_distribution<float>(a, b)}, from one word. */
    public float uniformRealDistributionFloat(float a, float b) {
        HostChecks.ordered(a, b);
        return Math.min(next() * 0x1p-32f, Math.nextDown(1f)) * (b - a) + a;
    }

    /** {@code bernoulli_distribution(p)}, for a probability from 0 to 1. */
    public boolean bernoulliDistribution(double p) {
        if (!(p >= 0 && p <= 1)) {
            throw new IllegalArgumentException("the probability must be from 0 to 1, not " + p);
        }
        return canonical() < p;
    }

    /** {@code exponential_distribution<double>(lambda)}, for a positive rate. Libm-dependent. */
    public double exponentialDistribution(double lambda) {
        HostChecks.positive("the rate", lambda);
        return -RoundedMath.log(1 - canonical()) / lambda;
    }

    /** {@code std::shuffle}. */
    public void shuffle(int[] items) {
        int n = items.length;
        // While n * n fits a word, one draw serves two items. An odd item out goes first.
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

    /** {@code std::shuffle}. */
    public void shuffle(List<?> items) {
        HostShuffles.reorder(items, this::shuffle);
    }

    /** Returns an independent engine at the same position. */
    public CppMt19937 copy() {
        return new CppMt19937(rng.copy());
    }

    /** Returns the position as bytes for {@link #restore}. */
    public byte[] save() {
        return HostStateFormat.write(HOST).rng(rng).finish();
    }

    /** Returns the engine that {@link #save} described; any other bytes are refused. */
    public static CppMt19937 restore(byte[] saved) {
        return HostStateFormat.read(saved, HOST, in -> new CppMt19937(in.rng(Algorithm.MT19937)));
    }

    /** {@code generate_canonical<double, 53>}: 64 bits, low word first, rounded to a double and kept below 1. */
    double canonical() {
        return Math.min((next() + next() * 0x1p32) * 0x1p-64, Math.nextDown(1.0));
    }

    /** Draws from 0..max, unsigned. A range wider than a word draws its high half in the same way. */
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
