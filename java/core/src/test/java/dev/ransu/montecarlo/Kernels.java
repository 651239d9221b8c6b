package dev.ransu.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ransu.Seed;
import dev.ransu.sample.Samplers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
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

    /** A function of one uniform value. */
    static Kernel ofUniform(DoubleUnaryOperator function) {
        return batch -> {
            double[] values = batch.output();
            batch.rng().fill(values);
            Arrays.setAll(values, i -> function.applyAsDouble(values[i]));
        };
    }

    /** A one-year option on a spot of 100, at a rate of 5% and a volatility of 20%. */
    static Kernel option(DoubleUnaryOperator exp, DoubleUnaryOperator payoff) {
        return batch -> {
            double[] values = batch.output();
            Samplers.normal(0.05 - 0.2 * 0.2 / 2, 0.2).fill(batch.rng(), values);
            Arrays.setAll(
                    values, i -> exp.applyAsDouble(-0.05) * payoff.applyAsDouble(100 * exp.applyAsDouble(values[i])));
        };
    }

    static Kernel call(double strike) {
        return option(StrictMath::exp, spot -> Math.max(spot - strike, 0));
    }

    static void assertRefused(MonteCarlo simulation, Path checkpoint, String why) throws IOException {
        byte[] before = Files.readAllBytes(checkpoint);
        assertThatIllegalArgumentException().isThrownBy(simulation::run).withMessageContaining(why);
        assertThat(checkpoint).hasBinaryContent(before);
    }

    static Scheduler roundsOf(int batches) {
        return offered -> offered.limit(batches).run();
    }
}
