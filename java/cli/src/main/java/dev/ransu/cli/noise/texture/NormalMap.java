package dev.ransu.cli.noise.texture;

import java.util.Collections;
import java.util.List;

/**
 * The unit normals of a height field, in tangent space: x to the right, y up the picture unless {@code greenDown}, and z out
 * of it. A value of 1 stands {@code strength} pixels high.
 *
 * <p>Slopes are central differences, not derivatives. So every kind of noise has them, a jump shows as an edge, and detail
 * finer than a pixel does not sparkle. The neighbours past a page's edge come from the noise itself, which leaves no seam.
 */
public record NormalMap(Channel heights, double strength, boolean greenDown) implements Texture {
    /** Keeps the sum of squares within a float. */
    private static final float STEEPEST = 0x1p60f;

    @Override
    public int channels() {
        return 3;
    }

    @Override
    public List<ShadeRange> ranges() {
        return Collections.nCopies(channels(), new ShadeRange(-1, 1));
    }

    @Override
    public void check(Pages pages) {
        var _ = heights.surface().at(pages.extremes());
        var _ = planes(pages, new Patch(0, 0, 0, 1, 1));
        var _ = planes(pages, new Patch(pages.count() - 1, pages.width() - 1, pages.height() - 1, 1, 1));
    }

    @Override
    public float[][] planes(Pages pages, Patch patch) {
        float[] field = heights.surface().at(pages.pointsOf(patch.withBorder()));
        double rise = strength * saturate(field);
        int width = patch.width();
        int stride = width + 2;
        float[][] normals = new float[channels()][patch.size()];
        float byY = (float) ((greenDown ? -rise : rise) / (2 * pages.down()));
        for (int row = 0; row < patch.height(); row++) {
            float byX = (float) (-rise / (2 * pages.across(patch.y() + row)));
            int middle = (row + 1) * stride + 1;
            lean(field, middle, 1, byX, normals[0], row * width, width);
            lean(field, middle, stride, byY, normals[1], row * width, width);
        }
        normalize(normals[0], normals[1], normals[2]);
        return normals;
    }

    /** Flattens what a picture with the user's range would saturate. Returns -1 if that range is inverted, and else 1. */
    private double saturate(float[] field) {
        if (!(heights.given() instanceof ShadeRange(double black, double white))) {
            return heights.surface().isInverted() ? -1 : 1;
        }
        float low = (float) Math.min(black, white);
        float high = (float) Math.max(black, white);
        for (int i = 0; i < field.length; i++) {
            field[i] = Math.min(Math.max(field[i], low), high);
        }
        return Math.signum(white - black);
    }

    private static void lean(float[] field, int first, int apart, float factor, float[] out, int at, int count) {
        for (int i = 0; i < count; i++) {
            out[at + i] = (field[first + i + apart] - field[first + i - apart]) * factor;
        }
    }

    private static void normalize(float[] x, float[] y, float[] z) {
        for (int i = 0; i < z.length; i++) {
            float right = Math.min(Math.max(x[i], -STEEPEST), STEEPEST);
            float up = Math.min(Math.max(y[i], -STEEPEST), STEEPEST);
            float scale = 1 / (float) Math.sqrt(right * right + up * up + 1);
            x[i] = right * scale;
            y[i] = up * scale;
            z[i] = scale;
        }
    }
}
