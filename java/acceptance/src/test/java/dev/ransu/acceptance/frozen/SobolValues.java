package dev.ransu.acceptance.frozen;

import dev.ransu.Seed;
import dev.ransu.sample.Sobol;
import java.util.ArrayList;
import java.util.List;

/** Digests of Sobol points, plain and scrambled, near the start of the sequence and far along it. */
final class SobolValues {
    private static final Seed SEED = Seed.of(1);

    private SobolValues() {}

    static List<String> digests() {
        var lines = new ArrayList<String>();
        for (int dimensions : new int[] {1, 3, 64, 1111}) {
            Sobol plain = Sobol.of(dimensions);
            for (long first : new long[] {0, 1_000_000_000_000_003L}) {
                String name = dimensions + " dimensions from point " + first;
                lines.add(Digest.of(name, points(plain, first)));
                lines.add(Digest.of(name + ", scrambled", points(plain.scrambled(SEED), first)));
            }
        }
        return lines;
    }

    private static double[] points(Sobol sobol, long first) {
        double[] points = new double[5000 / sobol.dimension() * sobol.dimension()];
        sobol.fill(first, points);
        return points;
    }
}
