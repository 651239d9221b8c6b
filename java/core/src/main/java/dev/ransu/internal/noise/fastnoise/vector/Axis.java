package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.LANES;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.F2I;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Where points lie along one axis of the lattice. */
final class Axis {
    final int prime;
    final float[] position = new float[Run.LENGTH];
    final int[] cell = new int[Run.LENGTH];

    /** The position less the cell. */
    final float[] fraction = new float[Run.LENGTH];

    Axis(int prime) {
        this.prime = prime;
    }

    /** Finds the cells as {@code Lattice.cellOf} does. */
    void roundDown(int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector x = FloatVector.fromArray(FLOATS, position, i);
            // Adding zero clears the sign of -0.
            IntVector whole = ((IntVector) x.convertShape(F2I, INTS, 0))
                    .add(x.add(0).reinterpretAsInts().lanewise(ASHR, 31));
            whole.intoArray(cell, i);
            x.sub((FloatVector) whole.convertShape(I2F, FLOATS, 0)).intoArray(fraction, i);
        }
    }

    /** Finds the cells as {@code Lattice.nearestTo} does. */
    void roundToNearest(int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector x = FloatVector.fromArray(FLOATS, position, i);
            IntVector whole =
                    (IntVector) x.add(0.5f).blend(x.sub(0.5f), x.lt(0)).convertShape(F2I, INTS, 0);
            whole.intoArray(cell, i);
            x.sub((FloatVector) whole.convertShape(I2F, FLOATS, 0)).intoArray(fraction, i);
        }
    }

    /** Combines a seed and partial keys with this axis's part, for the corners so many steps past the cells. */
    void keys(int steps, int seed, int[] partial, int[] out, int count) {
        int factor = prime;
        for (int i = 0; i < count; i += LANES) {
            IntVector.fromArray(INTS, cell, i)
                    .add(steps)
                    .mul(factor)
                    .lanewise(XOR, seed)
                    .lanewise(XOR, IntVector.fromArray(INTS, partial, i))
                    .intoArray(out, i);
        }
    }
}
