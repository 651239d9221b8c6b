package dev.ransu.internal.noise.fastnoise;

import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.Offset;

/** All that some settings describe: the offset, then each warp in turn, and then the noise. Immutable. */
public final class MovedNoise {
    private final FractalNoise noise;
    private final boolean isMoved;
    private final Offset offset;
    private final DomainWarp[] warps;

    public MovedNoise(FastNoiseSettings settings) {
        noise = new FractalNoise(settings);
        isMoved = settings.isMoved();
        offset = settings.offset();
        warps = settings.warps().stream().map(DomainWarp::new).toArray(DomainWarp[]::new);
    }

    public float at(float x, float y) {
        return isMoved ? atMoved(x, y) : noise.at(x, y);
    }

    public float at(float x, float y, float z) {
        return isMoved ? atMoved(x, y, z) : noise.at(x, y, z);
    }

    private float atMoved(float x, float y) {
        Point point = new Point(x + offset.x(), y + offset.y(), 0);
        for (DomainWarp warp : warps) {
            warp.moveInPlane(point);
        }
        return noise.at(point.x, point.y);
    }

    private float atMoved(float x, float y, float z) {
        Point point = new Point(x + offset.x(), y + offset.y(), z + offset.z());
        for (DomainWarp warp : warps) {
            warp.moveInSpace(point);
        }
        return noise.at(point.x, point.y, point.z);
    }
}
