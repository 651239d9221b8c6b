package dev.ransu.spark;

import static dev.ransu.spark.LocalSpark.SPARK;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.lit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import dev.ransu.sample.Samplers;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RandomColumnsTest {
    private static final Seed SEED = Seed.of(42);

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 8})
    void aKeyHasItsValueUnderAnyPartitioningAndOrderInJavaAndSql(int partitions) {
        List<Row> rows = SPARK.range(-500, 500)
                .repartition(partitions)
                .sortWithinPartitions(col("id").desc())
                .select(
                        col("id"),
                        RandomColumns.uniform(SEED, col("id")),
                        expr("ransu.uniform(42, id)"),
                        RandomColumns.normal(SEED, col("id")),
                        expr("ransu.normal(42, id)"))
                .collectAsList();
        assertThat(rows).hasSize(1000).allSatisfy(row -> {
            double uniform = uniform(SEED, parent -> parent.child(row.getLong(0)));
            double normal = Samplers.normal(0, 1)
                    .next(SEED.child("normal").child(row.getLong(0)).rng(Algorithm.XOSHIRO256_PLUS_PLUS));
            assertThat(List.of(row.get(1), row.get(2), row.get(3), row.get(4)))
                    .containsExactly(uniform, uniform, normal, normal);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"TINYINT", "SMALLINT", "INT"})
    void theWidthOfAnIntegerDoesNotMatter(String type) {
        double expected = uniform(SEED, parent -> parent.child(-7));
        assertThat(javaAndSql("CAST(id - 7 AS " + type + ")")).containsExactly(expected, expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"7", "", " Ünï 乱数 🎲"})
    void aStringIsTakenExactlyAsItIs(String key) {
        double expected = uniform(SEED, parent -> parent.child(key));
        assertThat(javaAndSql("IF(id = 0, '" + key + "', '')")).containsExactly(expected, expected);
    }

    /** Spark's own DISTINCT says which of these are equal. The last two are not UTF-8. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "UTF8_BINARY",
                "UTF8_BINARY_RTRIM",
                "UTF8_LCASE",
                "UTF8_LCASE_RTRIM",
                "UNICODE",
                "UNICODE_CI_AI_RTRIM",
                "tr_CI"
            })
    void stringsShareAValueExactlyWhenTheirCollationCallsThemEqual(String collation) {
        Dataset<Row> keys = SPARK.sql("""
                SELECT k COLLATE %s AS k FROM VALUES (''), (' '), ('a'), ('A'), ('a '), ('A  '), (' a'), ('b'), ('e'), ('é'), ('É'),
                  ('e\u0301'), ('i'), ('I'), ('ı'), ('İ'), ('σ'), ('ς'), ('Σ'), ('ß'), ('ss'), ('乱数'), ('数乱'), ('\uFFFD'),
                  (CAST(X'FE' AS STRING)), (CAST(X'FF' AS STRING)) AS t(k)""".formatted(collation));
        List<Row> groups = keys.withColumn("java", RandomColumns.uniform(SEED, col("k")))
                .groupBy("k")
                .agg(expr("array_union(collect_set(java), collect_set(ransu.uniform(42, k)))"))
                .collectAsList();
        assertThat(groups)
                .hasSizeGreaterThan(10)
                .allSatisfy(group -> assertThat(group.getList(1)).hasSize(1));
        assertThat(groups).extracting(group -> group.getList(1)).doesNotHaveDuplicates();
    }

    @Test
    void aStringThatIsItsOwnCollationKeyHasThePlainValue() {
        double expected = uniform(SEED, parent -> parent.child("paris"));
        assertThat(javaAndSql("IF(id = 0, 'Paris  ', '') COLLATE UTF8_LCASE_RTRIM"))
                .containsExactly(expected, expected);
    }

    @Test
    void aColumnIsNamedAfterItsKeyAndRunsOneFunctionOfIt() {
        Dataset<Row> values = SPARK.range(1).select(RandomColumns.normal(SEED, col("id")));
        assertThat(values.columns()).containsExactly("ransu.normal(id)");
        assertThat(values.queryExecution().optimizedPlan().toString()).doesNotContain("CASE", "typeof", "cast");
    }

    @Test
    void theCatalogDescribesItsFunctions() throws AnalysisException {
        assertThat(SPARK.catalog().getFunction("ransu.normal").description()).startsWith("normal(seed, key)");
    }

    @Test
    void argumentsInSqlMayBeNamed() {
        Row row = SPARK.range(7, 8)
                .selectExpr("ransu.uniform(key => id, SEED => 42)", "ransu.uniform(42, key => 7)")
                .first();
        double expected = uniform(SEED, parent -> parent.child(7));
        assertThat(List.of(row.get(0), row.get(1))).containsExactly(expected, expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"NULL", "NULLIF(id, 0)", "NULLIF(CAST(id AS STRING), '0')"})
    void aNullKeyGivesNull(String key) {
        assertThat(javaAndSql(key)).containsExactly(null, null);
    }

    @Test
    void aSeedInSqlMayBeTextOrNullOrChangeFromRowToRow() {
        Seed child = SEED.child("noise");
        List<Row> rows = SPARK.range(0, 3, 1, 1)
                .selectExpr("ransu.UNIFORM('" + child + "', id)", "ransu.uniform(id, 'a')", "ransu.uniform(NULL, id)")
                .collectAsList();
        LongStream.range(0, 3).forEach(id -> {
            Row row = rows.get((int) id);
            assertThat(row.getDouble(0)).isEqualTo(uniform(child, parent -> parent.child(id)));
            assertThat(row.getDouble(1)).isEqualTo(uniform(Seed.of(id), parent -> parent.child("a")));
            assertThat(row.isNullAt(2)).isTrue();
        });
    }

    @Test
    void theUniformAndTheNormalOfOneKeyAreUnrelated() {
        Row row = SPARK.sql("SELECT corr(u, n), corr(u, abs(n)), avg(u), stddev(n) FROM"
                        + " (SELECT ransu.uniform(42, id) u, ransu.normal(42, id) n FROM range(40000))")
                .first();
        assertThat(row.getDouble(0)).isBetween(-0.02, 0.02);
        assertThat(row.getDouble(1)).isBetween(-0.02, 0.02);
        assertThat(row.getDouble(2)).isBetween(0.494, 0.506);
        assertThat(row.getDouble(3)).isBetween(0.985, 1.015);
    }

    @Test
    void rowsCanBeGroupedByAFunction() {
        List<Row> groups = SPARK.sql("SELECT ransu.uniform(1, id) < 0.5, count(*) FROM range(100)"
                        + " GROUP BY ransu.uniform(1, id) < 0.5")
                .collectAsList();
        assertThat(groups).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ransu.uniform(42, 1.5D)   | the key must be an integer or a string, not DOUBLE
            ransu.normal(true, 1)     | the seed must be an integer or a string, not BOOLEAN
            ransu.normal(42)          | `key` is required
            ransu.normal(42, id => 1) | argument named `id`
            ransu.gamma(42, 1)        | gamma
            """)
    void sqlRefusesABadCallBeforeAnyJobRuns(String call, String message) {
        assertThatThrownBy(() -> SPARK.sql("SELECT " + call))
                .isInstanceOf(AnalysisException.class)
                .hasMessageContaining(message);
    }

    @Test
    void javaNamesAKeyOfTheWrongType() {
        Column column = RandomColumns.uniform(SEED, lit(1.5));
        assertThatThrownBy(() -> SPARK.range(1).select(column).collectAsList())
                .hasRootCauseMessage("the key must be an integer or a string, not Double: cast it to BIGINT or STRING");
    }

    private static Object[] javaAndSql(String key) {
        Row row = SPARK.range(0, 1, 1, 1)
                .select(RandomColumns.uniform(SEED, expr(key)), expr("ransu.uniform(42, " + key + ")"))
                .first();
        return new Object[] {row.get(0), row.get(1)};
    }

    private static double uniform(Seed seed, UnaryOperator<Seed> key) {
        return key.apply(seed.child("uniform"))
                .rng(Algorithm.XOSHIRO256_PLUS_PLUS)
                .nextDouble();
    }
}
