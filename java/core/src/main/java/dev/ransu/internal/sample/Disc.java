package dev.ransu.internal.sample;

import static dev.ransu.internal.sample.Words.signedFraction;
import static dev.ransu.internal.seed.SplitMix.GAMMA;
import static dev.ransu.internal.seed.SplitMix.mix;

/** Points in the unit disc, by rejection from the square around it. */
public final class Disc extends WordDraws<double[]> {
    /** Makes the sampler, which has no parameters. */
    public Disc() {
        super(Element.DOUBLE, 2, 2);
    }

    @Override
    void transform(long[] words, double[] out, int offset, int length) {
        for (int i = 0; i < length; i += 2) {
            double x = signedFraction(words[i]);
            double y = signedFraction(words[i + 1]);
            long key = words[i] ^ words[i + 1];
            while (x * x + y * y >= 1) {
                x = signedFraction(mix(key += GAMMA));
                y = signedFraction(mix(key += GAMMA));
            }
            out[offset + i] = x;
            out[offset + i + 1] = y;
        }
    }
}
