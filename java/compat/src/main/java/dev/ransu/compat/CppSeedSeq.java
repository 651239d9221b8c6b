package dev.ransu.compat;

import java.util.Arrays;

/** C++'s {@code std::seed_seq}, which the standard fixes for every library. Immutable. */
public final class CppSeedSeq {
    private final int[] seeds;

    private CppSeedSeq(int[] seeds) {
        this.seeds = seeds;
    }

    /** {@code std::seed_seq{seeds...}}. As in C++, only the low 32 bits of each count. */
    public static CppSeedSeq of(long... seeds) {
        return new CppSeedSeq(Arrays.stream(seeds).mapToInt(seed -> (int) seed).toArray());
    }

    /** {@code generate} into a range of {@code n} unsigned 32-bit words. Every word depends on {@code n}. */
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

    /** What the first pass mixes in at step k: the number of seeds, then the seeds, then nothing. */
    private int input(int k) {
        return k == 0 ? seeds.length : k <= seeds.length ? seeds[k - 1] : 0;
    }

    private static int fold(int value) {
        return value ^ (value >>> 27);
    }
}
