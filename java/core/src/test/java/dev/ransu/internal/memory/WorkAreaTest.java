package dev.ransu.internal.memory;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.BulkFunction;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import dev.ransu.sample.Samplers;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkAreaTest {
    private static final WorkArea.Kind<Object> OBJECTS = new WorkArea.Kind<>(Object::new);
    private static final byte MARK = 0x5a;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 1024, 1025, WorkArea.LONGEST_KEPT, WorkArea.LONGEST_KEPT + 1})
    void anArrayIsAtLeastAsLongAsWasAskedFor(int length) {
        try (WorkArea work = WorkArea.open()) {
            assertThat(work.doubles(length)).hasSizeGreaterThanOrEqualTo(length);
            assertThat(work.floats(length)).hasSizeGreaterThanOrEqualTo(length);
            assertThat(work.longs(length)).hasSizeGreaterThanOrEqualTo(length);
            assertThat(work.ints(length)).hasSizeGreaterThanOrEqualTo(length);
        }
    }

    /** The depth is enough to make the area's own tables grow. */
    @Test
    void nestedBlocksGetDifferentMemoryAndGetItAgainNextTime() {
        List<Object> loans = borrowNested(40);
        assertThat(Set.copyOf(loans)).hasSize(120); // an array is equal only to itself
        assertThat(borrowNested(40))
                .zipSatisfy(loans, (again, first) -> assertThat(again).isSameAs(first));
    }

    @Test
    void theEndOfAnInnerBlockReturnsOnlyItsOwnLoans() {
        try (WorkArea outer = WorkArea.open()) {
            double[] held = outer.doubles(100);
            double[] returned = borrowAndReturn(100);
            assertThat(outer.doubles(100)).isSameAs(returned).isNotSameAs(held);
        }
    }

    @Test
    void aKeptArrayServesShorterRequests() {
        double[] array = borrowAndReturn(1000);
        assertThat(borrowAndReturn(1000)).isSameAs(array);
        assertThat(borrowAndReturn(10)).isSameAs(array);
    }

    @Test
    void memoryIsReusedAfterAnException() {
        double[] array = borrowAndReturn(100);
        assertThatIllegalStateException().isThrownBy(() -> {
            try (WorkArea work = WorkArea.open()) {
                assertThat(work.doubles(100)).isSameAs(array);
                var _ = work.borrow(new WorkArea.Kind<Object>(() -> {
                    throw new IllegalStateException();
                }));
            }
        });
        assertThat(borrowAndReturn(100)).isSameAs(array);
    }

    @Test
    void aLongArrayIsNotKept() {
        double[] kept = borrowAndReturn(WorkArea.LONGEST_KEPT);
        double[] tooLong = borrowAndReturn(WorkArea.LONGEST_KEPT + 1);
        assertThat(borrowAndReturn(WorkArea.LONGEST_KEPT + 1)).isNotSameAs(tooLong);
        assertThat(borrowAndReturn(WorkArea.LONGEST_KEPT)).isSameAs(kept);
    }

    @Test
    void threadsDoNotShare() {
        double[] mine = borrowAndReturn(100);
        double[] theirs = CompletableFuture.supplyAsync(() -> borrowAndReturn(100), Thread.ofPlatform()::start)
                .join();
        assertThat(theirs).isNotSameAs(mine);
        assertThat(borrowAndReturn(100)).isSameAs(mine);
    }

    /** The block holds the first arrays of each type, which the fills would otherwise get. None is too short for them. */
    @ParameterizedTest
    @MethodSource("dev.ransu.TestBackends#available")
    void aFillInsideAnOpenBlockLeavesItsArraysAloneAndGivesTheUsualValues(Backend backend) {
        List<MemorySegment> expected = fillInEveryArea(backend);
        try (WorkArea work = WorkArea.open()) {
            List<MemorySegment> held = new ArrayList<>();
            for (ArrayType<?> type :
                    List.of(ArrayType.DOUBLES, ArrayType.FLOATS, ArrayType.LONGS, ArrayType.INTS, ArrayType.BYTES)) {
                for (int i = 0; i < 3; i++) {
                    held.add(ArrayType.segmentOf(work.array(type, WorkArea.LONGEST_KEPT))
                            .fill(MARK));
                }
            }

            List<MemorySegment> actual = fillInEveryArea(backend);

            for (MemorySegment array : held) {
                assertThat(array.mismatch(
                                Arena.ofAuto().allocate(array.byteSize()).fill(MARK)))
                        .isEqualTo(-1);
            }
            assertThat(actual)
                    .zipSatisfy(
                            expected,
                            (one, other) -> assertThat(one.mismatch(other)).isEqualTo(-1));
        }
    }

    /** Big-endian segments make every backend, C included, work through a borrowed array. */
    private static List<MemorySegment> fillInEveryArea(Backend backend) {
        List<MemorySegment> out = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            out.add(Arena.ofAuto().allocate(JAVA_DOUBLE, 5000));
        }
        Rng rng = Seed.of(1).rng(Algorithm.XOSHIRO256_PLUS_PLUS).copy(backend);
        rng.fill(out.get(0), JAVA_DOUBLE.withOrder(BIG_ENDIAN));
        rng.fill(out.get(1), JAVA_LONG.withOrder(BIG_ENDIAN));
        Samplers.normal(0, 1).fill(rng, out.get(2), JAVA_DOUBLE.withOrder(BIG_ENDIAN));
        Samplers.normal(0, 1).fill(rng, out.get(3), JAVA_FLOAT.withOrder(BIG_ENDIAN));
        Samplers.ints(1, 7).fill(rng, out.get(4), JAVA_INT.withOrder(BIG_ENDIAN));
        BulkFunction.EXP.backend(backend).apply(out.get(2), out.get(5), JAVA_DOUBLE.withOrder(BIG_ENDIAN));
        BulkFunction.EXP.backend(backend).apply(out.get(3), out.get(6), JAVA_FLOAT.withOrder(BIG_ENDIAN));
        Noise noise = Noise.perlin(Seed.of(1)).frequency(0.1).fbm(3).backend(backend);
        noise.fill(out.get(7), Grid.of(0, 0, 100, 100));
        noise.warp(noise, 2).fill(out.get(8), Grid.of(0, 0, 100, 100));
        return out;
    }

    private static double[] borrowAndReturn(int length) {
        try (WorkArea work = WorkArea.open()) {
            return work.doubles(length);
        }
    }

    /** Opens {@code depth} blocks inside each other, and returns all that they borrowed. */
    private static List<Object> borrowNested(int depth) {
        List<Object> loans = new ArrayList<>();
        if (depth > 0) {
            try (WorkArea work = WorkArea.open()) {
                loans.add(work.doubles(8));
                loans.add(work.doubles(8));
                loans.add(work.borrow(OBJECTS));
                loans.addAll(borrowNested(depth - 1));
            }
        }
        return loans;
    }
}
