package dev.ransu.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ransu.cli.Cli;
import dev.ransu.cli.option.Distribution;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class HistogramTest {
    static final List<String> EXAMPLES = List.of(
            "uniform:-1,3,open",
            "normal:1.5,3",
            "normal-inverse-cdf",
            "box-muller:2,0.5",
            "lognormal:0,0.7",
            "exponential:2",
            "gamma:0.01",
            "gamma:1e9,3",
            "beta:2,3",
            "beta:0.01,0.01",
            "triangular:0,1,4",
            "irwin-hall",
            "sphere:2",
            "sphere:7",
            "disc",
            "multivariate-normal:1,2,4,1,1,9",
            "ints:-3,1000",
            "ints-inclusive:1,6",
            "longs:0,2^62",
            "longs-inclusive:5,6",
            "poisson:4",
            "poisson:1e9",
            "binomial:100,0.3",
            "bernoulli",
            "event:2,0.1",
            "weighted:1,0,5,2",
            "permutation:3",
            "shuffle:10",
            "without-replacement:1000,3");

    @ParameterizedTest
    @FieldSource("EXAMPLES")
    void eachSamplerFitsItsDensity(String distribution) {
        assertThat(Lab.run("histogram --seed 1 --count 1e5 --dist", distribution)
                        .ok()
                        .out())
                .contains("Verdict: The sample fits its distribution");
    }

    @Test
    void theExamplesCoverEveryDistribution() {
        assertThat(EXAMPLES.stream().map(HistogramTest::name))
                .containsAll(
                        Distribution.usages().stream().map(HistogramTest::name).toList());
    }

    private static String name(String distribution) {
        return distribution.replaceFirst(":.*", "");
    }

    @Test
    void countsTheValuesThatGenerateWrites() {
        List<String> values =
                Cli.line("generate --dist normal --seed 7 --count 10000").lines();
        JsonNode mass =
                Lab.json("histogram --dist normal --seed 7 --count 10000").get("mass");
        for (JsonNode row : mass) {
            assertThat(values)
                    .filteredOn(value -> Math.abs(Double.parseDouble(value))
                            > row.get("sigmas").asInt())
                    .hasSize(row.get("countBeyond").asInt());
        }
        assertThat(mass).hasSize(6);
    }

    @Test
    void aBadEngineSpoilsTheFit() {
        assertThat(Lab.run("histogram --dist box-muller --engine lcg:5,1,2^64 --seed 1 --count 1e5")
                        .ok()
                        .out())
                .contains("Verdict: The sample does not fit");
    }

    @Test
    void aSumOfUniformsIsExactToItsEnds() {
        // Up to 1, the chance is the volume of a simplex: x^n / n!.
        var law = Laws.of(Distribution.parse("irwin-hall:12"));
        assertThat(law.atMost(1) * 479_001_600).isCloseTo(1, within(1e-14));
        assertThat(law.above(11) * 479_001_600).isCloseTo(1, within(1e-14));
        assertThat(law.atMost(6)).isCloseTo(0.5, within(1e-15));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--count 5 | --dist",
                "--dist normal:3,0 | only one value",
                "--dist bernoulli:1 | standard deviation above 0",
                "--dist poisson:1e12 | up to 1e9",
                "--dist irwin-hall:5000 | up to 1000 terms",
                "--dist longs:2^60,2^60+9 | cannot tell",
                "--dist shuffle:1e6 | up to 65536 values",
                "--dist normal --count 1e11 | --count",
                "--dist normal --bins 1 | number of bins"
            })
    void refusesWhatHasNoHistogram(String options, String cause) {
        Lab.run("histogram " + options).assertRefused(cause);
    }
}
