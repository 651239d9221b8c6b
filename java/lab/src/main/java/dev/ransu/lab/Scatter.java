package dev.ransu.lab;

import dev.ransu.lab.internal.Charts;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;

/** Scatter plots of points in the unit square and the unit cube. */
final class Scatter {
    /** More lines than this would merge into a wash of colour. */
    static final int MAX_LINES = 100;

    private static final int SIDE = 420;
    private static final double[] OBLIQUE = {0.8, -0.6, 0};

    private Scatter() {}

    static BufferedImage square(String title, double[][] points) {
        return square(title, points, new double[2], new double[0]);
    }

    /** Plots pairs, and the line h . u = level for each level. */
    static BufferedImage square(String title, double[][] points, double[] h, double[] levels) {
        XYChart chart = Charts.xy(title, "output i", "output i + 1");
        Charts.range(chart, 0, 1, 0, 1);
        for (double level : levels) {
            addLine(chart, h, level);
        }
        addPoints(chart, points, point -> point[0], point -> point[1]);
        return Charts.render(chart, SIDE, SIDE);
    }

    private static void addLine(XYChart chart, double[] h, double level) {
        if (h[1] == 0) {
            Charts.guide(chart, level / h[0], 0, level / h[0], 1);
            return;
        }
        double atBottom = h[0] == 0 ? 0 : Math.clamp(level / h[0], 0, 1);
        double atTop = h[0] == 0 ? 1 : Math.clamp((level - h[1]) / h[0], 0, 1);
        Charts.guide(chart, atBottom, (level - h[0] * atBottom) / h[1], atTop, (level - h[0] * atTop) / h[1]);
    }

    static BufferedImage cube(String title, double[][] points) {
        return cube(Charts.xy(title, "across the view", "up the view"), points, OBLIQUE);
    }

    /** Plots triples, viewed so that the planes with this normal are edge-on. */
    static BufferedImage cube(String title, double[][] points, double[] normal) {
        return cube(Charts.xy(title, "distance along the normal", "distance along the planes"), points, normal);
    }

    private static BufferedImage cube(XYChart chart, double[][] points, double[] normal) {
        if (points[0].length != 3) {
            throw new IllegalArgumentException(
                    "only pairs and triples have a picture, not tuples of " + points[0].length);
        }
        double[] right = unit(normal);
        // Any direction at right angles to the normal keeps the planes edge-on; this one shows three faces.
        double[] leaning = {0.25, 1 / Math.PI, 1}; // Irrational, so never parallel to a normal.
        double overlap = dot(leaning, right);
        double[] up = unit(IntStream.range(0, 3)
                .mapToDouble(i -> leaning[i] - overlap * right[i])
                .toArray());
        ToDoubleFunction<double[]> x = point -> fromCentre(point, right);
        ToDoubleFunction<double[]> y = point -> fromCentre(point, up);

        Charts.range(chart, -0.9, 0.9, -0.9, 0.9);
        addPoints(chart, points, x, y);
        for (int from = 0; from < 8; from++) {
            for (int axis = 1; axis < 8; axis <<= 1) {
                if ((from & axis) == 0) {
                    double[] p = corner(from);
                    double[] q = corner(from | axis);
                    Charts.guide(chart, x.applyAsDouble(p), y.applyAsDouble(p), x.applyAsDouble(q), y.applyAsDouble(q));
                }
            }
        }
        return Charts.render(chart, SIDE, SIDE);
    }

    private static void addPoints(
            XYChart chart, double[][] points, ToDoubleFunction<double[]> x, ToDoubleFunction<double[]> y) {
        Charts.dots(
                chart,
                Arrays.stream(points).mapToDouble(x).toArray(),
                Arrays.stream(points).mapToDouble(y).toArray());
    }

    private static double[] corner(int bits) {
        return new double[] {bits & 1, bits >> 1 & 1, bits >> 2};
    }

    private static double fromCentre(double[] point, double[] axis) {
        return dot(point, axis) - (axis[0] + axis[1] + axis[2]) / 2;
    }

    private static double[] unit(double[] vector) {
        double length = Math.sqrt(dot(vector, vector));
        return Arrays.stream(vector).map(component -> component / length).toArray();
    }

    private static double dot(double[] u, double[] v) {
        return u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
    }
}
