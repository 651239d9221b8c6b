package dev.ransu.internal.noise.vector;

import static dev.ransu.internal.backend.Species.DOUBLES;
import static dev.ransu.internal.backend.Species.INTS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.LatticeAxis;
import dev.ransu.internal.noise.LatticeHash;
import dev.ransu.internal.noise.Octave;
import dev.ransu.internal.noise.SimplexNoise;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;

/** {@link SimplexNoise} for a list of points. */
final class VectorSimplexPoints {
    private static final int[] NO_KEYS = new int[CoordinateBlock.MAX_WIDTH];

    final VectorAxis[] axes = {new VectorAxis(), new VectorAxis(), new VectorAxis()};

    private final double[] shift = new double[CoordinateBlock.MAX_WIDTH];
    private final int[] indices = new int[CoordinateBlock.MAX_WIDTH];

    void render(Octave octave, CoordinateBlock block, VectorOutput output) {
        findCells(octave, block);
        packIndices(block.dimensions(), axes[0], axes[1], axes[2], indices, block.width());
        VectorSimplexCorners.sum(
                block.dimensions(),
                axes[0].fraction,
                axes[1].fraction,
                axes[2].fraction,
                indices,
                output.target(),
                output.start(),
                block.width());
        output.endRows(1);
    }

    /** Sets the axes' cells, fractions and keys. */
    void findCells(Octave octave, CoordinateBlock block) {
        skew(octave, block, shift);
        for (int axis = 0; axis < block.dimensions(); axis++) {
            axes[axis].locate(octave.axis(axis), block.coordinates(axis), shift, block.width());
            axes[axis].hash(octave.axis(axis), block.width());
        }
    }

    /**
     * Hashes the corners of the cells whose keys the axes hold, and packs their gradient indices for
     * {@link VectorSimplexCorners}.
     */
    static void packIndices(int dimensions, VectorAxis x, VectorAxis y, VectorAxis z, int[] indices, int count) {
        if (dimensions == 3) {
            pushSquare(x, y, z.highKey, indices, count);
        }
        pushSquare(x, y, dimensions == 3 ? z.lowKey : NO_KEYS, indices, count);
    }

    /** Shifts the packed indices left by 16 bits, and puts those of four more corners in the low bits. */
    private static void pushSquare(VectorAxis x, VectorAxis y, int[] zKeys, int[] indices, int count) {
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector z = IntVector.fromArray(INTS, zKeys, i);
            IntVector left = IntVector.fromArray(INTS, x.lowKey, i);
            IntVector right = IntVector.fromArray(INTS, x.highKey, i);
            IntVector low = IntVector.fromArray(INTS, y.lowKey, i).lanewise(XOR, z);
            IntVector high = IntVector.fromArray(INTS, y.highKey, i).lanewise(XOR, z);
            IntVector first =
                    left.lanewise(XOR, low).mul(LatticeHash.MULTIPLIER).lanewise(LSHR, LatticeHash.GRADIENT_SHIFT);
            IntVector second =
                    right.lanewise(XOR, low).mul(LatticeHash.MULTIPLIER).lanewise(LSHR, LatticeHash.GRADIENT_SHIFT);
            IntVector third =
                    left.lanewise(XOR, high).mul(LatticeHash.MULTIPLIER).lanewise(LSHR, LatticeHash.GRADIENT_SHIFT);
            IntVector fourth =
                    right.lanewise(XOR, high).mul(LatticeHash.MULTIPLIER).lanewise(LSHR, LatticeHash.GRADIENT_SHIFT);
            IntVector square = first.or(second.lanewise(LSHL, 4))
                    .or(third.lanewise(LSHL, 8).or(fourth.lanewise(LSHL, 12)));
            IntVector.fromArray(INTS, indices, i).lanewise(LSHL, 16).or(square).intoArray(indices, i);
        }
    }

    /** Computes the shift that skews each point: the same amount is added to its position on every axis. */
    private static void skew(Octave octave, CoordinateBlock block, double[] shift) {
        boolean flat = block.dimensions() == 2;
        double factor = flat ? SimplexNoise.SKEW_2D : SimplexNoise.SKEW_3D;
        // In two dimensions the third position is zero.
        double zFrequency = flat ? 0 : octave.z().frequency();
        double zOffset = flat ? 0 : octave.z().offset();
        double[] xs = block.coordinates(0);
        double[] ys = block.coordinates(1);
        double[] zs = block.coordinates(flat ? 0 : 2);
        LatticeAxis x = octave.x();
        LatticeAxis y = octave.y();
        for (int i = 0, count = block.width(); i < count; i += DOUBLES.length()) {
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
