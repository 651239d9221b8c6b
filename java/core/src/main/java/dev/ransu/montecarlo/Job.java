package dev.ransu.montecarlo;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import java.io.Serializable;
import java.util.List;

/**
 * All that decides the value of each sample, and what is measured of them.
 *
 * @param audited whether to keep the {@link Shape} and {@link Witnesses} that target errors and checkpoints need
 */
record Job(Kernel kernel, Seed seed, Algorithm algorithm, long samples, int batchSize, int outputs, boolean audited)
        implements Serializable {

    Job withAudit() {
        return new Job(kernel, seed, algorithm, samples, batchSize, outputs, true);
    }

    long batches() {
        return Math.ceilDiv(samples, batchSize);
    }

    /** All batches but a short last one. */
    long fullBatches() {
        return samples / batchSize;
    }

    Tally run(long index) {
        int size = (int) Math.min(batchSize, samples - index * batchSize);
        Batch batch = new Batch(index, seed.child(index).rng(algorithm), outputs, size);
        kernel.run(batch);
        Moments moments = Moments.of(batch, outputs);
        Subtree leaf = new Subtree(index, 1, moments, audited ? Shape.of(batch, moments) : null);
        return new Tally(List.of(leaf), audited ? Witnesses.of(index, moments) : null);
    }
}
