package dev.ransu.internal.noise;

/** Hashes a lattice point's key to its random value or gradient. */
public final class LatticeHash {
    public static final int MULTIPLIER = 0x9e3779b1;

    /** A little under 2^-31, so that rounding cannot carry an interpolated value past 1. */
    public static final float VALUE_SCALE = 0.99998f * 0x1p-31f;

    /** Sixteen unit vectors, evenly spaced and none along an axis or a diagonal. Each row holds one component. */
    private static final float[][] GRADIENTS_2D = {
        withOpposites(0.9808f, 0.8315f, 0.5556f, 0.1951f, -0.1951f, -0.5556f, -0.8315f, -0.9808f),
        withOpposites(0.1951f, 0.5556f, 0.8315f, 0.9808f, 0.9808f, 0.8315f, 0.5556f, 0.1951f),
    };

    /** Sixteen unit vectors, at least 46 degrees apart, whose mean square along every direction is the same. */
    private static final float[][] GRADIENTS_3D = {
        withOpposites(0.9069f, 0.9027f, 0.7001f, 0.4841f, 0.3510f, 0.3501f, 0.2387f, 0.0465f),
        withOpposites(0.4105f, -0.2730f, -0.1767f, -0.8731f, -0.2568f, 0.8976f, 0.7316f, 0.4725f),
        withOpposites(-0.0956f, 0.3326f, -0.6918f, -0.0571f, 0.9005f, 0.2680f, -0.6386f, 0.8801f),
    };

    /** The top four bits of a hash are the index of a gradient. */
    public static final int GRADIENT_SHIFT = 28;

    private LatticeHash() {}

    /** A uniform value between -1 and 1. */
    static float value(int key) {
        return (float) (key * MULTIPLIER) * VALUE_SCALE;
    }

    /** The x (0) or y (1) component of a 2D gradient. */
    static float gradient2(int key, int axis) {
        return GRADIENTS_2D[axis][(key * MULTIPLIER) >>> GRADIENT_SHIFT];
    }

    /** The x (0), y (1) or z (2) component of a 3D gradient. */
    static float gradient3(int key, int axis) {
        return GRADIENTS_3D[axis][(key * MULTIPLIER) >>> GRADIENT_SHIFT];
    }

    /** A copy of one component of all sixteen gradients, in two or three dimensions. */
    public static float[] gradientComponents(int dimensions, int axis) {
        return (dimensions == 2 ? GRADIENTS_2D : GRADIENTS_3D)[axis].clone();
    }

    private static float[] withOpposites(float... half) {
        float[] all = new float[2 * half.length];
        for (int i = 0; i < half.length; i++) {
            all[i] = half[i];
            all[half.length + i] = -half[i];
        }
        return all;
    }
}
