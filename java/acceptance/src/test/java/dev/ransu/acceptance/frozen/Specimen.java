package dev.ransu.acceptance.frozen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Scheduler;
import dev.ransu.sample.Sobol;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.function.ThrowingConsumer;

/**
 * Something that users save. A file's name stands for its content forever, so add specimens and change none.
 *
 * @param save gives today's bytes
 * @param open checks that any release's bytes give it back whole
 */
record Specimen(String file, Callable<byte[]> save, ThrowingConsumer<byte[]> open) {
    private static final String JOB = "uniform and square, 乱数";
    private static final int BATCHES_SAVED = 13;

    static List<Specimen> all() {
        var specimens = new ArrayList<Specimen>();
        EngineValues.ENGINES.forEach(engine -> specimens.add(ofState(engine)));
        MonteCarlo simulation = MonteCarloValues.simulation(12_345).batchSize(100);
        specimens.add(ofCheckpoint("plain", simulation));
        specimens.add(ofCheckpoint(
                "targets", simulation.algorithm(Algorithm.PCG64).targetError(0.004, Double.POSITIVE_INFINITY)));
        specimens.add(ofCheckpoint(
                "antithetic",
                MonteCarloValues.paths(200).batchSize(10).antithetic().covariances(1)));
        // This one is saved in the second stage of its distribution.
        MonteCarlo quasi =
                MonteCarloValues.paths(1 << 15).batchSize(2048).quasi(6).replicates(2);
        specimens.add(ofCheckpoint("quasi", quasi.targetError(1e-9, result -> result.quantile(0, 0.9))));
        specimens.add(ofObject("Result-quasi", quasi.run()));
        specimens.add(ofObject(
                "Result-antithetic", MonteCarloValues.paths(100).antithetic().run()));
        specimens.add(ofObject("BrownianMotion", MonteCarloValues.MOTION));
        specimens.add(ofObject("Sobol", Sobol.of(64).scrambled(Seed.of(42))));
        specimens.add(ofObject("Sampler-ofDensity", DensityValues.gamma()));
        specimens.add(ofObject("Noise", NoiseSpecimens.everyOperator()));
        specimens.add(NoiseSpecimens.written());
        specimens.add(NoiseSpecimens.byHand());
        specimens.add(NoiseSpecimens.fastNoiseLite());
        specimens.add(ofObject("Seed", Seed.of(42).child("loot")));
        specimens.add(
                ofObject("Algorithm", new ArrayList<>(List.of(Algorithm.MT19937, Algorithm.named("lcg:37,1,256")))));
        specimens.add(ofObject("Result", simulation.run()));
        specimens.add(new Specimen(
                "Rng.ser",
                () -> serialize(halfwayThroughAWord(Algorithm.PCG64)),
                bytes -> assertSame((Rng) deserialize(bytes), halfwayThroughAWord(Algorithm.PCG64))));
        SamplerCalls.ALL.stream()
                .map(SamplerCall::factory)
                .distinct()
                .forEach(factory -> specimens.add(
                        ofObject("Sampler-" + factory, firstCallOf(factory).make())));
        return specimens;
    }

    private static SamplerCall firstCallOf(String factory) {
        return SamplerCalls.ALL.stream()
                .filter(call -> call.factory().equals(factory))
                .findFirst()
                .orElseThrow();
    }

    private static Specimen ofState(Algorithm engine) {
        String name = engine.id().replace("+", "-plus").replace("*", "-star").replaceAll("\\W", "-");
        return new Specimen(
                name + ".state",
                () -> halfwayThroughAWord(engine).save(),
                bytes -> assertSame(Rng.restore(bytes), halfwayThroughAWord(engine)));
    }

    private static Rng halfwayThroughAWord(Algorithm engine) {
        Rng rng = Seed.of(2026).rng(engine);
        rng.skipWords(1001);
        if (engine.hasFullWords()) {
            rng.nextInt();
        }
        return rng;
    }

    private static void assertSame(Rng restored, Rng fresh) {
        assertThat(restored.save()).isEqualTo(fresh.save());
        assertThat(restored.doubles(700).toArray()).isEqualTo(fresh.doubles(700).toArray());
    }

    /** A run that was cancelled must resume to the result of one that was not, and repeat no batch. */
    private static Specimen ofCheckpoint(String name, MonteCarlo simulation) {
        Path file = Path.of(name + ".checkpoint");
        MonteCarlo saving = simulation.checkpoint(file, JOB);
        Callable<byte[]> save = () -> {
            Files.deleteIfExists(file);
            var done = new AtomicLong();
            assertThatExceptionOfType(CancellationException.class)
                    .isThrownBy(() ->
                            saving.cancelWhen(() -> done.get() == BATCHES_SAVED).run(counting(done)));
            return Files.readAllBytes(file);
        };
        return new Specimen(file.toString(), save, bytes -> {
            Files.write(file, bytes);
            var afresh = new AtomicLong();
            var resumed = new AtomicLong();
            assertThat(saving.run(counting(resumed))).isEqualTo(simulation.run(counting(afresh)));
            assertThat(resumed).hasValue(afresh.get() - BATCHES_SAVED);
        });
    }

    private static Scheduler counting(AtomicLong batches) {
        return offered -> {
            batches.incrementAndGet();
            return offered.limit(1).run();
        };
    }

    private static Specimen ofObject(String name, Object object) {
        return new Specimen(
                name + ".ser",
                () -> serialize(object),
                bytes -> assertThat(deserialize(bytes)).isEqualTo(object));
    }

    static byte[] serialize(Object object) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        return bytes.toByteArray();
    }

    static Object deserialize(byte[] bytes) throws IOException, ClassNotFoundException {
        try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return in.readObject();
        }
    }

    @Override
    public String toString() {
        return file;
    }
}
