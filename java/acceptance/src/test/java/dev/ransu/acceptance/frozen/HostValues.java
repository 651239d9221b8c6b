package dev.ransu.acceptance.frozen;

import dev.ransu.compat.CppMt19937;
import dev.ransu.compat.CppNormalDistribution;
import dev.ransu.compat.GodotRandom;
import dev.ransu.compat.NumpyGenerator;
import dev.ransu.compat.NumpyRandomState;
import dev.ransu.compat.PythonRandom;
import dev.ransu.compat.UnityMathf;
import dev.ransu.compat.UnityRandom;
import java.util.List;
import java.util.function.Function;

/**
 * Digests of the calls that no reference case fixes to the bit: those in which the host uses libm, those that only a
 * live host checks, and Unity's, whose published values are not in the checkout.
 */
final class HostValues {
    private static final int CALLS = 2000;

    private HostValues() {}

    static List<String> digests() {
        List<Integer> items = List.of(0, 1, 2, 3);
        CppNormalDistribution normal = CppNormalDistribution.of(1.5, 3);
        NumpyGenerator numpy = NumpyGenerator.defaultRng(42);
        return List.of(
                calls("Python gauss", PythonRandom.of(42), r -> r.gauss(1.5, 3)),
                calls("Python normalvariate", PythonRandom.of(42), r -> r.normalvariate(1.5, 3)),
                calls("Python expovariate", PythonRandom.of(42), r -> r.expovariate(3)),
                calls("Python choices, from a string seed", PythonRandom.of("乱数"), r -> r.choices(items, 2)),
                calls(
                        "Python weighted choices",
                        PythonRandom.of(42),
                        r -> r.choices(items, new double[] {1, 0, 2.5, 7}, 2)),
                calls("RandomState normal", NumpyRandomState.of(42), r -> r.normal(1.5, 3)),
                calls("RandomState randomIntegers", NumpyRandomState.of(42), r -> r.randomIntegers(-5, 995)),
                // Only one in 4,000 is in the tail, where NumPy uses libm.
                Digest.ofCalls("default_rng normal", 50_000, () -> numpy.normal(1.5, 3)),
                calls("Python lognormvariate", PythonRandom.of(42), r -> r.lognormvariate(1.5, 3)),
                calls("Python vonmisesvariate", PythonRandom.of(42), r -> r.vonmisesvariate(1.5, 3)),
                calls(
                        "Python gammavariate",
                        PythonRandom.of(42),
                        r -> List.of(r.gammavariate(0.3, 2), r.gammavariate(1, 2), r.gammavariate(4, 2))),
                calls("Python betavariate", PythonRandom.of(42), r -> r.betavariate(0.5, 3)),
                calls("Python paretovariate", PythonRandom.of(42), r -> r.paretovariate(3)),
                calls("Python weibullvariate", PythonRandom.of(42), r -> r.weibullvariate(2, 1.5)),
                calls(
                        "Python binomialvariate",
                        PythonRandom.of(42),
                        r -> List.of(r.binomialvariate(20, 0.3), r.binomialvariate(1000, 0.7))),
                calls("RandomState lognormal", NumpyRandomState.of(42), r -> r.lognormal(1.5, 3)),
                calls("RandomState exponential", NumpyRandomState.of(42), r -> r.exponential(3, 10)),
                calls("RandomState gamma", NumpyRandomState.of(42), r -> List.of(r.gamma(0.3, 2), r.gamma(4, 2))),
                calls("RandomState beta", NumpyRandomState.of(42), r -> List.of(r.beta(0.001, 0.002), r.beta(0.5, 3))),
                calls("RandomState poisson", NumpyRandomState.of(42), r -> List.of(r.poisson(3), r.poisson(50))),
                calls(
                        "RandomState binomial",
                        NumpyRandomState.of(42),
                        r -> List.of(r.binomial(20, 0.3), r.binomial(1000, 0.7))),
                calls("default_rng lognormal", NumpyGenerator.defaultRng(42), r -> r.lognormal(1.5, 3)),
                calls("default_rng exponential", NumpyGenerator.defaultRng(42), r -> r.exponential(3, 10)),
                calls("default_rng gamma", NumpyGenerator.defaultRng(42), r -> List.of(r.gamma(0.3, 2), r.gamma(4, 2))),
                calls(
                        "default_rng beta",
                        NumpyGenerator.defaultRng(42),
                        r -> List.of(r.beta(0.001, 0.002), r.beta(0.5, 3))),
                calls("default_rng poisson", NumpyGenerator.defaultRng(42), r -> List.of(r.poisson(3), r.poisson(50))),
                calls(
                        "default_rng binomial",
                        NumpyGenerator.defaultRng(42),
                        r -> List.of(r.binomial(20, 0.3), r.binomial(1000, 0.7))),
                calls("C++ exponential", CppMt19937.of(42), r -> r.exponentialDistribution(3)),
                calls("C++ normal", CppMt19937.of(42), normal::next),
                calls("Godot 3 randfn", GodotRandom.godot3(42), r -> r.randfn(1.5f, 3)),
                calls("Godot 4 randfn", GodotRandom.godot4(42), r -> r.randfn(1.5f, 3)),
                calls("Unity value", UnityRandom.of(42), UnityRandom::value),
                calls("Unity int range", UnityRandom.of(-42), r -> List.of(r.range(-5, 995), r.range(995, -5))),
                calls("Unity float range", UnityRandom.of(42), r -> r.range(-1f, 3f)),
                calls(
                        "Unity PerlinNoise",
                        UnityRandom.of(42),
                        r -> UnityMathf.perlinNoise(r.range(-300f, 300f), r.value())));
    }

    private static <G> String calls(String name, G generator, Function<G, ?> call) {
        return Digest.ofCalls(name, CALLS, () -> call.apply(generator));
    }
}
