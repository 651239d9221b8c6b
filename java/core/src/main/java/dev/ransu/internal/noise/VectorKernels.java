package dev.ransu.internal.noise;

/**
 * The Vector API backend. C2 stops inlining after a few dozen vector operations, and a vector that is passed to a method
 * that it has not inlined goes to the heap. So the work is a series of short, flat loops over rows that stay in L1.
 */
final class VectorKernels implements Kernels {
    private final VectorAxis[] axes = {new VectorAxis(), new VectorAxis(), new VectorAxis()};
    private final VectorInterpolated interpolated = new VectorInterpolated(axes);
    private final VectorSimplex simplex = new VectorSimplex(axes);
    private final VectorSimplexGrid simplexGrid = new VectorSimplexGrid(simplex);
    private final VectorCellular cellular = new VectorCellular(axes);
    private final VectorOutput output = new VectorOutput();
    private final Block points = new Block();

    @Override
    public void sum(Field field, Block block, float[] out, int offset, int stride) {
        for (Octave octave : field.octaves) {
            output.begin(octave, block.width, out, offset, stride);
            switch (octave.kind()) {
                case PERLIN, VALUE -> interpolated.render(octave, block, output);
                case SIMPLEX -> renderSimplex(octave, block, out, offset, stride);
                default -> cellular.render(octave, block, output);
            }
        }
        output.finish();
    }

    private void renderSimplex(Octave octave, Block block, float[] out, int offset, int stride) {
        if (!block.isGrid) {
            simplex.render(octave, block, output);
        } else if (!simplexGrid.render(octave, block, output)) {
            for (int row = 0, rows; row < block.rows(); row += rows) {
                rows = points.copyRows(block, row, stride);
                output.begin(octave, points.width, out, offset + row * stride, 0);
                simplex.render(octave, points, output);
            }
        }
    }
}
