package dev.ransu.montecarlo;

import dev.ransu.Rng;
import java.io.Serializable;

/** Computes one sample of one output, for {@link MonteCarlo#ofEach}. The rules for a {@link Kernel} apply. */
@FunctionalInterface
public interface SampleFunction extends Serializable {
    /**
     * {@return the sample, which must be finite}
     *
     * @param rng the generator to draw from
     */
    double sample(Rng rng);
}
