package dev.ransu.cli.noise.texture;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.noise.Points;
import java.util.Arrays;

/**
 * Measures how fast a surface changes, for the defaults that must suit any graph. Its points are always the same, whatever
 * the picture's size and origin, so neighbouring pictures get the same defaults and still meet.
 */
public final class Probe {
    private static final int POINTS = 2048;
    private static final double REACH = 4096;
    private static final double SHORTEST = 0x1p-2;
    private static final double LONGEST = 0x1p15;

    private final Surface surface;
    private final double[][] axes;
    private final float[] values;

    /** Samples the surface at points with so many coordinates. */
    public Probe(Surface surface, int dimensions) {
        this.surface = surface;
        axes = new double[dimensions][POINTS];
        Rng rng = Seed.of(0).rng(Algorithm.SPLITMIX64);
        for (double[] axis : axes) {
            Arrays.setAll(axis, _ -> Math.floor(REACH * (2 * rng.nextDouble() - 1)));
        }
        values = surface.at(PointList.pointsOf(axes));
    }

    /** The root mean square of the change in one pixel, where there is any; 0 if the surface is level everywhere. */
    public double slope(int axis) {
        double[] changes = Arrays.stream(squaredChanges(axis, 2))
                .filter(square -> square > 0)
                .toArray();
        return changes.length == 0 ? 0 : Math.sqrt(mean(changes)) / 2;
    }

    /** The distance along an axis at which values are half correlated; 0 if they do not change along it. */
    public double correlationLength(int axis) {
        int count = 1 + Math.getExponent(LONGEST / SHORTEST);
        double[] variogram = new double[count];
        Arrays.setAll(variogram, i -> mean(squaredChanges(axis, Math.scalb(SHORTEST, i))));
        double half = Arrays.stream(variogram).max().orElseThrow() / 2;
        if (half == 0) {
            return 0;
        }
        int above = 0;
        while (variogram[above] < half) {
            above++;
        }
        if (above == 0) {
            return SHORTEST;
        }
        double share = (half - variogram[above - 1]) / (variogram[above] - variogram[above - 1]);
        return Math.scalb(SHORTEST, above - 1) * (1 + share);
    }

    private double[] squaredChanges(int axis, double distance) {
        double[][] moved = axes.clone();
        moved[axis] = Arrays.stream(axes[axis]).map(c -> c + distance).toArray();
        Points points = PointList.pointsOf(moved);
        float[] there = surface.at(points);
        double[] squares = new double[POINTS];
        Arrays.setAll(squares, i -> ((double) there[i] - values[i]) * ((double) there[i] - values[i]));
        return squares;
    }

    /** Not a stream's sum, whose order of additions is unspecified. */
    private static double mean(double[] terms) {
        double sum = 0;
        for (double term : terms) {
            sum += term;
        }
        return sum / terms.length;
    }
}
