package dev.ransu.internal.noise.graph;

import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.NoiseLimits;

/**
 * How a noise behaves along one axis.
 *
 * @param limit the largest magnitude that the coordinate may have
 * @param finest the highest frequency of any octave
 * @param period the distance after which the noise repeats: 0 if it does not, and {@link #ANY} if it is constant
 * @param canTile whether a period can be imposed on it
 */
public record AxisTraits(double limit, double finest, double period, boolean canTile) {
    private static final double ANY = -1;

    /** Two periods have a common one only within this many of the longer. */
    private static final int MOST_REPEATS = 1024;

    static final AxisTraits CONSTANT = new AxisTraits(NoiseLimits.MAX_COORDINATE, 0, ANY, true);
    static final AxisTraits APERIODIC = new AxisTraits(NoiseLimits.MAX_COORDINATE, 0, 0, false);

    public AxisTraits {
        if (!(limit >= 0)) {
            throw new IllegalArgumentException("this would move points past the limit on coordinates; shorten the"
                    + " move, clamp a noise that makes it, or lower the frequency or the octaves");
        }
        limit = Math.min(limit, NoiseLimits.MAX_COORDINATE);
    }

    static AxisTraits ofSource(double finest) {
        return new AxisTraits(NoiseLimits.MAX_COORDINATE / finest, finest, 0, true);
    }

    /** The size of a tile, or 0 if the noise has none. */
    public double tileSize() {
        return Math.max(period, 0);
    }

    /** The traits of a noise that uses this one and another at the same point. */
    AxisTraits and(AxisTraits other) {
        double common =
                period == ANY ? other.period : other.period == ANY ? period : commonPeriod(period, other.period);
        return new AxisTraits(
                Math.min(limit, other.limit), Math.max(finest, other.finest), common, canTile && other.canTile);
    }

    /** After the coordinate may move by this distance. */
    AxisTraits moved(double distance) {
        return period == ANY ? this : new AxisTraits(limit - distance, finest, period, canTile);
    }

    AxisTraits scaled(double factor) {
        NoiseLimits.checkCells("an octave's frequency", finest * factor);
        return period == ANY ? this : new AxisTraits(limit / factor, finest * factor, period / factor, canTile);
    }

    /** After a rotation that mixes this axis with another. */
    AxisTraits mixed(AxisTraits other, double stretch) {
        AxisTraits both = and(other);
        return both.period == ANY ? both : new AxisTraits(both.limit / stretch, both.finest, 0, false);
    }

    /**
     * When this noise is evaluated at the feature points of some cells.
     *
     * @param reach the furthest that a feature point can be from the point, or from the origin if the cells tile
     */
    AxisTraits atCentres(AxisTraits cells, double reach) {
        return new AxisTraits(
                Math.min(moved(reach).limit, cells.limit),
                Math.max(finest, cells.finest),
                cells.period,
                canTile && cells.canTile);
    }

    /** Wrapping brings any coordinate within the limits. A size of 0 changes nothing. */
    AxisTraits tiled(int axis, double size) {
        if (size == 0) {
            return this;
        }
        if (!canTile) {
            throw new UnsupportedOperationException("a noise cannot tile along " + AxisValues.nameOf(axis)
                    + ", or warp one that does, if it contains that coordinate, an oblique rotation of that axis"
                    + " or a FastNoiseLite source");
        }
        NoiseLimits.checkCells("the number of an octave's cells across the tile", Math.floor(finest * size + 0.5));
        return new AxisTraits(NoiseLimits.MAX_COORDINATE, finest, size, true);
    }

    /** The least common multiple, up to the rounding that a scale leaves in a period, or 0 if there is none. */
    private static double commonPeriod(double a, double b) {
        double shorter = Math.min(a, b);
        for (int repeats = 1; repeats <= MOST_REPEATS && shorter > 0; repeats++) {
            double multiple = repeats * Math.max(a, b);
            if (Math.abs(multiple - Math.rint(multiple / shorter) * shorter) <= 4 * Math.ulp(multiple)) {
                return multiple;
            }
        }
        return 0;
    }
}
