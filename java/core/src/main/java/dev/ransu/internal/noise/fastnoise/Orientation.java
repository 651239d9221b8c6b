package dev.ransu.internal.noise.fastnoise;

import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.Rotation;

/** The linear map from a point to its lattice coordinates. C knows the constants by their order. */
public enum Orientation {
    /** The lattice lies along the axes. */
    ALIGNED,
    /** The diagonal is stretched in two dimensions, and space is turned half way about it in three. */
    DIAGONAL,
    /** The lattice's diagonal lies along z. */
    DIAGONAL_ALONG_Z,
    /** The lattice's diagonal lies along y. */
    DIAGONAL_ALONG_Y;

    public static final float ROOT_3 = 1.7320508f;
    public static final float SKEW = 0.5f * (ROOT_3 - 1);
    public static final float TWO_THIRDS = 2f / 3;
    public static final float SHEAR = -0.21132487f;
    public static final float INVERSE_ROOT_3 = 0.57735026f;

    public static Orientation of(boolean isSimplex, Rotation rotation, int dimensions) {
        return switch (dimensions == 2 ? Rotation.NONE : rotation) {
            case NONE -> isSimplex ? DIAGONAL : ALIGNED;
            case IMPROVE_XY_PLANES -> DIAGONAL_ALONG_Z;
            case IMPROVE_XZ_PLANES -> DIAGONAL_ALONG_Y;
        };
    }

    /** What {@link #DIAGONAL} adds to both coordinates in two dimensions. */
    static float skew(float x, float y) {
        return (x + y) * SKEW;
    }

    float x(float x, float y, float z) {
        if (this == ALIGNED || this == DIAGONAL) {
            return this == ALIGNED ? x : mirror(x, y, z) - x;
        }
        return x + (this == DIAGONAL_ALONG_Z ? across(x + y, z) : across(x + z, y));
    }

    float y(float x, float y, float z) {
        if (this == ALIGNED || this == DIAGONAL) {
            return this == ALIGNED ? y : mirror(x, y, z) - y;
        }
        // The first is grouped otherwise than its like for x, and rounds otherwise.
        return this == DIAGONAL_ALONG_Z ? y + (x + y) * SHEAR - z * INVERSE_ROOT_3 : along(x + z, y);
    }

    float z(float x, float y, float z) {
        if (this == ALIGNED || this == DIAGONAL) {
            return this == ALIGNED ? z : mirror(x, y, z) - z;
        }
        return this == DIAGONAL_ALONG_Z ? along(x + y, z) : z + across(x + z, y);
    }

    private static float mirror(float x, float y, float z) {
        return (x + y + z) * TWO_THIRDS;
    }

    private static float across(float inPlane, float height) {
        return inPlane * SHEAR - height * INVERSE_ROOT_3;
    }

    private static float along(float inPlane, float height) {
        return height * INVERSE_ROOT_3 + inPlane * INVERSE_ROOT_3;
    }
}
