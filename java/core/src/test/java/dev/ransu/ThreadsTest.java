package dev.ransu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ransu.internal.access.Streams;
import dev.ransu.internal.bits.Format;
import dev.ransu.internal.stream.ParallelFill;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThreadsTest {
    private static final int COUNT = 500_001;

    private final Rng rng = Seed.of(8).rng(Algorithm.XOSHIRO256_PLUS_PLUS);
    private final byte[] before = rng.save();

    @ParameterizedTest
    @MethodSource("dev.ransu.TestEngines#all")
    void everyEngineGivesOneThreadsValuesAndState(Algorithm algorithm) {
        // Enough for several parts, even where a jump is dear.
        int count = (int) Math.max(COUNT, 4 * algorithm.engine().jumpCost() + 1);
        Rng alone = Seed.of(9).rng(algorithm);
        Rng shared = alone.copy();
        double[] expected = new double[count];
        alone.fill(expected);

        AtomicInteger helpers = new AtomicInteger();
        Executor counting = task -> {
            helpers.incrementAndGet();
            Thread.ofPlatform().start(task);
        };
        double[] values = new double[count];
        shared.fill(values, Threads.on(counting, 7));

        assertThat(helpers).hasPositiveValue();
        assertThat(Arrays.mismatch(values, expected)).isEqualTo(-1);
        assertThat(shared.save()).isEqualTo(alone.save());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 64})
    void everyTypeFromHalfWayThroughAWord(int count) {
        Threads threads = Threads.of(count);
        rng.nextInt();
        Rng alone = rng.copy();
        int[][] ints = new int[2][COUNT];
        long[][] longs = new long[2][COUNT];
        float[][] floats = new float[4][COUNT];
        rng.fill(ints[0], threads);
        alone.fill(ints[1]);
        rng.fill(floats[0], threads);
        alone.fill(floats[1]);
        rng.fill(longs[0], threads);
        alone.fill(longs[1]);
        rng.fill(MemorySegment.ofArray(floats[2]), JAVA_FLOAT, threads);
        alone.fill(floats[3]);
        rng.fill(new long[0], threads);

        assertThat(ints[0]).isEqualTo(ints[1]);
        assertThat(floats[0]).isEqualTo(floats[1]);
        assertThat(longs[0]).isEqualTo(longs[1]);
        assertThat(floats[2]).isEqualTo(floats[3]);
        assertThat(rng.save()).isEqualTo(alone.save());
    }

    @Test
    void aRangeIsFilledAsOnOneThread() {
        Rng alone = rng.copy();
        Threads threads = Threads.of(3);
        int[][] ints = new int[2][COUNT];
        long[][] longs = new long[2][COUNT];
        float[][] floats = new float[2][COUNT];
        double[][] doubles = new double[2][COUNT];
        assertThatThrownBy(() -> rng.fill(ints[0], 1, COUNT, threads)).isInstanceOf(IndexOutOfBoundsException.class);

        rng.fill(ints[0], 3, COUNT - 8, threads);
        rng.fill(longs[0], 3, COUNT - 8, threads);
        rng.fill(floats[0], 3, COUNT - 8, threads);
        rng.fill(doubles[0], 3, COUNT - 8, threads);
        alone.fill(ints[1], 3, COUNT - 8);
        alone.fill(longs[1], 3, COUNT - 8);
        alone.fill(floats[1], 3, COUNT - 8);
        alone.fill(doubles[1], 3, COUNT - 8);

        assertThat(ints[0]).isEqualTo(ints[1]);
        assertThat(longs[0]).isEqualTo(longs[1]);
        assertThat(floats[0]).isEqualTo(floats[1]);
        assertThat(doubles[0]).isEqualTo(doubles[1]);
        assertThat(rng.save()).isEqualTo(alone.save());
    }

    @Test
    void aParallelStreamHasTheValuesOfAFill() {
        Rng alone = rng.copy();
        double[] doubles = new double[100_000];
        int[] ints = new int[10_000];
        alone.fill(doubles);
        assertThat(rng.doubles(doubles.length).parallel().toArray()).isEqualTo(doubles);
        assertThat(rng.save()).isEqualTo(alone.save());
        alone.fill(ints);
        assertThat(rng.ints().parallel().limit(ints.length).toArray()).isEqualTo(ints);
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 64 << 20})
    void aConfinedSegmentIsRefusedAtAnySize(int bytes) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment segment = arena.allocate(bytes);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> rng.fill(segment, JAVA_DOUBLE, Threads.of(2)))
                    .withMessageContaining("Arena.ofShared()");
            assertThat(segment.asSlice(0, 64).toArray(JAVA_BYTE)).containsOnly(0);
        }
        assertThat(rng.save()).isEqualTo(before);
    }

    @Test
    void theCallerFinishesAloneOnABusyExecutorAndLateTasksDoNothing() {
        List<Runnable> queue = new ArrayList<>();
        long[] expected = new long[COUNT];
        rng.copy().fill(expected);
        long[] values = new long[COUNT];
        rng.fill(values, Threads.on(queue::add, 4));
        assertThat(values).isEqualTo(expected);

        Arrays.fill(values, 0);
        assertThat(queue).hasSize(3).allSatisfy(Runnable::run);
        assertThat(values).isEqualTo(new long[COUNT]);
    }

    @Test
    void anExecutorsRefusalReachesTheCaller() {
        Threads closed = Threads.on(
                _ -> {
                    throw new RejectedExecutionException();
                },
                2);
        assertThatThrownBy(() -> rng.fill(new int[COUNT], closed)).isInstanceOf(RejectedExecutionException.class);
        assertThat(rng.save()).isEqualTo(before);
    }

    @Test
    void aWorkersFailureReachesTheCaller() {
        Error failure = new OutOfMemoryError("in the first part");
        assertThatThrownBy(() -> ParallelFill.run(Streams.of(rng), Threads.of(4), Format.INT, 1, COUNT, (_, at, _) -> {
                    if (at == 0) {
                        throw failure;
                    }
                }))
                .isSameAs(failure);
        assertThat(rng.save()).isEqualTo(before);
    }

    @Test
    void anInterruptReachesTheCaller() {
        Thread caller = Thread.currentThread();
        Executor interrupting = task -> Thread.ofPlatform().start(() -> {
            caller.interrupt();
            task.run();
        });
        Executor waiting = task -> {
            interrupting.execute(task);
            while (!caller.isInterrupted()) {
                Thread.onSpinWait();
            }
        };
        assertThatThrownBy(() -> rng.fill(new int[COUNT], Threads.on(waiting, 2)))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(rng.save()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 4097})
    void countsOutOfRangeAreRefused(int count) {
        assertThatIllegalArgumentException().isThrownBy(() -> Threads.of(count)).withMessageContaining("1 to 4096");
    }
}
