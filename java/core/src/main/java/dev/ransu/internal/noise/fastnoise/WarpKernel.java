package dev.ransu.internal.noise.fastnoise;

/** Applies one {@link DomainWarp} in one number of dimensions. Immutable and thread-safe. */
public interface WarpKernel {
    /**
     * Moves the first {@code count} points, and perhaps their padding. It may decline as a {@link FractalKernel} does, and
     * leave them spoiled.
     */
    boolean move(FloatPoints points, int count);

    static WarpKernel definition(DomainWarp warp, int dimensions) {
        return (points, count) -> {
            Point point = points.current;
            for (int i = 0; i < count; i++) {
                point.x = points.x[i];
                point.y = points.y[i];
                point.z = points.z[i];
                if (dimensions == 2) {
                    warp.moveInPlane(point);
                } else {
                    warp.moveInSpace(point);
                }
                points.x[i] = point.x;
                points.y[i] = point.y;
                points.z[i] = point.z;
            }
            return true;
        };
    }
}
