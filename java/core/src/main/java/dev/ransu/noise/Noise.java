package dev.ransu.noise;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.internal.noise.Derivatives;
import dev.ransu.internal.noise.Field;
import dev.ransu.internal.noise.Fills;
import dev.ransu.internal.noise.Fractal;
import dev.ransu.internal.noise.Kind;
import dev.ransu.internal.noise.Recipe;
import dev.ransu.internal.noise.Triple;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A random function of position. Immutable and thread-safe: each setting returns a new noise, and settings may come in
 * any order.
 *
 * {@snippet :
 * Noise terrain = Noise.perlin(Seed.of(1)).frequency(0.01).fbm(6);
 * float height = terrain.at(12.5, -3);
 * float[] chunk = new float[64 * 64];
 * terrain.fill(chunk, Grid.of(640, -128, 64, 64));
 * }
 *
 * <p>A fill gives the bits of {@code at}, whatever the backend, the threads and the way in which the points are cut into
 * fills. Values never leave {@link #min()} to {@link #max()}, so scale pixels by those and neighbouring pictures meet.
 * For a texture that repeats, give {@link #tile(double, double) tile} the width and height of the grid.
 *
 * <p>A coordinate, and its product with the frequency of any octave, must lie within 2^46 of zero. A coordinate or a
 * setting past its limits throws {@link IllegalArgumentException}, and something that this kind of noise cannot do throws
 * {@link UnsupportedOperationException}. A fill throws them before it writes anything.
 */
public final class Noise {
    private final Field field;
    private final Backend backend;

    private Noise(Field field, Backend backend) {
        this.field = field;
        this.backend = backend;
    }

    /** Returns Perlin's gradient noise, from -1 to 1, in one, two or three dimensions. */
    public static Noise perlin(Seed seed) {
        return of(Kind.PERLIN, seed);
    }

    /** Returns simplex noise, from -1 to 1, in two or three dimensions. It hides its lattice best, but cannot tile. */
    public static Noise simplex(Seed seed) {
        return of(Kind.SIMPLEX, seed);
    }

    /** Returns value noise, from -1 to 1, in two or three dimensions. It is the fastest, and its lattice shows. */
    public static Noise value(Seed seed) {
        return of(Kind.VALUE, seed);
    }

    /** Returns cellular (Worley) noise that reports {@link Cellular#NEAREST}, in two or three dimensions. */
    public static Noise cellular(Seed seed) {
        return cellular(seed, Cellular.NEAREST);
    }

    /** Returns cellular (Worley) noise in two or three dimensions. One seed has the same points for every feature. */
    public static Noise cellular(Seed seed, Cellular feature) {
        return of(
                switch (feature) {
                    case NEAREST -> Kind.NEAREST;
                    case SECOND_NEAREST -> Kind.SECOND_NEAREST;
                    case EDGE -> Kind.EDGE;
                    case CELL_VALUE -> Kind.CELL_VALUE;
                },
                seed);
    }

    /**
     * Returns white noise in one, two or three dimensions: an unrelated value, uniform from -1 to 1, at every distinct
     * point. It has no frequency and no octaves.
     */
    public static Noise white(Seed seed) {
        return of(Kind.WHITE, seed);
    }

    /** Returns this noise with {@code frequency} cells for each unit: 1e-12 to 2^30, and 0.01 unless set. */
    public Noise frequency(double frequency) {
        return frequency(frequency, frequency, frequency);
    }

    /** Returns {@code frequency(x, y, y)}: features are stretched along the axis with the lower one. */
    public Noise frequency(double x, double y) {
        return frequency(x, y, y);
    }

    /** Returns this noise with a frequency for each axis, as when z is time. */
    public Noise frequency(double x, double y, double z) {
        return with(recipe().withFrequency(new Triple(x, y, z)));
    }

    /** Returns the weighted mean of 1 to 32 ever finer octaves (fractional Brownian motion), in place of any other. */
    public Noise fbm(int octaves) {
        return with(recipe().withFractal(Fractal.FBM, octaves));
    }

    /** Like {@link #fbm}, but folds each octave so that the middle of its range becomes a sharp crest. */
    public Noise ridged(int octaves) {
        return with(recipe().withFractal(Fractal.RIDGED, octaves));
    }

    /** Like {@link #fbm}, but folds each octave so that the middle of its range becomes a sharp valley. */
    public Noise billow(int octaves) {
        return with(recipe().withFractal(Fractal.BILLOW, octaves));
    }

    /** Returns this noise with each octave's frequency {@code ratio} times the last one's: 1 to 16, and 2 unless set. */
    public Noise lacunarity(double ratio) {
        return with(recipe().withLacunarity(ratio));
    }

    /** Returns this noise with each octave's weight {@code ratio} times the last one's: 0 to 16, and 0.5 unless set. */
    public Noise gain(double ratio) {
        return with(recipe().withGain(ratio));
    }

    /** Returns this noise repeating along x alone. See {@link #tile(double, double, double)}. */
    public Noise tile(double x) {
        return tile(x, 0, 0);
    }

    /** Returns this noise repeating along x and y. See {@link #tile(double, double, double)}. */
    public Noise tile(double x, double y) {
        return tile(x, y, 0);
    }

    /**
     * Returns this noise repeating without a seam after the given length along each axis; 0 leaves an axis as it is
     * without tiling. <b>Each octave's frequency is rounded</b> so that a whole number of cells fits the tile;
     * {@link #frequencies} tells the result. A warp tiles too.
     *
     * @throws UnsupportedOperationException if this noise or its warp is simplex noise
     */
    public Noise tile(double x, double y, double z) {
        return with(recipe().withPeriod(new Triple(x + 0.0, y + 0.0, z + 0.0)));
    }

    /**
     * Returns this noise read at moved points, in place of any earlier warp. Each coordinate moves by {@code amplitude}
     * times its own reseeded copy of {@code by}, which may itself be warped, up to four deep.
     *
     * @param amplitude in the units of the coordinates, from 0 to 1e9
     */
    public Noise warp(Noise by, double amplitude) {
        return with(recipe().withWarp(by.recipe(), amplitude));
    }

    /**
     * Returns the same noise, filled by the given backend.
     *
     * @throws IllegalStateException if that backend is unavailable
     */
    public Noise backend(Backend backend) {
        return new Noise(field, backend.require());
    }

    /** Returns the backend that fills. Single points and white noise always run scalar code. */
    public Backend backend() {
        return backend;
    }

    /** Returns the lower end of the range: 0 for cellular distances, and otherwise -1. */
    public float min() {
        return recipe().kind().min;
    }

    /** Returns the upper end of the range: see {@link Cellular} for cellular distances; otherwise it is 1. */
    public float max() {
        return recipe().kind().max;
    }

    /** Returns the number of octaves. */
    public int octaves() {
        return recipe().layers().octaves();
    }

    /**
     * Returns the frequencies along x, y and z that an octave really has, after any rounding to fit a tile.
     *
     * @throws IndexOutOfBoundsException unless {@code octave} is from 0 to {@code octaves() - 1}
     */
    public double[] frequencies(int octave) {
        Objects.checkIndex(octave, octaves());
        return new double[] {field.frequency(octave, 0), field.frequency(octave, 1), field.frequency(octave, 2)};
    }

    /** Returns the value in one dimension, which only Perlin and white noise have. */
    public float at(double x) {
        return field.at(1, x, 0, 0);
    }

    /** Returns the value in two dimensions. This is a function of its own, not a slice of the one in three. */
    public float at(double x, double y) {
        return field.at(2, x, y, 0);
    }

    /** Returns the value in three dimensions. */
    public float at(double x, double y, double z) {
        return field.at(3, x, y, z);
    }

    /** Returns the value and its derivative in one dimension. See {@link #gradient(double, double, double)}. */
    public Gradient gradient(double x) {
        return gradient(1, x, 0, 0);
    }

    /** Returns the value and its derivatives in two dimensions. See {@link #gradient(double, double, double)}. */
    public Gradient gradient(double x, double y) {
        return gradient(2, x, y, 0);
    }

    /**
     * Returns the value and its analytic derivatives in three dimensions.
     *
     * @throws UnsupportedOperationException unless this is Perlin or simplex noise or their fBm, without a warp
     */
    public Gradient gradient(double x, double y, double z) {
        return gradient(3, x, y, z);
    }

    /** Throws what a fill would if this noise is not defined at all the points, as before filling them in strips. */
    public void check(Domain points) {
        points.layout.check(field);
    }

    /**
     * Writes the value at each point to the start of {@code out}.
     *
     * @throws IndexOutOfBoundsException if they do not fit
     */
    public void fill(float[] out, Domain points) {
        fill(out, 0, points);
    }

    /** Like {@link #fill(float[], Domain)}, on several threads. */
    public void fill(float[] out, Domain points, Threads threads) {
        fill(out, 0, points, threads);
    }

    /** Like {@link #fill(float[], Domain)}, from {@code out[offset]} on. */
    public void fill(float[] out, int offset, Domain points) {
        Fills.fill(field, backend, points.layout, out, offset);
    }

    /** Like {@link #fill(float[], int, Domain)}, on several threads. */
    public void fill(float[] out, int offset, Domain points, Threads threads) {
        Fills.fill(field, backend, points.layout, out, offset, threads);
    }

    /**
     * Writes the value at each point to the start of {@code out}, as floats in the machine's byte order, at any alignment.
     *
     * @throws IndexOutOfBoundsException if they do not fit
     * @throws IllegalArgumentException if the segment is read-only, or does not hold a whole number of floats
     * @throws IllegalStateException if its arena is closed
     * @throws WrongThreadException if it is confined to another thread
     * @throws InternalError if it maps a file that has shrunk, or whose disk is full
     */
    public void fill(MemorySegment out, Domain points) {
        Fills.fill(field, backend, points.layout, out);
    }

    /**
     * Like {@link #fill(MemorySegment, Domain)}, on several threads.
     *
     * @throws IllegalArgumentException if the segment is confined, whatever its size
     */
    public void fill(MemorySegment out, Domain points, Threads threads) {
        Fills.fill(field, backend, points.layout, out, threads);
    }

    /** Returns whether the other has the same kind, seed and settings. The backend changes no value and does not count. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Noise noise && recipe().equals(noise.recipe());
    }

    @Override
    public int hashCode() {
        return recipe().hashCode();
    }

    /** Returns the kind and the settings, for people. */
    @Override
    public String toString() {
        return recipe().toString();
    }

    private static Noise of(Kind kind, Seed seed) {
        long key = seed.rng(Algorithm.SPLITMIX64).nextLong();
        return new Noise(new Field(Recipe.of(kind, key)), Backend.preferred());
    }

    private Recipe recipe() {
        return field.recipe();
    }

    private Noise with(Recipe changed) {
        return new Noise(new Field(changed), backend);
    }

    private Gradient gradient(int dimensions, double x, double y, double z) {
        float value = field.at(dimensions, x, y, z);
        double[] slopes = Derivatives.at(field, dimensions, x, y, z);
        return new Gradient(value, (float) slopes[0], (float) slopes[1], (float) slopes[2]);
    }
}
