package dev.ransu.acceptance.frozen;

import static dev.ransu.acceptance.LocalSpark.SPARK;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;

import dev.ransu.Seed;
import dev.ransu.sample.Samplers;
import dev.ransu.spark.Draws;
import dev.ransu.spark.RandomColumns;
import dev.ransu.spark.RansuCatalog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;

class SparkValuesTest {
    @Test
    void areAsRecorded() throws IOException {
        SPARK.conf().set("spark.sql.catalog.frozen", RansuCatalog.class.getName());
        Seed seed = Seed.of(42);
        Column text = col("id").cast("string").as("text");
        Dataset<Row> keyed = SPARK.range(-500, 500, 1, 1)
                .select(col("id"), text)
                .select(
                        RandomColumns.uniform(seed, col("id")).as("uniform of an integer"),
                        RandomColumns.normal(seed, col("text")).as("normal of a string"),
                        expr("frozen.uniform(42, text)").as("SQL uniform of a string"),
                        expr("frozen.normal(42, id)").as("SQL normal of an integer"));
        var lines = new ArrayList<>(digests("", keyed));
        lines.addAll(digests(
                "draws: ", Draws.of(Samplers.normal(0, 1), seed.rng(), 1000).toDataset(SPARK, 2)));
        Frozen.named("values/spark.txt").holds(lines);
    }

    private static List<String> digests(String prefix, Dataset<Row> table) {
        List<Row> rows = table.collectAsList();
        return List.of(table.columns()).stream()
                .map(name -> Digest.of(
                        prefix + name,
                        rows.stream().map(row -> row.<Object>getAs(name)).toList()))
                .toList();
    }
}
