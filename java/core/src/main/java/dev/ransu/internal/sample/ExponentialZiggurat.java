package dev.ransu.internal.sample;

import dev.ransu.internal.math.DoubleMath;
import dev.ransu.internal.seed.SplitMix;

/** The exponential distribution of mean 1, from one word. */
public final class ExponentialZiggurat extends Ziggurat {
    static final ExponentialZiggurat INSTANCE = new ExponentialZiggurat();

    // Static copies, which the JIT treats as constants.
    static final double[] WIDTHS = INSTANCE.x;
    static final int RECTANGLES = INSTANCE.rectangles;

    private ExponentialZiggurat() {
        super(1);
    }

    /** Returns the standard exponential value of a word. */
    public static double draw(long word) {
        int layer = layer(word);
        return layer < RECTANGLES ? WIDTHS[layer] * Words.fraction(word) : INSTANCE.remainder(word);
    }

    @Override
    double valueOf(long word) {
        return draw(word);
    }

    @Override
    double logDensity(double at) {
        return -at;
    }

    @Override
    double inverseLogDensity(double log) {
        return -log;
    }

    @Override
    double bend(double upTo) {
        return 1;
    }

    /** The tail of an exponential is the same exponential, moved along. */
    @Override
    double tail(long key) {
        return x[0] - DoubleMath.log(Words.openFraction(SplitMix.mix(key + SplitMix.GAMMA)));
    }
}
