package dev.ransu.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.BulkMath;
import dev.ransu.Seed;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How often 95% intervals hold closed-form values, for functions of a standard normal Z that is a sum of coordinates. */
class CoverageTest {
    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
    private static final double ROOT_E = Math.exp(0.5);
    private static final double CALL = ROOT_E * NORMAL.cumulativeProbability(1) - 0.5;
    private static final double Z_99 = NORMAL.inverseCumulativeProbability(0.99);

    private record Claim(String name, double truth, Function<Result, Estimate> estimate) {
        boolean holdsIn(Result result) {
            return estimate.apply(result).confidenceInterval(0.95).contains(truth);
        }
    }

    private static final List<Claim> CLAIMS = List.of(
            new Claim("mean", CALL, result -> result.estimate(1)),
            new Claim("controlled", CALL, result -> result.controlled(1, 0, ROOT_E)),
            new Claim("ratio", CALL / ROOT_E, result -> result.estimate(m -> m[1] / m[0])),
            new Claim("quantile", Math.exp(Z_99), result -> result.quantile(0, 0.99)),
            new Claim(
                    "shortfall",
                    ROOT_E * NORMAL.cumulativeProbability(1 - Z_99) / 0.01,
                    result -> result.expectedShortfall(0, 0.99)),
            new Claim("probability", 2 * NORMAL.survivalProbability(3.5), result -> result.probability(2)),
            new Claim(
                    "bin",
                    NORMAL.probability(0, Math.log(3)),
                    result ->
                            result.histogram(0, new double[] {1, 3}).getFirst().probability()));

    /** The outputs are e^Z, a call on it, and whether |Z| exceeds 3.5. */
    private static Kernel kernel(int dimensions) {
        return batch -> {
            double[] z = batch.scratch();
            double[] term = batch.scratch();
            for (int dimension = 0; dimension < dimensions; dimension++) {
                batch.normals(term);
                Rows.scaleAndAdd(z, 1, 1 / Math.sqrt(dimensions), term);
            }
            BulkMath.exp(z, batch.output(0));
            Arrays.setAll(batch.output(1), i -> Math.max(batch.output(0)[i] - 1, 0));
            Arrays.setAll(batch.output(2), i -> Math.abs(z[i]) > 3.5 ? 1 : 0);
        };
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"plain", "antithetic", "quasi"})
    void intervalsCoverAsTheyClaim(String kind) {
        assertThat(coverage(kind, 8192, 200)).allMatch(percent -> percent >= 90.5);
    }

    /** Prints the table of docs/estimates.md. */
    @Tag("exhaustive")
    @ParameterizedTest
    @ValueSource(strings = {"plain", "antithetic", "quasi 1", "quasi", "quasi to a target"})
    void intervalsCoverAsTheyClaimOverManySeeds(String kind) {
        List<Double> percents = coverage(kind, 32_768, 2000);
        IO.println(kind + " " + CLAIMS.stream().map(Claim::name).toList() + " " + percents);
        assertThat(percents).allMatch(percent -> percent >= 92.5);
    }

    private static List<Double> coverage(String kind, long samples, int seeds) {
        int dimensions = kind.equals("quasi") || kind.endsWith("target") ? 4 : 1;
        UnaryOperator<MonteCarlo> settings = switch (kind) {
            case "plain" -> run -> run;
            case "antithetic" -> MonteCarlo::antithetic;
            case "quasi to a target" ->
                run -> run.quasi(dimensions).batchSize(64).targetError(0.006, result -> result.estimate(1));
            default -> run -> run.quasi(dimensions);
        };
        long most = kind.endsWith("target") ? Long.MAX_VALUE : samples;
        int[] covered = new int[CLAIMS.size()];
        for (int seed = 0; seed < seeds; seed++) {
            Result result = settings.apply(MonteCarlo.of(Seed.of(seed), most, kernel(dimensions)))
                    .outputs(3)
                    .distribution(0)
                    .run();
            Arrays.setAll(covered, i -> covered[i] + (CLAIMS.get(i).holdsIn(result) ? 1 : 0));
        }
        return IntStream.of(covered).mapToObj(count -> 100.0 * count / seeds).toList();
    }
}
