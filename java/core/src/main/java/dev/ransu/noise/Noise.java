package dev.ransu.noise;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.internal.BackendSetting;
import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.Derivatives;
import dev.ransu.internal.noise.NoiseField;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.NoiseSettings;
import dev.ransu.internal.noise.OctaveShape;
import dev.ransu.internal.noise.fill.FieldEvaluator;
import dev.ransu.internal.noise.fill.NoiseFill;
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
 * <p>A fill gives the same bits as {@code at}, whatever the backend, the threads and the way in which the points are
 * divided among fills. Values stay between {@link #min()} and {@link #max()}, so pictures that are scaled by those meet
 * without a seam. For a texture that repeats, give {@link #tile(double, double) tile} the width and height of the grid.
 *
 * <p><b>Limits.</b> A coordinate, and its product with the frequency of any octave, must lie within 2^46 of zero, even
 * after a warp has moved it. Besides each setting's own range, the settings together must keep every octave's
 * frequency, and its number of cells across a tile, at or below 2^30. A fill checks its arguments before it writes
 * anything.
 */
public final class Noise {
    private final NoiseField field;
    private final FieldEvaluator evaluator;

    /** Null unless the user has named one. */
    private final @Nullable Backend backend;

    private Noise(NoiseSettings settings, @Nullable Backend backend) {
        this(new FieldEvaluator(new NoiseField(settings)), backend);
    }

    private Noise(FieldEvaluator evaluator, @Nullable Backend backend) {
        this.field = evaluator.field();
        this.evaluator = evaluator;
        this.backend = backend;
    }

    /**
     * Returns Perlin's gradient noise, from -1 to 1, in one, two or three dimensions.
     *
     * @param seed determines every value
     * @return one octave of the noise, at the default frequency
     */
    public static Noise perlin(Seed seed) {
        return of(NoiseKind.PERLIN, seed);
    }

    /**
     * Returns simplex noise, from -1 to 1, in two or three dimensions. It hides its lattice best, but cannot tile.
     *
     * @param seed determines every value
     * @return one octave of the noise, at the default frequency
     */
    public static Noise simplex(Seed seed) {
        return of(NoiseKind.SIMPLEX, seed);
    }

    /**
     * Returns value noise, from -1 to 1, in two or three dimensions. It is the fastest, but its lattice is visible.
     *
     * @param seed determines every value
     * @return one octave of the noise, at the default frequency
     */
    public static Noise value(Seed seed) {
        return of(NoiseKind.VALUE, seed);
    }

    /**
     * Returns cellular (Worley) noise that reports {@link Cellular#NEAREST}, in two or three dimensions.
     *
     * @param seed determines every value
     * @return one octave of the noise, at the default frequency
     */
    public static Noise cellular(Seed seed) {
        return cellular(seed, Cellular.NEAREST);
    }

    /**
     * Returns cellular (Worley) noise in two or three dimensions.
     *
     * @param seed determines the points, which are the same for every feature
     * @param feature what to report about the nearest points
     * @return one octave of the noise, at the default frequency
     */
    public static Noise cellular(Seed seed, Cellular feature) {
        return of(
                switch (feature) {
                    case NEAREST -> NoiseKind.NEAREST;
                    case SECOND_NEAREST -> NoiseKind.SECOND_NEAREST;
                    case EDGE -> NoiseKind.EDGE;
                    case CELL_VALUE -> NoiseKind.CELL_VALUE;
                },
                seed);
    }

    /**
     * Returns white noise in one, two or three dimensions: an independent value, uniform from -1 to 1, at every
     * distinct point.
     *
     * @param seed determines every value
     * @return the noise, which has no frequency and no octaves
     */
    public static Noise white(Seed seed) {
        return of(NoiseKind.WHITE, seed);
    }

    /**
     * Sets the frequency along every axis.
     *
     * @param frequency the cells for each unit of a coordinate: from 1e-12 to 2^30, and 0.01 unless set
     * @return the changed noise
     * @throws IllegalArgumentException if the frequency is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this is white noise and the call would change it
     */
    public Noise frequency(double frequency) {
        return frequency(frequency, frequency, frequency);
    }

    /**
     * Sets the frequencies as {@code frequency(x, y, y)} does. Features are stretched along the axis with the lower
     * one.
     *
     * @param x the frequency along x, from 1e-12 to 2^30
     * @param y the frequency along y and z, in the same range
     * @return the changed noise
     * @throws IllegalArgumentException if a frequency is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this is white noise and the call would change it
     */
    public Noise frequency(double x, double y) {
        return frequency(x, y, y);
    }

    /**
     * Sets a frequency for each axis, as is useful when z is time.
     *
     * @param x the frequency along x, from 1e-12 to 2^30
     * @param y the frequency along y, in the same range
     * @param z the frequency along z, in the same range
     * @return the changed noise
     * @throws IllegalArgumentException if a frequency is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this is white noise and the call would change it
     */
    public Noise frequency(double x, double y, double z) {
        return with(settings().withFrequency(new AxisValues(x, y, z)));
    }

    /**
     * Makes this the weighted mean of ever finer octaves: fractional Brownian motion. It replaces any earlier call of
     * this method, {@link #ridged} or {@link #billow}.
     *
     * @param octaves the number of octaves, from 1 to 32
     * @return the changed noise
     * @throws IllegalArgumentException if that number is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this is white noise and the call would change it
     */
    public Noise fbm(int octaves) {
        return with(settings().withFractal(OctaveShape.FBM, octaves));
    }

    /**
     * Like {@link #fbm}, but folds each octave so that the middle of its range becomes a sharp crest.
     *
     * @param octaves the number of octaves, from 1 to 32
     * @return the changed noise
     * @throws IllegalArgumentException if that number is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this is white noise
     */
    public Noise ridged(int octaves) {
        return with(settings().withFractal(OctaveShape.RIDGED, octaves));
    }

    /**
     * Like {@link #fbm}, but folds each octave so that the middle of its range becomes a sharp valley.
     *
     * @param octaves the number of octaves, from 1 to 32
     * @return the changed noise
     * @throws IllegalArgumentException if that number is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this is white noise
     */
    public Noise billow(int octaves) {
        return with(settings().withFractal(OctaveShape.BILLOW, octaves));
    }

    /**
     * Sets the ratio of each octave's frequency to that of the octave before.
     *
     * @param ratio from 1 to 16, and 2 unless set
     * @return the changed noise
     * @throws IllegalArgumentException if the ratio is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this is white noise and the call would change it
     */
    public Noise lacunarity(double ratio) {
        return with(settings().withLacunarity(ratio));
    }

    /**
     * Sets the ratio of each octave's weight to that of the octave before.
     *
     * @param ratio from 0 to 16, and 0.5 unless set
     * @return the changed noise
     * @throws IllegalArgumentException if the ratio is out of range
     * @throws UnsupportedOperationException if this is white noise and the call would change it
     */
    public Noise gain(double ratio) {
        return with(settings().withGain(ratio));
    }

    /**
     * Makes this noise repeat along x alone. See {@link #tile(double, double, double)}.
     *
     * @param x the period along x: from 1e-6 to 2^46, or 0 for none
     * @return the changed noise
     * @throws IllegalArgumentException if a period is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this noise or its warp is simplex noise
     */
    public Noise tile(double x) {
        return tile(x, 0, 0);
    }

    /**
     * Makes this noise repeat along x and y. See {@link #tile(double, double, double)}.
     *
     * @param x the period along x: from 1e-6 to 2^46, or 0 for none
     * @param y the period along y, in the same range
     * @return the changed noise
     * @throws IllegalArgumentException if a period is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this noise or its warp is simplex noise
     */
    public Noise tile(double x, double y) {
        return tile(x, y, 0);
    }

    /**
     * Makes this noise repeat without a seam. <b>Each octave's frequency is rounded</b> so that a whole number of cells
     * fits the tile; {@link #frequencies} gives the result. A warp tiles too.
     *
     * @param x the period along x: from 1e-6 to 2^46, or 0 for none
     * @param y the period along y, in the same range
     * @param z the period along z, in the same range
     * @return the changed noise
     * @throws IllegalArgumentException if a period is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this noise or its warp is simplex noise
     */
    public Noise tile(double x, double y, double z) {
        return with(settings().withPeriod(new AxisValues(x + 0.0, y + 0.0, z + 0.0)));
    }

    /**
     * Warps the domain: moves each point before this noise is evaluated there. It replaces any earlier warp. Each
     * coordinate moves by {@code amplitude} times its own reseeded copy of {@code by}.
     *
     * @param by the noise that moves the points. It may itself be warped, up to four levels in all
     * @param amplitude in the units of the coordinates, from 0 to 1e9
     * @return the changed noise
     * @throws IllegalArgumentException if the amplitude is out of range, the warps nest too deeply, or the settings
     *     together pass the limits
     * @throws UnsupportedOperationException if this noise tiles and {@code by} is or is warped by simplex noise
     */
    public Noise warp(Noise by, double amplitude) {
        return with(settings().withWarp(by.settings(), amplitude));
    }

    /**
     * Chooses the backend for fills, which affects only their speed.
     *
     * @param backend the backend to use
     * @return a noise with the same values
     * @throws IllegalStateException if that backend is unavailable
     */
    public Noise backend(Backend backend) {
        return new Noise(evaluator, backend.require());
    }

    /** {@return the backend chosen for fills} {@link #runsOn()} tells which one has a kernel for this noise. */
    public Backend backend() {
        return backend != null ? backend : Backend.preferred();
    }

    /**
     * {@return the backend whose kernel this noise's fills run} That is the {@linkplain #backend() chosen} one or, if
     * it has no kernel for this kind of noise, the next available one down that has. White noise has only a scalar
     * kernel.
     *
     * <p>A warp's noise runs the best kernel of its own kind. Single points, and fills of only one or two, always run
     * scalar code.
     */
    public Backend runsOn() {
        return evaluator.runsOn(backend());
    }

    /** {@return the lower end of the range: 0 for cellular distances, and otherwise -1} */
    public float min() {
        return settings().kind().min;
    }

    /** {@return the upper end of the range: see {@link Cellular} for cellular distances; otherwise it is 1} */
    public float max() {
        return settings().kind().max;
    }

    /** {@return the number of octaves} */
    public int octaves() {
        return settings().fractal().octaves();
    }

    /**
     * Returns the frequencies that an octave really has, after any rounding to fit a tile.
     *
     * @param octave the index of the octave, where 0 is the coarsest
     * @return a new array of the frequencies along x, y and z
     * @throws IndexOutOfBoundsException unless {@code octave} is from 0 to {@code octaves() - 1}
     */
    public double[] frequencies(int octave) {
        Objects.checkIndex(octave, octaves());
        return new double[] {field.frequency(octave, 0), field.frequency(octave, 1), field.frequency(octave, 2)};
    }

    /**
     * Returns the value in one dimension.
     *
     * @param x the point's coordinate
     * @return a value from {@link #min()} to {@link #max()}
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException unless this noise and its warps are Perlin or white noise
     */
    public float at(double x) {
        return field.at(1, x, 0, 0);
    }

    /**
     * Returns the value in two dimensions. This is a function of its own, not a slice of the one in three.
     *
     * @param x the point's first coordinate
     * @param y the point's second coordinate
     * @return a value from {@link #min()} to {@link #max()}
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     */
    public float at(double x, double y) {
        return field.at(2, x, y, 0);
    }

    /**
     * Returns the value in three dimensions.
     *
     * @param x the point's first coordinate
     * @param y the point's second coordinate
     * @param z the point's third coordinate
     * @return a value from {@link #min()} to {@link #max()}
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     */
    public float at(double x, double y, double z) {
        return field.at(3, x, y, z);
    }

    /**
     * Returns the value and its analytic derivative in one dimension.
     *
     * @param x the point's coordinate
     * @return the value that {@code at} gives, with its derivatives
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException unless this is Perlin noise or its fBm, without a warp
     */
    public Gradient gradient(double x) {
        return gradient(1, x, 0, 0);
    }

    /**
     * Returns the value and its analytic derivatives in two dimensions.
     *
     * @param x the point's first coordinate
     * @param y the point's second coordinate
     * @return the value that {@code at} gives, with its derivatives
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException unless this is Perlin or simplex noise or their fBm, without a warp
     */
    public Gradient gradient(double x, double y) {
        return gradient(2, x, y, 0);
    }

    /**
     * Returns the value and its analytic derivatives in three dimensions.
     *
     * @param x the point's first coordinate
     * @param y the point's second coordinate
     * @param z the point's third coordinate
     * @return the value that {@code at} gives, with its derivatives
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException unless this is Perlin or simplex noise or their fBm, without a warp
     */
    public Gradient gradient(double x, double y, double z) {
        return gradient(3, x, y, z);
    }

    /**
     * Checks that this noise is defined at all the points, as a fill does. Use it on a whole picture before filling
     * that in strips.
     *
     * @param points the points to check
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if the points have one dimension and this noise does not
     */
    public void check(Domain points) {
        points.blocks.check(field);
    }

    /**
     * Writes the value at each point to the start of an array.
     *
     * @param out receives the values
     * @param points where to evaluate the noise
     * @throws IndexOutOfBoundsException if the values do not fit
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if the points have one dimension and this noise does not
     */
    public void fill(float[] out, Domain points) {
        fill(out, 0, points);
    }

    /**
     * Like {@link #fill(float[], Domain)}, on several threads.
     *
     * @param out receives the values
     * @param points where to evaluate the noise
     * @param threads the threads to use, which affect no value
     * @throws IndexOutOfBoundsException if the values do not fit
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if the points have one dimension and this noise does not
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public void fill(float[] out, Domain points, Threads threads) {
        fill(out, 0, points, threads);
    }

    /**
     * Writes the value at each point to an array, from an offset on.
     *
     * @param out receives the values
     * @param offset the index of the first value in {@code out}
     * @param points where to evaluate the noise
     * @throws IndexOutOfBoundsException if the offset is negative or the values do not fit
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if the points have one dimension and this noise does not
     */
    public void fill(float[] out, int offset, Domain points) {
        NoiseFill.fill(evaluator, backend, points.blocks, out, offset);
    }

    /**
     * Like {@link #fill(float[], int, Domain)}, on several threads.
     *
     * @param out receives the values
     * @param offset the index of the first value in {@code out}
     * @param points where to evaluate the noise
     * @param threads the threads to use, which affect no value
     * @throws IndexOutOfBoundsException if the offset is negative or the values do not fit
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if the points have one dimension and this noise does not
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public void fill(float[] out, int offset, Domain points, Threads threads) {
        NoiseFill.fill(evaluator, backend, points.blocks, out, offset, threads);
    }

    /**
     * Writes the value at each point to the start of a segment.
     *
     * @param out receives the values as floats in the machine's byte order, and may have any alignment
     * @param points where to evaluate the noise
     * @throws IndexOutOfBoundsException if the values do not fit
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits, or the segment is read-only or does
     *     not hold a whole number of floats
     * @throws UnsupportedOperationException if the points have one dimension and this noise does not
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full
     */
    public void fill(MemorySegment out, Domain points) {
        NoiseFill.fill(evaluator, backend, points.blocks, out);
    }

    /**
     * Like {@link #fill(MemorySegment, Domain)}, on several threads.
     *
     * @param out receives the values as floats in the machine's byte order, and may have any alignment
     * @param points where to evaluate the noise
     * @param threads the threads to use, which affect no value
     * @throws IndexOutOfBoundsException if the values do not fit
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits, or the segment is confined (whatever
     *     its size), is read-only or does not hold a whole number of floats
     * @throws UnsupportedOperationException if the points have one dimension and this noise does not
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public void fill(MemorySegment out, Domain points, Threads threads) {
        NoiseFill.fill(evaluator, backend, points.blocks, out, threads);
    }

    /** Returns whether the other is a noise with the same kind, seed and settings. The backend does not count. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Noise noise && settings().equals(noise.settings());
    }

    @Override
    public int hashCode() {
        return settings().hashCode();
    }

    /** Returns the kind and the settings, for people. */
    @Override
    public String toString() {
        return settings().toString();
    }

    private static Noise of(NoiseKind kind, Seed seed) {
        long key = seed.rng(Algorithm.SPLITMIX64).nextLong();
        return new Noise(NoiseSettings.of(kind, key), BackendSetting.named());
    }

    private NoiseSettings settings() {
        return field.settings();
    }

    private Noise with(NoiseSettings changed) {
        return new Noise(changed, backend);
    }

    private Gradient gradient(int dimensions, double x, double y, double z) {
        float value = field.at(dimensions, x, y, z);
        double[] slopes = Derivatives.at(field, dimensions, x, y, z);
        return new Gradient(value, (float) slopes[0], (float) slopes[1], (float) slopes[2]);
    }
}
