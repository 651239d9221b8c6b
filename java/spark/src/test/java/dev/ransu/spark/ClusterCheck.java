package dev.ransu.spark;

import static java.util.stream.Collectors.toSet;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.montecarlo.Kernel;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import dev.ransu.spark.example.OptionPrice;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.util.CollectionAccumulator;

/** An application that CI submits to two executor JVMs. Its argument is an empty folder. */
public final class ClusterCheck {
    private static final Seed SEED = Seed.of(42);
    private static final long PATHS = 10_000_003;

    private ClusterCheck() {}

    public static void main(String[] args) throws IOException {
        System.setProperty("ransu.backend", "scalar"); // for this JVM alone
        SparkSession spark = SparkSession.builder().getOrCreate();
        try {
            checkMonteCarlo(spark, args[0]);
            checkRows(spark);
            checkListeningAddresses();
        } finally {
            spark.stop();
        }
    }

    private static void checkMonteCarlo(SparkSession spark, String folder) {
        CollectionAccumulator<Long> processes = spark.sparkContext().collectionAccumulator();
        CollectionAccumulator<String> backends = spark.sparkContext().collectionAccumulator();
        Kernel payoff = OptionPrice.payoff();
        Kernel watched = batch -> {
            if (batch.index() == 1000 && TaskContext.get().attemptNumber() == 0) {
                failOnPurpose(Path.of(folder, "failed"));
            }
            processes.add(ProcessHandle.current().pid());
            backends.add(batch.rng().backend().name());
            payoff.run(batch);
        };
        Result result =
                MonteCarlo.of(SEED, PATHS, watched).run(SparkScheduler.of(spark).partitions(7));

        Set<Long> executors = Set.copyOf(processes.value());
        check(
                executors.size() == 2
                        && !executors.contains(ProcessHandle.current().pid()),
                "two other JVMs did the work");
        check(Set.copyOf(backends.value()).equals(Set.of("NATIVE")), "they used the native backend");
        check(Files.exists(Path.of(folder, "failed")), "a task failed");
        check(Backend.preferred() == Backend.SCALAR, "the driver uses the scalar backend");
        check(result.equals(MonteCarlo.of(SEED, PATHS, payoff).run()), "the result has the bits of the driver's own");
    }

    private static void failOnPurpose(Path evidence) {
        try {
            Files.createFile(evidence);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        throw new IllegalStateException("this task fails on purpose");
    }

    private static void checkRows(SparkSession spark) {
        RealSampler normal = Samplers.normal(0, 1);
        Rng rng = SEED.rng(Algorithm.MT19937);
        spark.sql("SET spark.sql.catalog.ransu = dev.ransu.spark.RansuCatalog");
        List<Row> rows = Draws.of(normal, rng, 30_000)
                .toDataset(spark, 3)
                .withColumn("java", RandomColumns.uniform(SEED, functions.col("id")))
                .withColumn("sql", functions.expr("ransu.uniform(42, id)"))
                .collectAsList();
        check(
                rows.size() == 30_000 && rows.stream().allMatch(row -> row.getDouble(1) == normal.next(rng)),
                "row i is draw i");
        check(rows.stream().allMatch(ClusterCheck::hasItsKeysValue), "each key has its value in Java and SQL");
    }

    private static boolean hasItsKeysValue(Row row) {
        Seed key = SEED.child("uniform").child(row.getLong(0));
        double expected = key.rng(Algorithm.XOSHIRO256_PLUS_PLUS).nextDouble();
        return row.getDouble(2) == expected && row.getDouble(3) == expected;
    }

    private static void checkListeningAddresses() throws IOException {
        Set<String> ours = Stream.concat(
                        Stream.of(ProcessHandle.current()),
                        ProcessHandle.current().descendants())
                .map(process -> "pid=" + process.pid() + ",")
                .collect(toSet());
        try (var sockets = new ProcessBuilder("ss", "-Hltunp").start().inputReader()) {
            List<String> addresses = sockets.lines()
                    .filter(line -> ours.stream().anyMatch(line::contains))
                    .map(line -> line.split(" +", -1)[4])
                    .toList();
            check(
                    !addresses.isEmpty() && addresses.stream().allMatch(address -> address.contains("127.0.0.1")),
                    "everything listens on 127.0.0.1: " + addresses);
        }
    }

    private static void check(boolean condition, String claim) {
        if (!condition) {
            throw new AssertionError("not true: " + claim);
        }
        IO.println("ok: " + claim);
    }
}
