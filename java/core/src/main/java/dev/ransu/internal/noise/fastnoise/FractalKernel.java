package dev.ransu.internal.noise.fastnoise;

/**
 * Computes one {@link FractalNoise} in one number of dimensions. Immutable and thread-safe.
 *
 * <p>Java's conversions to int saturate, and those of SIMD need not. So any kernel but the definition may decline a call
 * in which a lattice coordinate or another number reaches 2^31 or is NaN. It then returns false, and may have changed the
 * points and their part of the output.
 */
public interface FractalKernel {
    /** Writes the noise at each of the first {@code count} points to the output, from {@code offset} on. */
    boolean list(FloatPoints points, int count, float[] out, int offset);

    /**
     * Writes the noise at each combination of so many coordinates along each axis, in rows that are {@code stride} apart
     * through all the layers. A kernel declines this too if its points could share no work.
     */
    default boolean grid(FloatPoints axes, int width, int height, int depth, float[] out, int offset, int stride) {
        return false;
    }

    static FractalKernel definition(FractalNoise noise, int dimensions) {
        return (points, count, out, offset) -> {
            for (int i = 0; i < count; i++) {
                out[offset + i] = dimensions == 2
                        ? noise.at(points.x[i], points.y[i])
                        : noise.at(points.x[i], points.y[i], points.z[i]);
            }
            return true;
        };
    }
}
