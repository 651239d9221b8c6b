package dev.ransu.compat;

import static java.util.stream.Collectors.joining;

import dev.ransu.internal.host.JdkAlgorithm;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Consumer;

/** The generators that {@link JavaRandom} replays, and what they share. Saved states hold the ordinal. */
enum JdkGenerator {
    RANDOM("Random", JdkAlgorithm.RANDOM, LegacyJavaRandom.class),
    SPLITTABLE("SplittableRandom", JdkAlgorithm.SPLITTABLE_RANDOM, SplittableJavaRandom.class),
    L64X128("L64X128MixRandom", JdkAlgorithm.L64X128_MIX, SplittableJavaRandom.class),
    L32X64("L32X64MixRandom", JdkAlgorithm.L32X64_MIX, SplittableJavaRandom.class),
    XOSHIRO256("Xoshiro256PlusPlus", JdkAlgorithm.XOSHIRO256_PLUS_PLUS, LeapableJavaRandom.class),
    XOROSHIRO128("Xoroshiro128PlusPlus", JdkAlgorithm.XOROSHIRO128_PLUS_PLUS, LeapableJavaRandom.class);

    /** The fraction of the square root of two, which the newer generators XOR into a seed. */
    static final long SILVER_RATIO = 0x6a09e667f3bcc909L;

    private static final String HOST = "java";
    private static final int MAX_STATE_LONGS = 4;

    final JdkAlgorithm algorithm;
    private final String jdkName;
    private final Class<? extends JavaRandom> type;

    JdkGenerator(String jdkName, JdkAlgorithm algorithm, Class<? extends JavaRandom> type) {
        this.jdkName = jdkName;
        this.algorithm = algorithm;
        this.type = type;
    }

    static JdkGenerator named(String name, Class<? extends JavaRandom> wanted) {
        for (JdkGenerator generator : values()) {
            if (name.equals(generator.jdkName) && wanted.isAssignableFrom(generator.type)) {
                return generator;
            }
        }
        throw new IllegalArgumentException("'" + name + "' is not a " + wanted.getSimpleName() + ": choose from "
                + Arrays.stream(values())
                        .filter(generator -> wanted.isAssignableFrom(generator.type))
                        .map(generator -> generator.jdkName)
                        .collect(joining(", ")));
    }

    JavaRandom seeded(long seed) {
        return switch (this) {
            case RANDOM -> LegacyJavaRandom.seeded(seed);
            case SPLITTABLE -> SplitMixRandom.seeded(seed);
            case L64X128 -> L64X128MixRandom.seeded(seed);
            case L32X64 -> L32X64MixRandom.seeded(seed);
            case XOSHIRO256 -> Xoshiro256Random.seeded(seed);
            case XOROSHIRO128 -> Xoroshiro128Random.seeded(seed);
        };
    }

    String describe() {
        return "JavaRandom[" + jdkName + "]";
    }

    void skip(long[] state, BigInteger steps) {
        if (steps.signum() < 0) {
            throw new IllegalArgumentException("cannot skip backwards: " + steps);
        }
        algorithm.skip(state, steps);
    }

    /** Whether a fill is faster than this many single draws. Those of the legacy generator are slow, being atomic. */
    static boolean repaysAKernel(JavaRandom random, int values) {
        return values >= (random instanceof LegacyJavaRandom ? 32 : 256);
    }

    /** Fills a long array's whole words in bulk, and leaves the rest, or a short array, to the JDK's own loop. */
    static void nextBytes(JavaRandom random, byte[] bytes, ValueLayout word, Consumer<byte[]> loop) {
        int size = (int) word.byteSize();
        if (!repaysAKernel(random, bytes.length / size)) {
            loop.accept(bytes);
            return;
        }
        byte[] rest = new byte[bytes.length % size];
        int whole = bytes.length - rest.length;
        random.fill(MemorySegment.ofArray(bytes).asSlice(0, whole), word);
        loop.accept(rest);
        System.arraycopy(rest, 0, bytes, whole, rest.length);
    }

    @SuppressWarnings("EnumOrdinal") // the saved files of each release hold the order to account
    HostStateFormat.Writer save(long[] state) {
        return HostStateFormat.write(HOST).number(ordinal()).numbers(state);
    }

    @SuppressWarnings("EnumOrdinal")
    static JavaRandom restore(byte[] saved) {
        return HostStateFormat.read(saved, HOST, in -> {
            JdkGenerator generator = values()[(int) in.number(0, values().length - 1)];
            long[] state = in.numbers(MAX_STATE_LONGS);
            if (!generator.algorithm.canBeIn(state)) {
                throw new IllegalArgumentException("the saved state is damaged: it does not fit " + generator.jdkName);
            }
            return switch (generator.seeded(0)) {
                case LegacyJavaRandom legacy -> legacy.restored(state[0], in.real());
                case ModernJavaRandom modern -> modern.at(state);
            };
        });
    }
}
