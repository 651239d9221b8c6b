package dev.ransu.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    @CsvSource({
        "6.8, the oldest is 7.1",
        "7.0, the oldest is 7.1",
        "13.1, 13.0 or 13.5",
        "13.4.114.9, 13.0 or 13.5",
        "14.2, 14.1 or 14.6",
        "14.5, 14.1 or 14.6",
        "v20.20.2, process.versions.v8",
        "20.20.2, process.versions.v8",
        "22.3.0, process.versions.v8",
        "12, process.versions.v8"
    })
    void v8Versions(String version, String advice) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> V8Random.of(version, 1))
                .withMessageContaining(advice);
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
