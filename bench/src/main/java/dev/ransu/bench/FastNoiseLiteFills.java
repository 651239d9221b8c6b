package dev.ransu.bench;

import dev.ransu.Backend;
import dev.ransu.compat.FastNoiseLite;
import dev.ransu.compat.FastNoiseLite.NoiseType;
import dev.ransu.noise.Grid;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** FastNoiseLite's grids, beside a loop over our own {@code getNoise}. The library itself is in no Maven repository. */
@State(Scope.Thread)
@OperationsPerInvocation(FastNoiseLiteFills.POINTS)
public class FastNoiseLiteFills extends Suite {
    static final int POINTS = 1 << 18;

    @Param
    public NoiseType type;

    @Param({"2", "3"})
    public int dimensions;

    @Param({"NATIVE", "VECTOR"})
    public Backend backend;

    private final float[] out = new float[POINTS];
    private FastNoiseLite noise;
    private Grid grid;

    @Setup
    public void start() {
        noise = FastNoiseLite.of(1337).noiseType(type).backend(backend);
        require(noise.runsOn() == backend, "it has a kernel on " + backend);
        grid = dimensions == 2 ? Grid.of(0, 0, 512, 512) : Grid.of(0, 0, 0, 64, 64, 64);
    }

    @Benchmark
    @Beside("loop")
    public void fill() {
        noise.fill(out, grid);
    }

    @Benchmark
    public void loop() {
        for (int i = 0; i < POINTS; i++) {
            out[i] = dimensions == 2 ? noise.getNoise(i & 511, i >> 9) : noise.getNoise(i & 63, (i >> 6) & 63, i >> 12);
        }
    }
}
