package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.SEED;
import static dev.ransu.montecarlo.Kernels.assertRefused;
import static dev.ransu.montecarlo.Kernels.call;
import static dev.ransu.montecarlo.Kernels.ofUniform;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Version 1 checkpoints, written from their layout. The acceptance tests open files that 0.1.0 itself wrote. */
class MigrationTest {
    private static final int BATCH_SIZE = 100;
    private static final String NAME = "old";

    private Path file;

    @BeforeEach
    void chooseFile(@TempDir Path folder) {
        file = folder.resolve("run.checkpoint");
    }

    private static MonteCarlo fresh(long batches, Kernel kernel) {
        return MonteCarlo.of(SEED, batches * BATCH_SIZE, kernel).batchSize(BATCH_SIZE);
    }

    private MonteCarlo resuming(long batches, Kernel kernel) {
        return fresh(batches, kernel).checkpoint(file, NAME);
    }

    private void save(long batches, Kernel kernel, double target) throws IOException {
        Settings settings = new Settings(kernel, SEED, Long.MAX_VALUE);
        settings.batchSize = BATCH_SIZE;
        double[] sums = new Batches(settings.job(), Stage.NONE, 0, batches)
                .run().subtrees().stream()
                        .map(Subtree::moments)
                        .flatMapToDouble(moments ->
                                Arrays.stream(new double[] {moments.mean(0), moments.squaredDeviations()[0]}))
                        .toArray();
        write(batches, target, sums);
    }

    private void write(long batches, double target, double... sums) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeBytes("RANSU-MC");
        out.writeInt(1);
        for (String text : List.of(NAME, SEED.toString(), "xoshiro256++")) {
            out.writeUTF(text);
        }
        out.writeInt(BATCH_SIZE);
        out.writeInt(1);
        out.writeDouble(target);
        out.writeLong(batches);
        for (double sum : sums) {
            out.writeDouble(sum);
        }
        CRC32C crc = new CRC32C();
        crc.update(bytes.toByteArray());
        out.writeInt((int) crc.getValue());
        Files.write(file, bytes.toByteArray());
    }

    @ParameterizedTest
    @CsvSource({"1, 100.000001", "13, 100.000001", "256, 100.000001", "4100, 100.000001", "8192, 120", "8192, 95"})
    void aChangedKernelIsRefusedAndTheSameOneGoesOn(long batches, double strike) throws IOException {
        save(batches, call(100), 0);
        assertRefused(resuming(8200, call(strike)), file, "the kernel has changed");
        assertThat(resuming(8200, call(100)).run())
                .isEqualTo(fresh(8200, call(100)).run());
        assertRefused(resuming(9000, call(100.000001)), file, "the kernel has changed");
    }

    @Test
    void whatVersion1LacksIsRefusedWithItsCause() throws IOException {
        save(13, call(100), 0);
        assertRefused(resuming(20, call(100)).distribution(0), file, "its list of distributions is [], not [0]");
        assertRefused(resuming(20, call(100)).antithetic(), file, "its sampling is pseudo-random");
    }

    @Test
    void aLongRunIsNotRepeated() throws IOException {
        long batches = 1L << 40;
        write(batches, 0, 0.5, batches * BATCH_SIZE / 12.0);
        AtomicLong computed = new AtomicLong();
        Result result = resuming(batches, batch -> {
                    computed.incrementAndGet();
                    batch.rng().fill(batch.output());
                })
                .run();
        assertThat(result.mean()).isEqualTo(0.5);
        assertThat(computed).hasValue(64);
    }

    @Test
    void rareEventsHeavyTailsAndTrendsAreNotTakenForAChange() throws IOException {
        for (Kernel kernel : List.<Kernel>of(
                ofUniform(u -> u < 3e-6 ? 1 : 0),
                ofUniform(u -> u < 3e-4 ? 1 : 0),
                ofUniform(u -> 1 / ((1 - u) * (1 - u))),
                ofUniform(u -> (u + 0.3) - u),
                batch -> Arrays.fill(batch.output(), (double) batch.index()))) {
            save(8192, kernel, 0);
            assertThat(resuming(8200, kernel).run())
                    .isEqualTo(fresh(8200, kernel).run());
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.01})
    void aRunThatRightlyMetItsTargetGivesItsResultAgain(double target) throws IOException {
        Result result = fresh(1 << 20, call(100)).targetError(target).run();
        save(result.samples() / BATCH_SIZE, call(100), target);
        assertThat(resuming(1 << 20, call(100)).targetError(target).run()).isEqualTo(result);
    }

    @Test
    void aRunThatStoppedTooSoonGoesOn() throws IOException {
        Kernel rare = ofUniform(u -> u < 1e-3 ? 1 : 0);
        save(16, rare, 0.1);
        Result result = resuming(1 << 20, rare).targetError(0.1).run();
        assertThat(result).isEqualTo(fresh(1 << 20, rare).targetError(0.1).run());
        assertThat(result.samples()).isGreaterThan(100_000);
    }

    /** The sums are those that unscaled arithmetic gives. */
    @ParameterizedTest
    @CsvSource({"1e153, 0, Infinity", "1e308, NaN, NaN", "1e-170, 1e-172, 0"})
    void sumsThatOverflowedOrUnderflowedAreComputedAgain(double size, double mean, double squares) throws IOException {
        Kernel kernel = ofUniform(u -> u < 0.5 ? size : -size);
        write(32, 0, mean, squares);
        assertThat(resuming(40, kernel).run()).isEqualTo(fresh(40, kernel).run());
    }
}
