package dev.ransu.internal.noise.fill;

import dev.ransu.internal.Leaf;
import dev.ransu.internal.Operation;
import dev.ransu.internal.WarmUp;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.NoiseField;
import dev.ransu.internal.noise.NoiseKernel;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.ScalarNoiseKernel;
import dev.ransu.internal.noise.WhiteNoiseKernel;
import dev.ransu.internal.noise.ffm.NativeNoiseKernel;
import dev.ransu.internal.noise.vector.VectorNoiseKernel;
import java.util.function.ObjIntConsumer;

/**
 * The kernels that compute a field's fractal sum at blocks of one shape. A kernel has separate loops for grids and for lists in
 * each number of dimensions, so each of those six shapes warms up by itself.
 */
final class NoiseKernels extends Operation<NoiseKernel> {
    static final int SHAPES = 6;

    /** By kind of noise, and then by shape. */
    private static final WarmUp[] WARM_UPS = new WarmUp[NoiseKind.values().length * SHAPES];

    static {
        for (int i = 0; i < WARM_UPS.length; i++) {
            WARM_UPS[i] = new WarmUp();
        }
    }

    private final NoiseField field;
    private final int dimensions;
    private final boolean isGrid;

    @SuppressWarnings("EnumOrdinal")
    NoiseKernels(NoiseField field, int dimensions, boolean isGrid) {
        FractalSum sum = field.sum();
        super(
                sum.kind() == NoiseKind.WHITE ? new WhiteNoiseKernel(sum) : new ScalarNoiseKernel(sum),
                WARM_UPS[sum.kind().ordinal() * SHAPES + shape(dimensions, isGrid)]);
        this.field = field;
        this.dimensions = dimensions;
        this.isGrid = isGrid;
    }

    /** Numbers the shapes from 0. */
    static int shape(int dimensions, boolean isGrid) {
        return 2 * (dimensions - 1) + (isGrid ? 1 : 0);
    }

    @Override
    protected Leaf<NoiseKernel> listKernels(Leaf<NoiseKernel> scalar) {
        FractalSum sum = field.sum();
        Leaf<NoiseKernel> withC = scalar.withNative(() -> new NativeNoiseKernel(sum));
        return switch (sum.kind()) {
            case PERLIN, VALUE -> withC.withVector(() -> VectorNoiseKernel.interpolated(sum));
            case SIMPLEX -> withC.withVector(() -> VectorNoiseKernel.simplex(sum));
            case NEAREST, SECOND_NEAREST, EDGE, CELL_VALUE -> withC.withVector(() -> VectorNoiseKernel.cellular(sum));
            case WHITE -> scalar;
        };
    }

    @Override
    protected ObjIntConsumer<NoiseKernel> rehearsal(int most) {
        CoordinateBlock block = new CoordinateBlock();
        for (int axis = 0; axis < dimensions; axis++) {
            for (int i = 0; i < CoordinateBlock.MAX_WIDTH; i++) {
                block.coordinates(axis)[i] = field.wrap(axis, Math.min(i, field.limit(axis)));
            }
        }
        float[] out = new float[most];
        return (kernel, count) -> {
            // A point takes far longer than other kernels' values do, so a call has fewer.
            int width = Math.min(count / 16, CoordinateBlock.MAX_WIDTH) | 1;
            if (isGrid) {
                block.setGrid(dimensions, width, Math.min(dimensions, 2), Math.max(dimensions - 1, 1));
            } else {
                block.setList(dimensions, width);
            }
            kernel.evaluate(block, out, 0, width);
        };
    }
}
