package dev.ransu.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Figures from the real hosts, which need no host installed. {@code ransu verify} replays the full reference files. */
class KnownValuesTest {
    @Test
    void seed42GivesThreeMersenneTwisterStreams() {
        assertThat(PythonRandom.of(42).random()).isEqualTo(0.6394267984578837);
        assertThat(NumpyRandomState.of(42).randomSample()).isEqualTo(0.3745401188473625);
        assertThat(NumpyGenerator.mt19937(42).random()).isEqualTo(0.5419938930062744);
    }

    @Test
    void seed42Elsewhere() {
        assertThat(PythonRandom.of(-42).random()).isEqualTo(0.6394267984578837);
        assertThat(NumpyRandomState.of(new long[] {42}).randomSample()).isEqualTo(0.6394267984578837);
        assertThat(NumpyGenerator.defaultRng(42).random()).isEqualTo(0.7739560485559633);
        assertThat(LuaRandom.of(42).random()).isEqualTo(0.9308121780395682);
        assertThat(V8Random.of("15.6", 42).random()).isEqualTo(0.22876995452731475);
        assertThat(V8Random.of("11.3.244.8-node.38", 42).random()).isEqualTo(0.7939112874678715);
    }

    @Test
    void theCppStandardFixesTheTenThousandthWord() {
        CppMt19937 engine = CppMt19937.of(5489 + (1L << 32));
        engine.discard(9999);
        assertThat(engine.next()).isEqualTo(4123659995L);
    }

    /** The first two formulas agree on the first five values, so these are the sixth. */
    @ParameterizedTest
    @CsvSource({
        "7.4.288.21-node.16, 0.4948165425338651",
        "13.4.114.9-rusty, 0.4948165425338651",
        "13.5.212.10, 0.4948165425338652",
        "14.3, 0.4948165425338652",
        "14.5.201.2-rusty, 0.03386916557430031",
        "14.9, 0.03386916557430031",
        "15.0.245.2-rusty, 0.5886503101764429",
        "15.6.75.113, 0.5886503101764429",
        "16.0, 0.5886503101764429"
    })
    void v8ChoosesItsFormulaByVersion(String version, double sixth) {
        assertThat(v8(version)[5]).isEqualTo(sixth);
    }

    @Test
    void godotChoosesItsCallsByVersion() {
        assertThat(GodotRandom.of("3.2.3.stable", 42).save())
                .isEqualTo(GodotRandom.godot3(42).save());
        assertThat(GodotRandom.of("3.6", 42).save())
                .isEqualTo(GodotRandom.godot3(42).save());
        assertThat(GodotRandom.of("4.5.2", 42).save())
                .isEqualTo(GodotRandom.godot4(42).save());
    }

    /** With this seed the first uniform is under 1e-5, which Godot 4 nudges before it takes the logarithm. */
    @Test
    void godot4KeepsItsLogarithmFinite() {
        assertThat(GodotRandom.godot4(69284).randfn()).isCloseTo(1.7599747f, within(2 * Math.ulp(1f)));
    }

    @Test
    void godotStateResumesTheStream() {
        GodotRandom first = GodotRandom.godot4(7);
        first.randfn();
        GodotRandom second = GodotRandom.godot4(8);
        second.setState(first.state());
        assertThat(second.randi()).isEqualTo(first.randi());
    }

    /** From macklinb's gist on UnityEngine.Random, a00be6b616cbf20fa95e4227575fe50b. */
    @Test
    void unityEngine() {
        UnityRandom random = UnityRandom.of(0);
        random.initState(1234);
        assertThat(random.state())
                .isEqualTo(new UnityRandom.State(1234, (int) 3159640283L, (int) 3392860520L, (int) 3460949513L));
        assertThat(firstOfFive(random, 0, Integer.MAX_VALUE)).isEqualTo(1315917191);
        assertThat(firstOfFive(random, 0, Integer.MIN_VALUE)).isEqualTo(-916287344);
        assertThat(firstOfFive(random, Integer.MIN_VALUE, Integer.MAX_VALUE)).isEqualTo(1872799860);
        assertThat(firstOfFive(random, Integer.MAX_VALUE, Integer.MIN_VALUE)).isEqualTo(-164658456);
        assertThat(firstOfFive(random, Integer.MIN_VALUE, Integer.MIN_VALUE)).isEqualTo(Integer.MIN_VALUE);
        assertThat(random.value()).isCloseTo(0.4043221f, within(1e-7f));
        for (int i = 0; i < 4; i++) {
            random.value();
        }
        assertThat(random.range(0f, 100f)).isCloseTo(73.35463f, within(1e-5f));
    }

    /** Captured from Unity 6000.3.17f1 by the bevyout project. */
    @ParameterizedTest
    @CsvSource({
        "0, 20, 0.465273082",
        "-2.75, -2.75, 0.397171855",
        "0.1, 0.01, 0.526925325",
        "0.1, 121.81, 0.385170996",
        "281.24, 281.24, 0.589102864"
    })
    void unityPerlinNoise(float x, float y, float expected) {
        assertThat(UnityMathf.perlinNoise(x, y)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "false, 1, 1000 0 0 0 0 0 0 0 0 0, 103 104 104 96 104 104 99 91 98 97",
        "false, 5001, 0 0 42 958 0 0 0 0 0 0, 104 96 101 98 98 97 103 95 104 104",
        "false, 10001, 0 0 0 0 0 85 915 0 0 0, 97 98 95 104 101 102 94 101 104 104",
        "true, 1, 97 112 99 100 115 112 89 104 90 82, 80 100 95 101 103 117 116 92 100 96",
        "true, 5001, 88 105 100 124 85 96 103 100 87 112, 108 87 93 102 98 118 100 102 92 100",
        "true, 10001, 91 88 95 104 129 108 108 107 90 80, 91 107 96 84 98 101 109 106 97 111"
    })
    void unityMathematicsOnNeighbouringSeeds(boolean fromIndex, int start, String firstCall, String secondCall) {
        long[][] counts = new long[2][10];
        for (int seed = start; seed < start + 1000; seed++) {
            var random = fromIndex ? UnityMathematicsRandom.createFromIndex(seed) : UnityMathematicsRandom.of(seed);
            counts[0][random.nextInt(10)]++;
            counts[1][random.nextInt(10)]++;
        }
        assertThat(counts[0]).isEqualTo(numbers(firstCall, 10));
        assertThat(counts[1]).isEqualTo(numbers(secondCall, 10));
    }

    @Test
    void unityMathematicsStates() {
        long[] seeded = numbers("42021 84042 C6063 108084 14A0A5 18C0C6 1CE0E7 210108 252129 29414A", 16);
        long[] stepped =
                numbers("4080601 8008C02 C088A03 10011804 14091E05 18019406 1C099207 20023008 240A3609 2802BC0A", 16);
        UnityMathematicsRandom random = UnityMathematicsRandom.of(99);
        for (int i = 0; i < 10; i++) {
            random.initState(i + 1);
            assertThat(random.state()).isEqualTo(seeded[i]);
            random.nextBool();
            assertThat(random.state()).isEqualTo(stepped[i]);
        }
    }

    @Test
    void spawningGoesOnAcrossGeneratorsThatShareASequence() {
        NumpySeedSequence shared = NumpySeedSequence.of(5);
        NumpyGenerator.defaultRng(shared).spawn(2);
        assertThat(shared.spawn(1).getFirst().generateState(4))
                .isEqualTo(NumpySeedSequence.of(5).spawn(3).getLast().generateState(4));
    }

    private static double[] v8(String version) {
        return DoubleStream.generate(V8Random.of(version, 42)::random).limit(6).toArray();
    }

    private static long firstOfFive(UnityRandom random, int min, int max) {
        return LongStream.generate(() -> random.range(min, max)).limit(5).toArray()[0];
    }

    private static long[] numbers(String text, int radix) {
        return Arrays.stream(text.split(" "))
                .mapToLong(word -> Long.parseLong(word, radix))
                .toArray();
    }
}
