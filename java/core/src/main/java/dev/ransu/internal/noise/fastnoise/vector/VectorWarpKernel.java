package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.noise.fastnoise.vector.Passes.NO_KEYS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.ZEROS;

import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.fastnoise.DomainWarp;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.NoiseType;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.WarpType;
import dev.ransu.internal.noise.fastnoise.FloatPoints;
import dev.ransu.internal.noise.fastnoise.Simplex;
import dev.ransu.internal.noise.fastnoise.WarpKernel;

/** Applies a {@link DomainWarp} on the Vector API, an octave at a time. */
public final class VectorWarpKernel implements WarpKernel {
    /** The lowest bit of a hash that chooses the vector in a full simplex warp, whose gradient takes those below. */
    private static final int FULL_SHIFT = 8;

    private static final WorkArea.Kind<Scratch> SCRATCH = new WorkArea.Kind<>(Scratch::new);

    private static final class Scratch {
        final float[][] moved = new float[3][Run.LENGTH];
        final float[][] oriented = new float[3][Run.LENGTH];
        final float[][] shifts = new float[3][Run.LENGTH];
        final int[] hashes = new int[Run.LENGTH];
        final float[] lengths = new float[Run.LENGTH];
        final float[] component = new float[Run.LENGTH];
    }

    private final DomainWarp warp;
    private final FastNoiseSettings settings;
    private final int dimensions;

    public VectorWarpKernel(DomainWarp warp, int dimensions) {
        this.warp = warp;
        settings = warp.settings();
        this.dimensions = dimensions;
    }

    @Override
    public boolean move(FloatPoints points, int count) {
        try (WorkArea work = WorkArea.open()) {
            Run run = Run.borrow(work);
            Scratch scratch = work.borrow(SCRATCH);
            for (int from = 0; from < count; from += Run.LENGTH) {
                int length = Math.min(count - from, Run.LENGTH);
                for (int axis = 0; axis < dimensions; axis++) {
                    System.arraycopy(points.along(axis), from, scratch.moved[axis], 0, length);
                }
                if (!addOctaves(run, scratch, length)) {
                    return false;
                }
                for (int axis = 0; axis < dimensions; axis++) {
                    if (!Passes.isTame(scratch.moved[axis], length)) {
                        return false;
                    }
                    System.arraycopy(scratch.moved[axis], 0, points.along(axis), from, length);
                }
            }
            return true;
        }
    }

    private boolean addOctaves(Run run, Scratch scratch, int count) {
        float amplitude = warp.firstAmplitude();
        float frequency = settings.frequency();
        for (int octave = 0; octave < settings.warpOctaves(); octave++) {
            if (octave == 0 || warp.isProgressive()) {
                for (int axis = 0; axis < dimensions; axis++) {
                    System.arraycopy(scratch.moved[axis], 0, scratch.oriented[axis], 0, count);
                }
                Orienter.orient(warp.orientation(dimensions), dimensions, scratch.oriented, count);
            }
            for (int axis = 0; axis < dimensions; axis++) {
                Passes.scale(scratch.oriented[axis], 0, frequency, run.positions[axis], count);
            }
            if (!run.isTame(dimensions, count)) {
                return false;
            }
            if (settings.warpType() == WarpType.BASIC_GRID) {
                interpolate(run.interpolator, settings.seed() + octave, scratch.shifts, count);
            } else {
                sumCorners(run.simplex, settings.seed() + octave, scratch, count);
            }
            for (int axis = 0; axis < dimensions; axis++) {
                Passes.addScaled(scratch.shifts[axis], amplitude * warp.scale(dimensions), scratch.moved[axis], count);
            }
            amplitude *= settings.gain();
            frequency *= settings.lacunarity();
        }
        return true;
    }

    private void interpolate(Interpolator interpolator, int seed, float[][] shifts, int count) {
        interpolator.locate(NoiseType.VALUE, dimensions, seed, count);
        for (int axis = 0; axis < dimensions; axis++) {
            interpolator.interpolate(dimensions - 1, NO_KEYS, UnitTable.of(dimensions, axis), shifts[axis], count);
        }
    }

    private void sumCorners(SimplexCorners simplex, int seed, Scratch scratch, int count) {
        boolean isFull = settings.warpType() == WarpType.OPEN_SIMPLEX_2;
        int shift = isFull ? FULL_SHIFT : UnitTable.usualShift(dimensions);
        simplex.find(settings.port(), dimensions, seed, seed + Simplex.SECOND_SEED, count);
        for (int n = 0; n <= dimensions; n++) {
            Corner corner = simplex.corners[n];
            Hashes.hash(corner.keys, NO_KEYS, scratch.hashes, count);
            if (isFull) {
                Hashes.ramps(dimensions, corner.keys, NO_KEYS, false, corner.offsets, scratch.lengths, count);
            }
            for (int axis = 0; axis < dimensions; axis++) {
                UnitTable.of(dimensions, axis).lookUp(scratch.hashes, shift, scratch.component, count);
                if (isFull) {
                    Passes.multiply(scratch.lengths, scratch.component, scratch.component, count);
                }
                float[] sums = scratch.shifts[axis];
                Corner.add(corner.falloffs, 0, scratch.component, 0, n == 0 ? ZEROS : sums, sums, count);
            }
        }
    }
}
