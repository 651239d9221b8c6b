package dev.ransu.compat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * NumPy's {@code SeedSequence}, with its default pool of four words. It hashes a seed into engine state, and spawns
 * independent children. It counts its children, so that each call of {@link #spawn} gives new ones.
 *
 * <p>The hash is {@code seed_seq_fe}, from M. E. O'Neill, "Developing a seed_seq Alternative", pcg-random.org, 2015.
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

    /**
     * {@return the sequence that {@code SeedSequence(entropy)} creates}
     *
     * @param entropy the seed, 0 or more
     * @throws IllegalArgumentException if {@code entropy} is negative
     */
    public static NumpySeedSequence of(long entropy) {
        return of(BigInteger.valueOf(entropy));
    }

    /**
     * {@return the sequence that {@code SeedSequence(entropy)} creates from an integer of any size}
     *
     * @param entropy the seed, 0 or more
     * @throws IllegalArgumentException if {@code entropy} is negative
     */
    public static NumpySeedSequence of(BigInteger entropy) {
        return ofIntegers(Stream.of(entropy));
    }

    /**
     * {@return the sequence that {@code SeedSequence(list)} creates}
     *
     * @param entropy the integers of the seed, each 0 or more
     * @throws IllegalArgumentException if an element is negative
     */
    public static NumpySeedSequence of(long[] entropy) {
        return ofIntegers(Arrays.stream(entropy).mapToObj(BigInteger::valueOf));
    }

    /**
     * Generates words of state, as {@code generate_state(nWords)} does. Every call gives the same words.
     *
     * @param nWords the number of words
     * @return a new array of values from 0 to 2<sup>32</sup> - 1
     * @throws IllegalArgumentException if {@code nWords} is negative
     */
    public long[] generateState(int nWords) {
        long[] state = new long[HostChecks.notNegative("the number of words", nWords)];
        int[] pool = pool();
        RunningHash hash = new RunningHash(0x8b51f9dd, 0x58f38ded);
        for (int i = 0; i < nWords; i++) {
            state[i] = Integer.toUnsignedLong(hash.of(pool[i % POOL_SIZE]));
        }
        return state;
    }

    /**
     * Creates the next children, as {@code spawn(nChildren)} does.
     *
     * @param nChildren the number of children, 0 or more
     * @return an unmodifiable list of independent sequences
     * @throws IllegalArgumentException if {@code nChildren} is negative, or this sequence would have more than
     *     2<sup>32</sup> - 1 children in all
     */
    public List<NumpySeedSequence> spawn(int nChildren) {
        long first = childrenSpawned;
        HostChecks.notNegative("the number of children", nChildren);
        childrenSpawned = HostChecks.uint32("the number of children in all", first + nChildren);
        return IntStream.range(0, nChildren).mapToObj(i -> child(first + i)).toList();
    }

    /** {@return an independent sequence that will spawn the same children} */
    public NumpySeedSequence copy() {
        return new NumpySeedSequence(words, childrenSpawned);
    }

    /** {@return the seed, the spawn key and the count of children, as bytes for {@link #restore}} */
    public byte[] save() {
        return writeTo(HostStateFormat.write(HOST)).finish();
    }

    /**
     * {@return the sequence that {@link #save} recorded}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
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

    /** Mixes the seed into the pool, so that every word of the pool depends on every word of the seed. */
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

    /** A multiplicative hash whose constant changes after each use. */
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
