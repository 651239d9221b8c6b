package dev.ransu.bench;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.Threads;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Fills that leave the cache, skips, and threads. Scores are the time of one call. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class LargeFills extends Suite {
    private static final BigInteger FAR = BigInteger.ONE.shiftLeft(64);
    private static final int NEAR = 200_000_000;

    private final Rng twister = TimedGenerators.ransu(Algorithm.MT19937, Backend.NATIVE);
    private final Rng xorshift = TimedGenerators.ransu(Algorithm.XORSHIFT128_PLUS, Backend.NATIVE);
    /** Scalar Philox is slow enough that memory does not hold two threads back. */
    private final Rng philox = TimedGenerators.ransu(Algorithm.PHILOX4X32_10, Backend.SCALAR);

    private final int[] small = new int[BYTES / Integer.BYTES];
    private final int[] medium = new int[1 << 22];

    @State(Scope.Thread)
    public static class Gibibyte {
        private final MemorySegment segment = Arena.ofAuto().allocate(1L << 30, 64);
    }

    @Benchmark
    @Beside("segmentFill")
    public void gibibyteOfMt19937(Gibibyte memory) {
        twister.fill(memory.segment, ValueLayout.JAVA_INT);
    }

    @Benchmark
    @Beside("segmentFill")
    public void gibibyteOfXorshift(Gibibyte memory) {
        xorshift.fill(memory.segment, ValueLayout.JAVA_LONG);
    }

    @Benchmark
    public void segmentFill(Gibibyte memory) {
        memory.segment.fill((byte) 1);
    }

    @Benchmark
    @Beside("generate200Million")
    public void skipTwoTo64() {
        twister.skipWords(FAR);
    }

    @Benchmark
    public void generate200Million() {
        for (int i = 0; i < NEAR / small.length; i++) {
            twister.fill(small);
        }
    }

    @Benchmark
    @Beside("oneThread")
    public void twoThreads() {
        philox.fill(medium, Threads.of(2));
    }

    @Benchmark
    public void oneThread() {
        philox.fill(medium);
    }
}
