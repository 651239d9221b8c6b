package dev.ransu.noise;

/**
 * Ken Perlin's improved noise of 2002, bit for bit, for matching programs that use it. It has no seed, repeats every
 * 256 cells, and is zero at whole coordinates. For anything else use {@link Noise#perlin}.
 *
 * <p>See Ken Perlin, "Improving Noise", SIGGRAPH 2002.
 */
public final class ReferencePerlin {
    private static final int[] PERMUTATION = {
        151, 160, 137, 91, 90, 15, 131, 13, 201, 95, 96, 53, 194, 233, 7, 225, 140, 36, 103, 30, 69, 142, 8, 99, 37,
        240, 21, 10, 23, 190, 6, 148, 247, 120, 234, 75, 0, 26, 197, 62, 94, 252, 219, 203, 117, 35, 11, 32, 57, 177,
        33, 88, 237, 149, 56, 87, 174, 20, 125, 136, 171, 168, 68, 175, 74, 165, 71, 134, 139, 48, 27, 166, 77, 146,
        158, 231, 83, 111, 229, 122, 60, 211, 133, 230, 220, 105, 92, 41, 55, 46, 245, 40, 244, 102, 143, 54, 65, 25,
        63, 161, 1, 216, 80, 73, 209, 76, 132, 187, 208, 89, 18, 169, 200, 196, 135, 130, 116, 188, 159, 86, 164, 100,
        109, 198, 173, 186, 3, 64, 52, 217, 226, 250, 124, 123, 5, 202, 38, 147, 118, 126, 255, 82, 85, 212, 207, 206,
        59, 227, 47, 16, 58, 17, 182, 189, 28, 42, 223, 183, 170, 213, 119, 248, 152, 2, 44, 154, 163, 70, 221, 153,
        101, 155, 167, 43, 172, 9, 129, 22, 39, 253, 19, 98, 108, 110, 79, 113, 224, 232, 178, 185, 112, 104, 218, 246,
        97, 228, 251, 34, 242, 193, 238, 210, 144, 12, 191, 179, 162, 241, 81, 51, 145, 235, 249, 14, 239, 107, 49, 192,
        214, 31, 181, 199, 106, 157, 184, 84, 204, 176, 115, 121, 50, 45, 127, 4, 150, 254, 138, 236, 205, 93, 222, 114,
        67, 29, 24, 72, 243, 141, 128, 195, 78, 66, 215, 61, 156, 180
    };

    private ReferencePerlin() {}

    /**
     * Returns the noise at a point. As in the original, cell numbers saturate at the ends of {@code int}.
     *
     * @param x the point's x, in cells
     * @param y the point's y, in cells
     * @param z the point's z, in cells
     * @return a value between -1.04 and 1.04, or NaN if a coordinate is not finite
     */
    public static double at(double x, double y, double z) {
        int i = (int) Math.floor(x);
        int j = (int) Math.floor(y);
        int k = (int) Math.floor(z);
        double dx = x - Math.floor(x);
        double dy = y - Math.floor(y);
        double dz = z - Math.floor(z);
        return blend(dz, face(i, j, k, dx, dy, dz), face(i, j, k + 1, dx, dy, dz - 1));
    }

    /**
     * Returns the hash of a lattice point, on which variants of the noise can be built.
     *
     * @param x the lattice point's x
     * @param y the lattice point's y
     * @param z the lattice point's z
     * @return {@code P[P[P[x] + y] + z]}, from 0 to 255, where P is Perlin's permutation and indices wrap at 256
     */
    public static int hash(int x, int y, int z) {
        return permute(permute(permute(x) + y) + z);
    }

    private static int permute(int index) {
        return PERMUTATION[index & 255];
    }

    private static double face(int i, int j, int k, double dx, double dy, double dz) {
        return blend(dy, edge(i, j, k, dx, dy, dz), edge(i, j + 1, k, dx, dy - 1, dz));
    }

    private static double edge(int i, int j, int k, double dx, double dy, double dz) {
        return blend(dx, ramp(hash(i, j, k) & 15, dx, dy, dz), ramp(hash(i + 1, j, k) & 15, dx - 1, dy, dz));
    }

    /** The dot product of an offset with one of the twelve directions to a cube's edges. Four of them occur twice. */
    private static double ramp(int direction, double dx, double dy, double dz) {
        double first = direction < 8 ? dx : dy;
        double second = direction < 4 ? dy : direction == 12 || direction == 14 ? dx : dz;
        return ((direction & 1) == 0 ? first : -first) + ((direction & 2) == 0 ? second : -second);
    }

    private static double blend(double t, double low, double high) {
        return low + t * t * t * (t * (t * 6 - 15) + 10) * (high - low);
    }
}
