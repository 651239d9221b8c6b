package dev.ransu.internal.noise.program;

import dev.ransu.internal.noise.graph.Arithmetic;
import dev.ransu.internal.noise.graph.Pointwise;
import dev.ransu.internal.noise.graph.Select;
import dev.ransu.internal.noise.graph.SignedPower;
import dev.ransu.internal.noise.graph.Spline;
import dev.ransu.internal.noise.graph.Terrace;

/** The instructions that compute a float at each point, from inputs of the same shape. */
sealed interface ValueInstruction extends Instruction
        permits Raise,
                ValueInstruction.Constant,
                ValueInstruction.FromCoordinate,
                ValueInstruction.Apply,
                ValueInstruction.SplineSlope,
                ValueInstruction.TerraceSlope,
                ValueInstruction.AtLeast,
                ValueInstruction.Canonical,
                ValueInstruction.Confine,
                ValueInstruction.WithNumber {
    record Constant(float value) implements ValueInstruction {
        @Override
        public void at(Step step, float[] values, double[] coordinates) {
            values[step.output()] = value;
        }

        @Override
        public void run(Step step, Registers registers) {
            registers.values(step.output())[0] = value;
        }
    }

    /** Rounds a coordinate to a float. */
    record FromCoordinate() implements ValueInstruction {
        @Override
        public void at(Step step, float[] values, double[] coordinates) {
            values[step.output()] = (float) coordinates[step.input(0)];
        }

        @Override
        public void run(Step step, Registers registers) {
            double[] in = registers.coordinates(step.input(0));
            float[] out = registers.values(step.output());
            for (int i = 0, count = registers.size(step.axes); i < count; i++) {
                out[i] = (float) in[i];
            }
        }
    }

    record Apply(Pointwise operator) implements ValueInstruction {
        @Override
        public void at(Step step, float[] values, double[] coordinates) {
            values[step.output()] = operator.at(values[step.input(0)], values[step.input(1)], values[step.input(2)]);
        }

        @Override
        public void run(Step step, Registers registers) {
            float[] a = registers.values(step.input(0));
            float[] b = registers.values(step.input(1));
            float[] c = registers.values(step.input(2));
            float[] out = registers.values(step.output());
            int count = registers.size(step.axes);
            switch (operator) {
                case Arithmetic arithmetic -> arithmetic.apply(a, b, c, out, count);
                case Terrace terrace -> terrace.apply(a, out, count);
                case Select(float threshold) -> registers.passes(count).select(a, b, c, threshold, out, count);
                case Spline spline -> registers.passes(count).spline(spline, a, out, count);
                case SignedPower _ -> throw new AssertionError("a power has an instruction of its own");
            }
        }
    }

    /** The derivative of a spline. */
    record SplineSlope(Spline spline) implements ValueInstruction {
        @Override
        public void at(Step step, float[] values, double[] coordinates) {
            values[step.output()] = spline.slope(values[step.input(0)]);
        }

        @Override
        public void run(Step step, Registers registers) {
            spline.slopes(registers.values(step.input(0)), registers.values(step.output()), registers.size(step.axes));
        }
    }

    /** The derivative of a terrace that has ramps. */
    record TerraceSlope(Terrace terrace) implements ValueInstruction {
        @Override
        public void at(Step step, float[] values, double[] coordinates) {
            values[step.output()] = terrace.slope(values[step.input(0)]);
        }

        @Override
        public void run(Step step, Registers registers) {
            float[] in = registers.values(step.input(0));
            float[] out = registers.values(step.output());
            for (int i = 0, count = registers.size(step.axes); i < count; i++) {
                out[i] = terrace.slope(in[i]);
            }
        }
    }

    /** The Heaviside step: 0 below the threshold, and 1 elsewhere. */
    record AtLeast(float threshold) implements ValueInstruction {
        @Override
        public void at(Step step, float[] values, double[] coordinates) {
            values[step.output()] = values[step.input(0)] < threshold ? 0 : 1;
        }

        /** C2 vectorizes {@code signum}, but not a conditional. The parabola maps -1 to 0, and both 0 and 1 to 1. */
        @Override
        public void run(Step step, Registers registers) {
            float[] in = registers.values(step.input(0));
            float[] out = registers.values(step.output());
            for (int i = 0, count = registers.size(step.axes); i < count; i++) {
                float sign = Math.signum(in[i] - threshold);
                out[i] = 1 + sign * (1 - sign) * 0.5f;
            }
        }
    }

    /** Replaces every NaN with {@link Float#NaN}, and -0 with 0. */
    record Canonical() implements ValueInstruction {
        @Override
        public void at(Step step, float[] values, double[] coordinates) {
            values[step.output()] = canonical(values[step.input(0)]);
        }

        /** The first loop is vectorized, and its maximum is NaN if any element is. */
        @Override
        public void run(Step step, Registers registers) {
            float[] in = registers.values(step.input(0));
            float[] out = registers.values(step.output());
            int count = registers.size(step.axes);
            float most = 0;
            for (int i = 0; i < count; i++) {
                float value = in[i] + 0f;
                out[i] = value;
                most = Math.max(most, value);
            }
            if (Float.isNaN(most)) {
                for (int i = 0; i < count; i++) {
                    out[i] = canonical(out[i]);
                }
            }
        }

        private static float canonical(float value) {
            return Float.isNaN(value) ? Float.NaN : value + 0f;
        }
    }

    /** {@code PLUS}, {@code TIMES}, {@code MIN} or {@code MAX} with a number, which then needs no array. */
    record WithNumber(Arithmetic operator, float number) implements ValueInstruction {
        @Override
        public void at(Step step, float[] values, double[] coordinates) {
            values[step.output()] = operator.at(values[step.input(0)], number, 0);
        }

        @Override
        public void run(Step step, Registers registers) {
            float[] in = registers.values(step.input(0));
            float[] out = registers.values(step.output());
            int count = registers.size(step.axes);
            switch (operator) {
                case PLUS -> {
                    for (int i = 0; i < count; i++) {
                        out[i] = in[i] + number;
                    }
                }
                case TIMES -> {
                    for (int i = 0; i < count; i++) {
                        out[i] = in[i] * number;
                    }
                }
                case MIN -> {
                    for (int i = 0; i < count; i++) {
                        out[i] = Math.min(in[i], number);
                    }
                }
                case MAX -> {
                    for (int i = 0; i < count; i++) {
                        out[i] = Math.max(in[i], number);
                    }
                }
                default -> throw new AssertionError(operator);
            }
        }
    }

    /** Holds a value to a range, and takes NaN for 0. */
    record Confine(float low, float high) implements ValueInstruction {
        @Override
        public void at(Step step, float[] values, double[] coordinates) {
            values[step.output()] = confine(values[step.input(0)]);
        }

        @Override
        public void run(Step step, Registers registers) {
            float[] in = registers.values(step.input(0));
            float[] out = registers.values(step.output());
            for (int i = 0, count = registers.size(step.axes); i < count; i++) {
                out[i] = confine(in[i]);
            }
        }

        /** Without a branch, so that C2 vectorizes it. */
        private float confine(float value) {
            int bits = Float.floatToRawIntBits(value);
            int unlessNaN = ((bits & Integer.MAX_VALUE) - 0x7f800001) >> 31;
            return Math.min(Math.max(Float.intBitsToFloat(bits & unlessNaN), low), high);
        }
    }
}
