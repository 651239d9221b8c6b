package dev.ransu;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class LargeFillTest {
    @Tag("exhaustive")
    @Test
    void aSegmentOfMoreThanTwoToThe31Values() {
        long count = (1L << 31) + 17;
        Rng start = Seed.of(1).rng(Algorithm.MT19937);
        Rng skipped = start.copy();
        skipped.skipWords(count - 64);
        int[] tail = new int[64];
        skipped.fill(tail);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment segment = arena.allocate(JAVA_INT, count);
            MemorySegment end = segment.asSlice(segment.byteSize() - 4L * tail.length);
            for (Rng rng : TestEngines.onEachKernel(start)) {
                end.fill((byte) 0);
                rng.fill(segment, JAVA_INT);
                assertThat(end.toArray(JAVA_INT)).as("%s", rng).isEqualTo(tail);
                assertThat(rng.save()).isEqualTo(skipped.save());
            }
        }
    }

    /** A target this large is written around the caches, and a small one is not. */
    @Test
    void aHugeArrayGetsTheValuesOfManySmallOnes() {
        double[] whole = new double[1 << 23];
        double[] pieced = new double[whole.length];
        for (Algorithm algorithm : List.of(Algorithm.XOSHIRO256_PLUS_PLUS, Algorithm.MT19937, Algorithm.PCG32)) {
            Seed.of(1).rng(algorithm).copy(Backend.preferred()).fill(whole);
            Rng rng = Seed.of(1).rng(algorithm).copy(Backend.SCALAR);
            for (int at = 0; at < pieced.length; at += 1024) {
                rng.fill(pieced, at, 1024);
            }
            assertThat(Arrays.mismatch(whole, pieced)).as("%s", algorithm).isEqualTo(-1);
        }
    }

    /** If a fill were one critical downcall, no collection could both start and end inside it. */
    @Test
    void garbageIsCollectedInTheMiddleOfAFill() {
        long[] values = new long[1 << 27];
        assertThat(IntStream.range(0, 20).anyMatch(_ -> collectsDuringFill(values)))
                .isTrue();
    }

    private static boolean collectsDuringFill(long[] values) {
        MemorySegment.ofArray(values).fill((byte) 0);
        CompletableFuture<Void> fill = CompletableFuture.runAsync(() -> Seed.of(1)
                .rng(Algorithm.PHILOX4X32_10)
                .copy(Backend.preferred())
                .fill(values));
        while (!fill.isDone() && values[0] == 0) {
            LockSupport.parkNanos(100_000);
        }
        System.gc();
        boolean unfinished = values[values.length - 1] == 0;
        fill.join();
        return unfinished;
    }
}
