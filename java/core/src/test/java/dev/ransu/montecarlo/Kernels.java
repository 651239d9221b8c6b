package dev.ransu.montecarlo;

import dev.ransu.Seed;
import java.util.function.LongConsumer;

/** Simulations that the tests share. */
final class Kernels {
    static final Seed SEED = Seed.of(42);
    static final int BATCH_SIZE = 100;

    /** Two outputs: a uniform value and its square. */
    static final Kernel UNIFORM_AND_SQUARE = batch -> {
        double[] uniform = batch.output(0);
        batch.rng().fill(uniform);
        for (int i = 0; i < batch.size(); i++) {
            batch.output(1)[i] = uniform[i] * uniform[i];
        }
    };

    private Kernels() {}

    static MonteCarlo uniformAndSquare(long samples) {
        return MonteCarlo.of(SEED, samples, UNIFORM_AND_SQUARE).outputs(2).batchSize(BATCH_SIZE);
    }

    /** The same, telling {@code watcher} the index of each batch that it starts. */
    static MonteCarlo watched(long samples, LongConsumer watcher) {
        Kernel kernel = batch -> {
            watcher.accept(batch.index());
            UNIFORM_AND_SQUARE.run(batch);
        };
        return MonteCarlo.of(SEED, samples, kernel).outputs(2).batchSize(BATCH_SIZE);
    }

    static Scheduler roundsOf(int batches) {
        return offered -> offered.limit(batches).run();
    }
}
