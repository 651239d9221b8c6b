package dev.ransu.internal.sample;

import dev.ransu.internal.math.DoubleMath;
import dev.ransu.internal.seed.SplitMix;

/** The exponential distribution of mean 1, from one word. */
public final class ExponentialZiggurat extends Ziggurat {
    public static final ExponentialZiggurat INSTANCE = new ExponentialZiggurat();

    // Static copies, which the JIT treats as constants.
    private static final double[] WIDTHS = INSTANCE.x;
    private static final int RECTANGLES = INSTANCE.rectangles;

    /** One word in 2^52 would give 0. Those words stand for the interval (0, 2^-52), and give its midpoint. */
    private static final double IN_PLACE_OF_ZERO = 0x1p-53;

    private ExponentialZiggurat() {
        super(1);
    }

    /** Returns the standard exponential value of a word, which is positive. */
    public static double draw(long word) {
        int layer = layer(word);
        double value = layer < RECTANGLES ? WIDTHS[layer] * Fractions.fraction(word) : INSTANCE.remainder(word);
        return value > 0 ? value : IN_PLACE_OF_ZERO;
    }

    /** The width of a word's rectangle, or 0 if the word takes the slow path. */
    public static double width(long word) {
        return WIDTHS[layer(word)];
    }

    @Override
    public double valueOf(long word) {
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
    double curvatureBound(double upTo) {
        return 1;
    }

    /** The distribution is memoryless, so its tail is the same distribution, shifted. */
    @Override
    double tail(long key) {
        return x[0] - DoubleMath.log(Fractions.openFraction(SplitMix.mix(key + SplitMix.GAMMA)));
    }
}
