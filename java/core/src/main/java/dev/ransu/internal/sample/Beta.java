package dev.ransu.internal.sample;

import dev.ransu.internal.math.DoubleMath;
import dev.ransu.internal.stream.BitStream;

/** The beta distribution, as X / (X + Y) for two gamma draws. */
public final class Beta extends WordDraws<double[]> {
    private final Gamma.Shape alpha;
    private final Gamma.Shape beta;

    /** Takes parameters that the caller has checked. */
    public Beta(double alpha, double beta) {
        super(Element.DOUBLE, 1, 2);
        this.alpha = new Gamma.Shape(alpha);
        this.beta = new Gamma.Shape(beta);
    }

    @Override
    public double nextReal(BitStream stream) {
        return draw(stream.nextLong(), stream.nextLong());
    }

    @Override
    void transform(long[] words, double[] out, int offset, int length) {
        for (int i = 0; i < length; i++) {
            out[offset + i] = draw(words[2 * i], words[2 * i + 1]);
        }
    }

    private double draw(long first, long second) {
        double x = alpha.body(first);
        double y = beta.body(second);
        if (alpha.isSmall || beta.isSmall) {
            // All the shrinking goes to one side, so that the two cannot both underflow.
            double shrinkage = alpha.shrinkage(first) - beta.shrinkage(second);
            double grown = y * DoubleMath.exp(shrinkage);
            if (grown == Double.POSITIVE_INFINITY) {
                // Beside this, x adds nothing to the sum, yet their ratio may be a double.
                return Gamma.shrink(x / y, shrinkage);
            }
            y = grown;
        }
        // Dividing for the smaller part keeps a result near 1 correctly rounded.
        return y < x * 0x1p-10 ? 1 - y / (x + y) : x / (x + y);
    }
}
