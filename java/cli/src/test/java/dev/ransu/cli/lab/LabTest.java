package dev.ransu.cli.lab;

import static dev.ransu.cli.lab.Lab.json;
import static dev.ransu.cli.lab.Lab.longs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ransu.Algorithm;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabTest {
    @TempDir
    Path folder;

    @Test
    void latticeGivesTheNormalTheSpacingAndTheCountedPlanes() {
        JsonNode small = json("lattice --engine lcg:37,1,256 --dim 2 --divisions 2");
        assertThat(longs(small.get("normal"))).containsExactly(-3L, 7L);
        assertThat(small.get("spacing").asDouble()).isCloseTo(1 / Math.sqrt(58), within(1e-16));
        assertThat(small.get("planes").asLong()).isEqualTo(9);
        assertThat(small.get("planesExact").asBoolean()).isTrue();
        assertThat(longs(small.get("cells"))).containsExactly(69L, 59L, 59L, 69L);

        assertThat(Lab.run("lattice --engine randu --dim 3").ok().out())
                .contains("(9, -6, 1)", "too-uneven", "Verdict: All triples lie on 15 planes", "poor");
    }

    @Test
    void aGoodMultiplierDoesNotVouchForAShortCycle() {
        assertThat(json("lattice --engine lcg:69069,0,2^32 --seed 1 --count 100")
                        .get("verdict")
                        .asText())
                .isEqualTo("good");
        assertThat(Lab.run("lattice --engine lcg:69069,0,2^32 --seed 2^28").ok().out())
                .contains("poor whatever its merit, as the cycle visits only 4 of the");
    }

    @Test
    void anLcgsNumbersMayBeSpelledLikeAnyOthers() {
        // x' = 1 - x, which undoes itself.
        assertThat(json("period --engine lcg:2^64-1,1,2^64").get("period").asInt())
                .isEqualTo(2);
        Lab.run("reseed --engine lcg:3,x,8").assertRefused("increment, 'x', is not a whole number");
    }

    @Test
    void latticeMarksABoundAsOne() {
        String line = "lattice --engine lcg:6364136223846793005,1,2^64 --dim 3 --count 1000";
        assertThat(json(line).get("planesExact").asBoolean()).isFalse();
        assertThat(Lab.run(line).ok().out()).contains("an upper bound", "at most");
    }

    @Test
    void latticeCountsCellsForAnyEngine() {
        JsonNode result = json("lattice --engine mt19937 --dim 5 --divisions 3 --count 50000");
        assertThat(result.get("planes").isNull()).isTrue();
        assertThat(longs(result.get("cells"))).hasSize(243);
        assertThat(longs(result.get("cells")).stream().mapToLong(n -> n).sum()).isEqualTo(50_000);
        assertThat(result.get("verdict").asText()).isEqualTo("plausible");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--engine lcg:37,1,256 | 256 | full",
                "--engine lcg:3,1,256 --seed 0 | 128 | partial",
                "--engine lcg:1,37,50 | 50 | full",
                "--engine lcg:2,0,8 | 1 | partial",
                "--engine lcg:6364136223846793005,1,2^64 | 18446744073709551616 | full",
                "--engine randu | 536870912 | partial",
                "--engine minstd-rand | 2147483646 | partial",
                "--engine xorshift32 | 4294967295 | full",
                "--shifts 13/17/15 | 4294967295 | full",
                "--engine xorshift32 --shifts 1,1,1 --seed 2^31 | 32 | partial",
                "--engine xorshift128+ | 340282366920938463463374607431768211455 | published",
                "--engine mt19937 | 2^19937 - 1 | published"
            })
    void periodIsExact(String options, String period, String verdict) {
        JsonNode result = json("period " + options);
        assertThat(result.get("period").asText()).isEqualTo(period);
        assertThat(result.get("verdict").asText()).isEqualTo(verdict);
    }

    @Test
    void periodExplainsItselfForEveryEngine() {
        assertThat(Lab.run("period --engine lcg:1103515245,12345,2^32").ok().out())
                .contains("gcd(12345, 4294967296) = 1", "Odd and even alternate");
        assertThat(Lab.run("period --engine lcg:3,1,256").ok().out()).contains("a - 1 = 2 is no multiple of 4");
        for (Algorithm engine : Algorithm.all()) {
            assertThat(Lab.run("period --engine", engine).ok().out()).contains("Verdict: ");
        }
    }

    @ParameterizedTest
    @CsvSource({"lattice", "reseed", "first-repeat"})
    void theExperimentsTakeAnEngineThatIsNoLcgAndLacksFullWords(String tool) {
        assertThat(Lab.run(tool + " --engine mrg32k3a").ok().out()).contains("Verdict: ");
    }

    @Test
    void birthdayAnswersBothQuestions() {
        JsonNode chance = json("birthday --draws 10000 --bits 32");
        assertThat(chance.get("probability").asDouble()).isCloseTo(0.011572889986, within(1e-12));
        assertThat(chance.get("approximateProbability").asDouble()).isCloseTo(0.011572881057, within(1e-12));
        assertThat(chance.get("expectedPairs").asDouble()).isEqualTo(10_000 * 9999 / 0x1p33);
        assertThat(json("birthday --draws 2 --space 2^128").get("probability").asDouble())
                .isEqualTo(0x1p-128);

        JsonNode inverse = json("birthday --space 3600 --probability 0.5");
        assertThat(inverse.get("draws").asInt()).isEqualTo(71);
        assertThat(inverse.get("approximateDraws").asInt()).isEqualTo(72);
        assertThat(Lab.run("birthday --space 365").ok().out()).contains("It takes 23 draws");
    }

    @Test
    void firstRepeatFindsOneOrFlagsItsAbsence() {
        assertThat(json("first-repeat --engine mt19937 --seed 5489")
                        .get("index")
                        .asInt())
                .isEqualTo(101_995);

        JsonNode none = json("first-repeat --engine xorshift32 --seed 1");
        assertThat(none.get("index").isNull()).isTrue();
        assertThat(none.get("summary").asText()).contains("repeats too little");
        assertThat(Lab.run("first-repeat --bits 8 --limit 300").ok().err()).contains("--seed seed:");
    }

    @Test
    void diceCountsEveryMethod() {
        JsonNode methods = json("dice --sides 6 --bits 3").get("methods");
        assertThat(longs(methods.get(0).get("counts"))).containsExactly(2L, 2L, 1L, 1L, 1L, 1L);
        assertThat(longs(methods.get(1).get("counts"))).containsExactly(2L, 1L, 1L, 2L, 1L, 1L);
        assertThat(longs(methods.get(2).get("counts"))).containsExactly(2L, 1L, 1L, 1L, 1L, 1L);
        assertThat(longs(methods.get(3).get("counts"))).containsOnly(1L);

        assertThat(Lab.run("dice --sides 3e9").ok().out()).contains("1,294,967,296 of the faces 100% likelier");
        assertThat(json("dice --sides 8 --bits 3").at("/methods/2/bias").isNull())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"unity-mathematics", "unity-engine", "java-random", "xorshift32", "randu"})
    void reseedShowsAPatternThatEveryHashRemoves(String engine) {
        assertThat(json("reseed --seeds 4096 --engine", engine).get("summary").asText())
                .endsWith("a pattern under raw, and none under xxh32, unity-hash, seed-tree.");
    }

    @Test
    void randomSeedsCollideAndHashedIndicesDoNot() {
        JsonNode result = json("reseed --seeds 1000");
        assertThat(result.get("verdict").asText()).isEqualTo("plausible");
        assertThat(result.at("/collisions/randomPairs").asInt()).isBetween(73, 160); // Four sigma about 116.4.
        assertThat(result.at("/collisions/xxh32Pairs").asInt(-1)).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lattice --engine lcg:37,1,256",
                "lattice --engine lcg:2,0,8 --dim 3",
                "lattice --engine pcg32 --dim 3 --points 500",
                "reseed --seeds 100",
                "dice",
                "histogram --dist poisson:4 --seed 1 --count 1000"
            })
    void writesAPictureBesideTheVerdict(String line) throws IOException {
        Path file = folder.resolve("my picture.PNG");
        assertThat(Lab.run(line, "-o", file).ok().out()).contains("Verdict: ");
        assertThat(ImageIO.read(file.toFile()).getWidth()).isGreaterThan(400);
    }

    @Test
    void aPictureThatCannotBeMadeLeavesNothingBehind() {
        Lab.run("lattice --engine randu --dim 4 -o", folder.resolve("a.png")).assertRefused("pairs and triples");
        Lab.run("dice --sides 1000 -o", folder.resolve("a.png")).assertRefused("up to 100 sides");
        Lab.run("dice -o", folder.resolve("a.jpg")).assertRefused("FILE.png");
        Lab.run("dice -o", folder.resolve("no/a.png")).assertRefused("no such file or folder");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "latice | choose from lattice",
                "lattice --dim 9 | from 2 to 8",
                "lattice --engine lcg:3,1,2^65 | 2pow64",
                "lattice --dim 8 --divisions 100 | from 2 to 5",
                "lattice --count 0 | number of tuples",
                "period --shifts 13/17 | three numbers",
                "period --shifts 13/17/32 | from 1 to 31",
                "period --shifts 13/17/5 --engine randu | randu is not",
                "period --engine xorshift32 --seed 2^32 | 2pow32-1",
                "birthday --draws 5 --bits 8 --space 9 | only one",
                "birthday --draws 5 --probability 0.1 | only one",
                "birthday --draws -1 | number of draws",
                "birthday --probability 1 | below 1",
                "birthday --bits 1e9 | from 1 to 256",
                "first-repeat --bits 33 | from 1 to 32",
                "first-repeat --limit 1e9 | limit of draws",
                "dice --sides 9 --bits 3 | cannot choose",
                "reseed --engine unity | unity-mathematics",
                "reseed --scheme md5 | seed-tree",
                "reseed --seeds 1e9 | number of seeds",
                "reseed --first -5 --scheme xxh32 | an index from 0",
                "reseed --engine unity-mathematics --first 0 | seed must be from 1"
            })
    void refusesBadInputByName(String line, String cause) {
        Lab.run(line).assertRefused(cause);
    }
}
