package dev.ransu.internal.noise.graph;

import dev.ransu.internal.noise.fastnoise.Cells;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;

/**
 * Bounds a FastNoiseLite source by interval arithmetic, in both two and three dimensions. The bounds hold while its
 * lattice coordinates stay within 2^23, past which a float has no fraction.
 */
final class FastNoiseRange {
    /** Far more than an octave's rounding errors, relative to its range. */
    private static final double MARGIN = 0x1p-16;

    private record Interval(double low, double high) {
        static Interval between(double a, double b) {
            return new Interval(Math.min(a, b), Math.max(a, b));
        }

        Interval union(Interval other) {
            return new Interval(Math.min(low, other.low), Math.max(high, other.high));
        }

        Interval plus(Interval other) {
            return new Interval(low + other.low, high + other.high);
        }

        Interval times(Interval other) {
            return line(other.low, 0).union(line(other.high, 0));
        }

        Interval line(double slope, double base) {
            return between(low * slope + base, high * slope + base);
        }

        double reach() {
            return Math.max(-low, high);
        }

        Interval widened() {
            return new Interval(low - MARGIN * reach(), high + MARGIN * reach());
        }
    }

    private FastNoiseRange() {}

    static Range of(FastNoiseSettings settings) {
        Interval octave = settings.noiseType() == FastNoiseSettings.NoiseType.CELLULAR
                ? ofCells(settings, 2).union(ofCells(settings, 3)).widened()
                : new Interval(-1, 1).widened();
        Interval all =
                settings.fractalType().sumsNoises() ? ofSum(settings, octave).widened() : octave;
        return new Range((float) all.low, (float) all.high);
    }

    private static Interval ofSum(FastNoiseSettings settings, Interval octave) {
        Interval term = octave;
        Interval height = octave.line(0.5, 0.5);
        if (settings.fractalType() == FastNoiseSettings.FractalType.RIDGED) {
            Interval folded = new Interval(0, octave.reach());
            term = folded.line(-2, 1);
            height = folded.line(-1, 1);
        } else if (settings.fractalType() == FastNoiseSettings.FractalType.PING_PONG) {
            // Negative travel is wrapped, but does not bounce.
            Interval travel = octave.line(settings.pingPongStrength(), settings.pingPongStrength());
            height = new Interval(Math.clamp(travel.low, -2, 0), Math.clamp(travel.high, 0, 1));
            term = height.line(2, -1);
        }
        double strength = settings.weightedStrength();
        Interval ratio = height.line(strength, 1 - strength).line(settings.gain(), 0);
        Interval amplitude = Interval.between(settings.firstAmplitude(), settings.firstAmplitude());
        Interval sum = new Interval(0, 0);
        for (int i = 0; i < settings.octaves(); i++) {
            sum = sum.plus(term.times(amplitude));
            amplitude = amplitude.times(ratio);
        }
        return sum;
    }

    /** The nearest lattice point is furthest from a cell's centre, and the second nearest from a lattice point. */
    private static Interval ofCells(FastNoiseSettings settings, int dimensions) {
        double radius = Math.abs(Cells.radius(settings, dimensions));
        double root = Math.sqrt(dimensions);
        double inSteps = dimensions / 2.0 + radius * root;
        double first = measure(settings, root / 2 + radius, inSteps);
        double second = measure(settings, 1 + radius, inSteps);
        double most = switch (settings.cellResult()) {
            case CELL_VALUE -> 2;
            case DISTANCE -> first;
            case DISTANCE_2, DISTANCE_2_SUB -> second;
            case DISTANCE_2_ADD -> (first + second) / 2;
            case DISTANCE_2_MUL -> first * second / 2;
            case DISTANCE_2_DIV -> 1;
        };
        return new Interval(-1, most - 1);
    }

    private static double measure(FastNoiseSettings settings, double straight, double inSteps) {
        return switch (settings.cellDistance()) {
            case EUCLIDEAN -> straight;
            case EUCLIDEAN_SQ -> straight * straight;
            case MANHATTAN -> inSteps;
            case HYBRID -> inSteps + straight * straight;
        };
    }
}
