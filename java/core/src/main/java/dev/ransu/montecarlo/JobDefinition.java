package dev.ransu.montecarlo;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import java.io.Serializable;
import java.util.List;

/**
 * The settings that determine every sample's value, and which statistics are kept of the samples.
 *
 * @param kernel computes the samples of a batch
 * @param seed the parent of the batches' seeds
 * @param algorithm the engine of every batch's generator
 * @param samples the greatest number of samples to take
 * @param batchSize the number of samples in every batch but perhaps the last
 * @param outputs the number of values that each sample has
 * @param detail which statistics are kept of each batch
 */
record JobDefinition(
        Kernel kernel, Seed seed, Algorithm algorithm, long samples, int batchSize, int outputs, Detail detail)
        implements Serializable {

    /** What is kept of each batch. Each level adds to the one before. */
    enum Detail {
        MOMENTS,
        /** For a target error. */
        SHAPE,
        /** For a checkpoint, which a run with a target error may take up later. */
        WITNESSES
    }

    JobDefinition keeping(Detail wanted) {
        return new JobDefinition(kernel, seed, algorithm, samples, batchSize, outputs, wanted);
    }

    long batches() {
        return Math.ceilDiv(samples, batchSize);
    }

    /** The number of batches, not counting a final one that is shorter than the batch size. */
    long fullBatches() {
        return samples / batchSize;
    }

    Tally run(long index) {
        int size = (int) Math.min(batchSize, samples - index * batchSize);
        Batch batch = new Batch(index, seed.child(index).rng(algorithm), outputs, size);
        kernel.run(batch);
        Moments moments = Moments.of(batch, outputs);
        Subtree leaf = new Subtree(index, 1, moments, detail == Detail.MOMENTS ? null : Shape.of(batch, moments));
        return new Tally(List.of(leaf), detail == Detail.WITNESSES ? Witnesses.of(index, moments) : null);
    }
}
