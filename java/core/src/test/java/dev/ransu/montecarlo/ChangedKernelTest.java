package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.SEED;
import static dev.ransu.montecarlo.Kernels.assertRefused;
import static dev.ransu.montecarlo.Kernels.call;
import static dev.ransu.montecarlo.Kernels.ofUniform;
import static dev.ransu.montecarlo.Kernels.option;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChangedKernelTest {
    private static final String CHANGED = "the kernel has changed";

    private Path file;

    @BeforeEach
    void chooseFile(@TempDir Path folder) {
        file = folder.resolve("run.checkpoint");
    }

    private MonteCarlo saving(long samples, int batchSize, Kernel kernel) {
        return MonteCarlo.of(SEED, samples, kernel).batchSize(batchSize).checkpoint(file, "option");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4096, 100_000})
    void anotherStrikeIsRefusedHoweverNear(int batchSize) throws IOException {
        saving(100_000, batchSize, call(100)).run();
        for (double strike : new double[] {120, 100.01, 100 + 1e-7}) {
            assertRefused(saving(100_000, batchSize, call(strike)), file, CHANGED);
            assertRefused(saving(200_000, batchSize, call(strike)), file, CHANGED);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4096})
    void aBumpThatTouchesFewSamplesIsRefused(int batchSize) throws IOException {
        DoubleFunction<Kernel> digital = strike -> option(StrictMath::exp, spot -> spot > strike ? 1 : 0);
        saving(600_000, batchSize, digital.apply(100)).run();
        assertRefused(saving(600_000, batchSize, digital.apply(100.01)), file, CHANGED);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, -1})
    void aChangeToAnOutputThatVariedOnlyOnceIsRefused(double size) throws IOException {
        DoubleFunction<Kernel> rare = loss -> batch -> {
            batch.rng().fill(batch.output(0));
            Arrays.setAll(batch.output(1), i -> (batch.output(0)[i] + 0.3) - batch.output(0)[i]);
            batch.output(1)[5] += batch.index() == 777 ? loss : 0;
        };
        MonteCarlo same = saving(10_240, 10, rare.apply(size)).outputs(2);
        assertThat(same.run(Threads.of(3))).isEqualTo(same.run());
        assertRefused(saving(20_000, 10, rare.apply(size * 1.000001)).outputs(2), file, "output 1");
    }

    @Test
    void aChangeToARareJumpAmongCommonVariationIsRefused() throws IOException {
        DoubleFunction<Kernel> jumping = size -> batch -> {
            batch.rng().fill(batch.output());
            batch.output()[0] += batch.index() == 777 ? size : 0;
        };
        saving(100_000, 100, jumping.apply(20)).run();
        assertRefused(saving(200_000, 100, jumping.apply(21)), file, "batch 777");
    }

    @Test
    void aChangeOfSpreadAloneIsRefused() throws IOException {
        DoubleFunction<Kernel> antithetic = size -> batch -> {
            batch.output()[0] = size * batch.rng().nextDouble();
            batch.output()[1] = -batch.output()[0];
        };
        saving(1000, 2, antithetic.apply(1)).run();
        assertRefused(saving(1000, 2, antithetic.apply(1.001)), file, "deviation");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-200, 1e200})
    void tinyAndHugeSamplesResumeAndAreToldApart(double size) throws IOException {
        Kernel kernel = ofUniform(u -> u * size);
        saving(1300, 100, kernel).run();
        assertRefused(saving(1300, 100, ofUniform(u -> u * size * 1.0001)), file, CHANGED);
        assertThat(saving(2900, 100, kernel).run())
                .isEqualTo(MonteCarlo.of(SEED, 2900, kernel).batchSize(100).run());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4096})
    void anotherMachinesExpStillResumes(int batchSize) {
        saving(100_000, batchSize, call(100)).run();
        Kernel twoUlpsUp = option(x -> Math.nextUp(Math.nextUp(StrictMath.exp(x))), spot -> Math.max(spot - 100, 0));
        Result resumed = saving(200_000, batchSize, twoUlpsUp).run();
        assertThat(resumed.samples()).isEqualTo(200_000);
        assertThat(resumed.mean()).as("Black and Scholes").isCloseTo(10.4506, within(4 * resumed.standardError()));
    }

    @Test
    void theFileDoesNotDependOnHowTheWorkWasCut() throws IOException {
        MonteCarlo simulation = saving(12_345, 10, call(150));
        simulation.run(Kernels.roundsOf(1));
        byte[] expected = Files.readAllBytes(file);
        Files.delete(file);
        saving(5000, 10, call(150)).run(Threads.of(3));
        simulation.run(offered -> offered.split(7).reversed().stream()
                .map(Batches::run)
                .reduce((right, left) -> left.followedBy(right))
                .orElseThrow());
        assertThat(file).hasBinaryContent(expected);
    }
}
