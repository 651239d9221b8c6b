package dev.ransu.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the hosts reject, beyond the bad calls that the live tests make on both sides. */
class RefusalTest {
    @Test
    void seeds() {
        assertRefused(
                () -> UnityMathematicsRandom.of(0),
                () -> UnityMathematicsRandom.of(1L << 32),
                () -> UnityMathematicsRandom.createFromIndex(-1),
                () -> UnityMathematicsRandom.createFromIndex((1L << 32) - 1),
                () -> UnityRandom.of(1).setState(new UnityRandom.State(0, 0, 0, 0)),
                () -> NumpyRandomState.of(-1),
                () -> NumpyRandomState.of(1L << 32),
                () -> NumpyRandomState.of(new long[0]),
                () -> NumpyGenerator.defaultRng(-1),
                () -> NumpySeedSequence.of(new long[] {1, -1}),
                () -> NumpySeedSequence.of(1).spawn(-1),
                () -> PythonRandom.of("\ud800"),
                () -> V8Random.of("12.4", 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"6.8", "7.3", "13.5.100", "14.4", "14.4.258.16", "15.0.12", "16.1", "20.2", "9999.9"})
    void uncheckedV8Versions(String version) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> V8Random.of(version, 1))
                .withMessageEndingWith("7.4 to 13.4, 13.5 to 14.3, 14.5 to 14.9, 15.0 to 16.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"v20.20.2", "20.20.2", "22.3.0", "15.0.1", "12", ""})
    void versionsThatAreNotV8s(String version) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> V8Random.of(version, 1))
                .withMessageContaining("process.versions.v8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.1", "3.20", "3.7", "4", "4.0", "4.4.1", "4.6", "4.50"})
    void uncheckedGodotVersions(String version) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GodotRandom.of(version, 1))
                .withMessageEndingWith("3.2 to 3.6 and 4.5");
    }

    @Test
    void gameEngineRanges() {
        UnityMathematicsRandom unity = UnityMathematicsRandom.of(1);
        GodotRandom godot = GodotRandom.godot3(1);
        assertRefused(
                () -> unity.nextInt(-1),
                () -> unity.nextInt(2, 1),
                () -> unity.nextUInt(2, 1),
                () -> unity.nextUInt(1L << 32),
                () -> unity.setState(0),
                () -> godot.randiRange(Integer.MIN_VALUE, Integer.MAX_VALUE));
        assertThat(unity.nextUInt()).isEqualTo(UnityMathematicsRandom.of(1).nextUInt());
        assertThat(godot.randi()).isEqualTo(GodotRandom.godot3(1).randi());
    }

    @Test
    void cppPreconditions() {
        CppMt19937 engine = CppMt19937.of(1);
        assertRefused(
                () -> engine.uniformIntDistribution(2, 1),
                () -> engine.uniformRealDistribution(2, 1),
                () -> engine.uniformRealDistributionFloat(0, Float.NaN),
                () -> engine.bernoulliDistribution(1.5),
                () -> engine.exponentialDistribution(0),
                () -> engine.discard(-1),
                () -> CppNormalDistribution.of(0, 0));
        assertThat(engine.next()).isEqualTo(CppMt19937.of(1).next());
    }

    @Test
    void numpyParameters() {
        NumpyGenerator random = NumpyGenerator.defaultRng(1);
        assertRefused(
                () -> random.normal(0, -0.0),
                () -> random.uniform(0, Double.NaN),
                () -> random.uniform(-Double.MAX_VALUE, Double.MAX_VALUE));
        assertThat(random.random()).isEqualTo(NumpyGenerator.defaultRng(1).random());
    }

    @Test
    void aRefusedNumpyFillWritesAndDrawsNothing() {
        NumpyRandomState random = NumpyRandomState.of(1);
        double[] reals = {7, 7};
        long[] integers = {7, 7};
        assertRefused(
                () -> random.uniform(0, Double.NaN, reals),
                () -> random.normal(0, -1, reals),
                () -> random.lognormal(0, -1, reals),
                () -> random.exponential(-1, reals),
                () -> random.gamma(-1, 1, reals),
                () -> random.gamma(1, -1, reals),
                () -> random.beta(1, 0, reals),
                () -> random.poisson(1e19, integers),
                () -> random.binomial(5, 1.5, integers),
                () -> random.randint(3, 3, integers),
                () -> random.choice(1L << 40, 1, false));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> random.standardNormal(reals, 1, 2));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> random.normal(0, 1, reals, 1, -1));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> random.randint(0, 5, integers, 1, 2));
        assertThat(reals).containsOnly(7);
        assertThat(integers).containsOnly(7);
        assertThat(random.save()).isEqualTo(NumpyRandomState.of(1).save());
    }

    /** Python would hang, or give a stream that cannot be repeated, or use integers that do not fit. */
    @Test
    void pythonCallsWithNoResultToMatch() {
        PythonRandom random = PythonRandom.of(1);
        assertRefused(
                () -> random.gammavariate(Double.NaN, 1),
                () -> random.gammavariate(Double.MAX_VALUE, 1),
                () -> random.betavariate(Double.POSITIVE_INFINITY, 1),
                () -> random.vonmisesvariate(0, Double.NaN),
                () -> random.seed(Double.NaN),
                () -> random.seed("text", 3),
                () -> random.sample(List.of(1, 2), 1, new long[] {Long.MAX_VALUE, 1}));
        assertThat(random.getstate()).isEqualTo(PythonRandom.of(1).getstate());
    }

    @Test
    void anUnmodifiableListIsRefusedBeforeAnythingIsDrawn() {
        PythonRandom random = PythonRandom.of(1);
        assertThatExceptionOfType(UnsupportedOperationException.class)
                .isThrownBy(() -> random.shuffle(List.of(1, 2, 3)));
        assertThat(random.random()).isEqualTo(PythonRandom.of(1).random());
    }

    private static void assertRefused(ThrowingCallable... calls) {
        for (int i = 0; i < calls.length; i++) {
            assertThatIllegalArgumentException().as("call %d", i + 1).isThrownBy(calls[i]);
        }
    }
}
