package dev.ransu.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.cli.Cli;
import dev.ransu.compat.UnityMathematicsRandom;
import dev.ransu.lab.Reseeding;
import dev.ransu.sample.Samplers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The well-known figures that need more than ransu-lab, whose own tests hold the rest. */
class KnownFiguresTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mt19937 --seed 5489 | 4123659995",
                "mt19937-64 --seed 5489 | 9981545732273789042",
                "minstd-rand0 --seed 1 | 1043618065",
                "minstd-rand --seed 1 | 399268537",
                "philox4x32-10 --key 20111115,0 | 1955073260"
            })
    void outputTenThousand(String start, String value) {
        assertThat(Cli.line("generate --count 10000 --engine " + start).lines())
                .last()
                .isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({"37, 256, 3, 7", "129, 256, 1, 1", "5, 256, 5, 1", "37, 4096, 37, 1"})
    void theSlopeOfASmallLcgsLines(int a, int m, double rise, double run) {
        assertThat(Lab.json("lattice --engine lcg:" + a + ",1," + m)
                        .get("slope")
                        .asDouble())
                .isEqualTo(rise / run);
    }

    @Test
    void theSizeOfTheMersenneTwister() {
        JsonNode period = Lab.json("period --engine mt19937");
        assertThat(period.get("stateBits").asInt()).isEqualTo(624 * 32 - 31);
        assertThat(period.get("digits").asInt()).isEqualTo(6002);
    }

    @Test
    void boxMullerAtThreeTenthsAndSixTenths() {
        // Adding 0.3 of the range to 0 gives 0.3, then 0.6.
        BigInteger range = BigInteger.ONE.shiftLeft(64);
        BigInteger step = range.multiply(BigInteger.valueOf(3)).divide(BigInteger.TEN);
        double[] pair = new double[2];
        Samplers.boxMuller(0, 1).fill(Rng.ofSeed(Algorithm.lcg(BigInteger.ONE, step, range), 0), pair);

        assertThat(pair).containsExactly(new double[] {-1.2553966949247213, -0.9120990883801816}, within(2e-15));
        assertThat(Math.hypot(pair[0], pair[1])).isCloseTo(1.5517556536555206, within(2e-15));
        assertThat(Math.atan2(pair[1], pair[0]) + Math.TAU).isCloseTo(3.7699111843077517, within(2e-15));
    }

    @Test
    void theNormalsMiddleAndItsFarTails() {
        JsonNode mass =
                Lab.json("histogram --dist normal --seed 1 --count 1000").get("mass");
        assertThat(mass.get(0).get("exactWithin").asDouble()).isCloseTo(0.6826894921370859, within(1e-15));
        assertThat(mass.get(5).get("exactBeyond").asDouble()).isCloseTo(1.9731752900754e-9, within(1e-22));
    }

    @ParameterizedTest
    @CsvSource({
        "RAW, 1, 1000 0 0 0 0 0 0 0 0 0, 103 104 104 96 104 104 99 91 98 97",
        "RAW, 5001, 0 0 42 958 0 0 0 0 0 0, 104 96 101 98 98 97 103 95 104 104",
        "RAW, 10001, 0 0 0 0 0 85 915 0 0 0, 97 98 95 104 101 102 94 101 104 104",
        "UNITY_HASH, 1, 97 112 99 100 115 112 89 104 90 82, 80 100 95 101 103 117 116 92 100 96",
        "UNITY_HASH, 5001, 88 105 100 124 85 96 103 100 87 112, 108 87 93 102 98 118 100 102 92 100",
        "UNITY_HASH, 10001, 91 88 95 104 129 108 108 107 90 80, 91 107 96 84 98 101 109 106 97 111"
    })
    void unitysFirstTwoDrawsFromNeighbouringSeeds(Scheme scheme, long first, String firstCall, String secondCall) {
        var seeding = scheme.seeding(SeedableGenerator.named("unity-mathematics"));
        assertThat(Text.list(Reseeding.of(seeding, first, 1000, 1).counts(10), " "))
                .isEqualTo(firstCall);
        assertThat(Text.list(Reseeding.of(seeding, first, 1000, 2).counts(10), " "))
                .isEqualTo(secondCall);
    }

    @Test
    void unitysStatesFromNeighbouringSeeds() {
        List<String> constructed = new ArrayList<>();
        List<String> drawn = new ArrayList<>();
        for (int seed = 1; seed <= 10; seed++) {
            UnityMathematicsRandom random = UnityMathematicsRandom.of(seed);
            constructed.add("%08X".formatted(random.state()));
            random.nextInt();
            drawn.add("%08X".formatted(random.state()));
        }
        assertThat(String.join(" ", constructed))
                .isEqualTo("00042021 00084042 000C6063 00108084 0014A0A5 0018C0C6 001CE0E7 00210108 00252129 0029414A");
        assertThat(String.join(" ", drawn))
                .isEqualTo("04080601 08008C02 0C088A03 10011804 14091E05 18019406 1C099207 20023008 240A3609 2802BC0A");
    }
}
