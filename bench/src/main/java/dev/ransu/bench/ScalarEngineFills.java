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

/** The engines that have only scalar code, each beside its nearest relative in Commons RNG. */
@State(Scope.Thread)
public class ScalarEngineFills extends Suite {
    @Param({"pcg64", "pcg64-dxsm", "xorshift32", "xorshift64", "xorshift128", "xorshift128+v2"})
    public String engine;

    private WordBuffers buffers;
    private UniformRandomProvider commons;
    private Rng rng;

    @Setup
    public void start() {
        buffers = new WordBuffers(engine);
        commons = TimedGenerators.commons(engine);
        rng = TimedGenerators.ransu(Algorithm.named(engine), Backend.SCALAR);
    }

    @Benchmark
    @Beside("commons")
    @OperationsPerInvocation(WordBuffers.WORDS)
    public void ransu() {
        buffers.fill(rng);
    }

    @Benchmark
    @OperationsPerInvocation(WordBuffers.WORDS)
    public void commons() {
        buffers.loop(commons);
    }
}
