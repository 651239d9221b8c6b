package dev.ransu.internal.sample;

import static dev.ransu.internal.sample.Fractions.openFraction;
import static dev.ransu.internal.seed.SplitMix.GAMMA;
import static dev.ransu.internal.seed.SplitMix.mix;

import dev.ransu.internal.math.DoubleMath;

/** The standard normal distribution, from one word. */
public final class NormalZiggurat extends Ziggurat {
    public static final NormalZiggurat INSTANCE = new NormalZiggurat();

    // Static copies, which the JIT treats as constants.
    private static final double[] WIDTHS = INSTANCE.x;
    private static final int RECTANGLES = INSTANCE.rectangles;

    private NormalZiggurat() {
        super(Math.sqrt(Math.PI / 2));
    }

    /** Returns the standard normal value of a word. */
    public static double draw(long word) {
        int layer = layer(word);
        if (layer < RECTANGLES) {
            return WIDTHS[layer] * Fractions.signedFraction(word);
        }
        return Math.copySign(INSTANCE.remainder(word), Fractions.signedFraction(word));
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
        return -0.5 * (at * at);
    }

    @Override
    double inverseLogDensity(double log) {
        return Math.sqrt(-2 * log);
    }

    @Override
    double curvatureBound(double upTo) {
        return 1 + upTo * upTo;
    }

    /** Marsaglia, "Generating a Variable from the Tail of the Normal Distribution", Technometrics 6, 1964. */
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
