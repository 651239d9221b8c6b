package dev.ransu.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SavedStateTest {
    /** A generator that has made one draw, chosen to leave a spare value where the host has one. */
    record Subject<G>(
            String name,
            G generator,
            Function<G, ?> draw,
            UnaryOperator<G> copy,
            Function<G, byte[]> save,
            Function<byte[], G> restore) {
        Subject {
            Objects.requireNonNull(draw.apply(generator));
        }

        List<?> future(G from) {
            return Stream.generate(() -> draw.apply(from)).limit(130).toList();
        }

        byte[] saved() {
            return save.apply(generator);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static List<Subject<?>> subjects() {
        return List.of(
                new Subject<>(
                        "unity-engine",
                        UnityRandom.of(42),
                        UnityRandom::value,
                        UnityRandom::copy,
                        UnityRandom::save,
                        UnityRandom::restore),
                new Subject<>(
                        "unity-mathematics",
                        UnityMathematicsRandom.of(42),
                        UnityMathematicsRandom::nextDouble,
                        UnityMathematicsRandom::copy,
                        UnityMathematicsRandom::save,
                        UnityMathematicsRandom::restore),
                new Subject<>(
                        "godot3",
                        GodotRandom.godot3(42),
                        GodotRandom::randfn,
                        GodotRandom::copy,
                        GodotRandom::save,
                        GodotRandom::restore),
                new Subject<>(
                        "godot4",
                        GodotRandom.godot4(42),
                        GodotRandom::randfn,
                        GodotRandom::copy,
                        GodotRandom::save,
                        GodotRandom::restore),
                new Subject<>(
                        "python",
                        PythonRandom.of(42),
                        r -> r.gauss(0, 1),
                        PythonRandom::copy,
                        PythonRandom::save,
                        PythonRandom::restore),
                new Subject<>(
                        "numpy-legacy",
                        NumpyRandomState.of(42),
                        NumpyRandomState::standardNormal,
                        NumpyRandomState::copy,
                        NumpyRandomState::save,
                        NumpyRandomState::restore),
                new Subject<>(
                        "numpy",
                        NumpyGenerator.defaultRng(42),
                        r -> List.of(r.integers(1000), r.spawn(1).getFirst().random()),
                        NumpyGenerator::copy,
                        NumpyGenerator::save,
                        NumpyGenerator::restore),
                new Subject<>(
                        "numpy-seed-sequence",
                        NumpySeedSequence.of(42).spawn(2).getLast(),
                        s -> s.spawn(1).getFirst().generateState(1)[0],
                        NumpySeedSequence::copy,
                        NumpySeedSequence::save,
                        NumpySeedSequence::restore),
                new Subject<>(
                        "v8",
                        V8Random.of("13.6", 42),
                        V8Random::random,
                        V8Random::copy,
                        V8Random::save,
                        V8Random::restore),
                new Subject<>(
                        "v8, first to last",
                        V8Random.of("15.6", 42),
                        V8Random::random,
                        V8Random::copy,
                        V8Random::save,
                        V8Random::restore),
                new Subject<>(
                        "lua",
                        LuaRandom.of(42),
                        LuaRandom::random,
                        LuaRandom::copy,
                        LuaRandom::save,
                        LuaRandom::restore),
                new Subject<>(
                        "cpp",
                        CppMt19937.of(42),
                        CppMt19937::next,
                        CppMt19937::copy,
                        CppMt19937::save,
                        CppMt19937::restore),
                new Subject<>(
                        "cpp-normal-distribution",
                        CppNormalDistribution.of(1.5, 3),
                        d -> d.next(CppMt19937.of(42)),
                        CppNormalDistribution::copy,
                        CppNormalDistribution::save,
                        CppNormalDistribution::restore));
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <G> void aRestoredGeneratorGoesOnAlike(Subject<G> subject) {
        assertThat(subject.future(subject.restore.apply(subject.saved()))).isEqualTo(subject.future(subject.generator));
    }

    @ParameterizedTest
    @MethodSource("subjects")
    <G> void aCopyGoesItsOwnWay(Subject<G> subject) {
        List<?> ofCopy = subject.future(subject.copy.apply(subject.generator));
        assertThat(subject.future(subject.generator)).isEqualTo(ofCopy);
    }

    @ParameterizedTest
    @MethodSource("subjects")
    void damageIsRefused(Subject<?> subject) {
        byte[] saved = subject.saved();
        for (int i = 0; i < saved.length; i += 1 + i / 64) {
            byte[] cut = Arrays.copyOf(saved, i);
            byte[] flipped = saved.clone();
            flipped[i] ^= 0x10;
            assertThatIllegalArgumentException().isThrownBy(() -> subject.restore.apply(cut));
            assertThatIllegalArgumentException().isThrownBy(() -> subject.restore.apply(flipped));
        }
    }

    @Test
    void anotherKindOfStateIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NumpyRandomState.restore(PythonRandom.of(1).save()))
                .withMessage("the saved state is for python, not for numpy-legacy");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        CppMt19937.restore(Rng.ofSeed(Algorithm.MT19937, 1).save()))
                .withMessage("not a saved state of ransu-compat");
    }

    @Test
    void aNewerFormatIsRefusedAsSuch() {
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> V8Random.restore(HostStateFormat.write("v8", 3).finish()))
                .withMessage("the saved state has format 3: update Ransu");
    }

    @Test
    void wrongFieldsAreRefusedBehindAGoodChecksum() {
        Rng twister = Rng.ofSeed(Algorithm.MT19937, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LuaRandom.restore(
                        HostStateFormat.write("lua").rng(twister).finish()))
                .withMessageEndingWith("its engine is mt19937");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PythonRandom.restore(
                        HostStateFormat.write("python").rng(twister).finish()))
                .withMessageEndingWith("too short");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CppMt19937.restore(
                        HostStateFormat.write("cpp").rng(twister).number(0).finish()))
                .withMessageEndingWith("too long");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GodotRandom.restore(
                        HostStateFormat.write("godot").number(5).number(0).finish()))
                .withMessageEndingWith("out of range");
    }
}
