package dev.ransu.compat;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.ransu.Threads;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** What {@link JavaRandom} adds to the JDK's generators: saved state, refusals, and sharing the legacy one. */
class JavaRandomTest {
    private static final String NAMES = "dev.ransu.compat.LiveJdkTest#NAMES";

    private static List<Double> future(RandomGenerator generator) {
        return Stream.generate(generator::nextGaussian).limit(9).toList();
    }

    @ParameterizedTest
    @FieldSource(NAMES)
    void aCopyAndASavedStateGoOnAsTheJdkDoes(String name) {
        RandomGenerator theirs = LiveJdkTest.jdk(name, 4);
        JavaRandom ours = JavaRandom.named(name, 4);
        assertThat(future(ours)).as("an odd number, which leaves a spare").isEqualTo(future(theirs));
        List<JavaRandom> all = List.of(ours, ours.copy(), JavaRandom.restore(ours.save()));
        List<Double> expected = future(theirs);
        assertThat(all).allMatch(generator -> future(generator).equals(expected));
        assertThat(all).hasOnlyElementsOfType(ours.getClass());
    }

    @Test
    void theLegacyOneIsSerializedWithItsSpareNormal() throws Exception {
        Random theirs = new Random(4);
        Random ours = JavaRandom.of(4);
        assertThat(future(ours)).isEqualTo(future(theirs));
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(ours);
        }
        try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            assertThat(future((LegacyJavaRandom) in.readObject())).isEqualTo(future(theirs));
        }
    }

    @Test
    void theLegacyOneServesTheJdksOwnUsersOfRandom() {
        assertThat(BigInteger.probablePrime(200, JavaRandom.of(1)))
                .isEqualTo(BigInteger.probablePrime(200, new Random(1)));
        assertThat(new BigInteger(20_001, JavaRandom.of(1))).isEqualTo(new BigInteger(20_001, new Random(1)));
    }

    @Test
    void threadsThatShareTheLegacyOneLoseAndRepeatNothing() {
        LegacyJavaRandom shared = JavaRandom.of(5);
        List<CompletableFuture<long[]>> parts = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> {
                            long[] values = new long[100_000];
                            for (int at = 0; at < values.length; at += 200) {
                                values[at] = shared.nextLong();
                                shared.fill(values, at + 1, 199);
                            }
                            return values;
                        },
                        task -> Thread.ofPlatform().start(task)))
                .limit(4)
                .toList();
        assertThat(parts.stream()
                        .flatMapToLong(part -> Arrays.stream(part.join()))
                        .sorted()
                        .toArray())
                .isEqualTo(new Random(5).longs(400_000).sorted().toArray());
    }

    @ParameterizedTest
    @FieldSource(NAMES)
    void aRefusedOrCancelledCallLeavesTheState(String name) {
        JavaRandom ours = JavaRandom.named(name, 1);
        byte[] before = ours.save();
        long[] longs = new long[1 << 18];
        MemorySegment heap = MemorySegment.ofArray(longs);
        assertThatIndexOutOfBoundsException().isThrownBy(() -> ours.fill(new int[9], 5, 5));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> ours.fill(longs, -1, 999));
        assertThatIllegalArgumentException().isThrownBy(() -> ours.skip(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> ours.fill(heap.asReadOnly(), JAVA_LONG));
        assertThatIllegalArgumentException().isThrownBy(() -> ours.fill(heap.asSlice(4), JAVA_LONG));
        assertThatIllegalArgumentException().isThrownBy(() -> ours.fill(heap, JAVA_BYTE));
        try (Arena arena = Arena.ofConfined()) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> ours.fill(arena.allocate(64), JAVA_LONG, Threads.of(2)));
        }
        assertThat(longs).isEqualTo(new long[longs.length]);
        Thread.currentThread().interrupt();
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> ours.fill(longs, Threads.of(2)));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(ours.save()).isEqualTo(before);
    }

    @Test
    void anUnknownNameGetsTheChoices() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JavaRandom.named("L128X256MixRandom", 1))
                .withMessageContainingAll(LiveJdkTest.NAMES.toArray(String[]::new));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JavaRandom.leapable("Random", 1))
                .withMessageEndingWith("choose from Xoshiro256PlusPlus, Xoroshiro128PlusPlus");
        assertThatIllegalArgumentException().isThrownBy(() -> JavaRandom.splittable("Xoshiro256PlusPlus", 1));
    }

    @Test
    void aStateThatNoGeneratorCanHaveIsRefused() {
        for (byte[] saved : List.of(
                JdkGenerator.RANDOM.save(new long[] {1L << 48}).real(0).finish(),
                JdkGenerator.SPLITTABLE.save(new long[] {1, 2}).finish(),
                JdkGenerator.L64X128.save(new long[] {0, 0, 1, 1}).finish(),
                JdkGenerator.L32X64.save(new long[] {1, 1L << 32, 1}).finish(),
                JdkGenerator.XOSHIRO256.save(new long[] {1, 2}).finish(),
                JdkGenerator.XOROSHIRO128.save(new long[2]).finish())) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> JavaRandom.restore(saved))
                    .withMessageContaining("does not fit");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JavaRandom.restore(LuaRandom.of(1).save()))
                .withMessageContaining("is for lua");
    }
}
