package dev.ransu.internal.noise;

/** Applies the definition to one point at a time. It serves every kind of noise. */
public final class ScalarNoiseKernel implements NoiseKernel {
    private final FractalSum sum;

    public ScalarNoiseKernel(FractalSum sum) {
        this.sum = sum;
    }

    @Override
    public void evaluate(CoordinateBlock block, float[] out, int offset, int stride) {
        int dimensions = block.dimensions();
        double[] xs = block.coordinates(0);
        double[] ys = block.coordinates(1);
        double[] zs = block.coordinates(2);
        for (int row = 0; row < block.rows(); row++) {
            double y = block.coordinate(1, 0, row);
            double z = block.coordinate(2, 0, row);
            for (int column = 0; column < block.width(); column++) {
                out[offset + row * stride + column] = block.isGrid()
                        ? sum.at(dimensions, xs[column], y, z)
                        : sum.at(dimensions, xs[column], ys[column], zs[column]);
            }
        }
    }
}
