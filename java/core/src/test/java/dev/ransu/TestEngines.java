package dev.ransu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.internal.stream.KernelProbe;
import java.util.List;
import java.util.stream.Stream;

/** The engines that the contract tests run on. A newly listed algorithm joins them by itself. */
final class TestEngines {
    private TestEngines() {}

    static List<Algorithm> all() {
        Stream<Algorithm> congruential = Stream.of(
                        "lcg:1664525,1013904223,2^32",
                        "lcg:6364136223846793005,1442695040888963407,2^64",
                        "lcg:25214903917,11,2^48",
                        "lcg:13891176665706064842,0,18446744073709551557")
                .map(Algorithm::named);
        return Stream.concat(Algorithm.all().stream(), congruential).toList();
    }

    static List<Algorithm> withFullWords() {
        return all().stream().filter(Algorithm::hasFullWords).toList();
    }

    /** A generator for each kernel that the algorithm has, scalar first, each checked to be served by that kernel. */
    static List<Rng> onEachKernel(Rng start) {
        List<Rng> copies = TestBackends.available().stream()
                .filter(backend -> start.algorithm().runsOn(backend) == backend)
                .map(start::copy)
                .toList();
        copies.forEach(rng -> assertThat(KernelProbe.backendOf(rng)).isEqualTo(rng.backend()));
        return copies;
    }
}
