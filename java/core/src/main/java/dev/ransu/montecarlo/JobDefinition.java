package dev.ransu.montecarlo;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import java.io.Serializable;

/**
 * The settings that determine every sample's value, and which statistics are kept of the samples.
 *
 * @param kernel computes the samples of a batch
 * @param seed the parent of the batches' seeds
 * @param algorithm the engine of every batch's generator
 * @param samples the greatest number of samples to take
 * @param batchSize the number of samples in every batch but perhaps the last
 * @param outputs the number of values that each sample has
 * @param sampling where coordinates come from
 * @param keeping which statistics are kept
 */
record JobDefinition(
        Kernel kernel,
        Seed seed,
        Algorithm algorithm,
        long samples,
        int batchSize,
        int outputs,
        Sampling sampling,
        Keeping keeping)
        implements Serializable {

    JobDefinition inBatchesOf(int size) {
        return new JobDefinition(kernel, seed, algorithm, samples, size, outputs, sampling, keeping);
    }

    long batches() {
        return Math.ceilDiv(samples, batchSize);
    }

    /** The number of batches, not counting a final one that is shorter than the batch size. */
    long fullBatches() {
        return samples / batchSize;
    }

    int sizeOf(long batch) {
        return (int) Math.min(batchSize, samples - batch * batchSize);
    }

    /** The number of means and covariances, which decides the size of a tally. */
    int statistics() {
        return outputs + keeping.covariances().count();
    }

    /** Computes one batch, and keeps no distribution. */
    Tally run(long index) {
        return new Worker(this, Stage.NONE).run(index);
    }
}
