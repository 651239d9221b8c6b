package dev.ransu.compat;

import java.util.Arrays;

/**
 * C++'s {@code std::seed_seq}, which is the same in every C++ library. Instances are immutable.
 *
 * <p>The algorithm is defined in section [rand.util.seedseq] of the C++ standard, ISO/IEC 14882:2011.
 */
public final class CppSeedSeq {
    private final int[] seeds;

    private CppSeedSeq(int[] seeds) {
        this.seeds = seeds;
    }

    /**
     * {@return the sequence that {@code std::seed_seq} constructs from a list of seeds}
     *
     * @param seeds any number of seeds; only the low 32 bits of each are used
     */
    public static CppSeedSeq of(long... seeds) {
        return new CppSeedSeq(Arrays.stream(seeds).mapToInt(seed -> (int) seed).toArray());
    }

    /**
     * Generates words of state, as {@code generate} does for a range of {@code n} elements. Every word depends on
     * {@code n}, so a shorter result is not a prefix of a longer one.
     *
     * @param n the number of words
     * @return a new array of values from 0 to 2<sup>32</sup> - 1
     * @throws IllegalArgumentException if {@code n} is negative
     */
    public long[] generate(int n) {
        if (HostChecks.notNegative("the number of words", n) == 0) {
            return new long[0];
        }
        int[] words = new int[n];
        Arrays.fill(words, 0x8b8b8b8b);
        // The letters are those of the standard's [rand.util.seedseq].
        int t = n >= 623 ? 11 : n >= 68 ? 7 : n >= 39 ? 5 : n >= 7 ? 3 : (n - 1) / 2;
        int p = (n - t) / 2;
        long m = Math.max(seeds.length + 1, n);
        for (long k = 0; k < m + n; k++) {
            int here = Math.floorMod(k, n);
            int atP = Math.floorMod(k + p, n);
            int atQ = Math.floorMod(k + p + t, n);
            int previous = words[Math.floorMod(k - 1, n)];
            if (k < m) {
                int r = 1664525 * fold(words[here] ^ words[atP] ^ previous);
                int next = r + here + input((int) k);
                words[atP] += r;
                words[atQ] += next;
                words[here] = next;
            } else {
                int r = 1566083941 * fold(words[here] + words[atP] + previous);
                words[atP] ^= r;
                words[atQ] ^= r - here;
                words[here] = r - here;
            }
        }
        return Arrays.stream(words).mapToLong(Integer::toUnsignedLong).toArray();
    }

    /** Returns the value that the first pass adds at step k: the number of seeds, then each seed, then zeros. */
    private int input(int k) {
        return k == 0 ? seeds.length : k <= seeds.length ? seeds[k - 1] : 0;
    }

    private static int fold(int value) {
        return value ^ (value >>> 27);
    }
}
