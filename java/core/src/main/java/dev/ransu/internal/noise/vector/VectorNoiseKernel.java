package dev.ransu.internal.noise.vector;

import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.NoiseKernel;

/** Computes a fractal sum on the Vector API, one octave at a time, with a renderer that it borrows for each call. */
public final class VectorNoiseKernel implements NoiseKernel {
    private static final WorkArea.Kind<OctaveRenderer> INTERPOLATED = new WorkArea.Kind<>(VectorInterpolated::new);
    private static final WorkArea.Kind<OctaveRenderer> SIMPLEX = new WorkArea.Kind<>(VectorSimplex::new);
    private static final WorkArea.Kind<OctaveRenderer> CELLULAR = new WorkArea.Kind<>(VectorCellular::new);

    private final FractalSum sum;
    private final WorkArea.Kind<OctaveRenderer> renderers;

    private VectorNoiseKernel(FractalSum sum, WorkArea.Kind<OctaveRenderer> renderers) {
        this.sum = sum;
        this.renderers = renderers;
    }

    /** The kernel for a sum of Perlin or value noise. */
    public static NoiseKernel interpolated(FractalSum sum) {
        return new VectorNoiseKernel(sum, INTERPOLATED);
    }

    /** The kernel for a sum of simplex noise. */
    public static NoiseKernel simplex(FractalSum sum) {
        return new VectorNoiseKernel(sum, SIMPLEX);
    }

    /** The kernel for a sum of any kind of cellular noise. */
    public static NoiseKernel cellular(FractalSum sum) {
        return new VectorNoiseKernel(sum, CELLULAR);
    }

    @Override
    public void evaluate(CoordinateBlock block, float[] out, int offset, int stride) {
        try (WorkArea work = WorkArea.open()) {
            work.borrow(renderers).renderSum(sum, block, out, offset, stride);
        }
    }
}
