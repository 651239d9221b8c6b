package dev.ransu.acceptance.frozen;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import dev.ransu.montecarlo.Kernel;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;
import java.util.ArrayList;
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
                        simulation(Long.MAX_VALUE).batchSize(100).targetError(0.003)));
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
