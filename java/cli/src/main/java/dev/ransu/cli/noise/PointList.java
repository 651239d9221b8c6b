package dev.ransu.cli.noise;

import java.util.Arrays;
import java.util.List;

/** Points in any order. */
final class PointList implements Region {
    private final double[][] axes;

    /** Takes the coordinates along each axis. */
    PointList(double[][] axes) {
        this.axes = axes;
    }

    @Override
    public int dimensions() {
        return axes.length;
    }

    @Override
    public List<Integer> sides() {
        return List.of(axes[0].length);
    }

    /** Limits are on each coordinate alone, so the farthest along each axis stand for all. */
    @Override
    public void check(Surface surface) {
        surface.at(Arrays.stream(axes)
                .mapToDouble(axis -> Arrays.stream(axis).reduce(0, (a, b) -> Math.abs(a) > Math.abs(b) ? a : b))
                .toArray());
    }

    @Override
    public void fill(Surface surface, long first, float[] out) {
        double[][] part = new double[axes.length][];
        Arrays.setAll(part, axis -> Arrays.copyOfRange(axes[axis], (int) first, (int) first + out.length));
        surface.fill(part, out);
    }
}
