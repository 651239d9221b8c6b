package dev.ransu.internal.sample;

import static dev.ransu.internal.sample.Fractions.openFraction;
import static dev.ransu.internal.seed.SplitMix.GAMMA;
import static dev.ransu.internal.seed.SplitMix.mix;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.math.DoubleMath;
import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.stream.BitStream;
import java.util.stream.IntStream;

/** The Poisson and binomial distributions: an alias table where the variance is small, and rejection elsewhere. */
public final class Counts {
    /** Up to here a table has under 700 entries, and takes microseconds to build. */
    private static final double WIDEST_TABLED_VARIANCE = 1024;

    private Counts() {}

    public static Variates<long[]> poisson(double mean) {
        return of(new CountLaw(mean, 0, Double.POSITIVE_INFINITY), 0, 1);
    }

    public static Variates<long[]> binomial(long trials, double probability) {
        boolean countsFailures = probability > 0.5;
        double chance = countsFailures ? 1 - probability : probability;
        CountLaw law = new CountLaw((double) trials * chance, chance, (double) trials);
        return countsFailures ? of(law, trials, -1) : of(law, 0, 1);
    }

    /** Draws {@code origin + direction * k}, where k follows the law. */
    private static Variates<long[]> of(CountLaw law, long origin, int direction) {
        return law.variance() <= WIDEST_TABLED_VARIANCE
                ? new Tabled(law, origin, direction)
                : new Rejecting(law, origin, direction);
    }

    private static final class Tabled extends Transform<long[], long[]> {
        private final AliasTable table;
        private final long least;

        Tabled(CountLaw law, long origin, int direction) {
            super(Format.LONG, ArrayType.LONGS);
            // Further from the mode than this, probabilities are below the table's resolution.
            int reach = 16 + (int) (10 * Math.sqrt(law.variance()));
            int mode = (int) law.mode();
            int first = Math.max(0, mode - reach);
            int last = (int) Math.min(law.trials(), mode + reach);
            double[] weights = new double[last - first + 1];
            weights[mode - first] = 1;
            for (int k = mode; k < last; k++) {
                weights[k + 1 - first] = weights[k - first] * law.ratio(k);
            }
            for (int k = mode - 1; k >= first; k--) {
                weights[k - first] = weights[k + 1 - first] / law.ratio(k);
            }
            int end = weights.length - 1;
            table = new AliasTable(
                    direction > 0
                            ? weights
                            : IntStream.rangeClosed(0, end)
                                    .mapToDouble(i -> weights[end - i])
                                    .toArray());
            least = direction > 0 ? origin + first : origin - last;
        }

        @Override
        public long nextInteger(BitStream stream) {
            return least + table.pick(stream.nextLong());
        }

        @Override
        public int apply(long[] words, int from, long[] out, int to, int count) {
            table.pick(words, from, least, out, to, count);
            return count;
        }
    }

    /**
     * Transformed rejection with squeeze, BTRS (Hörmann, "The Generation of Binomial Random Variates", Journal of
     * Statistical Computation and Simulation 46, 1993). It serves the Poisson limit too, because the hat function of his
     * Poisson method, PTRS, dips slightly under the probabilities at means below 1000.
     */
    private static final class Rejecting extends Transform<long[], long[]> {
        private final CountLaw law;
        private final long origin;
        private final int direction;
        private final double a;
        private final double b;
        private final double alpha;
        private final double squeeze;
        private final double peak;

        // The mean's integer part is added last, so that a huge mean does not round away the fraction of a proposal.
        private final double whole;
        private final double centre;

        Rejecting(CountLaw law, long origin, int direction) {
            super(Format.LONG, ArrayType.LONGS);
            this.law = law;
            this.origin = origin;
            this.direction = direction;
            double deviation = Math.sqrt(law.variance());
            b = 1.15 + 2.53 * deviation;
            a = -0.0873 + 0.0248 * b + 0.01 * law.chance();
            alpha = (2.83 + 5.1 / b) * deviation;
            squeeze = 0.92 - 4.2 / b;
            peak = law.logMass(law.mode());
            whole = Math.floor(law.mean());
            centre = law.mean() - whole + 0.5;
        }

        @Override
        public long nextInteger(BitStream stream) {
            return draw(stream.nextLong());
        }

        @Override
        public int apply(long[] words, int from, long[] out, int to, int count) {
            for (int i = 0; i < count; i++) {
                out[to + i] = draw(words[from + i]);
            }
            return count;
        }

        private long draw(long word) {
            long key = word;
            while (true) {
                double u = openFraction(mix(key += GAMMA)) - 0.5;
                double v = openFraction(mix(key += GAMMA));
                double edge = 0.5 - Math.abs(u);
                double k = whole + Math.floor((2 * a / edge + b) * u + centre);
                if ((edge >= 0.07 && v <= squeeze) || accepts(k, v * alpha / (a / (edge * edge) + b))) {
                    return origin + direction * (long) k;
                }
            }
        }

        private boolean accepts(double k, double height) {
            // What this leaves out has a probability below 1e-80.
            return Math.min(k, law.trials() - k) >= CountLaw.SMALLEST_FOR_SERIES
                    && DoubleMath.log(height) <= law.logMass(k) - peak;
        }
    }
}
