package dev.ransu.bench.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.sum;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import dev.ransu.bench.Beside;
import dev.ransu.sample.Samplers;
import dev.ransu.spark.Draws;
import dev.ransu.spark.RandomColumns;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Rows of standard normals, summed, beside Spark's own {@code randn}. */
@OperationsPerInvocation(SparkRows.ROWS)
public class SparkRows extends SparkSuite {
    static final int ROWS = 1 << 25;
    private static final Seed SEED = Seed.of(42);

    @Benchmark
    @Beside("randn")
    public double dataset() {
        return total(Draws.of(Samplers.normal(0, 1), SEED.rng(Algorithm.XOSHIRO256_PLUS_PLUS), ROWS)
                .toDataset(spark));
    }

    @Benchmark
    @Beside("randn")
    public double keyedColumn() {
        return total(RandomColumns.normal(SEED, col("id")));
    }

    @Benchmark
    @Beside("randn")
    public double keyedSql() {
        return total(expr("ransu.normal(42, id)"));
    }

    @Benchmark
    public double randn() {
        return total(functions.randn(42));
    }

    private double total(Column value) {
        return total(spark.range(ROWS).withColumn("value", value));
    }

    private static double total(Dataset<Row> rows) {
        Row sums =
                rows.agg(sum("value"), sum(col("value").multiply(col("value")))).first();
        require(Math.abs(sums.getDouble(1) / ROWS - 1) < 0.002, "the values have unit variance");
        return sums.getDouble(0);
    }
}
