package dev.ransu.internal.sample;

import static dev.ransu.internal.sample.Fractions.fraction;
import static dev.ransu.internal.seed.SplitMix.GAMMA;
import static dev.ransu.internal.seed.SplitMix.mix;

import dev.ransu.internal.math.DoubleMath;
import java.util.Arrays;

/**
 * The modified ziggurat, for a density that falls from f(0) = 1 (McFarland, "A Modified Ziggurat Algorithm for Generating
 * Exponentially and Normally Distributed Pseudorandom Numbers", Journal of Statistical Computation and Simulation 86, 2016).
 *
 * <p>Rectangles, each with 1/1024 of the area, are stacked wholly under the curve until no more fit. A word whose layer
 * is one of them needs no test. The few layers left over stand for what the rectangles miss: the tail, and the overhang
 * to the right of each rectangle. That slow path takes its further bits from a SplitMix64 side stream keyed by the word.
 */
public abstract class Ziggurat {
    static final int LAYERS = 1024;

    /** Skips the two lowest bits, which are weak in xorshift128+. */
    static final int LAYER_SHIFT = 2;

    /** Five-point Gauss-Legendre quadrature on [-1, 1]. */
    private static final double[] NODES = {
        -0.906179845938664, -0.5384693101056831, 0, 0.5384693101056831, 0.906179845938664
    };

    private static final double[] WEIGHTS = {
        0.23692688505618908, 0.47862867049936647, 0.5688888888888889, 0.47862867049936647, 0.23692688505618908
    };

    /** The top right corner of each rectangle, from the bottom up, and then (0, 1). */
    final double[] x = new double[LAYERS];

    final double[] y = new double[LAYERS];

    final int rectangles;

    /** Picks the tail (0) or the overhang between corners i - 1 and i. */
    final AliasTable regions;

    /** The curve's methods must not depend on fields, as the constructor calls them. */
    Ziggurat(double area) {
        double layerArea = area / LAYERS;
        int count = 0;
        while (stack(count, layerArea)) {
            count++;
        }
        rectangles = count;
        Arrays.fill(y, count, LAYERS, 1);

        double[] areas = new double[count + 1];
        areas[0] = (LAYERS - count) * layerArea;
        for (int i = 1; i <= count; i++) {
            areas[i] = overhangArea(i);
            areas[0] -= areas[i];
        }
        regions = new AliasTable(areas);
    }

    /** The standard value of a word, whichever path it takes. */
    public abstract double valueOf(long word);

    /** The logarithm of the density. */
    abstract double logDensity(double at);

    /** Where the density has the given logarithm. */
    abstract double inverseLogDensity(double log);

    /** A bound on |f''| / f from 0 up to the given point. */
    abstract double curvatureBound(double upTo);

    /** A draw from beyond the widest rectangle, using the side stream after the given key. */
    abstract double tail(long key);

    static int layer(long word) {
        return ((int) word >>> LAYER_SHIFT) & (LAYERS - 1);
    }

    /** The slow path: a draw from the area that the rectangles miss. */
    final double remainder(long word) {
        long key = word + GAMMA;
        int region = regions.pick(mix(key));
        return region == 0 ? tail(key) : overhang(region, key);
    }

    /**
     * Rejection from the triangle under the chord between two corners, raised by {@code gap}, which bounds the curve's
     * distance from the chord. A point of the bounding box that lies above the triangle is reflected into it. The same
     * bound gives a squeeze, so the density is seldom evaluated.
     */
    private double overhang(int region, long key) {
        double left = x[region];
        double width = x[region - 1] - left;
        double bottom = y[region - 1];
        double height = y[region] - bottom;
        double gap = y[region] * curvatureBound(x[region - 1]) * (width * width) * 0.125;
        double box = height + (gap + gap);
        while (true) {
            double u = fraction(mix(key += GAMMA));
            double v = fraction(mix(key += GAMMA)) * box;
            if (v > (1 - u) * height + gap) {
                u = 1 - u;
                v = box - v;
            }
            double at = left + u * width;
            if (v < (1 - u) * height - gap || bottom + v < DoubleMath.exp(logDensity(at))) {
                return at;
            }
        }
    }

    /** Narrows a rectangle of the given area until it fits under the curve, if it ever does. */
    private boolean stack(int layer, double area) {
        double floor = layer == 0 ? 0 : y[layer - 1];
        double width = layer == 0 ? 16 : x[layer - 1];
        for (double top = floor + area / width; top < 1; top = floor + area / width) {
            double room = inverseLogDensity(StrictMath.log(top));
            if (room >= width) {
                x[layer] = width;
                y[layer] = top;
                return true;
            }
            width = room;
        }
        return false;
    }

    private double overhangArea(int region) {
        double half = (x[region - 1] - x[region]) / 2;
        double middle = x[region] + half;
        double sum = 0;
        for (int i = 0; i < NODES.length; i++) {
            sum += WEIGHTS[i] * (StrictMath.exp(logDensity(middle + half * NODES[i])) - y[region - 1]);
        }
        return sum * half;
    }
}
