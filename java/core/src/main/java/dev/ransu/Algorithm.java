package dev.ransu;

import dev.ransu.internal.engine.Engine;
import dev.ransu.internal.engine.Engines;
import dev.ransu.internal.engine.Lcg;
import dev.ransu.internal.engine.fill.EngineKernels;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serial;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An engine: the recurrence that makes a generator's raw words. If you have no reason to pick another, use
 * {@link #XOSHIRO256_PLUS_PLUS}. None is cryptographic.
 *
 * <p>Each constant says what {@link Rng#ofSeed}, {@link Rng#ofKey} and {@link Rng#ofState} take for it. If it does not
 * mention a seed, it takes any long, from which SplitMix64 fills the key or state. If it does not mention a key, it takes
 * none.
 */
public final class Algorithm implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    private static final Map<String, Algorithm> BY_ID = new LinkedHashMap<>();

    /** {@code xoshiro256++}: the default. State: four longs, not all zero. */
    public static final Algorithm XOSHIRO256_PLUS_PLUS = list("xoshiro256++");
    /** {@code xoshiro256**}, as in Lua and .NET. State: four longs, not all zero. */
    public static final Algorithm XOSHIRO256_STAR_STAR = list("xoshiro256**");
    /** {@code xorshift128+} with shifts 23, 17 and 26, as in browsers. State: two longs, not both zero. */
    public static final Algorithm XORSHIFT128_PLUS = list("xorshift128+");
    /** {@code xorshift128+v2}, with shifts 23, 18 and 5. State: two longs, not both zero. */
    public static final Algorithm XORSHIFT128_PLUS_V2 = list("xorshift128+v2");
    /**
     * {@code mt19937}, the Mersenne Twister. Seed: 32 bits. Key: one or more 32-bit words. State: the reference's 624
     * words, which are twisted before the first output.
     */
    public static final Algorithm MT19937 = list("mt19937");
    /** {@code mt19937-64}. Seed: any long. Key: one or more longs. State: the reference's 312 longs. */
    public static final Algorithm MT19937_64 = list("mt19937-64");
    /** {@code sfmt19937}. Seed: 32 bits. Key: one or more 32-bit words. State: the reference's 624 words. */
    public static final Algorithm SFMT19937 = list("sfmt19937");
    /** {@code pcg32}. Key: initial state and sequence. State: the state and an odd increment. */
    public static final Algorithm PCG32 = list("pcg32");
    /** {@code pcg64}, NumPy's default. State: the 128-bit state and odd increment, as four longs, high halves first. */
    public static final Algorithm PCG64 = list("pcg64");
    /** {@code pcg64-dxsm}. State: as for {@link #PCG64}. */
    public static final Algorithm PCG64_DXSM = list("pcg64-dxsm");
    /** {@code philox4x32-10}. Key: two 32-bit words. State: the key, then the counter's four words, lowest first. */
    public static final Algorithm PHILOX4X32_10 = list("philox4x32-10");
    /**
     * {@code mrg32k3a}, as in SSJ and R's "L'Ecuyer-CMRG". Its words are not {@linkplain #hasFullWords() full}, but it
     * gives every kind of draw. Seed: 32 bits, signed or not, as for R's {@code set.seed}. State: three words below 4294967087 and three
     * below 4294944443, with neither three all zero.
     */
    public static final Algorithm MRG32K3A = list("mrg32k3a");
    /** {@code splitmix64}, as in {@code SplittableRandom}. Seed or state: the counter. */
    public static final Algorithm SPLITMIX64 = list("splitmix64");
    /** {@code xorshift32}. Seed or state: 32 bits, not zero. */
    public static final Algorithm XORSHIFT32 = list("xorshift32");
    /** {@code xorshift64}. Seed or state: a long, not zero. */
    public static final Algorithm XORSHIFT64 = list("xorshift64");
    /** {@code xorshift128}, as in Unity. State: four 32-bit words, not all zero. */
    public static final Algorithm XORSHIFT128 = list("xorshift128");
    /** {@code minstd-rand0}, without full words. Seed: unsigned, modulo 2^31 - 1, with 0 becoming 1. */
    public static final Algorithm MINSTD_RAND0 = list("minstd-rand0");
    /** {@code minstd-rand}, without full words. Seed: as for {@link #MINSTD_RAND0}. */
    public static final Algorithm MINSTD_RAND = list("minstd-rand");
    /** {@code randu}, the classic bad generator, without full words. Seed: below 2^31, with 0 becoming 1. */
    public static final Algorithm RANDU = list("randu");

    private final transient String id;

    // Made at first use, so that a JVM sets up only the engines that it uses. Racing threads make equivalent ones.
    private transient @Nullable EngineKernels kernels;

    private Algorithm(String id, @Nullable EngineKernels kernels) {
        this.id = id;
        this.kernels = kernels;
    }

    private static Algorithm list(String id) {
        Algorithm algorithm = new Algorithm(id, null);
        BY_ID.put(id, algorithm);
        return algorithm;
    }

    /** {@return the named algorithms, in an unmodifiable list} Later releases may add to them. */
    public static List<Algorithm> all() {
        return List.copyOf(BY_ID.values());
    }

    /**
     * Finds an algorithm by its {@linkplain #id() id}. In {@code lcg:A,C,M}, each number may be written like
     * {@code 1_000}, {@code 0x2a}, {@code 1e9}, {@code 2pow64-1} or {@code 2^64-1}.
     *
     * @param id the id, in upper or lower case
     * @return the algorithm
     * @throws IllegalArgumentException if no algorithm has this id, or {@link #lcg} refuses its numbers
     */
    public static Algorithm named(String id) {
        String lower = id.toLowerCase(Locale.ROOT);
        Algorithm listed = BY_ID.get(lower);
        if (listed != null) {
            return listed;
        }
        if (LcgName.matches(lower)) {
            return LcgName.parse(lower);
        }
        throw new IllegalArgumentException(
                "unknown engine '" + id + "': choose from " + String.join(", ", BY_ID.keySet()) + ", lcg:A,C,M");
    }

    /**
     * Defines the linear congruential generator whose next word is {@code (multiplier * x + increment) mod modulus}.
     * Its seed or state is x. It {@linkplain #hasFullWords() has full words} only if the modulus is 2^32 or 2^64.
     *
     * @param multiplier from 1 to {@code modulus - 1}
     * @param increment from 0 to {@code modulus - 1}
     * @param modulus from 2 to 2^64
     * @return the algorithm, whose id is {@code lcg:A,C,M} with the three numbers in decimal
     * @throws IllegalArgumentException if a number is out of its range
     */
    public static Algorithm lcg(BigInteger multiplier, BigInteger increment, BigInteger modulus) {
        Engine engine = Lcg.of(multiplier, increment, modulus);
        return new Algorithm(engine.id(), new EngineKernels(engine));
    }

    /** {@return the name by which {@link #named}, the command line and saved states know this algorithm} */
    public String id() {
        return id;
    }

    /** {@return the size of a word in bits: 32 or 64} */
    public int wordBits() {
        return engine().wordBits();
    }

    /** {@return how many bits of state change as the stream runs} A constant key or increment does not count. */
    public int stateBits() {
        return engine().stateBits();
    }

    /**
     * {@return whether all bits of a word are random} If they are not, a uniform double is one word divided by the
     * modulus. {@link #MRG32K3A} makes other draws from pairs of words. A congruential engine gives only
     * {@link Rng#nextWord()} and uniform doubles, and every other draw throws {@link UnsupportedOperationException}.
     */
    public boolean hasFullWords() {
        return engine().hasFullWords();
    }

    /** {@return the period in words, as text to display, such as {@code 2^19937 - 1}} */
    public String period() {
        return engine().period();
    }

    /** {@return the known statistical weaknesses, as text to display} */
    public String weaknesses() {
        return engine().weaknesses();
    }

    /**
     * Tells whose code generates this algorithm's words when a backend is chosen.
     *
     * @param backend the chosen backend
     * @return that backend if it has a kernel for this algorithm, and otherwise the next available one down that has
     * @throws IllegalStateException if the backend is unavailable
     */
    public Backend runsOn(Backend backend) {
        return kernels().runsOn(backend.require());
    }

    Engine engine() {
        return kernels().engine();
    }

    EngineKernels kernels() {
        EngineKernels known = kernels;
        if (known == null) {
            kernels = known = new EngineKernels(Engines.named(id));
        }
        return known;
    }

    /**
     * Compares by {@linkplain #id() id}.
     *
     * @param other any object, or null
     * @return whether it is an algorithm with the same id
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Algorithm algorithm && id().equals(algorithm.id());
    }

    /** {@return the hash code of the {@linkplain #id() id}} */
    @Override
    public int hashCode() {
        return id().hashCode();
    }

    /** {@return the {@linkplain #id() id}} */
    @Override
    public String toString() {
        return id();
    }

    /** {@return the serialized form, which holds only the id} */
    @Serial
    private Object writeReplace() {
        return new Named(id());
    }

    /**
     * Refuses a stream that bypasses {@link #writeReplace()}.
     *
     * @param in the stream
     * @throws InvalidObjectException always
     */
    @Serial
    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("an Algorithm is serialized by its id");
    }

    private record Named(String id) implements Serializable {
        @Serial
        private Object readResolve() {
            return named(id);
        }
    }
}
