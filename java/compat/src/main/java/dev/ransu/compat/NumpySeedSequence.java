package dev.ransu.compat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * NumPy's {@code SeedSequence}, with its default pool of four words. It hashes a seed into engine state, and spawns
 * independent children. It counts them, so that a second {@link #spawn} goes on where the first ended.
 */
public final class NumpySeedSequence {
    private static final String HOST = "numpy-seed-sequence";
    private static final int POOL_SIZE = 4;

    /** The 32-bit words of the entropy, padded with zeros to the pool's size, then those of the spawn key. */
    private final long[] words;

    private long childrenSpawned;

    private NumpySeedSequence(long[] words, long childrenSpawned) {
        this.words = Arrays.copyOf(words, Math.max(words.length, POOL_SIZE));
        this.childrenSpawned = childrenSpawned;
    }

    /** {@code SeedSequence(entropy)}, for an integer that is not negative. */
    public static NumpySeedSequence of(long entropy) {
        return of(BigInteger.valueOf(entropy));
    }

    /** {@code SeedSequence(entropy)}, for an integer of any size that is not negative. */
    public static NumpySeedSequence of(BigInteger entropy) {
        return ofIntegers(Stream.of(entropy));
    }

    /** {@code SeedSequence(list)}, for integers that are not negative. */
    public static NumpySeedSequence of(long[] entropy) {
        return ofIntegers(Arrays.stream(entropy).mapToObj(BigInteger::valueOf));
    }

    /** {@code generate_state(nWords)}: unsigned 32-bit words, the same ones at every call. */
    public long[] generateState(int nWords) {
        long[] state = new long[HostChecks.notNegative("the number of words", nWords)];
        int[] pool = pool();
        RunningHash hash = new RunningHash(0x8b51f9dd, 0x58f38ded);
        for (int i = 0; i < nWords; i++) {
            state[i] = Integer.toUnsignedLong(hash.of(pool[i % POOL_SIZE]));
        }
        return state;
    }

    /** {@code spawn(nChildren)}: the next children, of at most 2<sup>32</sup> - 1 in all. */
    public List<NumpySeedSequence> spawn(int nChildren) {
        long first = childrenSpawned;
        HostChecks.notNegative("the number of children", nChildren);
        childrenSpawned = HostChecks.uint32("the number of children in all", first + nChildren);
        return IntStream.range(0, nChildren).mapToObj(i -> child(first + i)).toList();
    }

    /** Returns an independent sequence that will spawn the same children. */
    public NumpySeedSequence copy() {
        return new NumpySeedSequence(words, childrenSpawned);
    }

    /** Returns the seed, the spawn key and the count of children as bytes for {@link #restore}. */
    public byte[] save() {
        return writeTo(HostStateFormat.write(HOST)).finish();
    }

    /** Returns the sequence that {@link #save} described; any other bytes are refused. */
    public static NumpySeedSequence restore(byte[] saved) {
        return HostStateFormat.read(saved, HOST, NumpySeedSequence::readFrom);
    }

    HostStateFormat.Writer writeTo(HostStateFormat.Writer out) {
        return out.numbers(words).number(childrenSpawned);
    }

    static NumpySeedSequence readFrom(HostStateFormat.Reader in) {
        return new NumpySeedSequence(in.numbers(Integer.MAX_VALUE), in.number(0, HostChecks.MAX_UINT32));
    }

    private static NumpySeedSequence ofIntegers(Stream<BigInteger> entropy) {
        return new NumpySeedSequence(
                entropy.map(NumpySeedSequence::split)
                        .flatMapToLong(Arrays::stream)
                        .toArray(),
                0);
    }

    private static long[] split(BigInteger entropy) {
        if (entropy.signum() < 0) {
            throw new IllegalArgumentException("a NumPy seed must not be negative, but is " + entropy);
        }
        return IntegerWords.split(entropy);
    }

    private NumpySeedSequence child(long index) {
        long[] longer = Arrays.copyOf(words, words.length + 1);
        longer[words.length] = index;
        return new NumpySeedSequence(longer, 0);
    }

    /** Melissa O'Neill's seed_seq_fe: every word of the seed reaches every word of the pool. */
    private int[] pool() {
        RunningHash hash = new RunningHash(0x43b0d7e5, 0x931e8875);
        int[] pool = new int[POOL_SIZE];
        for (int i = 0; i < POOL_SIZE; i++) {
            pool[i] = hash.of((int) words[i]);
        }
        for (int source = 0; source < words.length; source++) {
            int word = source < POOL_SIZE ? pool[source] : (int) words[source];
            for (int target = 0; target < POOL_SIZE; target++) {
                if (target != source) {
                    pool[target] = fold(0xca01f9dd * pool[target] - 0x4973f715 * hash.of(word));
                }
            }
        }
        return pool;
    }

    private static int fold(int value) {
        return value ^ (value >>> 16);
    }

    /** A hash whose constant moves on at each use. */
    private static final class RunningHash {
        private final int multiplier;
        private int constant;

        RunningHash(int constant, int multiplier) {
            this.constant = constant;
            this.multiplier = multiplier;
        }

        int of(int value) {
            int masked = value ^ constant;
            constant *= multiplier;
            return fold(masked * constant);
        }
    }
}
