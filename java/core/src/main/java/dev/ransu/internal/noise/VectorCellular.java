package dev.ransu.internal.noise;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.CellularNoise.REACH;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * {@link CellularNoise}. A cell is skipped when it matters in no lane. Squared distances are compared as ints, which
 * order alike and whose minimum has no NaN to care for.
 */
final class VectorCellular {
    private static final int LANES = FLOATS.length();
    /** Lengths count 2^-32 of a cell, so that a hash is an offset as it stands. A power of two changes no rounding. */
    private static final float CELL = 0x1p32f;

    private final VectorAxis[] axes;
    private final Neighbours x = new Neighbours();
    private final Neighbours y = new Neighbours();
    private final Neighbours z = new Neighbours();
    private final float[] nearest = new float[Block.MAX_WIDTH];
    private final float[] second = new float[Block.MAX_WIDTH];
    private final int[] nearestKey = new int[Block.MAX_WIDTH];
    private final int[] sameCell = new int[LANES];
    private final float[] sameFraction = new float[LANES];

    /** For each vector of points, the cells around them along one axis, in the order of the search. */
    private static final class Neighbours {
        final int[] key = new int[REACH * Block.MAX_WIDTH];
        /** From the point. */
        final float[] centre = new float[REACH * Block.MAX_WIDTH];
        /** The squared distance to the cell's nearer side. */
        final float[] gap = new float[REACH * Block.MAX_WIDTH];

        void set(Axis axis, VectorAxis located, int count) {
            setKeys(axis, located.cell, count);
            for (int i = 0; i < count; i += LANES) {
                setDistances(located.fraction, i);
            }
        }

        /** Makes the first cell add nothing to a key or a distance, as in two dimensions. */
        void flatten() {
            Arrays.fill(key, 0, LANES, 0);
            Arrays.fill(centre, 0, LANES, 0);
            Arrays.fill(gap, 0, LANES, 0);
        }

        void setKeys(Axis axis, int[] cells, int count) {
            for (int i = 0; i < count; i += LANES) {
                IntVector cell = IntVector.fromArray(INTS, cells, i);
                IntVector before = cell.blend(0, cell.eq(axis.cells()));
                IntVector after = before;
                before.intoArray(key, REACH * i);
                for (int turn = 1; turn < REACH; turn += 2) {
                    before = before.blend(axis.cells(), before.eq(0)).sub(1);
                    after = after.add(1);
                    after = after.blend(0, after.eq(axis.cells()));
                    before.intoArray(key, REACH * i + turn * LANES);
                    after.intoArray(key, REACH * i + (turn + 1) * LANES);
                }
            }
            for (int i = 0, end = REACH * FLOATS.loopBound(count + LANES - 1); i < end; i += LANES) {
                IntVector mixed = IntVector.fromArray(INTS, key, i)
                        .lanewise(XOR, axis.salt())
                        .mul(Axis.FIRST_MULTIPLIER);
                mixed.lanewise(XOR, mixed.lanewise(LSHR, 15))
                        .mul(Axis.SECOND_MULTIPLIER)
                        .intoArray(key, i);
            }
        }

        void setDistances(float[] fractions, int i) {
            FloatVector point = FloatVector.fromArray(FLOATS, fractions, i).mul(CELL);
            for (int turn = 0; turn < REACH; turn++) {
                FloatVector offset = FloatVector.broadcast(FLOATS, CellularNoise.centre(turn) * CELL)
                        .sub(point);
                FloatVector side = offset.abs().sub(CELL / 2).mul(Math.min(turn, 1));
                offset.intoArray(centre, REACH * i + turn * LANES);
                side.mul(side).intoArray(gap, REACH * i + turn * LANES);
            }
        }
    }

    VectorCellular(VectorAxis[] axes) {
        this.axes = axes;
    }

    void render(Octave octave, Block block, VectorOutput output) {
        for (int axis = 0; axis < block.dimensions; axis++) {
            axes[axis].locate(octave.axis(axis), block.coordinates[axis], block.count(axis));
        }
        x.set(octave.x(), axes[0], block.width);
        boolean solid = block.dimensions == 3;
        if (!solid) {
            z.flatten();
        } else if (!block.isGrid) {
            z.set(octave.z(), axes[2], block.width);
        }
        for (int layer = 0; layer < block.depth; layer++) {
            if (solid && block.isGrid) {
                setForAll(z, octave.z(), axes[2], layer);
            }
            renderLayer(octave, block, output);
        }
    }

    private void renderLayer(Octave octave, Block block, VectorOutput output) {
        boolean solid = block.dimensions == 3;
        boolean needsSecond = CellularNoise.needsSecond(octave.kind());
        for (int row = 0; row < block.height; row++) {
            if (block.isGrid) {
                setForAll(y, octave.y(), axes[1], row);
            } else {
                y.set(octave.y(), axes[1], block.width);
            }
            for (int i = 0; i < block.width; i += LANES) {
                int yAt = block.isGrid ? 0 : REACH * i;
                search(i, yAt, solid ? yAt : 0, solid, needsSecond);
            }
            report(octave.kind(), output.target(), output.start(), block.width);
            output.endRows(1);
        }
    }

    /** Sets one vector of neighbours from a coordinate that a whole row shares. */
    private void setForAll(Neighbours neighbours, Axis axis, VectorAxis located, int index) {
        if (index == 0 || located.cell[index] != located.cell[index - 1]) {
            Arrays.fill(sameCell, located.cell[index]);
            neighbours.setKeys(axis, sameCell, LANES);
        }
        FloatVector.broadcast(FLOATS, located.fraction[index]).intoArray(sameFraction, 0);
        neighbours.setDistances(sameFraction, 0);
    }

    private void search(int at, int yAt, int zAt, boolean solid, boolean needsSecond) {
        IntVector least = IntVector.broadcast(INTS, Float.floatToRawIntBits(CellularNoise.FAR * CELL * CELL));
        IntVector next = least;
        IntVector leastKey = least;
        // Masks the second distance out of the bound when only the nearest counts.
        IntVector secondMask = IntVector.broadcast(INTS, needsSecond ? -1 : 0);
        IntVector bound = least;
        int zMultiplier = solid ? CellularNoise.Z_MULTIPLIER : 0;
        for (int k = zAt, layersEnd = zAt + (solid ? REACH : 1) * LANES; k < layersEnd; k += LANES) {
            FloatVector layerGap = FloatVector.fromArray(FLOATS, z.gap, k);
            if (!layerGap.reinterpretAsInts().lt(bound).anyTrue()) {
                continue;
            }
            FloatVector zCentre = FloatVector.fromArray(FLOATS, z.centre, k);
            for (int j = yAt; j < yAt + REACH * LANES; j += LANES) {
                FloatVector rowGap = FloatVector.fromArray(FLOATS, y.gap, j).add(layerGap);
                if (!rowGap.reinterpretAsInts().lt(bound).anyTrue()) {
                    continue;
                }
                FloatVector yCentre = FloatVector.fromArray(FLOATS, y.centre, j);
                IntVector rowKey =
                        IntVector.fromArray(INTS, y.key, j).lanewise(XOR, IntVector.fromArray(INTS, z.key, k));
                for (int i = REACH * at; i < REACH * (at + LANES); i += LANES) {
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

    private void report(Kind kind, float[] out, int start, int count) {
        switch (kind) {
            case NEAREST -> distances(nearest, kind.max, out, start, count);
            case SECOND_NEAREST -> distances(second, kind.max, out, start, count);
            case EDGE -> {
                distances(nearest, Kind.SECOND_NEAREST.max, nearest, 0, count);
                distances(second, Kind.SECOND_NEAREST.max, second, 0, count);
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
