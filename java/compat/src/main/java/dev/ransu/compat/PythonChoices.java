package dev.ransu.compat;

import java.util.ArrayList;
import java.util.List;

/** CPython's {@code choices}, which scales one fraction for each item. */
final class PythonChoices {
    private PythonChoices() {}

    static <T> List<T> uniform(PythonBits bits, List<T> population, int k) {
        List<T> chosen = new ArrayList<>();
        while (chosen.size() < k) {
            double u = bits.nextDouble(); // Python draws before it notices an empty population
            chosen.add(population.get((int) (u * size(population))));
        }
        return chosen;
    }

    static <T> List<T> weighted(PythonBits bits, List<T> population, double[] cumulative, int k) {
        if (cumulative.length != size(population)) {
            throw new IllegalArgumentException(cumulative.length + " weights for " + population.size() + " items");
        }
        double total = cumulative[cumulative.length - 1];
        if (total <= 0 || !Double.isFinite(total)) {
            throw new IllegalArgumentException("the sum of the weights must be positive and finite, not " + total);
        }
        List<T> chosen = new ArrayList<>();
        while (chosen.size() < k) {
            chosen.add(population.get(HostChoices.bisect(cumulative, bits.nextDouble() * total)));
        }
        return chosen;
    }

    static int size(List<?> population) {
        if (population.isEmpty()) {
            throw new IllegalArgumentException("cannot choose from an empty list");
        }
        return population.size();
    }
}
