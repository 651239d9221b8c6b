package dev.ransu.montecarlo;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import java.io.Serializable;
import java.util.List;

/** All that decides the value of each sample. */
record Job(Kernel kernel, Seed seed, Algorithm algorithm, long samples, int batchSize, int outputs)
        implements Serializable {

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
        return new Tally(List.of(new Tally.Subtree(index, 1, Moments.of(batch, outputs))));
    }
}
