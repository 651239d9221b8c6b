package dev.ransu.examples.montecarlo;

import dev.ransu.BulkMath;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.montecarlo.Batch;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;

/**
 * Measures the tail of a year's loss on 100 loans, in Vasicek's one-factor Gaussian model.
 *
 * <p>A borrower's assets are a standard normal, made of a factor that all share and a part of the borrower's own. The
 * whole loan is lost when they fall below a threshold. The exposures are 1 to 100, and take the four grades in turn.
 */
public final class CreditPortfolio {
    static final int LOSS = 0;
    static final int EXCEEDS_CAPITAL = 1;
    static final double LEVEL = 0.999;

    private static final int LOANS = 100;
    private static final double[] DEFAULT_PROBABILITY_BY_GRADE = {0.005, 0.01, 0.02, 0.04};
    private static final double CORRELATION = 0.2;
    private static final double CAPITAL = 1000;

    private CreditPortfolio() {}

    /** Prints the estimates. */
    public static void main(String[] args) {
        Result result = simulation(Seed.of(1), 4).run(Threads.all());
        Report.print("mean loss", result.estimate(LOSS), 96.125);
        Report.print("99.9% value at risk", result.quantile(LOSS, LEVEL), 1138);
        Report.print("99.9% expected shortfall", result.expectedShortfall(LOSS, LEVEL), 1355.9229);
        Report.print("probability of a loss above the capital", result.probability(EXCEEDS_CAPITAL), 0.0019144);
        System.out.printf("from %,d scenarios%n", result.samples());
    }

    /** Returns a simulation that stops when the value at risk has this standard error. */
    static MonteCarlo simulation(Seed seed, double valueAtRiskError) {
        return MonteCarlo.of(seed, Long.MAX_VALUE, CreditPortfolio::simulate)
                .outputs(2)
                .distribution(LOSS)
                .targetError(valueAtRiskError, result -> result.quantile(LOSS, LEVEL));
    }

    private static void simulate(Batch batch) {
        double[] factor = batch.scratch();
        double[] own = batch.scratch();
        double[] loss = batch.output(LOSS);
        batch.normals(factor);
        for (int loan = 0; loan < LOANS; loan++) {
            int grade = loan % DEFAULT_PROBABILITY_BY_GRADE.length;
            batch.normals(own);
            addDefaults(loan + 1, DEFAULT_PROBABILITY_BY_GRADE[grade], factor, own, loss);
        }

        double[] exceeds = batch.output(EXCEEDS_CAPITAL);
        for (int i = 0; i < loss.length; i++) {
            exceeds[i] = loss[i] > CAPITAL ? 1 : 0;
        }
    }

    private static void addDefaults(double exposure, double probability, double[] factor, double[] own, double[] loss) {
        double threshold = BulkMath.inverseNormalCdf(probability);
        for (int i = 0; i < loss.length; i++) {
            double assets = Math.sqrt(CORRELATION) * factor[i] + Math.sqrt(1 - CORRELATION) * own[i];
            if (assets < threshold) {
                loss[i] += exposure;
            }
        }
    }
}
