package dev.ransu.cli.noise.texture;

import dev.ransu.noise.Points;
import java.util.Arrays;

/** Points in any order, as one row. */
public final class PointList implements Pages {
    private final double[][] axes;

    /** Takes the coordinates along each axis. */
    public PointList(double[][] axes) {
        this.axes = axes;
    }

    static Points pointsOf(double[][] axes) {
        return switch (axes.length) {
            case 1 -> Points.of(axes[0]);
            case 2 -> Points.of(axes[0], axes[1]);
            case 3 -> Points.of(axes[0], axes[1], axes[2]);
            default -> Points.of(axes[0], axes[1], axes[2], axes[3]);
        };
    }

    @Override
    public int width() {
        return axes[0].length;
    }

    @Override
    public int height() {
        return 1;
    }

    @Override
    public int count() {
        return 1;
    }

    @Override
    public Points pointsOf(Patch patch) {
        return pointsOf(Arrays.stream(axes)
                .map(axis -> Arrays.copyOfRange(axis, patch.x(), patch.x() + patch.width()))
                .toArray(double[][]::new));
    }

    @Override
    public Points extremes() {
        return pointsOf(Arrays.stream(axes)
                .map(axis -> new double[] {Arrays.stream(axis).reduce(0, (a, b) -> Math.abs(a) > Math.abs(b) ? a : b)})
                .toArray(double[][]::new));
    }

    @Override
    public Pages thinned(int step) {
        throw new UnsupportedOperationException("a list of points has no preview");
    }
}
