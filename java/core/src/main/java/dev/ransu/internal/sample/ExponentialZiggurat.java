package dev.ransu.internal.sample;

import dev.ransu.internal.math.DoubleMath;
import dev.ransu.internal.seed.SplitMix;

/** The exponential distribution of mean 1, from one word. */
public final class ExponentialZiggurat extends Ziggurat {
    static final ExponentialZiggurat INSTANCE = new ExponentialZiggurat();

    // Static copies, which the JIT treats as constants.
    static final double[] WIDTHS = INSTANCE.x;
    static final int RECTANGLES = INSTANCE.rectangles;

    /** One word in 2^52 would give 0. Those words stand for the values below 2^-52, and get the middle one. */
    private static final double IN_PLACE_OF_ZERO = 0x1p-53;

    private ExponentialZiggurat() {
        super(1);
    }

    /** Returns the standard exponential value of a word, which is positive. */
    public static double draw(long word) {
        int layer = layer(word);
        double value = layer < RECTANGLES ? WIDTHS[layer] * Words.fraction(word) : INSTANCE.remainder(word);
        return value > 0 ? value : IN_PLACE_OF_ZERO;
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
