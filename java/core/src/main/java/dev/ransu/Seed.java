package dev.ransu;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.internal.seed.SipHash;
import dev.ransu.internal.seed.SplitMix;
import java.io.Serial;
import java.io.Serializable;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A node in a tree of 128-bit seeds. Give each stage, task or entity a child of its own, in place of arithmetic on seeds:
 *
 * {@snippet :
 * Seed world = Seed.of(42);
 * Rng loot = world.child("loot").child(7).rng();
 * }
 *
 * <p>Every step is hashed, so neighbouring seeds, siblings, and parent and child are unrelated from their first draw.
 * Seeds are immutable.
 */
public final class Seed implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    private static final String PREFIX = "seed:";
    private static final int DIGITS = 32;

    // The last byte hashed keeps the three kinds of step apart.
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

    /** Returns the root of the tree for {@code value}. Any value is as good as any other, zero included. */
    public static Seed of(long value) {
        return hash(0, 0, value, ROOT);
    }

    /** Returns a seed from the system's entropy. Print it, and {@link #parse} repeats the run. */
    public static Seed random() {
        SecureRandom entropy = new SecureRandom();
        return new Seed(entropy.nextLong(), entropy.nextLong());
    }

    /**
     * Reads what {@link #toString()} wrote. Surrounding white space and the case of letters do not matter.
     *
     * @throws IllegalArgumentException if the text is not {@code seed:} and 32 hexadecimal digits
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

    /** Returns the child with this number. */
    public Seed child(long index) {
        return hash(high, low, index, INDEX);
    }

    /**
     * Returns the child with this name, taken exactly as it is. The name {@code "7"} is not the number 7.
     *
     * @throws IllegalArgumentException if the name holds half of a surrogate pair, which UTF-8 cannot spell
     */
    public Seed child(String name) {
        if (!UTF_8.newEncoder().canEncode(name)) {
            throw new IllegalArgumentException("a child's name must not hold an unpaired surrogate");
        }
        SipHash hash = new SipHash(high, low);
        hash.absorb(name.getBytes(UTF_8), NAME);
        return new Seed(hash.firstHalf(), hash.secondHalf());
    }

    /** Returns {@code rng(Algorithm.XOSHIRO256_PLUS_PLUS)}, in this release and in every later one. */
    public Rng rng() {
        return rng(Algorithm.XOSHIRO256_PLUS_PLUS);
    }

    /** Returns a new generator whose whole state comes from this seed. Each call starts the same stream again. */
    public Rng rng(Algorithm algorithm) {
        return new Rng(algorithm, algorithm.engine().ofHash(new StateWords(high, low)));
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

    /** Returns {@code seed:} and 32 hexadecimal digits. */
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
