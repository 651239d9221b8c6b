package dev.ransu.cli.generate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Seed;
import dev.ransu.cli.Cli;
import dev.ransu.sample.Sobol;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SobolCommandTest {
    @TempDir
    Path folder;

    /** From {@code scipy.stats.qmc.Sobol(3, scramble=False).random(8)}. */
    @Test
    void writesSciPysPointsOneToALine() {
        Cli.Result result = Cli.line("sobol --dimensions 3");
        assertThat(result.lines()).hasSize(16).startsWith("0.0 0.0 0.0", "0.5 0.5 0.5", "0.75 0.25 0.25");
        assertThat(result.err()).isEmpty();
        assertThat(Cli.line("sobol -d 3 --skip 6 -n 2").lines())
                .containsExactly("0.625 0.125 0.875", "0.125 0.625 0.375");
    }

    @Test
    void theEndingChoosesTheDelimiter() throws IOException {
        Cli.line("sobol -d 2 --skip 2 -n 1 -o", folder.resolve("a.csv")).ok();
        Cli.line("sobol -d 2 --skip 2 -n 1 -o", folder.resolve("a.tsv")).ok();
        assertThat(Files.readString(folder.resolve("a.csv"))).isEqualTo("0.75,0.25\n");
        assertThat(Files.readString(folder.resolve("a.tsv"))).isEqualTo("0.75\t0.25\n");
    }

    /** The output is longer than a block, and its lines cross the pages that threads format. */
    @ParameterizedTest
    @ValueSource(strings = {"--threads 1", "--threads 3 --backend scalar"})
    void everyFormatHoldsTheLibrarysPoints(String options) throws IOException {
        double[] expected = new double[7 * 5000];
        Sobol.of(7).scrambled(Seed.of(42).child("a")).fill(1L << 40, expected);
        String command = "sobol -d 7 -n 5000 --skip 2^40 --seed 42 --stream a " + options;

        List<String> lines = Cli.line(command).lines();
        assertThat(lines).hasSize(5000).allMatch(line -> line.split(" ", -1).length == 7);
        assertThat(lines.stream()
                        .flatMap(line -> Arrays.stream(line.split(" ", -1)))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .isEqualTo(expected);
        assertThat(Cli.line(command + " --format raw").buffer().asDoubleBuffer())
                .isEqualTo(DoubleBuffer.wrap(expected));

        Cli.line(command + " -o", folder.resolve("a.npy")).ok();
        byte[] npy = Files.readAllBytes(folder.resolve("a.npy"));
        assertThat(new String(npy, 0, 128, ISO_8859_1)).contains("'<f8'", "'shape': (5000, 7)");
        assertThat(ByteBuffer.wrap(npy)
                        .position(128)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asDoubleBuffer())
                .isEqualTo(DoubleBuffer.wrap(expected));
    }

    @Test
    void aScrambleWithoutASeedSaysHowToRepeatIt() {
        Cli.Result first = Cli.line("sobol -d 2 --scramble");
        String seed = first.err().strip().replaceFirst(".*--seed ", "");
        assertThat(Cli.line("sobol -d 2 --seed", seed).lines())
                .isEqualTo(first.lines())
                .doesNotContain("0.0 0.0");
    }

    @Test
    void reachesTheLastPoint() {
        assertThat(Cli.line("sobol -d 1 -n 1 --skip 2^52-1").lines()).containsExactly(Double.toString(0x1p-52));
    }

    @Test
    void infoListsTheKernel() {
        assertThat(Cli.line("info").lines()).anyMatch(line -> line.matches(" +quasi +sobol"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -n 4                      | --dimensions
            -d 0                      | 1 to 21201 dimensions, not 0
            -d 21202 --scramble       | 1 to 21201 dimensions, not 21202
            -d 2 -n -1                | --count must not be negative
            -d 2 --skip -1            | --skip must not be negative
            -d 2 --skip 2^52-1 -n 2   | 2pow52 Sobol points
            -d 2 --skip 2^63-1        | 2pow52 Sobol points
            -d 4096 -n 2^52           | below 2pow63
            -d 2 --format npy         | need --count
            -d 2 -o points.jsonl      | does not write .jsonl
            """)
    void refusesBadInput(String options, String cause) {
        Cli.line("sobol " + options).assertRefused(cause);
    }
}
