package dev.ransu.cli.noise.texture;

import dev.ransu.noise.Grid;
import dev.ransu.noise.Points;
import java.util.Arrays;

/** A line, a picture, or pictures at successive z. Its points have the first {@code dimensions} of x, y and z. */
public record Plane(int dimensions, long x, long y, long z, int width, int height, int count, int step)
        implements Pages {
    @Override
    public Grid pointsOf(Patch patch) {
        long left = x + (long) step * patch.x();
        long top = y + (long) step * patch.y();
        Grid grid = switch (dimensions) {
            case 1 -> Grid.of(left, patch.width());
            case 2 -> Grid.of(left, top, patch.width(), patch.height());
            default -> Grid.of(left, top, z + patch.page(), patch.width(), patch.height(), 1);
        };
        return grid.step(step);
    }

    @Override
    public Points extremes() {
        double[][] axes = {ends(x, width, step), ends(y, height, step), ends(z, count, 1)};
        return PointList.pointsOf(Arrays.copyOf(axes, dimensions));
    }

    @Override
    public double across(int row) {
        return step;
    }

    @Override
    public double down() {
        return step;
    }

    @Override
    public Plane thinned(int by) {
        return new Plane(dimensions, x, y, z, Math.ceilDiv(width, by), Math.ceilDiv(height, by), count, step * by);
    }

    private static double[] ends(long first, int count, int step) {
        return new double[] {(double) first, (double) first + (count - 1.0) * step};
    }
}
