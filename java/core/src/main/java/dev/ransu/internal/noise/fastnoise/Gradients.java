package dev.ransu.internal.noise.fastnoise;

/**
 * The tables of gradients. Each has five rounds of all its directions, and a few of them again to reach a power of two.
 * Nothing may write to them.
 */
@SuppressWarnings("MutablePublicArray") // Kernels in other packages index them.
public final class Gradients {
    /** The x and y of 128 unit vectors, in 24 directions that go clockwise from 7.5 degrees past the y axis. */
    public static final float[] IN_2D = new float[256];

    /** The x, y and z of 64 vectors to the middles of a cube's 12 edges, each followed by a zero. */
    public static final float[] IN_3D = new float[256];

    static {
        float[] sines = {0.13052619f, 0.38268343f, 0.6087614f, 0.7933533f, 0.9238795f, 0.9914449f};
        for (int i = 0; i < 128; i++) {
            int direction = i < 120 ? i % 24 : 3 * (i - 120) + 1;
            for (int axis = 0; axis < 2; axis++) {
                int angle = (direction + 6 * axis) % 24;
                float sine = sines[Math.min(angle % 12, 11 - angle % 12)];
                IN_2D[2 * i + axis] = angle < 12 ? sine : -sine;
            }
        }
        int[] lastEdges = {8, 1, 9, 3};
        for (int i = 0; i < 64; i++) {
            int edge = i < 60 ? i % 12 : lastEdges[i - 60];
            IN_3D[4 * i + (edge < 4 ? 1 : 0)] = (edge & 1) == 0 ? 1 : -1;
            IN_3D[4 * i + (edge < 8 ? 2 : 1)] = (edge & 2) == 0 ? 1 : -1;
        }
    }

    private Gradients() {}
}
