package dev.ransu.montecarlo;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import java.io.Serializable;
import java.util.List;

/** All that decides the value of each sample, and what is measured of them. */
record JobDefinition(Kernel kernel, Seed seed, Algorithm algorithm, long samples, int batchSize, int outputs, Detail detail)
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

    /** All batches but a short last one. */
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
