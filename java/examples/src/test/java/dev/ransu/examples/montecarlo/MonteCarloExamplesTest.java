package dev.ransu.examples.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.montecarlo.Result;
import org.junit.jupiter.api.Test;

class MonteCarloExamplesTest {
    private static final Seed SEED = Seed.of(4);

    @Test
    void theEuropeanCallHasTheBlackScholesPriceAndDelta() {
        Result result = EuropeanCall.simulation(SEED, 0.003).run(Threads.all());
        assertEstimates(result, EuropeanCall.PRICE, 8.9132402437, 0.003);
        assertEstimates(result, EuropeanCall.DELTA, 0.6160692104, 0.0002);
    }

    /** Leaving out today's price would give about 5.04, dozens of standard errors away. */
    @Test
    void theAsianCallHasItsKnownPrice() {
        assertEstimates(AsianCall.simulation(SEED, 4_000_000).run(Threads.all()), 0, 4.93720, 0.004);
    }

    @Test
    void theAsianCallIsTheSameOnAnyThreads() {
        assertThat(AsianCall.simulation(SEED, 50_001).run(Threads.of(7)))
                .isEqualTo(AsianCall.simulation(SEED, 50_001).run());
    }

    @Test
    void theIsingModelHasItsExactEnergy() {
        assertEstimates(Ising.simulation(SEED, 128).run(Threads.all()), 0, -1.4530648528, 0.0012);
    }

    private static void assertEstimates(Result result, int output, double truth, double largestError) {
        assertThat(result.standardError(output)).isLessThanOrEqualTo(largestError);
        assertThat(result.mean(output)).isCloseTo(truth, within(3.5 * result.standardError(output)));
    }
}
