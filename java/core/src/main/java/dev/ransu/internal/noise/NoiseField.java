package dev.ransu.internal.noise;

import dev.ransu.internal.noise.NoiseSettings.Warp;

/**
 * Defines the value of a noise at a point, and where it is defined. The coordinates are wrapped into the first tile,
 * moved by the warp and wrapped again, and then the {@link FractalSum} is evaluated there. Immutable.
 */
public final class NoiseField {
    /** The keys of a warp's axes are derived with indices from here on, above those of {@link NoiseKind#family}. */
    private static final int FIRST_WARP_KEY = 16;

    private final NoiseSettings settings;
    private final FractalSum sum;

    /** One field for each axis, or none if there is no warp. */
    private final NoiseField[] warps;

    private final double amplitude;
    private final double[] limits = new double[3];
    private final int fewestDimensions;

    public NoiseField(NoiseSettings settings) {
        this.settings = settings;
        sum = new FractalSum(settings);
        Warp warp = settings.warp();
        warps = warp == null ? new NoiseField[0] : warpsOf(warp.by(), settings.period());
        amplitude = warp == null ? 0 : warp.amplitude();
        fewestDimensions = !settings.kind().hasOneDimension() ? 2 : warp == null ? 1 : warps[0].fewestDimensions;
        for (int axis = 0; axis < 3; axis++) {
            limits[axis] = limitOf(axis);
        }
    }

    public NoiseSettings settings() {
        return settings;
    }

    public FractalSum sum() {
        return sum;
    }

    public boolean isWarped() {
        return warps.length > 0;
    }

    /** The field that moves the coordinate along an axis, if this one {@linkplain #isWarped is warped}. */
    public NoiseField warp(int axis) {
        return warps[axis];
    }

    /** The factor from a warp's value to the distance that a coordinate moves. */
    public double amplitude() {
        return amplitude;
    }

    /** An octave's frequency, after any rounding to fit a tile. */
    public double frequency(int octave, int axis) {
        return sum.octave(octave).axis(axis).frequency();
    }

    /** Checks a point and returns its value. Coordinates beyond {@code dimensions} must be 0. */
    public float at(int dimensions, double x, double y, double z) {
        checkDimensions(dimensions);
        checkCoordinate(0, x);
        checkCoordinate(1, y);
        checkCoordinate(2, z);
        return valueAt(dimensions, x, y, z);
    }

    private float valueAt(int dimensions, double cx, double cy, double cz) {
        double x = wrap(0, cx);
        double y = wrap(1, cy);
        double z = wrap(2, cz);
        if (!isWarped()) {
            return sum.at(dimensions, x, y, z);
        }
        return sum.at(
                dimensions,
                move(0, x, warps[0].valueAt(dimensions, x, y, z)),
                dimensions > 1 ? move(1, y, warps[1].valueAt(dimensions, x, y, z)) : 0,
                dimensions > 2 ? move(2, z, warps[2].valueAt(dimensions, x, y, z)) : 0);
    }

    private double move(int axis, double coordinate, float warp) {
        return wrap(axis, coordinate + amplitude * warp);
    }

    public boolean tiles() {
        return tiles(0) || tiles(1) || tiles(2);
    }

    public boolean tiles(int axis) {
        return settings.period().get(axis) != 0;
    }

    /** Moves a coordinate into the first tile, so that every tile has the same rounding errors. */
    public double wrap(int axis, double coordinate) {
        double period = settings.period().get(axis);
        if (period == 0 || (coordinate >= 0 && coordinate < period)) {
            return coordinate;
        }
        double wrapped = coordinate - Math.floor(coordinate / period) * period;
        return wrapped >= 0 && wrapped < period ? wrapped : 0;
    }

    public void checkDimensions(int dimensions) {
        if (dimensions < fewestDimensions) {
            throw new UnsupportedOperationException(
                    "only Perlin and white noise have one dimension; give two or three coordinates to " + settings);
        }
    }

    /** The largest magnitude that a coordinate may have. */
    public double limit(int axis) {
        return limits[axis];
    }

    public void checkCoordinate(int axis, double coordinate) {
        if (!(Math.abs(coordinate) <= limits[axis])) {
            NoiseLimits.check("for this noise, " + "xyz".charAt(axis), coordinate, -limits[axis], limits[axis]);
        }
    }

    private double limitOf(int axis) {
        double limit = NoiseLimits.MAX_COORDINATE / Math.max(1, frequency(sum.octaveCount() - 1, axis));
        if (isWarped()) {
            limit = Math.min(limit - amplitude * warps[axis].settings.kind().max, warps[axis].limits[axis]);
            if (limit < 0) {
                throw new IllegalArgumentException("a warp of amplitude " + NoiseLimits.text(amplitude)
                        + " would move points past the limit on coordinates; lower it, the frequency or the octaves");
            }
        }
        return limit;
    }

    /** A tiling noise stays seamless only if its warp tiles with it. */
    private static NoiseField[] warpsOf(NoiseSettings by, AxisValues period) {
        NoiseSettings tiled = by.withPeriod(period.orElse(by.period()));
        NoiseField[] warps = new NoiseField[3];
        for (int axis = 0; axis < 3; axis++) {
            warps[axis] = new NoiseField(tiled.withKey(KeyDerivation.derive(by.key(), FIRST_WARP_KEY + axis)));
        }
        return warps;
    }
}
