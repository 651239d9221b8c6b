package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.BATCH_SIZE;
import static dev.ransu.montecarlo.Kernels.SEED;
import static dev.ransu.montecarlo.Kernels.ofUniform;
import static dev.ransu.montecarlo.Kernels.roundsOf;
import static dev.ransu.montecarlo.Kernels.uniformAndSquare;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.ransu.Threads;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetErrorTest {
    @Test
    void aRunStopsAtTheFirstFixedCountThatMeetsItsTarget() {
        // sqrt(4/45) / 0.001 squared is 88,889 samples; the tests nearest to that are at 832 and 896 batches.
        MonteCarlo simulation = uniformAndSquare(Long.MAX_VALUE).targetError(0.001);
        Result result = simulation.run();
        assertThat(result).isEqualTo(uniformAndSquare(896 * BATCH_SIZE).run());
        assertThat(result.standardError(1)).isLessThanOrEqualTo(0.001);
        assertThat(uniformAndSquare(832 * BATCH_SIZE).run().standardError(1)).isGreaterThan(0.001);
        assertThat(simulation.run(Threads.of(7))).isEqualTo(result);
        assertThat(simulation.run(roundsOf(1))).isEqualTo(result);
    }

    @Test
    void eachOutputCanHaveItsOwnTarget() {
        MonteCarlo simulation = uniformAndSquare(50_000);
        assertThat(simulation.targetError(1, Double.POSITIVE_INFINITY).run().samples())
                .isEqualTo(16 * BATCH_SIZE);
        assertThat(simulation.targetError(1, 1e-9).run()).isEqualTo(simulation.run());
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, Double.MAX_VALUE})
    void theLoosestTargetStillTakes1024Samples(double target) {
        assertThat(uniformAndSquare(50_000)
                        .batchSize(1)
                        .targetError(target)
                        .run()
                        .samples())
                .isEqualTo(1024);
    }

    @Test
    void aRareEventTakes200Hits() {
        // Every hundredth batch has a hit, the 200th at batch 19,999. The next test is at 20,480.
        Result result = MonteCarlo.of(SEED, 1_000_000, batch -> batch.output()[0] = batch.index() % 100 == 99 ? 1 : 0)
                .batchSize(10)
                .targetError(0.1)
                .run();
        assertThat(result.samples()).isEqualTo(204_800);
    }

    static Stream<DoubleUnaryOperator> roundOffs() {
        return Stream.of(
                _ -> 0.3,
                u -> (u + 0.3) - u,
                u -> (u + 0.3) - u - 0.3,
                u -> (1e5 * u + 0.3) - 1e5 * u,
                u -> (1e20 * u + 3e19) - 1e20 * u);
    }

    @ParameterizedTest
    @MethodSource("roundOffs")
    void roundOffNeverMeetsATarget(DoubleUnaryOperator nearlyConstant) {
        double target = 0.2 * Math.max(1, nearlyConstant.applyAsDouble(0));
        assertThat(MonteCarlo.of(SEED, 200_000, ofUniform(nearlyConstant))
                        .targetError(target)
                        .run()
                        .samples())
                .isEqualTo(200_000);
    }

    @Test
    void aRareEventBehindRoundOffIsWaitedFor() {
        Kernel kernel = ofUniform(u -> (u + 0.3) - u + (u < 1e-6 ? 1e6 : 0));
        for (int seed = 0; seed < 5; seed++) {
            Result result = MonteCarlo.of(SEED.child(seed), 10_000_000, kernel)
                    .targetError(0.2)
                    .run();
            assertThat(result.samples()).isEqualTo(10_000_000);
            assertThat(result.confidenceInterval(0.999).contains(1.3)).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e9, 1e14})
    void aSmallSpreadOnALargeMeanIsNoRoundOff(double mean) {
        assertThat(MonteCarlo.of(SEED, 1_000_000, ofUniform(u -> mean + u))
                        .targetError(0.1)
                        .run()
                        .samples())
                .isEqualTo(16 * 4096);
    }

    static Stream<Arguments> skewedLaws() {
        return IntStream.of(1, 4096)
                .boxed()
                .flatMap(size -> Stream.of(
                        argumentSet("lognormal " + size, size, of(Samplers.lognormal(0, 1)), Math.exp(0.5)),
                        argumentSet("gamma " + size, size, of(Samplers.gamma(0.3, 1)), 0.3),
                        argumentSet("Pareto " + size, size, ofUniform(u -> 1 / Math.sqrt(Math.sqrt(1 - u))), 4 / 3.0),
                        argumentSet("jumps " + size, size, ofUniform(u -> u < 0.03 ? u + 100 : u), 3.5)));
    }

    private static Kernel of(RealSampler sampler) {
        return batch -> sampler.fill(batch.rng(), batch.output());
    }

    /** The target is always met, so each run stops as early as the rule ever lets it: the worst case. */
    @Tag("exhaustive")
    @ParameterizedTest
    @MethodSource("skewedLaws")
    void intervalsOfStoppedRunsCoverTheMean(int batchSize, Kernel law, double mean) {
        int runs = 400;
        long covered = IntStream.range(0, runs)
                .filter(i -> MonteCarlo.of(SEED.child(i), Long.MAX_VALUE, law)
                        .batchSize(batchSize)
                        .targetError(100)
                        .run(Batches::run)
                        .confidenceInterval(0.95)
                        .contains(mean))
                .count();
        assertThat((double) covered / runs).isBetween(0.92, 0.98);
    }
}
