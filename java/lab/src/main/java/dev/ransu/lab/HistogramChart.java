package dev.ransu.lab;

import dev.ransu.lab.internal.Charts;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.util.Arrays;
import org.knowm.xchart.XYChart;

/** Draws a sample as bars under its exact density. The axis is shifted and scaled to keep its tick labels distinct. */
final class HistogramChart {
    private static final int CURVE_STEPS = 500;
    private static final int MIN_DOUBLES_IN_A_STEP = 1000;
    private static final double LEAST_PLAIN_SPAN = 1e-6;
    private static final double GREATEST_PLAIN_SPAN = 1e9;

    private HistogramChart() {}

    /** Shows (value - origin) / 10^exponent. */
    private record Axis(double origin, int exponent) {
        static Axis over(double low, double high, double mean) {
            double span = high - low;
            boolean isFar = span < LEAST_PLAIN_SPAN * Math.abs(high);
            boolean isPlain = span >= LEAST_PLAIN_SPAN && span <= GREATEST_PLAIN_SPAN;
            return new Axis(isFar ? mean : 0, isPlain ? 0 : (int) Math.floor(Math.log10(span)));
        }

        double position(double value) {
            return new BigDecimal(value - origin).scaleByPowerOfTen(-exponent).doubleValue();
        }

        String label() {
            String shifted = origin == 0 ? "value" : "value " + (origin < 0 ? "+ " : "- ") + Math.abs(origin);
            return exponent == 0 ? shifted : shifted + ", in units of 1e" + exponent;
        }
    }

    /** Draws the chart. {@code shares} holds the fraction of the sample in each bin. */
    static BufferedImage of(String title, Histogram.Law law, Bins bins, double[] shares) {
        double[] edges = bins.edges();
        double low = edges[0];
        double high = edges[edges.length - 1];
        if (bins.isPoint()) {
            double[] ends = {-0.5, 0.5};
            return draw(
                    Charts.xy(title, new Axis(law.mean(), 0).label(), "probability"), ends, shares, ends, new double[] {
                        1, 1
                    });
        }
        Axis axis = Axis.over(low, high, law.mean());
        double[] positions = Arrays.stream(edges).map(axis::position).toArray();
        double[] heights = new double[shares.length];
        Arrays.setAll(heights, i -> shares[i] / (positions[i + 1] - positions[i]));

        // Integers and widely spaced doubles have no smooth density, so their curve is constant within each bin.
        double step = (high - low) / CURVE_STEPS;
        boolean isLevel = law.isInteger() || step < MIN_DOUBLES_IN_A_STEP * Math.ulp(Math.max(-low, high));
        double[] x = new double[isLevel ? 2 * heights.length : CURVE_STEPS];
        double[] density = new double[x.length];
        for (int i = 0; i < x.length; i++) {
            double left = isLevel ? edges[i >> 1] : low + step * i;
            double right = isLevel ? edges[(i >> 1) + 1] : left + step;
            double width = axis.position(right) - axis.position(left);
            x[i] = axis.position(left) + width * (isLevel ? i & 1 : 0.5);
            density[i] = (law.atMost(right) - law.atMost(left)) / width;
        }
        String height = law.isInteger() && axis.exponent() == 0 ? "probability" : "density";
        return draw(Charts.xy(title, axis.label(), height), positions, heights, x, density);
    }

    private static BufferedImage draw(XYChart chart, double[] edges, double[] heights, double[] x, double[] density) {
        double tallest = Arrays.stream(heights).max().orElseThrow();
        double peak = Arrays.stream(density).max().orElseThrow();
        // A density may be infinite at an end; the bars then set the scale.
        double top = 1.08 * (tallest > 0 ? Math.clamp(peak, tallest, 2 * tallest) : peak);
        Charts.range(chart, edges[0], edges[edges.length - 1], 0, top);
        Charts.columns(chart, "sample", edges, heights);
        Charts.curve(chart, "exact", x, density);
        chart.getStyler().setLegendVisible(true);
        chart.getStyler().setYAxisDecimalPattern(peak > 1e-3 && peak < 1e4 ? "0.#####" : "0.#E0");
        return Charts.render(chart, 520, 260);
    }
}
