package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Y;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Z;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.LANES;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.ONES;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.ZEROS;

import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.NoiseType;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/**
 * Computes an octave on a grid that lies along the lattice's axes. A row takes its values from a few lattice lines along x.
 * What each line gives to each column is kept, since the next rows mostly need the same lines.
 */
final class GridRows {
    private static final WorkArea.Kind<GridRows> SCRATCH = new WorkArea.Kind<>(GridRows::new);

    /** By axis: offsets at which a ramp's height is that component of its gradient. */
    private static final float[][][] UNIT_OFFSETS = {{ONES, ZEROS, ZEROS}, {ZEROS, ONES, ZEROS}, {ZEROS, ZEROS, ONES}};

    /** A line's part of the keys, and what it gives at each tap along x. Value noise keeps only their blend. */
    private static final class Line {
        final Draws[] taps;
        final float[] blend;
        boolean isKnown;
        int key;

        Line(int tapCount) {
            taps = new Draws[tapCount];
            Arrays.setAll(taps, _ -> new Draws());
            blend = taps[0].vectors[0];
        }
    }

    /** By z and y, modulo the number of taps. Only cubic noise uses the fourth of either, for one array. */
    private final Line[][] kept = new Line[4][4];

    /** The lines of the present row, by their taps along z and y. */
    private final Line[][] lines = new Line[4][4];

    private final int[] keys = new int[Run.LENGTH];
    private final float[][] faces = new float[4][Run.LENGTH];

    /** The row's gaps to each neighbour along y and z, repeated for each column. */
    private final float[][][] gaps = new float[2][3][Run.LENGTH];

    private GridRows() {
        for (int z = 0; z < 4; z++) {
            for (int y = 0; y < 4; y++) {
                kept[z][y] = new Line(y < 3 && z < 3 ? 3 : 1);
            }
        }
    }

    static GridRows borrow(WorkArea work) {
        return work.borrow(SCRATCH);
    }

    /** Writes unscaled noise at the run's positions, in rows without gaps. It may write up to a vector past them. */
    void noise(
            FastNoiseSettings settings,
            int dimensions,
            int seed,
            Run run,
            int width,
            int height,
            int depth,
            float[] out) {
        NoiseType type = settings.noiseType();
        if (type == NoiseType.CELLULAR) {
            run.cells.start(settings, dimensions, seed, width);
            run.cells.locate(1, height);
            run.cells.locate(2, depth);
        } else {
            run.interpolator.start(type, dimensions, seed, width);
            run.interpolator.locate(1, height);
            run.interpolator.locate(2, depth);
        }
        for (Line[] layer : kept) {
            for (Line line : layer) {
                line.isKnown = false;
            }
        }
        int[] cellY = run.axes[1].cell;
        for (int z = 0, at = 0; z < depth; z++) {
            for (int y = 0; y < height; y++, at += width) {
                if (y == 0 || cellY[y] != cellY[y - 1]) {
                    findLines(type, dimensions, run, cellY[y], run.axes[2].cell[z], width);
                }
                if (type == NoiseType.CELLULAR) {
                    search(dimensions, run.cells, y, z, width);
                    run.cells.report(settings, out, at, width);
                } else {
                    interpolate(type, dimensions, run, y, z, out, at, width);
                }
            }
        }
    }

    private void findLines(NoiseType type, int dimensions, Run run, int cellY, int cellZ, int width) {
        int taps = type == NoiseType.CELLULAR ? 3 : Interpolator.taps(type);
        int firstStep = type == NoiseType.CELLULAR ? -1 : Interpolator.firstStep(type);
        for (int z = 0; z < (dimensions == 2 ? 1 : taps); z++) {
            int k = dimensions == 2 ? 0 : cellZ + firstStep + z;
            for (int y = 0; y < taps; y++) {
                int j = cellY + firstStep + y;
                int key = (j * PRIME_Y) ^ (k * PRIME_Z);
                Line line = kept[Math.floorMod(k, taps)][Math.floorMod(j, taps)];
                lines[z][y] = line;
                if (!line.isKnown || line.key != key) {
                    line.isKnown = true;
                    line.key = key;
                    draw(type, dimensions, run, line, width);
                }
            }
        }
    }

    private void draw(NoiseType type, int dimensions, Run run, Line line, int width) {
        Arrays.fill(keys, 0, width, line.key);
        if (type == NoiseType.CELLULAR) {
            for (int x = 0; x < 3; x++) {
                run.cells.draw(x, keys, line.taps[x], width);
            }
        } else if (type == NoiseType.PERLIN) {
            for (int x = 0; x < 2; x++) {
                float[][] gradients = line.taps[x].vectors;
                for (int axis = 0; axis < dimensions; axis++) {
                    Hashes.ramps(
                            dimensions,
                            run.interpolator.xKeys[x],
                            keys,
                            true,
                            UNIT_OFFSETS[axis],
                            gradients[axis],
                            width);
                }
                float[] offsets = x == 0 ? run.axes[0].fraction : run.interpolator.beyond[0];
                Passes.multiply(gradients[0], offsets, gradients[0], width);
                if (dimensions == 2) {
                    // The term for z is then -0, which changes no sum.
                    Passes.fill(gradients[2], -0f, width);
                }
            }
        } else {
            run.interpolator.interpolate(0, keys, null, line.blend, width);
        }
    }

    private void search(int dimensions, CellSearch cells, int row, int layer, int width) {
        int tapsZ = dimensions == 2 ? 1 : 3;
        for (int tap = 0; tap < 3; tap++) {
            Passes.fill(gaps[0][tap], cells.gaps[1][tap][row], width);
            if (row == 0) {
                Passes.fill(gaps[1][tap], cells.gaps[2][tap][layer], width);
            }
        }
        cells.clear(width);
        for (int x = 0; x < 3; x++) {
            for (int y = 0; y < 3; y++) {
                for (int z = 0; z < tapsZ; z++) {
                    cells.offer(lines[z][y].taps[x], cells.gaps[0][x], gaps[0][y], gaps[1][z], width);
                }
            }
        }
    }

    private void interpolate(
            NoiseType type, int dimensions, Run run, int row, int layer, float[] out, int at, int width) {
        float[][] weights = run.interpolator.weights;
        float dy = run.axes[1].fraction[row];
        float dz = dimensions == 2 ? 0 : run.axes[2].fraction[layer];
        for (int z = 0; z < (dimensions == 2 ? 1 : Interpolator.taps(type)); z++) {
            Line[] face = lines[z];
            float[] to = dimensions == 2 ? out : faces[z];
            int start = dimensions == 2 ? at : 0;
            if (type == NoiseType.PERLIN) {
                perlin(face, dy, dz - z, weights[0], weights[1][row], to, start, width);
            } else if (type == NoiseType.VALUE) {
                lerp(face[0].blend, face[1].blend, weights[1][row], to, start, width);
            } else {
                cubic(face[0].blend, face[1].blend, face[2].blend, face[3].blend, dy, to, start, width);
            }
        }
        if (dimensions == 3 && type == NoiseType.VALUE_CUBIC) {
            cubic(faces[0], faces[1], faces[2], faces[3], dz, out, at, width);
        } else if (dimensions == 3) {
            lerp(faces[0], faces[1], weights[2][layer], out, at, width);
        }
    }

    /** Interpolates the ramps of one face. The gradients' x components are already multiplied by their offsets. */
    private static void perlin(Line[] face, float dy, float dz, float[] u, float v, float[] out, int at, int count) {
        float[][] a = face[0].taps[0].vectors;
        float[][] b = face[0].taps[1].vectors;
        float[][] c = face[1].taps[0].vectors;
        float[][] d = face[1].taps[1].vectors;
        for (int i = 0; i < count; i += LANES) {
            FloatVector share = FloatVector.fromArray(FLOATS, u, i);
            FloatVector left = FloatVector.fromArray(FLOATS, a[1], i)
                    .mul(dy)
                    .add(FloatVector.fromArray(FLOATS, a[0], i))
                    .add(FloatVector.fromArray(FLOATS, a[2], i).mul(dz));
            FloatVector right = FloatVector.fromArray(FLOATS, b[1], i)
                    .mul(dy)
                    .add(FloatVector.fromArray(FLOATS, b[0], i))
                    .add(FloatVector.fromArray(FLOATS, b[2], i).mul(dz));
            FloatVector below = right.sub(left).mul(share).add(left);
            left = FloatVector.fromArray(FLOATS, c[1], i)
                    .mul(dy - 1)
                    .add(FloatVector.fromArray(FLOATS, c[0], i))
                    .add(FloatVector.fromArray(FLOATS, c[2], i).mul(dz));
            right = FloatVector.fromArray(FLOATS, d[1], i)
                    .mul(dy - 1)
                    .add(FloatVector.fromArray(FLOATS, d[0], i))
                    .add(FloatVector.fromArray(FLOATS, d[2], i).mul(dz));
            FloatVector above = right.sub(left).mul(share).add(left);
            above.sub(below).mul(v).add(below).intoArray(out, at + i);
        }
    }

    private static void lerp(float[] starts, float[] ends, float share, float[] out, int at, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector start = FloatVector.fromArray(FLOATS, starts, i);
            FloatVector.fromArray(FLOATS, ends, i)
                    .sub(start)
                    .mul(share)
                    .add(start)
                    .intoArray(out, at + i);
        }
    }

    private static void cubic(float[] a, float[] b, float[] c, float[] d, float t, float[] out, int at, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector before = FloatVector.fromArray(FLOATS, a, i);
            FloatVector start = FloatVector.fromArray(FLOATS, b, i);
            FloatVector end = FloatVector.fromArray(FLOATS, c, i);
            FloatVector fall = before.sub(start);
            FloatVector third = FloatVector.fromArray(FLOATS, d, i).sub(end).sub(fall);
            third.mul(t * t * t)
                    .add(fall.sub(third).mul(t * t))
                    .add(end.sub(before).mul(t))
                    .add(start)
                    .intoArray(out, at + i);
        }
    }
}
