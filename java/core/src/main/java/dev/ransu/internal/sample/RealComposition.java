package dev.ransu.internal.sample;

import dev.ransu.internal.math.MathFunction;
import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.stream.BitStream;

/** A composition from doubles to doubles. A single draw is a block of one, so the formula is written only once. */
abstract class RealComposition extends Composition<double[], double[]> {
    private static final Leaves SCALAR = new Leaves() {
        @Override
        public void apply(MathFunction function, double[] values, int count) {
            function.apply(values, 0, values, 0, count);
        }
    };

    RealComposition(Variates<double[]> source, int dimension) {
        super(source, ArrayType.DOUBLES, dimension);
    }

    @Override
    public final double nextReal(BitStream stream) {
        try (WorkArea work = WorkArea.open()) {
            double[] in = work.doubles(1);
            double[] out = work.doubles(1);
            in[0] = source().nextReal(stream);
            compose(SCALAR, in, out, 1);
            return out[0];
        }
    }
}
