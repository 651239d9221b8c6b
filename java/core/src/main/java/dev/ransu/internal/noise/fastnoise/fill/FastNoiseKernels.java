package dev.ransu.internal.noise.fastnoise.fill;

import dev.ransu.internal.Leaf;
import dev.ransu.internal.Operation;
import dev.ransu.internal.WarmUp;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.NoiseKernel;
import dev.ransu.internal.noise.fastnoise.DomainWarp;
import dev.ransu.internal.noise.fastnoise.FastNoiseKernel;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSource;
import dev.ransu.internal.noise.fastnoise.FractalKernel;
import dev.ransu.internal.noise.fastnoise.FractalNoise;
import dev.ransu.internal.noise.fastnoise.WarpKernel;
import dev.ransu.internal.noise.fastnoise.ffm.NativeFractalKernel;
import dev.ransu.internal.noise.fastnoise.ffm.NativeWarpKernel;
import dev.ransu.internal.noise.fastnoise.vector.VectorFractalKernel;
import dev.ransu.internal.noise.fastnoise.vector.VectorWarpKernel;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The kernels that compute a FastNoiseLite source at blocks of one shape. */
public final class FastNoiseKernels extends Operation<NoiseKernel> {
    /** Sources share a warm-up if they run the same loops. */
    private static final Map<List<Object>, WarmUp> WARM_UPS = new ConcurrentHashMap<>();

    private final FastNoiseSource source;
    private final boolean isGrid;

    public FastNoiseKernels(FastNoiseSource source, boolean isGrid) {
        super(
                compose(source, WarpKernel::definition, FractalKernel::definition, null),
                WARM_UPS.computeIfAbsent(loopsOf(source, isGrid), _ -> new WarmUp()));
        this.source = source;
        this.isGrid = isGrid;
    }

    @Override
    protected Leaf<NoiseKernel> listKernels(Leaf<NoiseKernel> scalar) {
        FastNoiseKernel definition = (FastNoiseKernel) definition();
        return scalar.withVector(() -> compose(source, VectorWarpKernel::new, VectorFractalKernel::new, definition))
                .withNative(() -> compose(source, NativeWarpKernel::new, NativeFractalKernel::new, definition));
    }

    @Override
    protected ObjIntConsumer<NoiseKernel> rehearsal(int most) {
        CoordinateBlock block = new CoordinateBlock();
        double step = rehearsalStep(source.settings());
        for (int axis = 0; axis < source.dimensions(); axis++) {
            Arrays.setAll(block.coordinates(axis), i -> i * step);
        }
        float[] out = new float[most];
        return (kernel, count) -> {
            int width = count / 32 | 1;
            if (isGrid) {
                block.setGrid(source.dimensions(), width, 10, source.dimensions() - 1);
                kernel.evaluate(block, out, 0, width);
            }
            // A grid that is narrow or coarse runs the loops for lists.
            block.setList(source.dimensions(), 0, 3 * width);
            kernel.evaluate(block, out, 0, 3 * width);
        };
    }

    /** Puts about eight points in a cell of the finest octave, so that a grid's rows both share cells and leave them. */
    static double rehearsalStep(FastNoiseSettings settings) {
        double frequency = Math.max(Math.abs(settings.frequency()), 1e-6);
        for (int octave = 1; octave < settings.noiseOctaves(); octave++) {
            frequency *= Math.max(Math.abs(settings.lacunarity()), 1);
        }
        return 0.12 / frequency;
    }

    private static FastNoiseKernel compose(
            FastNoiseSource source,
            BiFunction<DomainWarp, Integer, WarpKernel> ofWarp,
            BiFunction<FractalNoise, Integer, FractalKernel> ofNoise,
            @Nullable FastNoiseKernel definition) {
        FastNoiseSettings settings = source.settings();
        return new FastNoiseKernel(
                settings.offset(),
                settings.warps().stream()
                        .map(warp -> ofWarp.apply(new DomainWarp(warp), source.dimensions()))
                        .toList(),
                ofNoise.apply(new FractalNoise(settings), source.dimensions()),
                definition);
    }

    private static List<Object> loopsOf(FastNoiseSource source, boolean isGrid) {
        FastNoiseSettings settings = source.settings();
        return List.of(
                settings.noiseType(),
                settings.fractalType(),
                settings.rotation(),
                settings.port(),
                settings.warps().stream()
                        .map(warp -> WarpKernels.loopsOf(warp, source.dimensions()))
                        .distinct()
                        .toList(),
                source.dimensions(),
                isGrid);
    }
}
