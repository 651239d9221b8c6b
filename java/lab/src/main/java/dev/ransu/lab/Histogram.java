package dev.ransu.lab;

import dev.ransu.lab.internal.Charts;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.knowm.xchart.XYChart;

/** A sample set against the distribution that it should follow, in the middle and in the tails. */
public final class Histogram {
    private static final long MAX_COUNT = 10_000_000_000L;
    private static final int MAX_BINS = 1000;
    private static final int MAX_SIGMAS = 6;
    private static final int CURVE_STEPS = 500;

    private final Law law;
    private final long count;
    private final Bins bins;

    /** Entry i counts the values above edge i - 1 and up to edge i. The first and the last lie outside the picture. */
    private final long[] counts;

    /** Entry k counts the values more than k standard deviations from the mean. */
    private final long[] beyond = new long[MAX_SIGMAS + 1];

    /** An exact distribution with a finite, positive variance. */
    public interface Law {
        /** {@return the mean} */
        double mean();

        /** {@return the standard deviation} */
        double standardDeviation();

        /**
         * {@return the chance of a value up to and including x}
         *
         * @param x any finite number
         */
        double atMost(double x);

        /**
         * {@return the chance of a value above x} Override it to keep precision in the upper tail.
         *
         * @param x any finite number
         */
        default double above(double x) {
            return 1 - atMost(x);
        }

        /** {@return whether every value is a whole number} */
        default boolean isInteger() {
            return false;
        }
    }

    /**
     * The mass more than some standard deviations from the mean, on both sides together. The rest lies within them.
     *
     * @param sigmas the number of standard deviations
     * @param count how many values of the sample lie there
     * @param probability the exact chance that a value does
     * @param verdict too uneven if the sample has too many there, too even if it has too few
     */
    public record Tail(int sigmas, long count, double probability, Verdict verdict) {}

    private Histogram(Law law, long count, Bins bins) {
        this.law = law;
        this.count = count;
        this.bins = bins;
        this.counts = new long[bins.edges().length + 1];
    }

    /**
     * Draws a sample and counts it, in memory that does not grow with its size.
     *
     * @param sample gives the values, none of them NaN
     * @param count how many to draw, from 1 to 10<sup>10</sup>
     * @param bins how many bins, from 2 to 1000; whole numbers may get fewer, so that each bin holds as many
     * @param law the distribution that they should follow
     * @return the histogram
     */
    public static Histogram of(DoubleSupplier sample, long count, int bins, Law law) {
        Limits.check("the size of the sample", count, 1, MAX_COUNT);
        Limits.check("the number of bins", bins, 2, MAX_BINS);
        Histogram histogram = new Histogram(law, count, Bins.covering(law, bins));
        histogram.draw(sample);
        return histogram;
    }

    private void draw(DoubleSupplier sample) {
        double mean = law.mean();
        double deviation = law.standardDeviation();
        for (long i = 0; i < count; i++) {
            double x = sample.getAsDouble();
            if (Double.isNaN(x)) {
                throw new IllegalArgumentException("value " + (i + 1) + " of the sample is NaN");
            }
            counts[bins.indexOf(x)]++;
            for (int k = 1; k <= MAX_SIGMAS && (x < mean - k * deviation || x > mean + k * deviation); k++) {
                beyond[k]++;
            }
        }
    }

    /** {@return the edges of the bins, which span all but the far tails} A bin includes its upper edge. */
    public double[] edges() {
        return bins.edges().clone();
    }

    /** {@return the number of values in each bin} */
    public long[] counts() {
        return Arrays.copyOfRange(counts, 1, counts.length - 1);
    }

    /** {@return the mass beyond 1 to 6 standard deviations} */
    public List<Tail> tails() {
        return IntStream.rangeClosed(1, MAX_SIGMAS).mapToObj(this::tail).toList();
    }

    private Tail tail(int sigmas) {
        double reach = sigmas * law.standardDeviation();
        double probability = Math.min(1, law.atMost(Math.nextDown(law.mean() - reach)) + law.above(law.mean() + reach));
        return new Tail(sigmas, beyond[sigmas], probability, judge(beyond[sigmas], probability));
    }

    /** Judges a binomial count. Its tails are those of a beta distribution, which takes any size of sample. */
    private Verdict judge(long hits, double probability) {
        double misses = (double) (count - hits);
        double asMany =
                hits == 0 ? 1 : BetaDistribution.of((double) hits, misses + 1).cumulativeProbability(probability);
        double asFew = misses == 0 ? 1 : BetaDistribution.of(hits + 1.0, misses).survivalProbability(probability);
        return Verdict.of(asMany, asFew);
    }

    /** {@return the test of the counts, with sparse bins and the far tails merged into their neighbours} */
    public ChiSquare fit() {
        double[] edges = bins.edges();
        long[] merged = new long[counts.length];
        double[] expected = new double[counts.length];
        int cell = 0;
        double below = 0;
        for (int i = 0; i < counts.length; i++) {
            double upTo = i < edges.length ? law.atMost(edges[i]) : 1;
            merged[cell] += counts[i];
            expected[cell] += count * (upTo - below);
            below = upTo;
            if (Math.min(expected[cell], count * (1 - upTo)) >= 4 * ChiSquare.MIN_EXPECTED) {
                cell++;
            }
        }
        return ChiSquare.of(Arrays.copyOf(merged, cell + 1), Arrays.copyOf(expected, cell + 1));
    }

    /**
     * Draws the sample as bars, under the exact density.
     *
     * @param title the title
     * @return the picture
     */
    public BufferedImage picture(String title) {
        double[] edges = bins.edges();
        double low = edges[0];
        double high = edges[edges.length - 1];
        double[] heights = new double[edges.length - 1];
        Arrays.setAll(heights, i -> counts[i + 1] / (count * (edges[i + 1] - edges[i])));

        // Whole numbers have no density between them, so their curve is level across each bin.
        int steps = law.isInteger() ? heights.length : CURVE_STEPS;
        double step = (high - low) / steps;
        double[] x = new double[law.isInteger() ? 2 * steps : steps];
        double[] density = new double[x.length];
        for (int i = 0; i < x.length; i++) {
            double left = low + step * (law.isInteger() ? i >> 1 : i);
            x[i] = left + step * (law.isInteger() ? i & 1 : 0.5);
            density[i] = (law.atMost(left + step) - law.atMost(left)) / step;
        }

        XYChart chart = Charts.xy(title, "value", law.isInteger() ? "probability" : "density");
        double tallest = Arrays.stream(heights).max().orElseThrow();
        double peak = Arrays.stream(density).max().orElseThrow();
        // A density may be infinite at an end; the bars then set the scale.
        Charts.range(chart, low, high, 0, 1.08 * (tallest > 0 ? Math.clamp(peak, tallest, 2 * tallest) : peak));
        Charts.columns(chart, "sample", edges, heights);
        Charts.curve(chart, "exact", x, density);
        chart.getStyler().setLegendVisible(true);
        chart.getStyler().setYAxisDecimalPattern(peak > 1e-3 && peak < 1e4 ? "0.#####" : "0.#E0");
        return Charts.render(chart, 520, 260);
    }
}
