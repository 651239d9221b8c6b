package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.cli.noise.texture.Probe;
import dev.ransu.cli.noise.texture.Surface;
import dev.ransu.noise.Noise;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Fits noises to the points that a picture shows: zooms them, tiles them, and loops their time. */
final class Space {
    private static final double USUAL_FREQUENCY = 0.01;

    /** A tile or a sphere with fewer cells across is nearly flat. */
    private static final int FEWEST_CELLS = 4;

    /** Two pixels for each cell. */
    private static final double FINEST_DEFAULT = 0.5;

    /** A loop of so many correlation lengths holds two cells. In one, a noise only trembles. */
    private static final int LOOP_LENGTHS = 6;

    private final int dimensions;
    private final double zoom;
    private final double[] periods;
    private final double span;
    private final int frames;
    private final Notes notes;
    private @Nullable Double speed;

    /**
     * A space whose last axis is time, if there are any {@code frames}.
     *
     * @param periods in pixels along x, y and z, or 0
     * @param span the shortest distance across the tile or the sphere, in pixels, or infinity
     */
    Space(int dimensions, double zoom, double[] periods, double span, int frames, @Nullable Double speed, Notes notes) {
        this.dimensions = dimensions;
        this.zoom = zoom;
        this.periods = Arrays.copyOf(periods, 4);
        this.span = span;
        this.frames = frames;
        this.speed = speed;
        this.notes = notes;
    }

    int dimensions() {
        return dimensions;
    }

    /** The frequency of a noise that has been given none. */
    double frequency() {
        return Math.clamp(
                FEWEST_CELLS * zoom / span, USUAL_FREQUENCY, Math.max(USUAL_FREQUENCY, FINEST_DEFAULT * zoom));
    }

    /** Whether {@link #place} leaves a source a source. */
    boolean keepsSources() {
        return zoom == 1 && frames == 0;
    }

    /** Whether {@link #place} changes nothing. */
    boolean isPlain() {
        return keepsSources() && !isTiled();
    }

    /** The distance from one frame to the next, once a noise has been placed. */
    @Nullable
    Double speed() {
        return speed;
    }

    /** Makes time count the frames, unless the user gave a speed. */
    void timeInFrames() {
        if (frames > 0 && speed == null) {
            speed = zoom;
        }
    }

    Noise place(Noise noise) {
        Noise placed = zoom == 1 ? noise : noise.scale(1 / zoom);
        double[] tile = periods.clone();
        if (frames > 0) {
            double step = speedFor(placed);
            placed = dimensions == 3 ? placed.scale(1, 1, step) : placed.scale(1, 1, 1, step);
            tile[dimensions - 1] = frames;
        } else if (!isTiled()) {
            return placed;
        }
        Noise tiled = tile(placed, tile);
        if (isTiled()) {
            Rounding.of(tiled, dimensions, frames > 0 ? 2 : dimensions).ifPresent(notes::add);
        }
        return tiled;
    }

    private Noise tile(Noise noise, double[] tile) {
        try {
            return noise.tile(tile[0], tile[1], tile[2], tile[3]);
        } catch (UnsupportedOperationException e) {
            throw isTiled()
                    ? e
                    : new IllegalArgumentException("--frames loops by tiling time, but " + e.getMessage(), e);
        }
    }

    private boolean isTiled() {
        return Arrays.stream(periods).anyMatch(period -> period != 0);
    }

    /** The first channel chooses for all. */
    private double speedFor(Noise noise) {
        if (speed == null) {
            double length = new Probe(new Surface.Values(noise), dimensions).correlationLength(dimensions - 1);
            require(
                    length > 0,
                    "this noise does not change along " + (dimensions == 3 ? "z" : "w")
                            + ", which is time for --frames");
            speed = notes.chose("--speed", LOOP_LENGTHS * length / frames);
        }
        return speed;
    }
}
