package dev.ransu.internal.noise;

import static dev.ransu.internal.backend.Species.DOUBLES;
import static dev.ransu.internal.backend.Species.INTS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;

/** {@link SimplexNoise} for a row of points. */
final class VectorSimplex {
    private static final int[] NO_KEYS = new int[Block.MAX_WIDTH];

    final VectorAxis[] axes;

    private final double[] shift = new double[Block.MAX_WIDTH];
    private final int[] picks = new int[Block.MAX_WIDTH];

    VectorSimplex(VectorAxis[] axes) {
        this.axes = axes;
    }

    void render(Octave octave, Block block, VectorOutput output) {
        findCells(octave, block);
        pick(block.dimensions, axes[0], axes[1], axes[2], picks, block.width);
        VectorCorners.sum(
                block.dimensions,
                axes[0].fraction,
                axes[1].fraction,
                axes[2].fraction,
                picks,
                output.target(),
                output.start(),
                block.width);
        output.endRows(1);
    }

    /** Sets the axes' cells, fractions and keys. */
    void findCells(Octave octave, Block block) {
        skew(octave, block, shift);
        for (int axis = 0; axis < block.dimensions; axis++) {
            axes[axis].locate(octave.axis(axis), block.coordinates[axis], shift, block.width);
            axes[axis].hash(octave.axis(axis), block.width);
        }
    }

    /** Packs the picks of the cells whose keys the axes hold, as {@link VectorCorners} takes them. */
    static void pick(int dimensions, VectorAxis x, VectorAxis y, VectorAxis z, int[] picks, int count) {
        if (dimensions == 3) {
            pushSquare(x, y, z.highKey, picks, count);
        }
        pushSquare(x, y, dimensions == 3 ? z.lowKey : NO_KEYS, picks, count);
    }

    /** Moves the picks up to make room for those of four more corners. */
    private static void pushSquare(VectorAxis x, VectorAxis y, int[] zKeys, int[] picks, int count) {
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector z = IntVector.fromArray(INTS, zKeys, i);
            IntVector left = IntVector.fromArray(INTS, x.lowKey, i);
            IntVector right = IntVector.fromArray(INTS, x.highKey, i);
            IntVector low = IntVector.fromArray(INTS, y.lowKey, i).lanewise(XOR, z);
            IntVector high = IntVector.fromArray(INTS, y.highKey, i).lanewise(XOR, z);
            IntVector first =
                    left.lanewise(XOR, low).mul(Lattice.HASH_MULTIPLIER).lanewise(LSHR, Lattice.GRADIENT_SHIFT);
            IntVector second =
                    right.lanewise(XOR, low).mul(Lattice.HASH_MULTIPLIER).lanewise(LSHR, Lattice.GRADIENT_SHIFT);
            IntVector third =
                    left.lanewise(XOR, high).mul(Lattice.HASH_MULTIPLIER).lanewise(LSHR, Lattice.GRADIENT_SHIFT);
            IntVector fourth =
                    right.lanewise(XOR, high).mul(Lattice.HASH_MULTIPLIER).lanewise(LSHR, Lattice.GRADIENT_SHIFT);
            IntVector square = first.or(second.lanewise(LSHL, 4))
                    .or(third.lanewise(LSHL, 8).or(fourth.lanewise(LSHL, 12)));
            IntVector.fromArray(INTS, picks, i).lanewise(LSHL, 16).or(square).intoArray(picks, i);
        }
    }

    private static void skew(Octave octave, Block block, double[] shift) {
        boolean flat = block.dimensions == 2;
        double factor = flat ? SimplexNoise.SKEW_2D : SimplexNoise.SKEW_3D;
        // In two dimensions the third position is zero.
        double zFrequency = flat ? 0 : octave.z().frequency();
        double zOffset = flat ? 0 : octave.z().offset();
        double[] xs = block.coordinates[0];
        double[] ys = block.coordinates[1];
        double[] zs = block.coordinates[flat ? 0 : 2];
        Axis x = octave.x();
        Axis y = octave.y();
        for (int i = 0; i < block.width; i += DOUBLES.length()) {
            DoubleVector px =
                    DoubleVector.fromArray(DOUBLES, xs, i).mul(x.frequency()).add(x.offset());
            DoubleVector py =
                    DoubleVector.fromArray(DOUBLES, ys, i).mul(y.frequency()).add(y.offset());
            DoubleVector pz =
                    DoubleVector.fromArray(DOUBLES, zs, i).mul(zFrequency).add(zOffset);
            px.add(py).add(pz).mul(factor).intoArray(shift, i);
        }
    }
}
