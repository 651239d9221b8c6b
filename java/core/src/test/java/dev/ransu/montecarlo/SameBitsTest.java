package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.SEED;
import static dev.ransu.montecarlo.Kernels.assertRefused;
import static dev.ransu.montecarlo.Kernels.roundsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ransu.BulkMath;
import dev.ransu.Threads;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of run and estimate, on threads, in any grouping, and across checkpoints. */
class SameBitsTest {
    private static final Kernel KERNEL = batch -> {
        batch.normals(batch.output(1));
        BulkMath.exp(batch.output(1), batch.output(0));
    };

    private Path file;

    @BeforeEach
    void chooseFile(@TempDir Path folder) {
        file = folder.resolve("run.checkpoint");
    }

    private static MonteCarlo simulation(String kind, long samples) {
        MonteCarlo run =
                MonteCarlo.of(SEED, samples, KERNEL).outputs(2).batchSize(1000).distribution(0);
        run = kind.contains("quasi") ? run.quasi(1).replicates(12) : run;
        return kind.contains("antithetic") ? run.antithetic() : run;
    }

    private static Estimate valueAtRisk(Result result) {
        return result.quantile(0, 0.99);
    }

    private static List<Object> figures(Result result) {
        return List.of(
                result,
                result.covariance(0, 1),
                result.controlled(0, 1, 0),
                result.quantile(0, 0.999).confidenceInterval(0.95),
                result.expectedShortfall(0, 0.975),
                result.histogram(0, 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "antithetic", "quasi", "antithetic quasi"})
    void threadsGroupingsAndResumesChangeNoBit(String kind) {
        MonteCarlo simulation = simulation(kind, 300_001);
        List<Object> expected = figures(simulation.run());
        assertThat(figures(simulation.run(Threads.of(5)))).isEqualTo(expected);
        Scheduler fromTheRight = offered -> offered.split(7).reversed().stream()
                .map(Batches::run)
                .reduce((right, left) -> left.followedBy(right))
                .orElseThrow();
        assertThat(figures(simulation.run(fromTheRight))).isEqualTo(expected);

        // It stops within each stage, and at the end of one.
        MonteCarlo saving = simulation.checkpoint(file, kind);
        for (long stop : new long[] {5000, 16_384, 100_000, 280_000}) {
            List<Long> reported = new ArrayList<>(List.of(0L));
            assertThatExceptionOfType(CancellationException.class)
                    .isThrownBy(() -> saving.onProgress(result -> reported.add(result.samples()))
                            .cancelWhen(() -> reported.getLast() >= stop)
                            .run(roundsOf(11)));
        }
        assertThat(figures(saving.run())).isEqualTo(expected);
        assertThat(figures(saving.run())).as("read from the file alone").isEqualTo(expected);
        assertThat(figures(simulation(kind, 700_000).checkpoint(file, kind).run()))
                .isEqualTo(figures(simulation(kind, 700_000).run()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "antithetic", "quasi"})
    void anEstimatesTargetStopsAtOnePlaceAndGoesOnToASmallerOne(String kind) throws IOException {
        MonteCarlo endless = simulation(kind, Long.MAX_VALUE);
        double loose = kind.equals("quasi") ? 0.02 : 0.3;
        for (double error : new double[] {loose, loose / 3}) {
            MonteCarlo simulation = endless.targetError(error, SameBitsTest::valueAtRisk);
            Result result = simulation.checkpoint(file, kind).run(Threads.of(3));
            assertThat(valueAtRisk(result).standardError()).isBetween(error / 3, error);
            assertThat(result).isEqualTo(simulation.run());
        }
        MonteCarlo saving = endless.checkpoint(file, kind);
        assertRefused(saving.targetError(loose, SameBitsTest::valueAtRisk), file, "smaller target error");
        assertRefused(saving.targetError(loose / 3, result -> result.quantile(0, 0.5)), file, "another estimate");
        assertRefused(saving.targetError(1), file, "another estimate");
    }

    @Test
    void aLooseTargetStillWaitsForTheTail() {
        MonteCarlo endless = simulation("plain", Long.MAX_VALUE).batchSize(100);
        assertThat(endless.targetError(1e9, result -> result.quantile(0, 0.999))
                        .run()
                        .samples())
                .isBetween(200_000L, 230_000L);
        assertThat(endless.targetError(1e9, result -> result.expectedShortfall(0, 0.9))
                        .run()
                        .samples())
                .isGreaterThan(20_000);
        Result ratio = MonteCarlo.of(SEED, Long.MAX_VALUE, Kernels.ofUniform(u -> u < 1e-3 ? 1 : 0))
                .batchSize(4)
                .targetError(1e9, result -> result.estimate(m -> 1 / m[0]))
                .run(Batches::run);
        assertThat(ratio.mean() * (double) ratio.samples()).as("hits").isBetween(190.0, 250.0);
    }

    @Test
    void aQuasiRunTooShortForWholeBatchesCanStillBeExtended() throws IOException {
        MonteCarlo.of(SEED, 1000, KERNEL)
                .outputs(2)
                .quasi(1)
                .checkpoint(file, "job")
                .run();
        MonteCarlo changed = MonteCarlo.of(SEED, 1 << 18, batch -> batch.uniforms(batch.output()));
        assertRefused(changed.outputs(2).quasi(1).checkpoint(file, "job"), file, "the kernel has changed");
        MonteCarlo longer = MonteCarlo.of(SEED, 1 << 18, KERNEL).outputs(2).quasi(1);
        assertThat(longer.checkpoint(file, "job").run()).isEqualTo(longer.run());
        assertRefused(
                MonteCarlo.of(SEED, 1024, KERNEL).outputs(2).quasi(1).checkpoint(file, "job"),
                file,
                "it holds 262144 samples");
        assertRefused(longer.batchSize(8192).checkpoint(file, "job"), file, "its batch size is 4096, not 8192");
    }

    @Test
    void aCheckpointOfOtherSettingsIsRefused() throws IOException {
        MonteCarlo saving = simulation("plain", 5000).batchSize(128).checkpoint(file, "job");
        saving.run();
        assertRefused(saving.quasi(1), file, "its sampling is pseudo-random, not quasi in 1 dimensions");
        assertRefused(saving.antithetic(), file, "not pseudo-random and antithetic");
        assertRefused(saving.distribution(1), file, "its list of distributions is [0], not [0, 1]");
        assertRefused(saving.covariances(), file, "other covariances");
    }

    @Test
    void eachCostlySampleIsABatchWithItsOwnStream() {
        MonteCarlo chains =
                MonteCarlo.ofEach(SEED, 100, rng -> rng.nextDouble()).distribution(0);
        List<Long> reported = new ArrayList<>();
        Result result = chains.checkpoint(file, "chains")
                .onProgress(soFar -> reported.add(soFar.samples()))
                .run(roundsOf(40));
        assertThat(reported).containsExactly(40L, 80L, 100L);
        assertThat(result).isEqualTo(chains.run(Threads.of(4)));
        double least = LongStream.range(0, 100)
                .mapToDouble(i -> SEED.child(i).rng().nextDouble())
                .min()
                .orElseThrow();
        assertThat(result.quantile(0, 0.01).value()).isEqualTo(least);

        List<Long> rounds = new ArrayList<>();
        MonteCarlo.ofEach(SEED, 5000, rng -> rng.nextDouble())
                .targetError(1)
                .onProgress(soFar -> rounds.add(soFar.samples()))
                .run(Batches::run);
        assertThat(rounds).as("no pause before a target could be met").containsExactly(1024L);

        Result both = MonteCarlo.ofEach(SEED, 100, 2, (rng, values) -> values[1] = rng.nextDouble())
                .run();
        assertThat(both.mean(1)).isEqualTo(result.mean());
    }
}
