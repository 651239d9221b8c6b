package dev.ransu.compat;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Backend;
import dev.ransu.Threads;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import java.util.random.RandomGenerator.LeapableGenerator;
import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.random.RandomGeneratorFactory;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Makes the same calls on a {@link JavaRandom} and on the running JDK's generator. */
class LiveJdkTest {
    static final List<String> NAMES = List.of(
            "Random",
            "SplittableRandom",
            "L64X128MixRandom",
            "L32X64MixRandom",
            "Xoshiro256PlusPlus",
            "Xoroshiro128PlusPlus");

    private static final long[] SEEDS = {0, 42, -1, Long.MIN_VALUE, 0x6a09e667f3bcc909L, 0x123456789abcdefL};

    private final SplittableRandom chooser = new SplittableRandom(19);

    static RandomGenerator jdk(String name, long seed) {
        return RandomGeneratorFactory.of(name).create(seed);
    }

    @ParameterizedTest
    @FieldSource("NAMES")
    void anyCallsInAnyOrder(String name) {
        for (long seed : SEEDS) {
            RandomGenerator theirs = jdk(name, seed);
            RandomGenerator ours = JavaRandom.named(name, seed);
            assertThat(ours instanceof SplittableGenerator).isEqualTo(theirs instanceof SplittableGenerator);
            assertThat(ours instanceof LeapableGenerator).isEqualTo(theirs instanceof LeapableGenerator);
            for (int i = 0; i < 1500; i++) {
                List<Function<RandomGenerator, Object>> calls = calls(theirs);
                int choice = chooser.nextInt(calls.size());
                Object expected = outcome(calls.get(choice), theirs);
                Object actual = outcome(calls.get(choice), ours);
                if (expected instanceof RandomGenerator child) { // the calls go on with it
                    assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
                    theirs = child;
                    ours = (JavaRandom) actual;
                } else {
                    assertThat(actual)
                            .as("call %d of kind %d, seed %d", i, choice, seed)
                            .isEqualTo(expected);
                }
            }
        }
    }

    private static Object outcome(Function<RandomGenerator, Object> call, RandomGenerator generator) {
        try {
            return call.apply(generator);
        } catch (IllegalArgumentException e) {
            return e.getClass();
        }
    }

    /** Each kind of call, with new arguments. Some of those are invalid. */
    private List<Function<RandomGenerator, Object>> calls(RandomGenerator kind) {
        int size = chooser.nextInt(-1, 300);
        int bytes = chooser.nextInt(3000) >> chooser.nextInt(8);
        long low = bound();
        long high = bound();
        int from = (int) (low >> 32);
        int to = (int) (high >> 32);
        List<Function<RandomGenerator, Object>> calls = new ArrayList<>(List.of(
                RandomGenerator::nextInt,
                RandomGenerator::nextLong,
                RandomGenerator::nextFloat,
                RandomGenerator::nextDouble,
                RandomGenerator::nextBoolean,
                RandomGenerator::nextGaussian,
                RandomGenerator::nextExponential,
                RandomGenerator::isDeprecated,
                g -> g.nextInt(to),
                g -> g.nextInt(from, to),
                g -> g.nextLong(high),
                g -> g.nextLong(low, high),
                g -> g.nextFloat(to),
                g -> g.nextFloat(from, to),
                g -> g.nextDouble(to),
                g -> g.nextDouble(from, to),
                g -> g.nextGaussian(from, to),
                g -> {
                    byte[] out = new byte[bytes];
                    g.nextBytes(out);
                    return out;
                },
                g -> g.ints(size).toArray(),
                g -> g.ints(size).count(),
                g -> g.ints().limit(size).toArray(),
                g -> g.ints(size, from, to).toArray(),
                g -> g.ints(from, to).distinct().findFirst(),
                g -> g.longs(size).skip(3).toArray(),
                g -> g.longs().iterator().nextLong(),
                g -> g.longs(size, low, high).toArray(),
                g -> g.longs(low, high).limit(size).toArray(),
                g -> g.doubles(size).map(x -> x + g.nextInt()).toArray(),
                g -> g.doubles().limit(size).toArray(),
                g -> g.doubles(size, from, to).toArray(),
                g -> g.doubles(from, to).limit(size).toArray(),
                g -> g.equiDoubles(from, to, true, false).limit(9).toArray(),
                g -> {
                    List<Integer> cards =
                            new ArrayList<>(IntStream.range(0, 52).boxed().toList());
                    Collections.shuffle(cards, g);
                    return cards;
                }));
        if (kind instanceof SplittableGenerator) {
            List<Function<SplittableGenerator, Object>> splitting = List.of(
                    SplittableGenerator::split,
                    g -> g.split(g),
                    g -> g.split(new SplittableRandom(low)),
                    g -> firstDraws(g.splits(size)),
                    g -> firstDraws(g.splits(size).parallel()),
                    g -> firstDraws(g.splits().limit(20)),
                    g -> firstDraws(g.splits(size, g).parallel()),
                    g -> firstDraws(g.splits(g).limit(20)),
                    g -> firstDraws(g.splits(size, new SplittableRandom(low)).parallel()),
                    g -> firstDraws(g.rngs(size)),
                    g -> firstDraws(g.rngs().limit(3)));
            splitting.forEach(call -> calls.add(g -> call.apply((SplittableGenerator) g)));
        }
        if (kind instanceof LeapableGenerator) {
            List<Function<LeapableGenerator, Object>> jumping = List.of(
                    LeapableGenerator::copy,
                    LeapableGenerator::copyAndJump,
                    LeapableGenerator::copyAndLeap,
                    LeapableGenerator::jumpDistance,
                    LeapableGenerator::leapDistance,
                    g -> firstDraws(g.jumps(size % 4)),
                    g -> firstDraws(g.leaps().limit(2)),
                    g -> firstDraws(g.rngs(2)));
            jumping.forEach(call -> calls.add(g -> call.apply((LeapableGenerator) g)));
        }
        if (kind instanceof Random) {
            calls.add(g -> {
                ((Random) g).setSeed(low);
                return low;
            });
        }
        return calls;
    }

    /** Of any size, often a power of two, and sometimes negative. */
    private long bound() {
        long value = chooser.nextLong() >>> chooser.nextInt(34);
        return chooser.nextInt(4) == 0 ? Long.highestOneBit(value) : chooser.nextInt(5) == 0 ? -value : value;
    }

    /** The second long depends on the increment, and the first does not. */
    private static long[] firstDraws(Stream<? extends RandomGenerator> generators) {
        return generators.mapToLong(g -> g.nextLong() + g.nextLong()).toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"L64X128MixRandom", "L32X64MixRandom"})
    void aLongStreamOfSplitsOutgrowsFourDigitsOfItsSalt(String name) {
        assertThat(firstDraws(JavaRandom.splittable(name, 7).splits(70_000)))
                .isEqualTo(firstDraws(((SplittableGenerator) jdk(name, 7)).splits(70_000)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"SplittableRandom", "L64X128MixRandom", "L32X64MixRandom"})
    void aSplitFromASourceOfZerosIsRepairedAsTheJdkRepairsIt(String name) {
        SplittableGenerator zeros = (SplittableGenerator)
                Proxy.newProxyInstance(null, new Class<?>[] {SplittableGenerator.class}, (_, method, _) -> {
                    if (method.getReturnType() == int.class) {
                        return 0;
                    }
                    return 0L;
                });
        assertThat(JavaRandom.splittable(name, 1).split(zeros).longs(9).toArray())
                .isEqualTo(((SplittableGenerator) jdk(name, 1))
                        .split(zeros)
                        .longs(9)
                        .toArray());
    }

    /** The JDK's own parallel streams race, so they are no reference. Random's are safe, in an order of their own. */
    @ParameterizedTest
    @FieldSource("NAMES")
    void aParallelStreamHasTheValuesOfASequentialOne(String name) {
        RandomGenerator theirs = jdk(name, 3);
        JavaRandom ours = JavaRandom.named(name, 3);
        long[] expected = theirs.longs(100_000).toArray();
        long[] actual = ours.longs(100_000).parallel().toArray();
        if (ours instanceof Random) {
            Arrays.sort(expected);
            Arrays.sort(actual);
        }
        assertThat(actual).isEqualTo(expected);
        assertThat(ours.nextInt()).isEqualTo(theirs.nextInt());
    }

    @Test
    void theShorthandsAreTheJdksConstructors() {
        assertThat(JavaRandom.of(42).longs(9).toArray())
                .isEqualTo(new Random(42).longs(9).toArray());
        assertThat(JavaRandom.splittable(42).longs(9).toArray())
                .isEqualTo(new SplittableRandom(42).longs(9).toArray());
    }

    /** {@code JdkAlgorithmTest} shows that a named backend's own kernels run. */
    @ParameterizedTest
    @FieldSource("NAMES")
    void fillsAreLoopsOverTheJdksDraws(String name) {
        for (Backend backend :
                Arrays.stream(Backend.values()).filter(Backend::isAvailable).toList()) {
            RandomGenerator theirs = jdk(name, 5);
            JavaRandom ours = JavaRandom.named(name, 5).copy(backend);
            if (theirs instanceof SplittableGenerator parent) { // for another increment
                theirs = parent.split();
                ours = ((SplittableJavaRandom) ours).split();
            }
            for (int length : new int[] {0, 1, 31, 32, 255, 256, 257, 1001, 20_011}) {
                assertThat(ours.nextGaussian()).isEqualTo(theirs.nextGaussian()); // a spare outlasts fills
                fillArrays(ours, theirs, length);
                fillSegments(ours, theirs, length);
            }
        }
    }

    private static void fillArrays(JavaRandom ours, RandomGenerator theirs, int length) {
        int[] ints = new int[length + 4];
        long[] longs = new long[length];
        float[] floats = new float[length];
        double[] doubles = new double[length];
        ours.fill(ints, 3, length);
        ours.fill(longs);
        ours.fill(floats);
        ours.fill(doubles);
        assertThat(ints)
                .isEqualTo(IntStream.range(-3, length + 1)
                        .map(i -> i < 0 || i == length ? 0 : theirs.nextInt())
                        .toArray());
        assertThat(longs).isEqualTo(loop(length, theirs::nextLong));
        assertThat(MemorySegment.ofArray(floats).toArray(JAVA_INT_UNALIGNED))
                .isEqualTo(IntStream.generate(() -> Float.floatToIntBits(theirs.nextFloat()))
                        .limit(length)
                        .toArray());
        assertThat(doubles)
                .isEqualTo(
                        DoubleStream.generate(theirs::nextDouble).limit(length).toArray());
    }

    private static void fillSegments(JavaRandom ours, RandomGenerator theirs, int length) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment out = arena.allocate(8L * length + 3).asSlice(3);
            ours.fill(out, JAVA_DOUBLE_UNALIGNED);
            assertThat(out.toArray(JAVA_DOUBLE_UNALIGNED))
                    .isEqualTo(DoubleStream.generate(theirs::nextDouble)
                            .limit(length)
                            .toArray());
            ours.fill(out, JAVA_INT_UNALIGNED.withOrder(BIG_ENDIAN));
            assertThat(out.toArray(JAVA_INT_UNALIGNED.withOrder(BIG_ENDIAN)))
                    .isEqualTo(IntStream.generate(theirs::nextInt)
                            .limit(2L * length)
                            .toArray());
        }
    }

    @ParameterizedTest
    @FieldSource("NAMES")
    void fillsOnThreadsAreThoseLoopsToo(String name) {
        int length = 200_003;
        RandomGenerator theirs = jdk(name, 6);
        JavaRandom ours = JavaRandom.named(name, 6);
        int[] ints = new int[length];
        long[] longs = new long[length];
        float[] floats = new float[length];
        double[] doubles = new double[length];
        ours.fill(ints, Threads.of(2));
        ours.fill(longs, Threads.of(3));
        ours.fill(floats, Threads.of(7));
        ours.fill(doubles, Threads.of(3));
        assertThat(IntStream.range(0, length).filter(i -> ints[i] != theirs.nextInt()))
                .isEmpty();
        assertThat(IntStream.range(0, length).filter(i -> longs[i] != theirs.nextLong()))
                .isEmpty();
        assertThat(IntStream.range(0, length).filter(i -> floats[i] != theirs.nextFloat()))
                .isEmpty();
        assertThat(IntStream.range(0, length).filter(i -> doubles[i] != theirs.nextDouble()))
                .isEmpty();
        assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
    }

    @ParameterizedTest
    @FieldSource("NAMES")
    void aSkipIsThatManyInts(String name) {
        RandomGenerator theirs = jdk(name, 8);
        JavaRandom ours = JavaRandom.named(name, 8);
        for (int steps : new int[] {0, 1, 2, 63, 1000, 100_001}) {
            ours.skip(steps);
            IntStream.range(0, steps).forEach(_ -> theirs.nextInt());
            assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
        }
        if (theirs instanceof LeapableGenerator leapable) {
            ours.skip(new BigDecimal(leapable.leapDistance()).toBigInteger());
            leapable.leap();
            assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
        }
    }

    @ParameterizedTest
    @FieldSource("NAMES")
    void aSkipOfThePeriodThatTheJdkStatesChangesNothing(String name) {
        JavaRandom ours = JavaRandom.named(name, 9);
        ours.skip(RandomGeneratorFactory.of(name).period().multiply(BigInteger.valueOf(3)));
        assertThat(ours.longs(9).toArray()).isEqualTo(jdk(name, 9).longs(9).toArray());
    }

    private static long[] loop(int length, LongSupplier draw) {
        return LongStream.generate(draw).limit(length).toArray();
    }
}
