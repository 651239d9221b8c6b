package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.noise.fastnoise.vector.Passes.LANES;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.NO_KEYS;

import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FloatPoints;
import dev.ransu.internal.noise.fastnoise.FractalKernel;
import dev.ransu.internal.noise.fastnoise.FractalNoise;
import dev.ransu.internal.noise.fastnoise.Orientation;

/** Computes a {@link FractalNoise} on the Vector API, an octave at a time. */
public final class VectorFractalKernel implements FractalKernel {
    // A smaller grid is faster as a list.
    private static final int FEWEST_COLUMNS = 16;
    private static final int FEWEST_ROWS = 4;

    private final FastNoiseSettings settings;
    private final int dimensions;
    private final Orientation orientation;
    private final OctaveSum sum;

    /** The frequency of the middle octave. */
    private final float typicalFrequency;

    public VectorFractalKernel(FractalNoise noise, int dimensions) {
        settings = noise.settings();
        this.dimensions = dimensions;
        orientation = noise.orientation(dimensions);
        sum = new OctaveSum(settings, dimensions);
        float frequency = settings.frequency();
        for (int octave = 0; octave < settings.noiseOctaves() / 2; octave++) {
            frequency *= settings.lacunarity();
        }
        typicalFrequency = frequency;
    }

    @Override
    public boolean list(FloatPoints points, int count, float[] out, int offset) {
        try (WorkArea work = WorkArea.open()) {
            Run run = Run.borrow(work);
            float[] noise = work.floats(Run.LENGTH);
            float[] amplitudes = work.floats(Run.LENGTH);
            float[] sums = work.floats(Run.LENGTH);
            for (int from = 0; from < count; from += Run.LENGTH) {
                int length = Math.min(count - from, Run.LENGTH);
                for (int octave = 0; octave < settings.noiseOctaves(); octave++) {
                    for (int axis = 0; axis < dimensions; axis++) {
                        scale(octave, points.along(axis), from, run.positions[axis], length);
                    }
                    if (octave == 0) {
                        Orienter.orient(orientation, dimensions, run.positions, length);
                    }
                    if (!run.isTame(dimensions, length)) {
                        return false;
                    }
                    computeOctave(run, settings.seed() + octave, noise, length);
                    sum.add(octave, noise, amplitudes, sums, length);
                }
                if (!Passes.isTame(sums, length)) {
                    return false;
                }
                System.arraycopy(sums, 0, out, offset + from, length);
            }
            return true;
        }
    }

    @Override
    public boolean grid(FloatPoints axes, int width, int height, int depth, float[] out, int offset, int stride) {
        if (orientation != Orientation.ALIGNED || !sharesLines(axes, width, height, depth)) {
            return false;
        }
        try (WorkArea work = WorkArea.open()) {
            Run run = Run.borrow(work);
            GridRows rows = GridRows.borrow(work);
            int size = width * height * depth;
            float[] noise = work.floats(size + LANES);
            boolean isSum = settings.fractalType().sumsNoises();
            float[] amplitudes = isSum ? work.floats(size + LANES) : noise;
            float[] sums = isSum ? work.floats(size + LANES) : noise;
            for (int octave = 0; octave < settings.noiseOctaves(); octave++) {
                for (int axis = 0; axis < dimensions; axis++) {
                    int count = axis == 0 ? width : axis == 1 ? height : depth;
                    scale(octave, axes.along(axis), 0, run.positions[axis], count);
                    if (!Passes.isTame(run.positions[axis], count)) {
                        return false;
                    }
                }
                rows.noise(settings, dimensions, settings.seed() + octave, run, width, height, depth, noise);
                sum.add(octave, noise, amplitudes, sums, size);
            }
            for (int row = 0; row < height * depth; row++) {
                System.arraycopy(sums, row * width, out, offset + row * stride, width);
            }
            return Passes.isTame(sums, size);
        }
    }

    /** Whether the grid is large enough, and its rows at most a cell apart. */
    private boolean sharesLines(FloatPoints axes, int width, int height, int depth) {
        float[] across = height > 1 ? axes.y : axes.z;
        return width >= FEWEST_COLUMNS
                && height * depth >= FEWEST_ROWS
                && Math.abs((across[1] - across[0]) * typicalFrequency) <= 1;
    }

    /** Sets an octave's positions, from the coordinates or from those of the octave before. */
    private void scale(int octave, float[] coordinates, int from, float[] positions, int count) {
        if (octave == 0) {
            Passes.scale(coordinates, from, settings.frequency(), positions, count);
        } else {
            Passes.scale(positions, 0, settings.lacunarity(), positions, count);
        }
    }

    private void computeOctave(Run run, int seed, float[] out, int count) {
        switch (settings.noiseType()) {
            case OPEN_SIMPLEX_2 -> run.simplex.noise(settings.port(), dimensions, seed, out, count);
            case OPEN_SIMPLEX_2S -> {
                if (dimensions == 2) {
                    run.simplex.smoothNoise(seed, out, count);
                } else {
                    run.smooth.noise(seed, out, count);
                }
            }
            case CELLULAR -> run.cells.noise(settings, dimensions, seed, out, count);
            case PERLIN, VALUE_CUBIC, VALUE -> {
                run.interpolator.locate(settings.noiseType(), dimensions, seed, count);
                run.interpolator.interpolate(dimensions - 1, NO_KEYS, null, out, count);
            }
        }
    }
}
