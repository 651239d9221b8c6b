package dev.ransu.lab;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** LCGs for the tests, and small ones stepped by hand to check the theory against. */
final class Lcgs {
    private Lcgs() {}

    static Rng rng(String parameters, long seed) {
        return Rng.ofSeed(Algorithm.named("lcg:" + parameters), seed);
    }

    static Arbitrary<Small> small(int maxModulus) {
        return Arbitraries.integers().between(2, maxModulus).flatMap(m -> {
            Arbitrary<Integer> positive = Arbitraries.integers().between(1, m - 1);
            return Combinators.combine(positive, Arbitraries.integers().between(0, m - 1), positive)
                    .as((a, c, seed) -> new Small(a, c, m, seed));
        });
    }

    record Small(int a, int c, int m, int seed) {
        Rng rng() {
            return Lcgs.rng(a + "," + c + "," + m, seed);
        }

        int step(int x) {
            return (a * x + c) % m;
        }

        /** The outputs up to the first repeat. */
        List<Integer> distinctOutputs() {
            List<Integer> seen = new ArrayList<>();
            for (int x = step(seed); !seen.contains(x); x = step(x)) {
                seen.add(x);
            }
            return seen;
        }

        List<Integer> cycle() {
            List<Integer> seen = distinctOutputs();
            return seen.subList(seen.indexOf(step(seen.getLast())), seen.size());
        }
    }
}
