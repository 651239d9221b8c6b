package dev.ransu.internal.noise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;

import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.Octave;
import dev.ransu.internal.noise.PerlinNoise;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/**
 * Perlin and value noise. On a grid, the noise along a lattice line of constant y is computed once,
 * and reused for all the rows next to that line.
 */
final class VectorInterpolated extends OctaveRenderer {
    /** The widest grid that is traversed by columns. A wider one would miss the cache. */
    private static final int NARROW = 128;

    private static final int[] NO_KEYS = new int[CoordinateBlock.MAX_WIDTH];

    /** The noise on a lattice line of constant y or z, and for Perlin noise its slope across that line. */
    private static final class LatticeLine {
        final float[] height = new float[CoordinateBlock.MAX_WIDTH];
        final float[] slope = new float[CoordinateBlock.MAX_WIDTH];
    }

    private final VectorAxis x = new VectorAxis();
    private final VectorAxis y = new VectorAxis();
    private final VectorAxis z = new VectorAxis();
    private final LatticeLine[] yLines = {new LatticeLine(), new LatticeLine()};
    private final LatticeLine[] zLines = {new LatticeLine(), new LatticeLine()};
    private final float[][] ySlopes = new float[2][CoordinateBlock.MAX_WIDTH];
    private final VectorAxis layers = new VectorAxis();
    /** The key of a grid's current line, repeated for each column. */
    private final int[] lineKeys = new int[CoordinateBlock.MAX_WIDTH];

    private boolean isPerlin;
    private int dimensions;
    private int width;

    @Override
    void render(Octave octave, CoordinateBlock block, VectorOutput output) {
        isPerlin = octave.kind() == NoiseKind.PERLIN;
        dimensions = block.dimensions();
        width = block.width();
        x.prepare(octave.x(), block.coordinates(0), width);
        if (dimensions == 1) {
            VectorEdges.perlin(x, output.target(), output.start(), width);
            output.endRows(1);
            return;
        }
        y.prepare(octave.y(), block.coordinates(1), block.count(1));
        if (dimensions == 3) {
            (block.isGrid() ? layers : z).prepare(octave.z(), block.coordinates(2), block.count(2));
        }
        if (!block.isGrid()) {
            renderPoints(output);
            return;
        }
        for (int layer = 0; layer < block.depth(); layer++) {
            if (dimensions == 3) {
                z.repeat(layers, layer, width);
            }
            renderLayer(block.height(), output);
        }
    }

    private void renderPoints(VectorOutput output) {
        computeLine(y.lowKey, yLines[0]);
        computeLine(y.highKey, yLines[1]);
        if (isPerlin) {
            merge(y, yLines[0], yLines[1], scale(), output.target(), output.start(), width);
        } else {
            lerp(y.weight, yLines[0].height, yLines[1].height, output.target(), output.start(), width);
        }
        output.endRows(1);
    }

    /** Each cell has its own key, so comparing keys tells whether a line that was computed earlier can be reused. */
    private void renderLayer(int height, VectorOutput output) {
        LatticeLine low = yLines[0];
        LatticeLine high = yLines[1];
        int maxRows = output.maxRows();
        for (int row = 0, end; row < height; row = end) {
            if (row == 0 || y.lowKey[row] != y.lowKey[row - 1]) {
                if (row > 0 && y.lowKey[row] == y.highKey[row - 1]) {
                    LatticeLine spare = low;
                    low = high;
                    high = spare;
                } else {
                    computeLine(y.lowKey[row], low);
                }
                computeLine(y.highKey[row], high);
            }
            end = row + 1;
            while (end < Math.min(height, row + maxRows) && y.lowKey[end] == y.lowKey[row]) {
                end++;
            }
            renderRun(row, end, low, high, output);
            output.endRows(end - row);
        }
    }

    /**
     * Renders rows that lie between the same two lines. Entering a loop costs as much as several iterations, so a
     * narrow grid is traversed by columns.
     */
    private void renderRun(int first, int end, LatticeLine low, LatticeLine high, VectorOutput output) {
        float[] out = output.target();
        int start = output.start();
        int step = output.step();
        if (width <= NARROW && (end - first) * FLOATS.length() > width) {
            for (int i = 0; i < width; i += FLOATS.length()) {
                if (isPerlin) {
                    mergeDown(y, first, end, low, high, i, scale(), out, start + i, step);
                } else {
                    lerpDown(y.weight, first, end, low.height, high.height, i, out, start + i, step);
                }
            }
            return;
        }
        for (int row = first, at = start; row < end; row++, at += step) {
            if (isPerlin) {
                merge(y.fraction[row], y.weight[row], low, high, scale(), out, at, width);
            } else {
                lerp(y.weight[row], low.height, high.height, out, at, width);
            }
        }
    }

    private float scale() {
        return dimensions == 2 ? PerlinNoise.SCALE_2D : PerlinNoise.SCALE_3D;
    }

    private void computeLine(int yKey, LatticeLine line) {
        Arrays.fill(lineKeys, 0, width, yKey);
        computeLine(lineKeys, line);
    }

    private void computeLine(int[] yKeys, LatticeLine line) {
        if (dimensions == 2) {
            alongX(yKeys, NO_KEYS, line, line.slope);
            return;
        }
        alongX(yKeys, z.lowKey, zLines[0], ySlopes[0]);
        alongX(yKeys, z.highKey, zLines[1], ySlopes[1]);
        if (isPerlin) {
            merge(z, zLines[0], zLines[1], 1, line.height, 0, width);
            lerp(z.weight, ySlopes[0], ySlopes[1], line.slope, 0, width);
        } else {
            lerp(z.weight, zLines[0].height, zLines[1].height, line.height, 0, width);
        }
    }

    /**
     * Interpolates along x. In three dimensions the line gets the slope along z, and {@code ySlope} the one along y.
     */
    private void alongX(int[] yKeys, int[] zKeys, LatticeLine line, float[] ySlope) {
        if (!isPerlin) {
            VectorEdges.value(x, yKeys, zKeys, line.height, width);
        } else if (dimensions == 2) {
            VectorEdges.perlin(x, yKeys, line.height, ySlope, width);
        } else {
            VectorEdges.perlin(x, yKeys, zKeys, line.height, ySlope, line.slope, width);
        }
    }

    private static void lerp(float[] weight, float[] lows, float[] highs, float[] out, int start, int count) {
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector low = FloatVector.fromArray(FLOATS, lows, i);
            FloatVector rise = FloatVector.fromArray(FLOATS, highs, i).sub(low);
            low.add(FloatVector.fromArray(FLOATS, weight, i).mul(rise)).intoArray(out, start + i);
        }
    }

    private static void lerp(float weight, float[] lows, float[] highs, float[] out, int start, int count) {
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector low = FloatVector.fromArray(FLOATS, lows, i);
            low.add(FloatVector.fromArray(FLOATS, highs, i).sub(low).mul(weight))
                    .intoArray(out, start + i);
        }
    }

    /** Extends the line at each end of a cell along its slope to the point, and interpolates between the two. */
    private static void merge(
            VectorAxis axis, LatticeLine lows, LatticeLine highs, float scale, float[] out, int start, int count) {
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector fraction = FloatVector.fromArray(FLOATS, axis.fraction, i);
            FloatVector low = FloatVector.fromArray(FLOATS, lows.height, i)
                    .add(FloatVector.fromArray(FLOATS, lows.slope, i).mul(fraction));
            FloatVector high = FloatVector.fromArray(FLOATS, highs.height, i)
                    .add(FloatVector.fromArray(FLOATS, highs.slope, i).mul(fraction.sub(1)));
            FloatVector weight = FloatVector.fromArray(FLOATS, axis.weight, i);
            low.add(weight.mul(high.sub(low))).mul(scale).intoArray(out, start + i);
        }
    }

    /** The same for a row of a grid, whose points all have one fraction and one weight. */
    private static void merge(
            float fraction,
            float weight,
            LatticeLine lows,
            LatticeLine highs,
            float scale,
            float[] out,
            int start,
            int count) {
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector low = FloatVector.fromArray(FLOATS, lows.slope, i)
                    .mul(fraction)
                    .add(FloatVector.fromArray(FLOATS, lows.height, i));
            FloatVector high = FloatVector.fromArray(FLOATS, highs.slope, i)
                    .mul(fraction - 1)
                    .add(FloatVector.fromArray(FLOATS, highs.height, i));
            high.sub(low).mul(weight).add(low).mul(scale).intoArray(out, start + i);
        }
    }

    /** Interpolates value noise down a strip of columns that is one vector wide. */
    private static void lerpDown(
            float[] weights,
            int first,
            int end,
            float[] lows,
            float[] highs,
            int column,
            float[] out,
            int start,
            int step) {
        FloatVector low = FloatVector.fromArray(FLOATS, lows, column);
        FloatVector rise = FloatVector.fromArray(FLOATS, highs, column).sub(low);
        for (int row = first, at = start; row < end; row++, at += step) {
            rise.mul(weights[row]).add(low).intoArray(out, at);
        }
    }

    /** Interpolates Perlin noise down a strip of columns that is one vector wide. */
    private static void mergeDown(
            VectorAxis y,
            int first,
            int end,
            LatticeLine lows,
            LatticeLine highs,
            int column,
            float scale,
            float[] out,
            int start,
            int step) {
        FloatVector lowHeight = FloatVector.fromArray(FLOATS, lows.height, column);
        FloatVector lowSlope = FloatVector.fromArray(FLOATS, lows.slope, column);
        FloatVector highHeight = FloatVector.fromArray(FLOATS, highs.height, column);
        FloatVector highSlope = FloatVector.fromArray(FLOATS, highs.slope, column);
        float[] fractions = y.fraction;
        float[] weights = y.weight;
        for (int row = first, at = start; row < end; row++, at += step) {
            FloatVector fraction = FloatVector.broadcast(FLOATS, fractions[row]);
            FloatVector low = lowSlope.mul(fraction).add(lowHeight);
            FloatVector high = highSlope.mul(fraction.sub(1)).add(highHeight);
            high.sub(low).mul(weights[row]).add(low).mul(scale).intoArray(out, at);
        }
    }
}
