package dev.ransu.internal.noise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.CellularNoise.SEARCH_WIDTH;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.noise.CellularNoise;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.LatticeAxis;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.Octave;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * {@link CellularNoise}. The search skips a cell only if it is too far away in every lane. Squared distances are
 * compared as ints: non-negative floats compare like their bits, and an integer minimum needs no handling of NaN.
 */
final class VectorCellular extends OctaveRenderer {
    private static final int LANES = FLOATS.length();
    /**
     * Lengths are in units of 2^-32 of a cell, so that a hash is an offset without scaling. Scaling by a power of two
     * does not change any rounding.
     */
    private static final float CELL = 0x1p32f;

    private final VectorAxis[] axes = {new VectorAxis(), new VectorAxis(), new VectorAxis()};
    private final Neighbours x = new Neighbours();
    private final Neighbours y = new Neighbours();
    private final Neighbours z = new Neighbours();
    private final float[] nearest = new float[CoordinateBlock.MAX_WIDTH];
    private final float[] second = new float[CoordinateBlock.MAX_WIDTH];
    private final int[] nearestKey = new int[CoordinateBlock.MAX_WIDTH];
    private final int[] sameCell = new int[LANES];
    private final float[] sameFraction = new float[LANES];

    /** For each vector of points, the cells around them along one axis, in the order of the search. */
    private static final class Neighbours {
        final int[] key = new int[SEARCH_WIDTH * CoordinateBlock.MAX_WIDTH];
        /** The signed distance from the point to the cell's centre. */
        final float[] centre = new float[SEARCH_WIDTH * CoordinateBlock.MAX_WIDTH];
        /** The squared distance to the cell's nearer side. */
        final float[] gap = new float[SEARCH_WIDTH * CoordinateBlock.MAX_WIDTH];

        void set(LatticeAxis axis, VectorAxis located, int count) {
            setKeys(axis, located.cell, count);
            for (int i = 0; i < count; i += LANES) {
                setDistances(located.fraction, i);
            }
        }

        /** For the z axis in two dimensions: makes the first cell add nothing to a key or a distance. */
        void flatten() {
            Arrays.fill(key, 0, LANES, 0);
            Arrays.fill(centre, 0, LANES, 0);
            Arrays.fill(gap, 0, LANES, 0);
        }

        void setKeys(LatticeAxis axis, int[] cells, int count) {
            for (int i = 0; i < count; i += LANES) {
                IntVector cell = IntVector.fromArray(INTS, cells, i);
                IntVector before = cell.blend(0, cell.eq(axis.cells()));
                IntVector after = before;
                before.intoArray(key, SEARCH_WIDTH * i);
                for (int step = 1; step < SEARCH_WIDTH; step += 2) {
                    before = before.blend(axis.cells(), before.eq(0)).sub(1);
                    after = after.add(1);
                    after = after.blend(0, after.eq(axis.cells()));
                    before.intoArray(key, SEARCH_WIDTH * i + step * LANES);
                    after.intoArray(key, SEARCH_WIDTH * i + (step + 1) * LANES);
                }
            }
            for (int i = 0, end = SEARCH_WIDTH * FLOATS.loopBound(count + LANES - 1); i < end; i += LANES) {
                IntVector mixed = IntVector.fromArray(INTS, key, i)
                        .lanewise(XOR, axis.salt())
                        .mul(LatticeAxis.FIRST_MULTIPLIER);
                mixed.lanewise(XOR, mixed.lanewise(LSHR, 15))
                        .mul(LatticeAxis.SECOND_MULTIPLIER)
                        .intoArray(key, i);
            }
        }

        void setDistances(float[] fractions, int i) {
            FloatVector point = FloatVector.fromArray(FLOATS, fractions, i).mul(CELL);
            for (int step = 0; step < SEARCH_WIDTH; step++) {
                FloatVector offset = FloatVector.broadcast(FLOATS, CellularNoise.centre(step) * CELL)
                        .sub(point);
                FloatVector side = offset.abs().sub(CELL / 2).mul(Math.min(step, 1));
                offset.intoArray(centre, SEARCH_WIDTH * i + step * LANES);
                side.mul(side).intoArray(gap, SEARCH_WIDTH * i + step * LANES);
            }
        }
    }

    @Override
    void render(Octave octave, CoordinateBlock block, VectorOutput output) {
        for (int axis = 0; axis < block.dimensions(); axis++) {
            axes[axis].locate(octave.axis(axis), block.coordinates(axis), block.count(axis));
        }
        x.set(octave.x(), axes[0], block.width());
        boolean is3d = block.dimensions() == 3;
        if (!is3d) {
            z.flatten();
        } else if (!block.isGrid()) {
            z.set(octave.z(), axes[2], block.width());
        }
        for (int layer = 0; layer < block.depth(); layer++) {
            if (is3d && block.isGrid()) {
                setForAll(z, octave.z(), axes[2], layer);
            }
            renderLayer(octave, block, output);
        }
    }

    private void renderLayer(Octave octave, CoordinateBlock block, VectorOutput output) {
        boolean is3d = block.dimensions() == 3;
        boolean needsSecond = CellularNoise.needsSecond(octave.kind());
        for (int row = 0; row < block.height(); row++) {
            if (block.isGrid()) {
                setForAll(y, octave.y(), axes[1], row);
            } else {
                y.set(octave.y(), axes[1], block.width());
            }
            for (int i = 0; i < block.width(); i += LANES) {
                int yAt = block.isGrid() ? 0 : SEARCH_WIDTH * i;
                search(i, yAt, is3d ? yAt : 0, is3d, needsSecond);
            }
            writeFeature(octave.kind(), output.target(), output.start(), block.width());
            output.endRows(1);
        }
    }

    /** Sets one vector of neighbours from a coordinate that a whole row shares. */
    private void setForAll(Neighbours neighbours, LatticeAxis axis, VectorAxis located, int index) {
        if (index == 0 || located.cell[index] != located.cell[index - 1]) {
            Arrays.fill(sameCell, located.cell[index]);
            neighbours.setKeys(axis, sameCell, LANES);
        }
        FloatVector.broadcast(FLOATS, located.fraction[index]).intoArray(sameFraction, 0);
        neighbours.setDistances(sameFraction, 0);
    }

    /** Finds the two nearest feature points for the vector of points from column {@code at}. */
    private void search(int at, int yAt, int zAt, boolean is3d, boolean needsSecond) {
        IntVector least = IntVector.broadcast(INTS, Float.floatToRawIntBits(CellularNoise.FAR * CELL * CELL));
        IntVector next = least;
        IntVector leastKey = least;
        // Masks the second distance out of the bound when only the nearest counts.
        IntVector secondMask = IntVector.broadcast(INTS, needsSecond ? -1 : 0);
        IntVector bound = least;
        int zMultiplier = is3d ? CellularNoise.Z_MULTIPLIER : 0;
        for (int k = zAt, layersEnd = zAt + (is3d ? SEARCH_WIDTH : 1) * LANES; k < layersEnd; k += LANES) {
            FloatVector layerGap = FloatVector.fromArray(FLOATS, z.gap, k);
            if (!layerGap.reinterpretAsInts().lt(bound).anyTrue()) {
                continue;
            }
            FloatVector zCentre = FloatVector.fromArray(FLOATS, z.centre, k);
            for (int j = yAt; j < yAt + SEARCH_WIDTH * LANES; j += LANES) {
                FloatVector rowGap = FloatVector.fromArray(FLOATS, y.gap, j).add(layerGap);
                if (!rowGap.reinterpretAsInts().lt(bound).anyTrue()) {
                    continue;
                }
                FloatVector yCentre = FloatVector.fromArray(FLOATS, y.centre, j);
                IntVector rowKey =
                        IntVector.fromArray(INTS, y.key, j).lanewise(XOR, IntVector.fromArray(INTS, z.key, k));
                for (int i = SEARCH_WIDTH * at; i < SEARCH_WIDTH * (at + LANES); i += LANES) {
                    FloatVector gap = FloatVector.fromArray(FLOATS, x.gap, i).add(rowGap);
                    if (!gap.reinterpretAsInts().lt(bound).anyTrue()) {
                        continue;
                    }
                    IntVector key = IntVector.fromArray(INTS, x.key, i).lanewise(XOR, rowKey);
                    FloatVector dx = FloatVector.fromArray(FLOATS, x.centre, i)
                            .add(key.mul(CellularNoise.X_MULTIPLIER).convert(I2F, 0));
                    FloatVector dy =
                            yCentre.add(key.mul(CellularNoise.Y_MULTIPLIER).convert(I2F, 0));
                    FloatVector dz = zCentre.add(key.mul(zMultiplier).convert(I2F, 0));
                    IntVector distance =
                            dx.mul(dx).add(dy.mul(dy).add(dz.mul(dz))).reinterpretAsInts();
                    leastKey = leastKey.blend(key, distance.lt(least));
                    next = next.min(least.max(distance));
                    least = least.min(distance);
                    bound = least.max(next.and(secondMask));
                }
            }
        }
        least.reinterpretAsFloats().intoArray(nearest, at);
        next.reinterpretAsFloats().intoArray(second, at);
        leastKey.intoArray(nearestKey, at);
    }

    private void writeFeature(NoiseKind kind, float[] out, int start, int count) {
        switch (kind) {
            case NEAREST -> distances(nearest, kind.max, out, start, count);
            case SECOND_NEAREST -> distances(second, kind.max, out, start, count);
            case EDGE -> {
                distances(nearest, NoiseKind.SECOND_NEAREST.max, nearest, 0, count);
                distances(second, NoiseKind.SECOND_NEAREST.max, second, 0, count);
                for (int i = 0; i < count; i += LANES) {
                    FloatVector edge =
                            FloatVector.fromArray(FLOATS, second, i).sub(FloatVector.fromArray(FLOATS, nearest, i));
                    edge.min(kind.max).intoArray(out, start + i);
                }
            }
            default -> {
                for (int i = 0; i < count; i += LANES) {
                    IntVector hash = IntVector.fromArray(INTS, nearestKey, i).mul(CellularNoise.VALUE_MULTIPLIER);
                    ((FloatVector) hash.convert(I2F, 0)).mul(0x1p-31f).intoArray(out, start + i);
                }
            }
        }
    }

    private static void distances(float[] squares, float cap, float[] out, int start, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector.fromArray(FLOATS, squares, i)
                    .sqrt()
                    .mul(1 / CELL)
                    .min(cap)
                    .intoArray(out, start + i);
        }
    }
}
