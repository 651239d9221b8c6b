package dev.ransu.internal.noise.fill;

import dev.ransu.internal.Leaf;
import dev.ransu.internal.Operation;
import dev.ransu.internal.WarmUp;
import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.LatticeAxis;
import dev.ransu.internal.noise.NoiseKernel;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.NoiseLimits;
import dev.ransu.internal.noise.NoiseSource;
import dev.ransu.internal.noise.ScalarNoiseKernel;
import dev.ransu.internal.noise.WhiteNoiseKernel;
import dev.ransu.internal.noise.fastnoise.FastNoiseSource;
import dev.ransu.internal.noise.fastnoise.fill.FastNoiseKernels;
import dev.ransu.internal.noise.ffm.NativeNoiseKernel;
import dev.ransu.internal.noise.vector.VectorCellular;
import dev.ransu.internal.noise.vector.VectorInterpolated;
import dev.ransu.internal.noise.vector.VectorSimplex;
import java.util.function.ObjIntConsumer;

/**
 * The kernels that compute a fractal sum at blocks of one shape. A kernel has separate loops for grids and for lists in
 * each number of dimensions, so each of those shapes warms up by itself.
 */
public final class NoiseKernels extends Operation<NoiseKernel> {
    private static final int SHAPES = 2 * AxisValues.AXES;

    /** By kind of noise, and then by shape. */
    private static final WarmUp[] WARM_UPS = new WarmUp[NoiseKind.values().length * SHAPES];

    static {
        for (int i = 0; i < WARM_UPS.length; i++) {
            WARM_UPS[i] = new WarmUp();
        }
    }

    private final FractalSum sum;
    private final boolean isGrid;

    @SuppressWarnings("EnumOrdinal")
    public NoiseKernels(FractalSum sum, boolean isGrid) {
        super(
                sum.kind() == NoiseKind.WHITE ? new WhiteNoiseKernel(sum) : new ScalarNoiseKernel(sum),
                WARM_UPS[sum.kind().ordinal() * SHAPES + 2 * (sum.dimensions() - 1) + (isGrid ? 1 : 0)]);
        this.sum = sum;
        this.isGrid = isGrid;
    }

    /** The kernels of any source. */
    public static Operation<NoiseKernel> of(NoiseSource source, boolean isGrid) {
        return source instanceof FractalSum sum
                ? new NoiseKernels(sum, isGrid)
                : new FastNoiseKernels((FastNoiseSource) source, isGrid);
    }

    @Override
    protected Leaf<NoiseKernel> listKernels(Leaf<NoiseKernel> scalar) {
        Leaf<NoiseKernel> withC = scalar.withNative(() -> new NativeNoiseKernel(sum));
        return switch (sum.kind().family) {
            case PERLIN, VALUE -> withC.withVector(() -> VectorInterpolated.kernel(sum));

            case SIMPLEX -> withC.withVector(() -> VectorSimplex.kernel(sum));

            case CELLULAR -> withC.withVector(() -> VectorCellular.kernel(sum));

            case WHITE -> scalar;
        };
    }

    @Override
    protected ObjIntConsumer<NoiseKernel> rehearsal(int most) {
        int dimensions = sum.dimensions();
        CoordinateBlock block = new CoordinateBlock();
        for (int axis = 0; axis < dimensions; axis++) {
            // The points must stay in the first tile, and within the limit on coordinates.
            LatticeAxis finest = sum.octave(sum.octaveCount() - 1).axis(axis);
            double reach = (finest.cells() != 0 ? finest.cells() - 0.5 : NoiseLimits.MAX_CELLS) / finest.frequency();
            for (int i = 0; i < CoordinateBlock.MAX_WIDTH; i++) {
                block.coordinates(axis)[i] = i % reach;
            }
        }
        float[] out = new float[most];
        return (kernel, count) -> {
            // A point takes far longer than other kernels' values do, so a call has fewer.
            int width = Math.min(count / 16, CoordinateBlock.MAX_WIDTH) | 1;
            if (isGrid) {
                block.setGrid(dimensions, width, 2, Math.min(dimensions - 1, 2));
            } else {
                block.setList(dimensions, 0, width);
            }
            kernel.evaluate(block, out, 0, width);
        };
    }
}
