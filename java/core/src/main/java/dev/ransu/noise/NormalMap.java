package dev.ransu.noise;

import java.util.Objects;

/**
 * The tangent-space normal map of a noise whose values are heights. Its pixels are those of {@code ransu noise
 * --normal-map}. Immutable and thread-safe.
 *
 * {@snippet :
 * int[] pixels = new int[512 * 512];
 * NormalMap.of(terrain, 1).fill(pixels, Grid.of(0, 0, 512, 512));
 * image.setRGB(0, 0, 512, 512, pixels, 0, 512);
 * }
 *
 * <p>Red points to the right, green up the picture and blue out of it, and y counts rows downwards. Each is mapped from
 * [-1, 1] to [0, 255].
 *
 * <p>Slopes are central differences between a pixel's neighbours. So every kind of noise has them, a jump shows as an
 * edge, and detail finer than a pixel does not sparkle. The neighbours past a grid's edge come from the noise itself,
 * which leaves no seam. For the exact slopes, as at the vertices of a mesh, use {@link Noise#fillGradient}.
 */
public final class NormalMap {
    private static final double MAX_STRENGTH = 1e9;

    /** The side of the patches in which a grid is filled, so that their heights stay in the cache. */
    private static final int PATCH = 254;

    /** Keeps the sum of squares within a float. */
    private static final float STEEPEST = 0x1p60f;

    private static final int OPAQUE = 0xff << 24;

    private final Noise heights;
    private final double strength;
    private final boolean greenDown;

    private NormalMap(Noise heights, double strength, boolean greenDown) {
        this.heights = heights;
        this.strength = strength;
        this.greenDown = greenDown;
    }

    /**
     * {@return the normal map of a noise, with green up} That is what glTF, Blender, Godot and Unity expect.
     *
     * @param heights the noise, in two dimensions
     * @param strength the height of a value of 1, in the units of the coordinates: from 0 to 1e9
     * @throws IllegalArgumentException if the strength is out of range
     */
    public static NormalMap of(Noise heights, double strength) {
        if (!(strength >= 0 && strength <= MAX_STRENGTH)) {
            throw new IllegalArgumentException("the strength must be from 0 to 1e9, not " + strength);
        }
        return new NormalMap(Objects.requireNonNull(heights, "heights"), strength, false);
    }

    /** {@return this map with green pointing down, for Unreal and other DirectX conventions} */
    public NormalMap greenDown() {
        return new NormalMap(heights, strength, true);
    }

    /**
     * Writes the colour of each pixel to the start of an array. The arguments are checked before anything is written.
     *
     * @param out receives opaque colours, as {@code 0xffRRGGBB}
     * @param pixels a rectangle. A pixel's neighbours are a {@linkplain Grid#step(long) step} away
     * @throws IndexOutOfBoundsException if the colours do not fit
     * @throws IllegalArgumentException if a pixel or its neighbour is past the noise's limits
     * @throws UnsupportedOperationException if the grid is not in two dimensions, or the noise needs more
     */
    public void fill(int[] out, Grid pixels) {
        if (pixels.dimension() != 2) {
            throw new UnsupportedOperationException("a normal map takes 2 dimensions, not " + pixels.dimension());
        }
        if (pixels.size() > out.length) {
            throw new IndexOutOfBoundsException(
                    "there are " + pixels.size() + " pixels, and the output has room for only " + out.length);
        }
        heights.check(pixels);
        if (pixels.size() == 0) {
            return;
        }
        heights.check(withBorder(pixels, 0, 0, pixels.width(), pixels.height()));

        float[] field = new float[(Math.min(PATCH, pixels.width()) + 2) * (Math.min(PATCH, pixels.height()) + 2)];
        for (long top = 0; top < pixels.height(); top += PATCH) {
            for (long left = 0; left < pixels.width(); left += PATCH) {
                fillPatch(out, pixels, (int) left, (int) top, field);
            }
        }
    }

    /** Returns the noise and the settings, for people. */
    @Override
    public String toString() {
        return "NormalMap[" + heights + ", strength " + strength + (greenDown ? ", green down]" : "]");
    }

    private void fillPatch(int[] out, Grid pixels, int left, int top, float[] field) {
        int width = Math.min(PATCH, pixels.width() - left);
        int height = Math.min(PATCH, pixels.height() - top);
        heights.fill(field, withBorder(pixels, left, top, width, height));

        float byX = (float) (-strength / (2.0 * pixels.step(Axis.X)));
        float byY = (float) ((greenDown ? -strength : strength) / (2.0 * pixels.step(Axis.Y)));
        int across = (int) pixels.stride(Axis.X);
        int down = (int) pixels.stride(Axis.Y);
        int row = width + 2;
        for (int j = 0; j < height; j++) {
            for (int i = 0; i < width; i++) {
                int middle = (j + 1) * row + i + 1;
                out[(top + j) * down + (left + i) * across] = colour(
                        lean(field[middle + 1] - field[middle - 1], byX),
                        lean(field[middle + row] - field[middle - row], byY));
            }
        }
    }

    /** A patch of the pixels, with one more on each side. */
    private static Grid withBorder(Grid pixels, int left, int top, int width, int height) {
        long stepX = pixels.step(Axis.X);
        long stepY = pixels.step(Axis.Y);
        return Grid.of(pixels.x() + (left - 1) * stepX, pixels.y() + (top - 1) * stepY, width + 2, height + 2)
                .steps(stepX, stepY);
    }

    /** The rise may have overflowed, and 0 times that would be NaN. */
    private static float lean(float rise, float factor) {
        return factor == 0 ? 0 : Math.clamp(rise * factor, -STEEPEST, STEEPEST);
    }

    /** The colour of the normal (right, up, 1). */
    private static int colour(float right, float up) {
        float scale = 1 / (float) Math.sqrt(right * right + up * up + 1);
        return OPAQUE | level(right * scale) << 16 | level(up * scale) << 8 | level(scale);
    }

    private static int level(float component) {
        return (int) ((component + 1.0) * 127.5 + 0.5);
    }
}
