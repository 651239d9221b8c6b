package dev.ransu.internal.sample;

import static dev.ransu.internal.sample.Words.openFraction;
import static dev.ransu.internal.seed.SplitMix.GAMMA;
import static dev.ransu.internal.seed.SplitMix.mix;

import dev.ransu.internal.math.DoubleMath;

/** The standard normal distribution, from one word. */
public final class NormalZiggurat extends Ziggurat {
    static final NormalZiggurat INSTANCE = new NormalZiggurat();

    // Static copies, which the JIT treats as constants.
    static final double[] WIDTHS = INSTANCE.x;
    static final int RECTANGLES = INSTANCE.rectangles;

    private NormalZiggurat() {
        super(Math.sqrt(Math.PI / 2));
    }

    /** Returns the standard normal value of a word. */
    public static double draw(long word) {
        int layer = layer(word);
        if (layer < RECTANGLES) {
            return WIDTHS[layer] * Words.signedFraction(word);
        }
        return Math.copySign(INSTANCE.remainder(word), Words.signedFraction(word));
    }

    @Override
    double valueOf(long word) {
        return draw(word);
    }

    @Override
    double logDensity(double at) {
        return -0.5 * (at * at);
    }

    @Override
    double inverseLogDensity(double log) {
        return Math.sqrt(-2 * log);
    }

    @Override
    double bend(double upTo) {
        return 1 + upTo * upTo;
    }

    /** Marsaglia's method (1964). */
    @Override
    double tail(long key) {
        while (true) {
            double beyond = -DoubleMath.log(openFraction(mix(key += GAMMA))) / x[0];
            double allowed = -2 * DoubleMath.log(openFraction(mix(key += GAMMA)));
            if (beyond * beyond < allowed) {
                return x[0] + beyond;
            }
        }
    }
}
