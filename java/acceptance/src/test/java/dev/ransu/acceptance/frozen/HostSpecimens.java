package dev.ransu.acceptance.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.compat.CppMt19937;
import dev.ransu.compat.CppNormalDistribution;
import dev.ransu.compat.GodotRandom;
import dev.ransu.compat.JavaRandom;
import dev.ransu.compat.LuaRandom;
import dev.ransu.compat.NumpyGenerator;
import dev.ransu.compat.NumpyRandomState;
import dev.ransu.compat.NumpySeedSequence;
import dev.ransu.compat.PythonRandom;
import dev.ransu.compat.UnityMathematicsRandom;
import dev.ransu.compat.UnityRandom;
import dev.ransu.compat.V8Random;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Each host, in each of its variants, after one draw that leaves a spare value where the host keeps one. */
final class HostSpecimens {
    private HostSpecimens() {}

    static List<Specimen> all() throws ReflectiveOperationException {
        Function<NumpyGenerator, ?> drawAndSpawn =
                r -> List.of(r.integers(1000), r.spawn(1).getFirst().random());
        var specimens = new ArrayList<>(List.of(
                of("", UnityRandom.of(42), UnityRandom::value),
                of("", UnityMathematicsRandom.of(42), UnityMathematicsRandom::nextDouble),
                of("-3", GodotRandom.godot3(42), GodotRandom::randfn),
                of("-4", GodotRandom.godot4(42), GodotRandom::randfn),
                of("", PythonRandom.of(42), r -> r.gauss(0, 1)),
                of("", NumpyRandomState.of(42), NumpyRandomState::standardNormal),
                of("-pcg64", NumpyGenerator.defaultRng(42), drawAndSpawn),
                of("-mt19937", NumpyGenerator.mt19937(NumpySeedSequence.of(42)), drawAndSpawn),
                of(
                        "",
                        NumpySeedSequence.of(42).spawn(2).getLast(),
                        s -> s.spawn(1).getFirst().generateState(1)[0]),
                of("-12.4", V8Random.of("12.4", 42), V8Random::random),
                of("-13.6", V8Random.of("13.6", 42), V8Random::random),
                of("-14.6", V8Random.of("14.6", 42), V8Random::random),
                of("-15.6", V8Random.of("15.6", 42), V8Random::random),
                of("", LuaRandom.of(42), LuaRandom::random),
                of("", CppMt19937.of(42), CppMt19937::next),
                of("", CppNormalDistribution.of(1.5, 3), d -> d.next(CppMt19937.of(42)))));
        for (String name : JavaRandomValues.NAMES) {
            specimens.add(of(JavaRandom.class, "-" + name, JavaRandom.named(name, 42), HostSpecimens::intOrNormal));
        }
        specimens.add(new Specimen(
                "LegacyJavaRandom.ser",
                () -> Specimen.serialize(legacyWithASpare()),
                bytes -> assertThat(future((Random) Specimen.deserialize(bytes), Random::nextGaussian))
                        .isEqualTo(future(legacyWithASpare(), Random::nextGaussian))));
        return specimens;
    }

    /** Only the legacy generator's normals are the same on every JDK. */
    private static Object intOrNormal(JavaRandom random) {
        return random instanceof Random ? (Object) random.nextGaussian() : (Object) random.nextInt();
    }

    private static Random legacyWithASpare() {
        Random random = JavaRandom.of(42);
        random.nextGaussian();
        return random;
    }

    private static <G> Specimen of(String variant, G generator, Function<G, ?> draw)
            throws ReflectiveOperationException {
        return of(generator.getClass(), variant, generator, draw);
    }

    @SuppressWarnings("unchecked")
    private static <G> Specimen of(Class<?> host, String variant, G generator, Function<G, ?> draw)
            throws ReflectiveOperationException {
        Objects.requireNonNull(draw.apply(generator));
        byte[] saved = (byte[]) host.getMethod("save").invoke(generator);
        List<?> future = future(generator, draw);
        return new Specimen(host.getSimpleName() + variant + ".bin", () -> saved, bytes -> {
            G restored = (G) host.getMethod("restore", byte[].class).invoke(null, bytes);
            assertThat(future(restored, draw)).isEqualTo(future);
        });
    }

    private static <G> List<?> future(G generator, Function<G, ?> draw) {
        return Stream.generate(() -> draw.apply(generator)).limit(130).toList();
    }
}
