package dev.ransu.bench.report;

import static dev.ransu.examples.montecarlo.QuasiAsianCall.STEPS;

import dev.ransu.Seed;
import dev.ransu.examples.montecarlo.QuasiAsianCall;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;
import java.awt.Color;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.style.Styler;

/** Draws the Asian call's standard error against the time of a run on one thread. Each point is a median over seeds. */
public final class ErrorChart {
    private static final int[] POWERS_OF_TWO = {14, 16, 18, 20, 22};
    private static final int SEEDS = 9;

    private ErrorChart() {}

    public static void main(String[] arguments) throws IOException {
        XYChart chart = new XYChart(800, 480);
        chart.setTitle("A 64-step Asian call, with 2^14 to 2^22 paths");
        chart.setXAxisTitle("Seconds on one thread");
        chart.setYAxisTitle("Standard error");
        chart.getStyler().setXAxisLogarithmic(true).setYAxisLogarithmic(true).setYAxisDecimalPattern("0E0");
        chart.getStyler()
                .setLocale(Locale.ROOT)
                .setSeriesColors(Chart.COLOURS)
                .setChartBackgroundColor(Color.WHITE)
                .setLegendPosition(Styler.LegendPosition.OutsideE);
        addRuns(chart, "Plain", false);
        addRuns(chart, "Quasi", true);
        BitmapEncoder.saveBitmap(chart, arguments[0], BitmapEncoder.BitmapFormat.PNG);
    }

    private static void addRuns(XYChart chart, String name, boolean quasi) {
        double[] seconds = new double[POWERS_OF_TWO.length];
        double[] errors = new double[seconds.length];
        double[] controlled = new double[seconds.length];
        // The longest first, which warms the JVM up for the others.
        for (int size = seconds.length - 1; size >= 0; size--) {
            double[][] figures = new double[3][SEEDS];
            for (int seed = 0; seed < SEEDS; seed++) {
                MonteCarlo plain = QuasiAsianCall.simulation(Seed.of(seed), 1L << POWERS_OF_TWO[size]);
                long start = System.nanoTime();
                Result result = (quasi ? plain.quasi(STEPS) : plain).run();
                figures[1][seed] = result.standardError();
                figures[2][seed] = QuasiAsianCall.controlled(result).standardError();
                figures[0][seed] = (System.nanoTime() - start) * 1e-9;
            }
            seconds[size] = median(figures[0]);
            errors[size] = median(figures[1]);
            controlled[size] = median(figures[2]);
            IO.println(String.format(
                    Locale.ROOT,
                    "%s, 2^%d paths: %.3g s, error %.2g, controlled %.2g",
                    name,
                    POWERS_OF_TWO[size],
                    seconds[size],
                    errors[size],
                    controlled[size]));
        }
        chart.addSeries(name, seconds, errors);
        chart.addSeries(name + ", controlled", seconds, controlled);
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
