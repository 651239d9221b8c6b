package dev.ransu.internal.noise;

import static dev.ransu.internal.backend.Species.INTS;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;

/**
 * {@link Lattice}'s gradients, two vectors for each component. With the top bits of a hash as {@code index}, the x
 * component's bits are {@code index.selectFrom(X2_LOW, X2_HIGH)}, exclusive-ored with {@code hash.and(FLIP)}.
 */
final class VectorGradients {
    /** Narrower vectors hold only eight gradients, and there the sign bit makes their opposites. */
    static final int FLIP = INTS.length() < 16 ? Integer.MIN_VALUE : 0;

    static final IntVector X2_LOW = bits(Lattice.GRADIENTS_2D[0], 0);
    static final IntVector X2_HIGH = rest(Lattice.GRADIENTS_2D[0], X2_LOW);
    static final IntVector Y2_LOW = bits(Lattice.GRADIENTS_2D[1], 0);
    static final IntVector Y2_HIGH = rest(Lattice.GRADIENTS_2D[1], Y2_LOW);
    static final IntVector X3_LOW = bits(Lattice.GRADIENTS_3D[0], 0);
    static final IntVector X3_HIGH = rest(Lattice.GRADIENTS_3D[0], X3_LOW);
    static final IntVector Y3_LOW = bits(Lattice.GRADIENTS_3D[1], 0);
    static final IntVector Y3_HIGH = rest(Lattice.GRADIENTS_3D[1], Y3_LOW);
    static final IntVector Z3_LOW = bits(Lattice.GRADIENTS_3D[2], 0);
    static final IntVector Z3_HIGH = rest(Lattice.GRADIENTS_3D[2], Z3_LOW);

    private VectorGradients() {}

    /** Given one vector twice, C2 makes a single permutation of what AVX2 would otherwise do in two and a blend. */
    private static IntVector rest(float[] components, IntVector first) {
        return INTS.length() < 8 ? bits(components, 1) : first;
    }

    private static IntVector bits(float[] components, int vector) {
        int[] bits = new int[2 * INTS.length()];
        Arrays.setAll(bits, i -> Float.floatToRawIntBits(components[i % components.length]));
        return IntVector.fromArray(INTS, bits, vector * INTS.length());
    }
}
