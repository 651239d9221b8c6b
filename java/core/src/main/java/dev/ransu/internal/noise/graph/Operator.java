package dev.ransu.internal.noise.graph;

import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.NoiseLimits;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;

/**
 * What a {@link Node} does with its inputs. Operators are values, whose constructors check their parameters. Those that are
 * not {@link Pointwise} either have no input, or evaluate their first input at another point.
 */
public sealed interface Operator
        permits Pointwise,
                Operator.Source,
                Operator.FastNoise,
                Operator.Constant,
                Operator.Coordinate,
                Operator.Translate,
                Operator.Displace,
                Operator.Scale,
                Operator.Rotate,
                Operator.Extrude,
                Operator.Tile,
                Operator.Warp,
                Operator.AtCellCentre {

    record Source(SourceSettings settings) implements Operator {}

    /**
     * A FastNoiseLite source. Far out, its values can be anything. One that {@code isConfined} holds them to its range, and
     * any other must stay a whole noise by itself.
     */
    record FastNoise(FastNoiseSettings settings, boolean isConfined) implements Operator {}

    record Constant(float value) implements Operator {
        public static Constant of(double value) {
            return new Constant(NoiseLimits.toFloat("a number in a noise", value));
        }
    }

    record Coordinate(int axis) implements Operator {}

    /** Adds to each coordinate. */
    record Translate(AxisValues offset) implements Operator {
        public Translate {
            for (int axis = 0; axis < AxisValues.AXES; axis++) {
                NoiseLimits.check(
                        "a translation", offset.get(axis), -NoiseLimits.MAX_COORDINATE, NoiseLimits.MAX_COORDINATE);
            }
        }
    }

    /** Adds to each coordinate the value of an input, from the second on. */
    record Displace() implements Operator {}

    /** Multiplies each coordinate. */
    record Scale(AxisValues factor) implements Operator {
        public Scale {
            for (int axis = 0; axis < AxisValues.AXES; axis++) {
                NoiseLimits.check(
                        "the magnitude of a scale factor",
                        Math.abs(factor.get(axis)),
                        NoiseLimits.MIN_FREQUENCY,
                        NoiseLimits.MAX_CELLS);
            }
        }
    }

    /** Turns the point about the origin, from one axis towards another. */
    record Rotate(int from, int to, double degrees) implements Operator {
        private static final double MAX_DEGREES = 1e9;

        public Rotate {
            NoiseLimits.check("an angle", degrees, -MAX_DEGREES, MAX_DEGREES);
            if (from == to) {
                throw new IllegalArgumentException(
                        "a rotation needs two different axes, and both are " + AxisValues.nameOf(from));
            }
        }

        public double cos() {
            return sine(degrees + 90);
        }

        public double sin() {
            return sine(degrees);
        }

        /** Whether each axis is turned onto an axis. */
        public boolean isByRightAngles() {
            return degrees % 90 == 0;
        }

        /** For such a rotation, the axis whose place this one takes. */
        public int counterpart(int axis) {
            return cos() != 0 ? axis : axis == from ? to : axis == to ? from : axis;
        }

        /** Exact for right angles. */
        private static double sine(double degrees) {
            return degrees % 180 == 0 ? 0 : StrictMath.sin(StrictMath.toRadians(degrees % 360));
        }
    }

    /** Leaves one coordinate out. */
    record Extrude(int axis) implements Operator {}

    /** Gives a period to every source below, on each axis where that is not 0. */
    record Tile(AxisValues period) implements Operator {
        public Tile {
            for (int axis = 0; axis < AxisValues.AXES; axis++) {
                if (period.get(axis) != 0) {
                    NoiseLimits.check(
                            "a tile's size", period.get(axis), NoiseLimits.MIN_PERIOD, NoiseLimits.MAX_COORDINATE);
                }
            }
        }
    }

    /** Moves each coordinate by {@code amplitude} times its own reseeded copy of the second input. */
    record Warp(double amplitude) implements Operator {
        public Warp {
            NoiseLimits.check("the warp's amplitude", amplitude, 0, NoiseLimits.MAX_AMPLITUDE);
        }
    }

    /** Moves the point to the nearest feature point of the second input, which {@link Settings#cellsOf} must accept. */
    record AtCellCentre() implements Operator {}
}
