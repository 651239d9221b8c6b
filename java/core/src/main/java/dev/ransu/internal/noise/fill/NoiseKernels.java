package dev.ransu.internal.noise.fill;

import dev.ransu.internal.Leaf;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.NoiseKernel;
import dev.ransu.internal.noise.ScalarNoiseKernel;
import dev.ransu.internal.noise.WhiteNoiseKernel;
import dev.ransu.internal.noise.ffm.NativeNoiseKernel;
import dev.ransu.internal.noise.vector.VectorNoiseKernel;

/** Lists the kernels of each kind of noise. */
final class NoiseKernels {
    private NoiseKernels() {}

    /** The kernels that compute this sum. The leaf keeps each one that it makes. */
    static Leaf<NoiseKernel> of(FractalSum sum) {
        return switch (sum.kind()) {
            case PERLIN, VALUE -> scalarAndNative(sum).withVector(() -> VectorNoiseKernel.interpolated(sum));
            case SIMPLEX -> scalarAndNative(sum).withVector(() -> VectorNoiseKernel.simplex(sum));
            case NEAREST, SECOND_NEAREST, EDGE, CELL_VALUE ->
                scalarAndNative(sum).withVector(() -> VectorNoiseKernel.cellular(sum));
            case WHITE -> Leaf.of(new WhiteNoiseKernel(sum));
        };
    }

    private static Leaf<NoiseKernel> scalarAndNative(FractalSum sum) {
        return Leaf.<NoiseKernel>of(new ScalarNoiseKernel(sum)).withNative(() -> new NativeNoiseKernel(sum));
    }
}
