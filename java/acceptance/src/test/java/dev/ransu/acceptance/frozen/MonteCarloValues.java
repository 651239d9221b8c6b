package dev.ransu.acceptance.frozen;

import dev.ransu.Algorithm;
import dev.ransu.BulkMath;
import dev.ransu.Seed;
import dev.ransu.montecarlo.BrownianMotion;
import dev.ransu.montecarlo.Estimate;
import dev.ransu.montecarlo.Kernel;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Digests of the runner's results: its defaults, its order of summing and the point at which it stops. */
final class MonteCarloValues {
    /** Two outputs: a uniform value and its square. */
    static final Kernel UNIFORM_AND_SQUARE = batch -> {
        double[] uniform = batch.output(0);
        batch.rng().fill(uniform);
        for (int i = 0; i < batch.size(); i++) {
            batch.output(1)[i] = uniform[i] * uniform[i];
        }
    };

    static final BrownianMotion MOTION = BrownianMotion.at(0.1, 0.5, 1).correlated(new double[][] {{1, 0.6}, {0.6, 2}});

    private MonteCarloValues() {}

    static MonteCarlo simulation(long samples) {
        return MonteCarlo.of(Seed.of(42), samples, UNIFORM_AND_SQUARE).outputs(2);
    }

    static List<String> digests() {
        return List.of(
                digest("defaults", simulation(50_001)),
                digest("three samples", simulation(3)),
                digest(
                        "batches of 101 on pcg64",
                        simulation(12_345).batchSize(101).algorithm(Algorithm.PCG64)),
                digest(
                        "a target error",
                        simulation(Long.MAX_VALUE).batchSize(100).targetError(0.003)),
                estimates("estimates of paths", paths(20_001)),
                estimates("estimates of antithetic paths", paths(20_001).antithetic()),
                estimates("estimates of quasi paths", paths(1 << 15).quasi(MOTION.dimension())),
                digest(
                        "a quasi target error",
                        paths(Long.MAX_VALUE).quasi(6).batchSize(64).targetError(0.01)),
                digest("each sample alone", MonteCarlo.ofEach(Seed.of(42), 100, rng -> rng.nextDouble())));
    }

    /** Three outputs: the exponential of one asset's end, the other's middle, and whether that is above 1. */
    static MonteCarlo paths(long samples) {
        return MonteCarlo.of(Seed.of(42), samples, batch -> {
                    double[][][] w = batch.scratch(MOTION.assets(), MOTION.steps());
                    MOTION.fill(batch, w);
                    BulkMath.exp(w[0][2], batch.output(0));
                    Arrays.setAll(batch.output(1), i -> w[1][1][i]);
                    Arrays.setAll(batch.output(2), i -> w[1][1][i] > 1 ? 1 : 0);
                })
                .outputs(3)
                .distribution(0);
    }

    private static String estimates(String name, MonteCarlo simulation) {
        Result result = simulation.run();
        var figures = new ArrayList<Object>(List.of(result.samples(), result.covariance(0, 1)));
        for (Estimate estimate : List.of(
                result.estimate(0),
                result.estimate(m -> m[0] / m[2]),
                result.controlled(0, 1, 0),
                result.probability(2),
                result.quantile(0, 0.99),
                result.expectedShortfall(0, 0.99),
                result.histogram(0, 10).getFirst().probability())) {
            Result.Interval interval = estimate.confidenceInterval(0.95);
            figures.addAll(List.of(estimate.value(), estimate.standardError(), interval.low(), interval.high()));
        }
        return Digest.of(name, figures);
    }

    private static String digest(String name, MonteCarlo simulation) {
        Result result = simulation.run();
        var figures = new ArrayList<Object>(List.of(result.samples()));
        for (int output = 0; output < result.outputs(); output++) {
            Result.Interval interval = result.confidenceInterval(output, 0.95);
            figures.addAll(List.of(result.mean(output), result.variance(output), result.standardError(output)));
            figures.addAll(List.of(interval.low(), interval.high()));
        }
        return Digest.of(name, figures);
    }
}
