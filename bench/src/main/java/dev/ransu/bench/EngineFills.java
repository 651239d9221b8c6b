package dev.ransu.bench;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import org.apache.commons.rng.UniformRandomProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each engine's words, 256 KiB at a time, beside a loop over the same engine in Commons RNG. */
@State(Scope.Thread)
public class EngineFills extends Suite {
    @Param({"mt19937", "sfmt19937", "pcg32", "philox4x32-10", "mt19937-64", "xoshiro256++", "xoshiro256**", "splitmix64"
    })
    public String engine;

    private WordBuffers buffers;
    private UniformRandomProvider commons;

    @State(Scope.Thread)
    public static class Ours {
        @Param
        public Backend backend;

        private Rng rng;

        @Setup
        public void start(EngineFills fills) {
            rng = TimedGenerators.ransu(Algorithm.named(fills.engine), backend);
        }
    }

    @Setup
    public void start() {
        commons = TimedGenerators.commons(engine);
        buffers = new WordBuffers(engine);
    }

    @Benchmark
    @Beside("commons")
    @OperationsPerInvocation(WordBuffers.WORDS)
    public void ransu(Ours ours) {
        buffers.fill(ours.rng);
    }

    @Benchmark
    @OperationsPerInvocation(WordBuffers.WORDS)
    public void commons() {
        buffers.loop(commons);
    }
}
