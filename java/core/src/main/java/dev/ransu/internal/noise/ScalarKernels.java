package dev.ransu.internal.noise;

/** The definition, point by point. */
final class ScalarKernels implements Kernels {
    static final ScalarKernels INSTANCE = new ScalarKernels();

    private ScalarKernels() {}

    @Override
    public void sum(Field field, Block block, float[] out, int offset, int stride) {
        for (int row = 0; row < block.rows(); row++) {
            double y = block.coordinate(1, 0, row);
            double z = block.coordinate(2, 0, row);
            for (int column = 0; column < block.width; column++) {
                double x = block.coordinates[0][column];
                out[offset + row * stride + column] = block.isGrid
                        ? field.sum(block.dimensions, x, y, z)
                        : field.sum(block.dimensions, x, block.coordinates[1][column], block.coordinates[2][column]);
            }
        }
    }
}
