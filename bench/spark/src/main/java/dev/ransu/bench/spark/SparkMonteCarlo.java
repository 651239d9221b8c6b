package dev.ransu.bench.spark;

import dev.ransu.Seed;
import dev.ransu.bench.Beside;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;
import dev.ransu.spark.SparkScheduler;
import dev.ransu.spark.example.OptionPrice;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The example's option price on one Spark core, beside the same run on the calling thread. */
@OperationsPerInvocation(SparkMonteCarlo.PATHS)
public class SparkMonteCarlo extends SparkSuite {
    static final int PATHS = 1 << 29;

    private final MonteCarlo simulation = MonteCarlo.of(Seed.of(42), PATHS, OptionPrice.payoff());

    @Benchmark
    @Beside("local")
    public Result onSpark() {
        return checked(simulation.run(SparkScheduler.of(spark)));
    }

    @Benchmark
    public Result local() {
        return checked(simulation.run());
    }

    private static Result checked(Result price) {
        require(Math.abs(price.mean() - 10.450584) < 0.005, "the price is that of Black and Scholes");
        return price;
    }
}
