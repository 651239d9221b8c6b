package dev.ransu.bench.spark;

import dev.ransu.Backend;
import dev.ransu.bench.Suite;
import org.apache.spark.sql.SparkSession;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A session on one core. An invocation is a whole job, planning and scheduling included. */
@State(Scope.Benchmark)
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 5, time = 1)
public abstract class SparkSuite extends Suite {
    SparkSession spark;

    @Setup
    public void start() {
        require(Backend.preferred() == Backend.NATIVE, "the native backend runs");
        spark = SparkSession.builder()
                .master("local[1]")
                .config("spark.ui.enabled", false)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.sql.catalog.ransu", "dev.ransu.spark.RansuCatalog")
                .getOrCreate();
    }

    @TearDown
    public void stop() {
        spark.stop();
    }
}
