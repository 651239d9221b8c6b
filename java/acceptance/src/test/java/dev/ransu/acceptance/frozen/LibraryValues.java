package dev.ransu.acceptance.frozen;

import dev.ransu.Backend;
import java.util.List;
import java.util.stream.Stream;

/** A program on the jars alone. It prints its backend, and then each digest behind the name of its file. */
final class LibraryValues {
    private LibraryValues() {}

    /** Takes the sampler calls to make. The Windows check runs it on Java 24, which has no {@code IO}. */
    public static void main(String[] calls) throws ReflectiveOperationException {
        System.out.println(Backend.preferred() + " " + Backend.preferred().status());
        print("engines", EngineValues.digests());
        print(
                "samplers",
                SamplerValues.digests(Stream.of(calls).map(SamplerCall::parse).toList()));
        print("varying", VaryingValues.digests());
        print("densities", DensityValues.digests());
        print("sobol", SobolValues.digests());
        print("noise", NoiseValues.digests());
        print("gradients", GradientValues.digests());
        print("placement", PlacementValues.digests());
        print("math", MathValues.digests());
        print("monte-carlo", MonteCarloValues.digests());
        print("compat", HostValues.digests());
        print("fastnoiselite", FastNoiseLiteValues.digests());
        print("java-random", JavaRandomValues.digests());
    }

    private static void print(String file, List<String> digests) {
        digests.forEach(digest -> System.out.println(file + "\t" + digest));
    }
}
