package dev.ransu.cli.noise.texture;

import dev.ransu.noise.Points;
import java.util.Arrays;

/**
 * A sphere by longitude and latitude. The middle of the picture looks along +z, with +x to the right and +y up, as on the
 * +z face of a {@link Cube}. If there are several frames, w counts them.
 */
public record Equirect(int width, int height, int count, double radius) implements Pages {
    @Override
    public boolean isSphere() {
        return true;
    }

    @Override
    public Points pointsOf(Patch patch) {
        double[] sines = new double[patch.width()];
        double[] cosines = new double[patch.width()];
        for (int i = 0; i < sines.length; i++) {
            double longitude = 2 * Math.PI * ((Math.floorMod(patch.x() + i, width) + 0.5) / width - 0.5);
            sines[i] = StrictMath.sin(longitude);
            cosines[i] = StrictMath.cos(longitude);
        }
        double[][] axes = new double[dimensions()][patch.size()];
        for (int j = 0, at = 0; j < patch.height(); j++, at += sines.length) {
            // A row past a pole comes down on the far side, as its neighbours do.
            double latitude = latitude(patch.y() + j);
            double ring = radius * StrictMath.cos(latitude);
            for (int i = 0; i < sines.length; i++) {
                axes[0][at + i] = ring * sines[i];
                axes[2][at + i] = ring * cosines[i];
            }
            Arrays.fill(axes[1], at, at + sines.length, radius * StrictMath.sin(latitude));
        }
        if (count > 1) {
            Arrays.fill(axes[3], patch.page());
        }
        return PointList.pointsOf(axes);
    }

    @Override
    public Points extremes() {
        double[][] axes = {{radius}, {radius}, {radius}, {count - 1}};
        return PointList.pointsOf(Arrays.copyOf(axes, dimensions()));
    }

    @Override
    public double across(int row) {
        return 2 * Math.PI * radius * StrictMath.cos(latitude(row)) / width;
    }

    @Override
    public double down() {
        return Math.PI * radius / height;
    }

    @Override
    public Equirect thinned(int step) {
        return new Equirect(Math.ceilDiv(width, step), Math.ceilDiv(height, step), count, radius);
    }

    private int dimensions() {
        return count > 1 ? 4 : 3;
    }

    private double latitude(int row) {
        return Math.PI * (0.5 - (row + 0.5) / height);
    }
}
