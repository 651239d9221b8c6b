package dev.ransu.cli.compare;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.cli.Cli;
import dev.ransu.cli.compare.Comparison.Standing;
import dev.ransu.cli.compare.Stopwatch.Rate;
import dev.ransu.lab.Screen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class CompareTest {
    static final List<String> DEFAULTS = Contenders.DEFAULTS;

    private static final Comparison EXAMPLE = new Comparison(
            new Machine("Chip, \"fast\"", 2, "Linux amd64", "VM 25", "AVX2", "256-bit vectors"),
            List.of(
                    new Standing(
                            "lcg:5,1,8",
                            "scalar",
                            new Rate(2.5e8, 1e6),
                            new Rate(1e9, 2e7),
                            List.of("pairs", "repeats")),
                    new Standing("jdk:Random", null, new Rate(1e8, 0), new Rate(2e8, 3e5), List.of())));

    @Test
    @Tag("slow")
    void timesInForksAndWritesEveryForm(@TempDir Path folder) throws IOException {
        Path chart = folder.resolve("a.png");
        Path csv = folder.resolve("a.csv");
        Cli.Result run = Cli.line("compare --engine pcg32 --backend vector --seconds 0.05 --json -o", chart, "-o", csv);

        JsonNode result = new ObjectMapper().readTree(run.ok().out());
        assertThat(result.at("/machine/jvm").asText())
                .contains(Runtime.version().toString());
        assertThat(result.at("/machine/cpu").asText()).isNotBlank();
        assertThat(result.get("results")).singleElement().satisfies(row -> {
            assertThat(row.get("backend").asText()).isEqualTo("vector");
            assertThat(row.at("/single/mean").asDouble()).isPositive();
            assertThat(row.at("/bulk/deviation").asDouble()).isPositive();
            assertThat(row.get("screen").asText()).isEqualTo("pass");
        });
        assertThat(csv).content().hasLineCount(2);
        assertThat(ImageIO.read(chart.toFile()).getWidth()).isGreaterThan(400);
    }

    @Test
    @Tag("slow")
    void theScreenFailsOnlyTheLcgsOfTheDefaultSet() {
        assertThat(DEFAULTS)
                .filteredOn(name -> !CompareCommand.faults(name).isEmpty())
                .containsExactly("jdk:Random", "lcg:1664525,1013904223,2^32", "randu");
    }

    @Test
    void theScreenFailsLeftAlignedRandu() {
        // From the state 2x, this LCG gives RANDU's outputs from x, shifted left by one bit.
        Rng aligned = Rng.ofSeed(Algorithm.named("lcg:65539,0,2^32"), 2);
        assertThat(Screen.of(aligned).checks())
                .filteredOn(check -> check.verdict().isFault())
                .extracting(Screen.Check::name)
                .contains("triples");
    }

    @ParameterizedTest
    @FieldSource("DEFAULTS")
    void whatIsTimedInBulkIsWhatIsTimedSingly(String name) {
        double[] bulk = draws(name).bulk();
        assertThat(bulk)
                .isEqualTo(DoubleStream.generate(draws(name)::single)
                        .limit(DrawBenchmark.BULK)
                        .toArray());
        assertThat(DoubleStream.of(bulk).average().orElseThrow()).isBetween(0.49, 0.51);
    }

    private static DrawBenchmark draws(String name) {
        DrawBenchmark draws = new DrawBenchmark();
        draws.name = Contenders.spelling(name);
        draws.backend = Backend.preferred();
        draws.create();
        return draws;
    }

    @Test
    void theTableGivesMillionsAndNamesTheFaults() {
        assertThat(EXAMPLE.table().replaceAll(" +", " "))
                .contains("lcg:5,1,8 scalar 250.0 +- 1.0 1000.0 +- 20.0 FAIL: pairs, repeats")
                .contains("jdk:Random - 100.0 +- 0.0 200.0 +- 0.3 pass", "CPU: Chip", "JVM: VM 25");
    }

    @Test
    void theCsvQuotesCommasAndRecordsTheMachine() throws IOException {
        assertThat(EXAMPLE.csv().lines())
                .startsWith(
                        "generator,backend,singlePerSecond,singleDeviation,bulkPerSecond,bulkDeviation,screen,faults,cpu,jvm",
                        "\"lcg:5,1,8\",scalar,250000000,1000000,1000000000,20000000,fail,pairs;repeats,"
                                + "\"Chip, \"\"fast\"\"\",\"VM 25\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--engine pcg32 mt | unknown engine 'mt'",
                "--engine jdk:Nope | jdk:SplittableRandom",
                "--engine commons:Nope | commons:MT",
                "--backend gpu | scalar",
                "--seconds 0 | from 0.05 to 600",
                "--json --format csv | only one",
                "-o speed.xlsx | FILE.png",
                "-o absent/speed.csv | no such file or folder"
            })
    void refusesBadInputBeforeTimingAnything(String options, String cause) {
        Cli.line("compare " + options).assertRefused(cause);
    }
}
