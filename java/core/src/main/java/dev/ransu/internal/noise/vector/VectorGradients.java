package dev.ransu.internal.noise.vector;

import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.LatticeHash.gradientComponents;

import dev.ransu.internal.noise.LatticeHash;
import java.util.Arrays;
import jdk.incubator.vector.IntVector;

/**
 * The gradients of {@link LatticeHash} as lookup tables in registers, two vectors for each component. If {@code index}
 * is the top four bits of {@code hash}, the bits of the x component in 2D are {@code index.selectFrom(X2_LOW, X2_HIGH)}
 * exclusive-ored with {@code hash.and(FLIP)}.
 */
final class VectorGradients {
    /** With fewer than 16 lanes the tables hold only the first eight gradients, and this sign bit makes the rest. */
    static final int FLIP = INTS.length() < 16 ? Integer.MIN_VALUE : 0;

    static final IntVector X2_LOW = bits(gradientComponents(2, 0), 0);
    static final IntVector X2_HIGH = rest(gradientComponents(2, 0), X2_LOW);
    static final IntVector Y2_LOW = bits(gradientComponents(2, 1), 0);
    static final IntVector Y2_HIGH = rest(gradientComponents(2, 1), Y2_LOW);
    static final IntVector X3_LOW = bits(gradientComponents(3, 0), 0);
    static final IntVector X3_HIGH = rest(gradientComponents(3, 0), X3_LOW);
    static final IntVector Y3_LOW = bits(gradientComponents(3, 1), 0);
    static final IntVector Y3_HIGH = rest(gradientComponents(3, 1), Y3_LOW);
    static final IntVector Z3_LOW = bits(gradientComponents(3, 2), 0);
    static final IntVector Z3_HIGH = rest(gradientComponents(3, 2), Z3_LOW);

    private VectorGradients() {}

    /**
     * The second vector of a table. If the first holds the whole table, this is the same object: C2 then emits one
     * permutation, where AVX2 would otherwise need two and a blend.
     */
    private static IntVector rest(float[] components, IntVector first) {
        return INTS.length() < 8 ? bits(components, 1) : first;
    }

    private static IntVector bits(float[] components, int vector) {
        int[] bits = new int[2 * INTS.length()];
        Arrays.setAll(bits, i -> Float.floatToRawIntBits(components[i % components.length]));
        return IntVector.fromArray(INTS, bits, vector * INTS.length());
    }
}
