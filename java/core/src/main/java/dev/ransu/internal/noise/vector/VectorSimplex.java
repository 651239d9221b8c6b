package dev.ransu.internal.noise.vector;

import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.Octave;
import dev.ransu.internal.noise.SimplexNoise;

/**
 * {@link SimplexNoise}. A grid uses {@link VectorSimplexGrid} where that is faster, and otherwise goes as lists of
 * points.
 */
final class VectorSimplex extends OctaveRenderer {
    private final VectorSimplexPoints points = new VectorSimplexPoints();
    private final VectorSimplexGrid grid = new VectorSimplexGrid(points);
    private final CoordinateBlock list = new CoordinateBlock();

    @Override
    void render(Octave octave, CoordinateBlock block, VectorOutput output) {
        if (!block.isGrid()) {
            points.render(octave, block, output);
        } else if (!grid.tryRender(octave, block, output)) {
            for (int row = 0, rows; row < block.rows(); row += rows) {
                rows = list.copyRows(block, row, output.stride());
                output.begin(octave, row, list.width());
                points.render(octave, list, output);
            }
        }
    }
}
