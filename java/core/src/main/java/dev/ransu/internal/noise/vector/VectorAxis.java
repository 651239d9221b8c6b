package dev.ransu.internal.noise.vector;

import static dev.ransu.internal.backend.Species.DOUBLES;
import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static jdk.incubator.vector.VectorOperators.D2F;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.L2I;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.backend.Species;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.LatticeAxis;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link LatticeAxis} for a row of points: their cells, fractions, interpolation weights and keys along one axis. Each
 * loop processes whole vectors, so it may run past {@code count}.
 */
final class VectorAxis {
    static final VectorSpecies<Float> HALF_FLOATS = FLOATS.withShape(VectorShape.forBitSize(Species.BITS / 2));
    private static final VectorSpecies<Integer> HALF_INTS = INTS.withShape(HALF_FLOATS.vectorShape());
    /** Adding this to a double below 2^51 rounds it to a whole number, which the sum's low bits then hold. */
    static final double ROUNDER = 0x1.8p52;

    private static final double[] NO_SHIFT = new double[CoordinateBlock.MAX_WIDTH];

    /** The cell numbers, not yet wrapped at the end of a tile. */
    final int[] cell = new int[CoordinateBlock.MAX_WIDTH];

    final float[] fraction = new float[CoordinateBlock.MAX_WIDTH];
    final float[] weight = new float[CoordinateBlock.MAX_WIDTH];
    final int[] lowKey = new int[CoordinateBlock.MAX_WIDTH];
    final int[] highKey = new int[CoordinateBlock.MAX_WIDTH];

    void locate(LatticeAxis axis, double[] coordinates, int count) {
        locate(axis, coordinates, NO_SHIFT, count);
    }

    /** Sets the cells and fractions, with a shift added to each position. */
    void locate(LatticeAxis axis, double[] coordinates, double[] shift, int count) {
        double frequency = axis.frequency();
        double offset = axis.offset();
        if (DOUBLES.length() == 2) {
            // On x86, C2 allocates vectors of two doubles on the heap when it narrows them.
            for (int i = 0; i < count; i++) {
                double position = coordinates[i] * frequency + offset + shift[i];
                double floor = Math.floor(position);
                cell[i] = (int) Double.doubleToRawLongBits(floor + ROUNDER);
                fraction[i] = (float) (position - floor);
            }
            return;
        }
        for (int i = 0; i < count; i += DOUBLES.length()) {
            DoubleVector position = DoubleVector.fromArray(DOUBLES, coordinates, i)
                    .mul(frequency)
                    .add(offset)
                    .add(DoubleVector.fromArray(DOUBLES, shift, i));
            DoubleVector nearest = position.add(ROUNDER);
            DoubleVector floor = nearest.sub(1, nearest.sub(ROUNDER).compare(GT, position));
            ((IntVector) floor.reinterpretAsLongs().convertShape(L2I, HALF_INTS, 0)).intoArray(cell, i);
            ((FloatVector) position.sub(floor.sub(ROUNDER)).convertShape(D2F, HALF_FLOATS, 0)).intoArray(fraction, i);
        }
    }

    /** Sets the keys of both ends of each cell. */
    void hash(LatticeAxis axis, int count) {
        int salt = axis.salt();
        int cells = axis.cells();
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector low = IntVector.fromArray(INTS, cell, i);
            IntVector high = low.add(1);
            if (cells != 0) {
                low = low.blend(0, low.eq(cells));
                high = low.add(1).blend(0, low.eq(cells - 1));
            }
            low = low.lanewise(XOR, salt).mul(LatticeAxis.FIRST_MULTIPLIER);
            high = high.lanewise(XOR, salt).mul(LatticeAxis.FIRST_MULTIPLIER);
            low.lanewise(XOR, low.lanewise(LSHR, 15))
                    .mul(LatticeAxis.SECOND_MULTIPLIER)
                    .intoArray(lowKey, i);
            high.lanewise(XOR, high.lanewise(LSHR, 15))
                    .mul(LatticeAxis.SECOND_MULTIPLIER)
                    .intoArray(highKey, i);
        }
    }

    /** Sets the cells to those that follow another's, and hashes them. The axis must not tile. */
    void hashNext(LatticeAxis axis, VectorAxis other, int count) {
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector.fromArray(INTS, other.cell, i).add(1).intoArray(cell, i);
        }
        hash(axis, count);
    }

    /** Gives every point the fraction, weight and keys of one point of another. */
    void repeat(VectorAxis other, int index, int count) {
        Arrays.fill(fraction, 0, count, other.fraction[index]);
        Arrays.fill(weight, 0, count, other.weight[index]);
        Arrays.fill(lowKey, 0, count, other.lowKey[index]);
        Arrays.fill(highKey, 0, count, other.highKey[index]);
    }

    /** Sets the cells, fractions, keys and weights. */
    void prepare(LatticeAxis axis, double[] coordinates, int count) {
        locate(axis, coordinates, count);
        hash(axis, count);
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector t = FloatVector.fromArray(FLOATS, fraction, i);
            t.mul(t).mul(t).mul(t.mul(t.mul(6).sub(15)).add(10)).intoArray(weight, i);
        }
    }
}
