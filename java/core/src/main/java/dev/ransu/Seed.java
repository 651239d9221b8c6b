package dev.ransu;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.internal.seed.Entropy;
import dev.ransu.internal.seed.SipHash;
import dev.ransu.internal.seed.SplitMix;
import java.io.Serial;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A node in a tree of 128-bit seeds. Give each stage, task or entity a child of its own, in place of arithmetic on
 * seeds:
 *
 * {@snippet :
 * Seed world = Seed.of(42);
 * Rng loot = world.child("loot").child(7).rng();
 * }
 *
 * <p>Every step is hashed, so neighbouring seeds, siblings, and parent and child are unrelated from their first draw.
 * Seeds are immutable.
 *
 * <p>A child is the 128-bit SipHash-1-3 of its index or name, keyed by its parent. See J.-P. Aumasson and D. J.
 * Bernstein, "SipHash: A Fast Short-Input PRF", INDOCRYPT 2012.
 */
public final class Seed implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    private static final String PREFIX = "seed:";
    private static final int DIGITS = 32;

    // Domain separation: the last byte of the hashed message tells a root, an index and a name apart.
    private static final byte ROOT = 0;
    private static final byte INDEX = 1;
    private static final byte NAME = 2;

    /** The first half of the hash. */
    private final long high;
    /** The second half of the hash. */
    private final long low;

    private Seed(long high, long low) {
        this.high = high;
        this.low = low;
    }

    /**
     * {@return the root of the tree of seeds for a number}
     *
     * @param value any number; all are equally good, including zero
     */
    public static Seed of(long value) {
        return hash(0, 0, value, ROOT);
    }

    /** {@return a seed drawn from the system's entropy} To repeat a run, print the seed and {@link #parse} it later. */
    public static Seed random() {
        ByteBuffer entropy = ByteBuffer.wrap(Entropy.bytes(2 * Long.BYTES));
        return new Seed(entropy.getLong(), entropy.getLong());
    }

    /**
     * Parses the text that {@link #toString()} returns. Surrounding white space and the case of letters are ignored.
     *
     * @param text {@code seed:} followed by 32 hexadecimal digits
     * @return the seed that the text represents
     * @throws IllegalArgumentException if the text has any other form
     */
    public static Seed parse(String text) {
        String seed = text.strip();
        if (!seed.matches("(?i)" + PREFIX + "[0-9a-f]{" + DIGITS + "}")) {
            throw new IllegalArgumentException(
                    "a seed is written as '" + PREFIX + "' and " + DIGITS + " hexadecimal digits, not '" + text + "'");
        }
        int middle = PREFIX.length() + DIGITS / 2;
        return new Seed(
                HexFormat.fromHexDigitsToLong(seed, PREFIX.length(), middle),
                HexFormat.fromHexDigitsToLong(seed, middle, seed.length()));
    }

    /**
     * {@return the child with a given index}
     *
     * @param index any number, such as that of a task or an entity
     */
    public Seed child(long index) {
        return hash(high, low, index, INDEX);
    }

    /**
     * {@return the child with a given name} The name {@code "7"} gives a different child from the index 7.
     *
     * @param name any text; it is not trimmed, case-folded or normalized
     * @throws IllegalArgumentException if the name has an unpaired surrogate, which UTF-8 cannot encode
     */
    public Seed child(String name) {
        if (!UTF_8.newEncoder().canEncode(name)) {
            throw new IllegalArgumentException("a child's name must not hold an unpaired surrogate");
        }
        SipHash hash = new SipHash(high, low);
        hash.absorb(name.getBytes(UTF_8), NAME);
        return new Seed(hash.firstHalf(), hash.secondHalf());
    }

    /**
     * {@return a new xoshiro256++ generator} This equals {@code rng(Algorithm.XOSHIRO256_PLUS_PLUS)}, in this release
     * and in every later one.
     */
    public Rng rng() {
        return rng(Algorithm.XOSHIRO256_PLUS_PLUS);
    }

    /**
     * {@return a new generator whose whole state comes from this seed} Each call starts the same stream again.
     *
     * @param algorithm the generator's engine
     */
    public Rng rng(Algorithm algorithm) {
        return Rng.start(algorithm, stateOf(algorithm));
    }

    long[] stateOf(Algorithm algorithm) {
        return algorithm.engine().ofHash(new StateWords(high, low));
    }

    private static Seed hash(long key0, long key1, long value, byte tag) {
        SipHash hash = new SipHash(key0, key1);
        hash.absorb(value, tag);
        return new Seed(hash.firstHalf(), hash.secondHalf());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Seed seed && high == seed.high && low == seed.low;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(high ^ low);
    }

    /** {@return {@code seed:} followed by 32 hexadecimal digits, which {@link #parse} reads} */
    @Override
    public String toString() {
        return PREFIX + HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low);
    }

    /** Stretches the hash to a state of any size. Every word depends on all 128 bits. */
    private static final class StateWords implements LongSupplier {
        private final long high;
        private long counter;

        StateWords(long high, long low) {
            this.high = high;
            this.counter = low;
        }

        @Override
        public long getAsLong() {
            counter += SplitMix.GAMMA;
            return SplitMix.mix(high + SplitMix.mix(counter));
        }
    }
}
