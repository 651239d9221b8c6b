package dev.ransu.internal.noise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.vector.VectorGradients.FLIP;
import static dev.ransu.internal.noise.vector.VectorGradients.X2_HIGH;
import static dev.ransu.internal.noise.vector.VectorGradients.X2_LOW;
import static dev.ransu.internal.noise.vector.VectorGradients.X3_HIGH;
import static dev.ransu.internal.noise.vector.VectorGradients.X3_LOW;
import static dev.ransu.internal.noise.vector.VectorGradients.Y2_HIGH;
import static dev.ransu.internal.noise.vector.VectorGradients.Y2_LOW;
import static dev.ransu.internal.noise.vector.VectorGradients.Y3_HIGH;
import static dev.ransu.internal.noise.vector.VectorGradients.Y3_LOW;
import static dev.ransu.internal.noise.vector.VectorGradients.Z3_HIGH;
import static dev.ransu.internal.noise.vector.VectorGradients.Z3_LOW;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.noise.LatticeHash;
import dev.ransu.internal.noise.PerlinNoise;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * The first step of Perlin and value noise: interpolates between the two ends of a lattice edge along x, for each point
 * of a row. The keys along y and z select the edge.
 */
final class VectorEdges {
    private VectorEdges() {}

    /** Value noise in two or three dimensions. */
    static void value(VectorAxis x, int[] yKeys, int[] zKeys, float[] height, int count) {
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector key = IntVector.fromArray(INTS, yKeys, i).lanewise(XOR, IntVector.fromArray(INTS, zKeys, i));
            IntVector left =
                    IntVector.fromArray(INTS, x.lowKey, i).lanewise(XOR, key).mul(LatticeHash.MULTIPLIER);
            IntVector right =
                    IntVector.fromArray(INTS, x.highKey, i).lanewise(XOR, key).mul(LatticeHash.MULTIPLIER);
            FloatVector low = ((FloatVector) left.convert(I2F, 0)).mul(LatticeHash.VALUE_SCALE);
            FloatVector high = ((FloatVector) right.convert(I2F, 0)).mul(LatticeHash.VALUE_SCALE);
            high.sub(low)
                    .mul(FloatVector.fromArray(FLOATS, x.weight, i))
                    .add(low)
                    .intoArray(height, i);
        }
    }

    /** Perlin noise in one dimension, where this is the only step. */
    static void perlin(VectorAxis x, float[] out, int start, int count) {
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector left = IntVector.fromArray(INTS, x.lowKey, i).mul(LatticeHash.MULTIPLIER);
            IntVector right = IntVector.fromArray(INTS, x.highKey, i).mul(LatticeHash.MULTIPLIER);
            FloatVector fraction = FloatVector.fromArray(FLOATS, x.fraction, i);
            FloatVector weight = FloatVector.fromArray(FLOATS, x.weight, i);
            FloatVector low = ((FloatVector) left.convert(I2F, 0))
                    .mul(LatticeHash.VALUE_SCALE)
                    .mul(fraction);
            FloatVector high = ((FloatVector) right.convert(I2F, 0))
                    .mul(LatticeHash.VALUE_SCALE)
                    .mul(fraction.sub(1));
            high.sub(low).mul(weight).add(low).mul(PerlinNoise.SCALE_1D).intoArray(out, start + i);
        }
    }

    /** Perlin noise in two dimensions: the height on the edge, and the slope along y. */
    static void perlin(VectorAxis x, int[] yKeys, float[] height, float[] ySlope, int count) {
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector key = IntVector.fromArray(INTS, yKeys, i);
            IntVector left =
                    IntVector.fromArray(INTS, x.lowKey, i).lanewise(XOR, key).mul(LatticeHash.MULTIPLIER);
            IntVector right =
                    IntVector.fromArray(INTS, x.highKey, i).lanewise(XOR, key).mul(LatticeHash.MULTIPLIER);
            IntVector leftIndex = left.lanewise(LSHR, LatticeHash.GRADIENT_SHIFT);
            IntVector rightIndex = right.lanewise(LSHR, LatticeHash.GRADIENT_SHIFT);
            IntVector leftFlip = left.and(FLIP);
            IntVector rightFlip = right.and(FLIP);
            FloatVector fraction = FloatVector.fromArray(FLOATS, x.fraction, i);
            FloatVector weight = FloatVector.fromArray(FLOATS, x.weight, i);

            FloatVector low = leftIndex
                    .selectFrom(X2_LOW, X2_HIGH)
                    .lanewise(XOR, leftFlip)
                    .reinterpretAsFloats()
                    .mul(fraction);
            FloatVector high = rightIndex
                    .selectFrom(X2_LOW, X2_HIGH)
                    .lanewise(XOR, rightFlip)
                    .reinterpretAsFloats()
                    .mul(fraction.sub(1));
            high.sub(low).mul(weight).add(low).intoArray(height, i);
            low = leftIndex.selectFrom(Y2_LOW, Y2_HIGH).lanewise(XOR, leftFlip).reinterpretAsFloats();
            high = rightIndex
                    .selectFrom(Y2_LOW, Y2_HIGH)
                    .lanewise(XOR, rightFlip)
                    .reinterpretAsFloats();
            high.sub(low).mul(weight).add(low).intoArray(ySlope, i);
        }
    }

    /** Perlin noise in three dimensions: the height on the edge, and the slopes along y and z. */
    static void perlin(
            VectorAxis x, int[] yKeys, int[] zKeys, float[] height, float[] ySlope, float[] zSlope, int count) {
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector key = IntVector.fromArray(INTS, yKeys, i).lanewise(XOR, IntVector.fromArray(INTS, zKeys, i));
            IntVector left =
                    IntVector.fromArray(INTS, x.lowKey, i).lanewise(XOR, key).mul(LatticeHash.MULTIPLIER);
            IntVector right =
                    IntVector.fromArray(INTS, x.highKey, i).lanewise(XOR, key).mul(LatticeHash.MULTIPLIER);
            IntVector leftIndex = left.lanewise(LSHR, LatticeHash.GRADIENT_SHIFT);
            IntVector rightIndex = right.lanewise(LSHR, LatticeHash.GRADIENT_SHIFT);
            IntVector leftFlip = left.and(FLIP);
            IntVector rightFlip = right.and(FLIP);
            FloatVector fraction = FloatVector.fromArray(FLOATS, x.fraction, i);
            FloatVector weight = FloatVector.fromArray(FLOATS, x.weight, i);

            FloatVector low = leftIndex
                    .selectFrom(X3_LOW, X3_HIGH)
                    .lanewise(XOR, leftFlip)
                    .reinterpretAsFloats()
                    .mul(fraction);
            FloatVector high = rightIndex
                    .selectFrom(X3_LOW, X3_HIGH)
                    .lanewise(XOR, rightFlip)
                    .reinterpretAsFloats()
                    .mul(fraction.sub(1));
            high.sub(low).mul(weight).add(low).intoArray(height, i);
            low = leftIndex.selectFrom(Y3_LOW, Y3_HIGH).lanewise(XOR, leftFlip).reinterpretAsFloats();
            high = rightIndex
                    .selectFrom(Y3_LOW, Y3_HIGH)
                    .lanewise(XOR, rightFlip)
                    .reinterpretAsFloats();
            high.sub(low).mul(weight).add(low).intoArray(ySlope, i);
            low = leftIndex.selectFrom(Z3_LOW, Z3_HIGH).lanewise(XOR, leftFlip).reinterpretAsFloats();
            high = rightIndex
                    .selectFrom(Z3_LOW, Z3_HIGH)
                    .lanewise(XOR, rightFlip)
                    .reinterpretAsFloats();
            high.sub(low).mul(weight).add(low).intoArray(zSlope, i);
        }
    }
}
