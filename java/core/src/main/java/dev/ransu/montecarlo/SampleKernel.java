package dev.ransu.montecarlo;

import dev.ransu.Rng;
import java.io.Serializable;

/** Computes one sample of several outputs, for {@link MonteCarlo#ofEach}. The rules for a {@link Kernel} apply. */
@FunctionalInterface
public interface SampleKernel extends Serializable {
    /**
     * Writes a finite value for each output.
     *
     * @param rng the generator to draw from
     * @param values an element for each output, initially zero
     */
    void sample(Rng rng, double[] values);
}
