package dev.ransu.noise;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.internal.BackendSetting;
import dev.ransu.internal.access.Noises;
import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.CellShape;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.NoiseLimits;
import dev.ransu.internal.noise.Octave;
import dev.ransu.internal.noise.OctaveShape;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.fill.Derivatives.Field;
import dev.ransu.internal.noise.fill.Evaluator;
import dev.ransu.internal.noise.fill.GradientFill;
import dev.ransu.internal.noise.fill.NoiseFill;
import dev.ransu.internal.noise.graph.Arithmetic;
import dev.ransu.internal.noise.graph.Graph;
import dev.ransu.internal.noise.graph.Node;
import dev.ransu.internal.noise.graph.Operator;
import dev.ransu.internal.noise.graph.Select;
import dev.ransu.internal.noise.graph.Settings;
import dev.ransu.internal.noise.graph.SignedPower;
import dev.ransu.internal.noise.graph.Spline;
import dev.ransu.internal.noise.graph.Terrace;
import dev.ransu.internal.noise.graph.Uses;
import dev.ransu.internal.noise.text.Parser;
import dev.ransu.internal.noise.text.Summary;
import dev.ransu.internal.noise.text.TextException;
import dev.ransu.internal.noise.text.Writer;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serial;
import java.io.Serializable;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A random function of position, in up to four dimensions. Immutable and thread-safe: each method returns a new noise.
 *
 * {@snippet :
 * Noise hills = Noise.perlin(Seed.of(1)).frequency(0.01).fbm(6);
 * Noise peaks = Noise.simplex(Seed.of(2)).frequency(0.004).ridged(4);
 * Noise terrain = hills.times(20).plus(peaks.max(0).times(90));
 * float height = terrain.at(12.5, -3);
 * float[] chunk = new float[64 * 64];
 * terrain.fill(chunk, Grid.of(640, -128, 64, 64));
 * }
 *
 * <p>A fill gives the same bits as {@code at}, whatever the backend, the threads and the way in which the points are
 * divided among fills. Values stay between {@link #min()} and {@link #max()}, so pictures that are scaled by those meet
 * without a seam. For a texture that repeats, give {@link #tile(double, double) tile} the width and height of the grid.
 *
 * <p><b>Sources.</b> The factories that take a seed make sources. A source's settings, such as its frequency and octaves,
 * may come in any order, before or after its tile and warps. On any other noise they throw {@link
 * UnsupportedOperationException}, and so do a frequency and octaves on white noise.
 *
 * <p><b>Composition.</b> Operators work in {@code float}, in the order written, and round a number to a float first. A
 * noise that is used twice at the same point is evaluated once. An operator throws {@link IllegalArgumentException} if a
 * number is not finite, if the result could overflow, or if it would have more than 50,000 nodes. It throws {@link
 * UnsupportedOperationException} if its operands have no number of dimensions in common.
 *
 * <p><b>Derivatives.</b> Gradients and curls are analytic, and follow every operator by the chain rule. At a kink they are
 * those of one side, and a jump adds nothing to them. One that overflows a float is infinite or {@link Float#NaN}.
 *
 * <p><b>Limits.</b> A coordinate, and its product with the frequency of any octave, must lie within 2^46 of zero, even
 * after a warp or another operator has moved it. Besides each setting's own range, the settings together must keep every
 * octave's frequency, and its number of cells across a tile, at or below 2^30. A fill checks its arguments before it writes
 * anything.
 *
 * <p><b>Saving.</b> {@link #toText} and {@link #parse} write and read a noise as text. Java serialization stores that
 * text. Neither keeps the backend.
 */
public final class Noise implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    static {
        Noises.install(Noise::of);
    }

    private final transient Evaluator evaluator;

    /** Null unless the user has named one. */
    private final transient @Nullable Backend backend;

    private Noise(Evaluator evaluator, @Nullable Backend backend) {
        this.evaluator = evaluator;
        this.backend = backend;
    }

    /**
     * Returns Perlin's gradient noise, from -1 to 1, in one to four dimensions.
     *
     * @param seed determines every value
     * @return one octave of the noise, at the default frequency
     */
    public static Noise perlin(Seed seed) {
        return of(NoiseKind.PERLIN, seed);
    }

    /**
     * Returns simplex noise, from -1 to 1, in two to four dimensions. It hides its lattice best.
     *
     * @param seed determines every value
     * @return one octave of the noise, at the default frequency
     */
    public static Noise simplex(Seed seed) {
        return of(NoiseKind.SIMPLEX, seed);
    }

    /**
     * Returns value noise, from -1 to 1, in two to four dimensions. It is the fastest, but its lattice is visible.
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
                    case BORDER -> NoiseKind.BORDER;
                    case CELL_ID -> NoiseKind.CELL_ID;
                },
                seed);
    }

    /**
     * Returns white noise in one to four dimensions: an independent value, uniform from -1 to 1, at every
     * distinct point.
     *
     * @param seed determines every value
     * @return the noise, which has no frequency and no octaves
     */
    public static Noise white(Seed seed) {
        return of(NoiseKind.WHITE, seed);
    }

    /**
     * Returns a noise that has the same value everywhere.
     *
     * @param value a finite number, which is rounded to a float
     * @return the noise, in any number of dimensions
     */
    public static Noise constant(double value) {
        return of(Operator.Constant.of(value));
    }

    /**
     * Returns a noise whose value is one of the point's coordinates, rounded to a float. A terrain's density, for
     * example, is its height minus the coordinate that points up.
     *
     * @param axis which coordinate
     * @return the noise, from -2^46 to 2^46, for points that have that axis
     */
    public static Noise coordinate(Axis axis) {
        return of(new Operator.Coordinate(axis.index));
    }

    /**
     * Reads a noise from text that {@link #toText} or a person wrote, in this release or an earlier one.
     *
     * {@snippet :
     * Noise land = Noise.parse("""
     *         ransu-noise 1
     *         hills = perlin(1).frequency(0.01).fbm(6)
     *         land = hills * 20 + 64
     *         return land
     *         """);
     * }
     *
     * @param text at most 20,000,000 characters, in the format of docs/noise-text.md
     * @return the noise that the same calls make in Java
     * @throws NoiseTextException if the text is malformed, incomplete, past a limit or in a newer version of the format,
     *     or if one of its calls is refused
     */
    public static Noise parse(String text) {
        try {
            return new Noise(new Evaluator(Parser.parse(text)), BackendSetting.named());
        } catch (TextException fault) {
            throw new NoiseTextException(fault);
        }
    }

    /**
     * Sets the frequency along every axis.
     *
     * @param frequency the cells for each unit of a coordinate: from 1e-12 to 2^30, and 0.01 unless set
     * @return the changed noise
     * @throws IllegalArgumentException if the frequency is out of range, or the settings together pass the limits
     */
    public Noise frequency(double frequency) {
        return frequency(frequency, frequency, frequency);
    }

    /**
     * Sets the frequencies as {@code frequency(x, y, y)} does. Features are stretched along the axis with the lower
     * one.
     *
     * @param x the frequency along x, from 1e-12 to 2^30
     * @param y the frequency along the other axes, in the same range
     * @return the changed noise
     * @throws IllegalArgumentException if a frequency is out of range, or the settings together pass the limits
     */
    public Noise frequency(double x, double y) {
        return frequency(x, y, y);
    }

    /**
     * Sets a frequency for each axis, as is useful when z is time.
     *
     * @param x the frequency along x, from 1e-12 to 2^30
     * @param y the frequency along y, in the same range
     * @param z the frequency along z and w, in the same range
     * @return the changed noise
     * @throws IllegalArgumentException if a frequency is out of range, or the settings together pass the limits
     */
    public Noise frequency(double x, double y, double z) {
        return frequency(x, y, z, z);
    }

    /**
     * Sets a frequency for each of four axes.
     *
     * @param x the frequency along x, from 1e-12 to 2^30
     * @param y the frequency along y, in the same range
     * @param z the frequency along z, in the same range
     * @param w the frequency along w, in the same range
     * @return the changed noise
     * @throws IllegalArgumentException if a frequency is out of range, or the settings together pass the limits
     */
    public Noise frequency(double x, double y, double z, double w) {
        return with("frequency", settings -> settings.withFrequency(new AxisValues(x, y, z, w)));
    }

    /**
     * Makes this the weighted mean of ever finer octaves: fractional Brownian motion. It replaces any earlier call of
     * this method, {@link #ridged} or {@link #billow}.
     *
     * @param octaves the number of octaves, from 1 to 32
     * @return the changed noise
     * @throws IllegalArgumentException if that number is out of range, or the settings together pass the limits
     */
    public Noise fbm(int octaves) {
        return with("fbm", settings -> settings.withFractal(OctaveShape.FBM, octaves));
    }

    /**
     * Like {@link #fbm}, but folds each octave so that the middle of its range becomes a sharp crest.
     *
     * @param octaves the number of octaves, from 1 to 32
     * @return the changed noise
     * @throws IllegalArgumentException if that number is out of range, or the settings together pass the limits
     */
    public Noise ridged(int octaves) {
        return with("ridged", settings -> settings.withFractal(OctaveShape.RIDGED, octaves));
    }

    /**
     * Like {@link #fbm}, but folds each octave so that the middle of its range becomes a sharp valley.
     *
     * @param octaves the number of octaves, from 1 to 32
     * @return the changed noise
     * @throws IllegalArgumentException if that number is out of range, or the settings together pass the limits
     */
    public Noise billow(int octaves) {
        return with("billow", settings -> settings.withFractal(OctaveShape.BILLOW, octaves));
    }

    /**
     * Sets the ratio of each octave's frequency to that of the octave before.
     *
     * @param ratio from 1 to 16, and 2 unless set
     * @return the changed noise
     * @throws IllegalArgumentException if the ratio is out of range, or the settings together pass the limits
     */
    public Noise lacunarity(double ratio) {
        return with("lacunarity", settings -> settings.withLacunarity(ratio));
    }

    /**
     * Sets the ratio of each octave's weight to that of the octave before.
     *
     * @param ratio from 0 to 16, and 0.5 unless set
     * @return the changed noise
     * @throws IllegalArgumentException if the ratio is out of range
     */
    public Noise gain(double ratio) {
        return with("gain", settings -> settings.withGain(ratio));
    }

    /**
     * Sets how far each feature point of this cellular noise may lie from the middle of its cell.
     *
     * @param jitter from 0, for a regular lattice, to 1, for anywhere in the cell; 1 unless set
     * @return the changed noise
     * @throws IllegalArgumentException if the jitter is out of range
     * @throws UnsupportedOperationException unless this is cellular noise
     */
    public Noise jitter(double jitter) {
        return with("jitter", settings -> settings.withCells(settings.cells().withJitter(jitter)));
    }

    /**
     * Sets how this cellular noise measures distances.
     *
     * @param metric {@link Metric#EUCLIDEAN} unless set
     * @return the changed noise
     * @throws UnsupportedOperationException unless this is cellular noise, or if it reports {@link Cellular#BORDER} and
     *     the metric is not Euclidean
     */
    public Noise metric(Metric metric) {
        CellShape.Distance distance = CellShape.Distance.valueOf(metric.name());
        return with("metric", settings -> settings.withCells(settings.cells().withDistance(distance)));
    }

    /**
     * Makes this noise repeat along x alone. See {@link #tile(double, double, double)}.
     *
     * @param x the period along x: from 1e-6 to 2^46, or 0 for none
     * @return the changed noise
     * @throws IllegalArgumentException if a period is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this noise contains the coordinate of an axis that is to tile, or
     *     turns it obliquely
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
     * @throws UnsupportedOperationException if this noise contains the coordinate of an axis that is to tile, or
     *     turns it obliquely
     */
    public Noise tile(double x, double y) {
        return tile(x, y, 0);
    }

    /**
     * Makes this noise repeat without a seam. <b>Each octave's frequency is rounded</b> so that a whole number of cells
     * fits the tile; {@link #frequencies(int, int)} gives the result. Every source in a composed noise tiles, and so does
     * every warp. These periods replace any that its parts had on the same axes. A tile straight after another replaces
     * that one on all axes.
     *
     * @param x the period along x: from 1e-6 to 2^46, or 0 for none
     * @param y the period along y, in the same range
     * @param z the period along z, in the same range
     * @return the changed noise
     * @throws IllegalArgumentException if a period is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this noise contains the coordinate of an axis that is to tile, or
     *     turns it obliquely
     */
    public Noise tile(double x, double y, double z) {
        return tile(x, y, z, 0);
    }

    /**
     * Makes this noise repeat along any of four axes. See {@link #tile(double, double, double)}.
     *
     * @param x the period along x: from 1e-6 to 2^46, or 0 for none
     * @param y the period along y, in the same range
     * @param z the period along z, in the same range
     * @param w the period along w, in the same range
     * @return the changed noise
     * @throws IllegalArgumentException if a period is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this noise contains the coordinate of an axis that is to tile, or
     *     turns it obliquely
     */
    public Noise tile(double x, double y, double z, double w) {
        return with(Settings.tile(node(), new AxisValues(x, y, z, w)));
    }

    /**
     * Warps the domain: moves each point before this noise is evaluated there. Each coordinate moves by {@code
     * amplitude} times its own reseeded copy of {@code by}. A second warp moves the point before the first one does. If
     * this noise tiles, {@code by} is tiled to match. Every source in {@code by} is reseeded, even a mask; to warp only in
     * some places, use {@link #translate(Noise, Noise, Noise)}.
     *
     * @param by the noise that moves the points
     * @param amplitude in the units of the coordinates, from 0 to 1e9
     * @return the changed noise
     * @throws IllegalArgumentException if the amplitude is out of range, or the settings together pass the limits
     * @throws UnsupportedOperationException if this noise tiles and {@code by} cannot
     */
    public Noise warp(Noise by, double amplitude) {
        return with(Settings.warp(node(), by.node(), amplitude), by);
    }

    /**
     * Adds another to this noise.
     *
     * @param other the other noise
     * @return the noise whose value is {@code at(p) + other.at(p)}
     */
    public Noise plus(Noise other) {
        return then(Arithmetic.PLUS, other);
    }

    /**
     * Adds a number to this noise.
     *
     * @param number any finite number
     * @return the noise whose value is {@code at(p) + (float) number}
     */
    public Noise plus(double number) {
        return plus(constant(number));
    }

    /**
     * Subtracts another from this noise.
     *
     * @param other the other noise
     * @return the noise whose value is {@code at(p) - other.at(p)}
     */
    public Noise minus(Noise other) {
        return then(Arithmetic.MINUS, other);
    }

    /**
     * Subtracts a number from this noise.
     *
     * @param number any finite number
     * @return the noise whose value is {@code at(p) - (float) number}
     */
    public Noise minus(double number) {
        return minus(constant(number));
    }

    /**
     * Multiplies this noise by another.
     *
     * @param other the other noise
     * @return the noise whose value is {@code at(p) * other.at(p)}
     */
    public Noise times(Noise other) {
        return then(Arithmetic.TIMES, other);
    }

    /**
     * Multiplies this noise by a number.
     *
     * @param number any finite number
     * @return the noise whose value is {@code at(p) * (float) number}
     */
    public Noise times(double number) {
        return times(constant(number));
    }

    /**
     * Divides this noise by another.
     *
     * @param other a noise whose {@link #min()} is above 0, or whose {@link #max()} is below it
     * @return the noise whose value is {@code at(p) / other.at(p)}
     * @throws IllegalArgumentException if the other noise might be 0
     */
    public Noise dividedBy(Noise other) {
        return then(Arithmetic.DIVIDED_BY, other);
    }

    /**
     * Divides this noise by a number.
     *
     * @param number any finite number but 0
     * @return the noise whose value is {@code at(p) / (float) number}
     */
    public Noise dividedBy(double number) {
        return dividedBy(constant(number));
    }

    /**
     * Takes the lesser of this noise and another.
     *
     * @param other the other noise
     * @return the noise whose value is {@code Math.min(at(p), other.at(p))}
     */
    public Noise min(Noise other) {
        return then(Arithmetic.MIN, other);
    }

    /**
     * Takes the lesser of this noise and a number.
     *
     * @param number any finite number
     * @return the noise whose value is {@code Math.min(at(p), (float) number)}
     */
    public Noise min(double number) {
        return min(constant(number));
    }

    /**
     * Takes the greater of this noise and another.
     *
     * @param other the other noise
     * @return the noise whose value is {@code Math.max(at(p), other.at(p))}
     */
    public Noise max(Noise other) {
        return then(Arithmetic.MAX, other);
    }

    /**
     * Takes the greater of this noise and a number.
     *
     * @param number any finite number
     * @return the noise whose value is {@code Math.max(at(p), (float) number)}
     */
    public Noise max(double number) {
        return max(constant(number));
    }

    /** {@return the noise whose value is the magnitude of this one} */
    public Noise abs() {
        return then(Arithmetic.ABS);
    }

    /** {@return the noise whose value is the square root of this one's magnitude, with its sign} */
    public Noise sqrt() {
        return pow(0.5);
    }

    /**
     * Raises this noise's magnitude to a power, and <b>keeps its sign</b>. An exponent above 1 flattens the lowlands of a
     * height from 0 to 1, and sharpens its peaks.
     *
     * @param exponent from 0.01 to 100
     * @return the noise whose value is {@code copySign(pow(abs(at(p)), exponent), at(p))}
     * @throws IllegalArgumentException if the exponent is out of range
     */
    public Noise pow(double exponent) {
        return then(SignedPower.of(exponent));
    }

    /**
     * Keeps this noise between two others.
     *
     * @param low the least value at each point
     * @param high the greatest value at each point, which prevails where it is below {@code low}
     * @return the noise whose values are those of {@code max(low).min(high)}
     */
    public Noise clamp(Noise low, Noise high) {
        return then(Arithmetic.CLAMP, low, high);
    }

    /**
     * Keeps this noise between two numbers.
     *
     * @param low the least value
     * @param high the greatest value
     * @return the noise whose values are those of {@code max(low).min(high)}
     * @throws IllegalArgumentException if {@code low} is above {@code high}
     */
    public Noise clamp(double low, double high) {
        if (low > high) {
            throw new IllegalArgumentException("a clamp's low end, " + low + ", is above its high end, " + high);
        }
        return clamp(constant(low), constant(high));
    }

    /**
     * Fades from this noise to another.
     *
     * @param other the noise where the mask is 1 or more
     * @param mask the other noise's share; where it is 0 or less, the result is this noise
     * @return the noise whose value is {@code a * (1 - t) + b * t}, where t is the mask, clamped to [0, 1]
     */
    public Noise blend(Noise other, Noise mask) {
        return then(Arithmetic.BLEND, other, mask);
    }

    /**
     * Switches from this noise to another, with a hard edge.
     *
     * @param other the noise where the mask is at or above the threshold
     * @param mask decides between the two
     * @param threshold where the mask is below this, the result is this noise
     * @return the composed noise
     */
    public Noise select(Noise other, Noise mask, double threshold) {
        return then(Select.of(threshold), other, mask);
    }

    /**
     * Maps this noise's values through a smooth curve. The curve passes through each knot, never overshoots, and is
     * level beyond the first and the last. It is the monotone cubic of SciPy's {@code PchipInterpolator}; two knots
     * give a straight line.
     *
     * @param inputs the values of this noise at the knots: 2 to 4096 increasing numbers
     * @param outputs what each of those becomes
     * @return the composed noise, which has its own copy of the knots
     * @throws IllegalArgumentException if the inputs do not increase, the arrays differ in length, or a number is
     *     beyond 1e30
     */
    public Noise spline(double[] inputs, double[] outputs) {
        return then(new Spline(inputs, outputs));
    }

    /**
     * Like {@link #spline(double[], double[])}, with floats.
     *
     * @param inputs the values of this noise at the knots: 2 to 4096 increasing numbers
     * @param outputs what each of those becomes
     * @return the composed noise, which has its own copy of the knots
     * @throws IllegalArgumentException if the inputs do not increase, the arrays differ in length, or a number is
     *     beyond 1e30
     */
    public Noise spline(float[] inputs, float[] outputs) {
        return spline(Points.widen(inputs), Points.widen(outputs));
    }

    /**
     * Cuts this noise into terraces: rounds its values down to a multiple of {@code height}, with a straight ramp at
     * the end of each step.
     *
     * @param height the height of a step, from 1e-12 to 1e12
     * @param ramp the part of each step that climbs to the next: from 0, for cliffs, to 1, for no terraces
     * @return the composed noise
     * @throws IllegalArgumentException if a number is out of range
     */
    public Noise terrace(double height, double ramp) {
        return then(Terrace.of(height, ramp));
    }

    /**
     * Like {@link #translate(double, double, double)}, along x and y.
     *
     * @param dx what to add to x
     * @param dy what to add to y
     * @return the noise whose value is {@code at(x + dx, y + dy)}
     * @throws IllegalArgumentException if a distance is beyond the limit on coordinates
     */
    public Noise translate(double dx, double dy) {
        return translate(dx, dy, 0, 0);
    }

    /**
     * Adds to each point before this noise is evaluated there, so features move the opposite way. A distance along an
     * axis that the point lacks is ignored.
     *
     * @param dx what to add to x
     * @param dy what to add to y
     * @param dz what to add to z
     * @return the noise whose value is {@code at(x + dx, y + dy, z + dz)}
     * @throws IllegalArgumentException if a distance is beyond the limit on coordinates
     */
    public Noise translate(double dx, double dy, double dz) {
        return translate(dx, dy, dz, 0);
    }

    /**
     * Like {@link #translate(double, double, double)}, along four axes.
     *
     * @param dx what to add to x
     * @param dy what to add to y
     * @param dz what to add to z
     * @param dw what to add to w
     * @return the noise whose value is {@code at(x + dx, y + dy, z + dz, w + dw)}
     * @throws IllegalArgumentException if a distance is beyond the limit on coordinates
     */
    public Noise translate(double dx, double dy, double dz, double dw) {
        return then(new Operator.Translate(new AxisValues(dx, dy, dz, dw)));
    }

    /**
     * Like {@link #translate(Noise, Noise, Noise)}, along x and y.
     *
     * @param dx what to add to x
     * @param dy what to add to y
     * @return the noise whose value is {@code at(x + dx.at(x, y), y + dy.at(x, y))}
     * @throws IllegalArgumentException if a distance could be beyond the limit on coordinates
     * @throws UnsupportedOperationException if this noise tiles and a distance cannot
     */
    public Noise translate(Noise dx, Noise dy) {
        return then(new Operator.Displace(), dx, dy);
    }

    /**
     * Moves each point by some other noises before this one is evaluated there. Unlike a {@link #warp}, it reseeds
     * nothing, so a mask in the distances says where the points move. If this noise tiles, they are tiled to match.
     *
     * @param dx what to add to x
     * @param dy what to add to y
     * @param dz what to add to z
     * @return the noise whose value is {@code at(x + dx.at(p), y + dy.at(p), z + dz.at(p))}
     * @throws IllegalArgumentException if a distance could be beyond the limit on coordinates
     * @throws UnsupportedOperationException if this noise tiles and a distance cannot
     */
    public Noise translate(Noise dx, Noise dy, Noise dz) {
        return then(new Operator.Displace(), dx, dy, dz);
    }

    /**
     * Like {@link #translate(Noise, Noise, Noise)}, along four axes.
     *
     * @param dx what to add to x
     * @param dy what to add to y
     * @param dz what to add to z
     * @param dw what to add to w
     * @return the composed noise
     * @throws IllegalArgumentException if a distance could be beyond the limit on coordinates
     * @throws UnsupportedOperationException if this noise tiles and a distance cannot
     */
    public Noise translate(Noise dx, Noise dy, Noise dz, Noise dw) {
        return then(new Operator.Displace(), dx, dy, dz, dw);
    }

    /**
     * Multiplies each point by a factor before this noise is evaluated there. Like a higher frequency, a larger factor
     * gives smaller features. To scale the values, use {@link #times(double)}.
     *
     * @param factor from 1e-12 to 2^30 in magnitude; a negative one mirrors the noise
     * @return the noise whose value is {@code at(factor * x, factor * y)}, and likewise in other dimensions
     * @throws IllegalArgumentException if a factor is out of range, or a frequency would pass the limits
     */
    public Noise scale(double factor) {
        return scale(factor, factor, factor, factor);
    }

    /**
     * Like {@link #scale(double)}, with a factor for each of x and y. Other axes are not scaled.
     *
     * @param x the factor for x
     * @param y the factor for y
     * @return the composed noise
     * @throws IllegalArgumentException if a factor is out of range, or a frequency would pass the limits
     */
    public Noise scale(double x, double y) {
        return scale(x, y, 1, 1);
    }

    /**
     * Like {@link #scale(double)}, with a factor for each of x, y and z. It does not scale w.
     *
     * @param x the factor for x
     * @param y the factor for y
     * @param z the factor for z
     * @return the composed noise
     * @throws IllegalArgumentException if a factor is out of range, or a frequency would pass the limits
     */
    public Noise scale(double x, double y, double z) {
        return scale(x, y, z, 1);
    }

    /**
     * Like {@link #scale(double)}, with a factor for each of four axes.
     *
     * @param x the factor for x
     * @param y the factor for y
     * @param z the factor for z
     * @param w the factor for w
     * @return the composed noise
     * @throws IllegalArgumentException if a factor is out of range, or a frequency would pass the limits
     */
    public Noise scale(double x, double y, double z, double w) {
        return then(new Operator.Scale(new AxisValues(x, y, z, w)));
    }

    /**
     * Does {@code rotate(Axis.X, Axis.Y, degrees)}.
     *
     * @param degrees the angle
     * @return the composed noise
     * @throws IllegalArgumentException if the angle is beyond 1e9 degrees
     */
    public Noise rotate(double degrees) {
        return rotate(Axis.X, Axis.Y, degrees);
    }

    /**
     * Turns each point about the origin before this noise is evaluated there, so features turn the opposite way.
     *
     * @param from one axis of the plane of the rotation
     * @param to the other axis, onto which 90 degrees turns the first
     * @param degrees the angle
     * @return the composed noise, for points that have both axes
     * @throws IllegalArgumentException if the axes are the same, or the angle is beyond 1e9 degrees
     */
    public Noise rotate(Axis from, Axis to, double degrees) {
        return then(new Operator.Rotate(from.index, to.index, degrees));
    }

    /**
     * Makes this noise constant along an axis, by leaving that coordinate out: {@code height.extrude(Axis.Y).at(x, y,
     * z)} is {@code height.at(x, z)}. A fill of a grid then evaluates it once for each column.
     *
     * @param axis the axis to leave out. A point that lacks it is used whole
     * @return the composed noise
     * @throws UnsupportedOperationException if this noise needs all four coordinates
     */
    public Noise extrude(Axis axis) {
        return then(new Operator.Extrude(axis.index));
    }

    /**
     * Evaluates this noise at the feature point of each cell, so that the whole cell has one value, as a biome does.
     *
     * @param cells cellular noise with one octave, which may tile and be warped. Its feature does not matter
     * @return the composed noise
     * @throws UnsupportedOperationException if {@code cells} is any other noise
     */
    public Noise atCellCentre(Noise cells) {
        return then(new Operator.AtCellCentre(), cells);
    }

    /**
     * Makes another noise of the same design, by mixing a seed into every source's own. Sources that had the same seed
     * still share one, so cellular features keep their common points.
     *
     * @param seed chooses among the variations
     * @return a noise with the same settings and operators, and unrelated values
     */
    public Noise reseed(Seed seed) {
        return with(Settings.reseed(node(), keyOf(seed)));
    }

    /**
     * Chooses the backend for fills, which affects only their speed. A composed noise takes the first backend that was
     * chosen for one of its operands.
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
     * <p>For a composed or warped noise, this tells of the first source; each other one runs the best kernel of its own
     * kind. Single points, and fills of only one or two, always run scalar code.
     */
    public Backend runsOn() {
        return evaluator.runsOn(backend());
    }

    /** {@return a number that no value is below} For a source it is 0 for cellular distances, and otherwise -1. */
    public float min() {
        return node().traits().range().min();
    }

    /** {@return a number that no value is above} For a source it is 1, except for {@link Cellular} distances. */
    public float max() {
        return node().traits().range().max();
    }

    /** {@return the number of this source's octaves} */
    public int octaves() {
        return Settings.of(node(), "octaves").fractal().octaves();
    }

    /**
     * Returns {@code frequencies(octave, 3)}.
     *
     * @param octave the index of the octave, where 0 is the coarsest
     * @return a new array of the frequencies along x, y and z
     * @throws IndexOutOfBoundsException unless {@code octave} is from 0 to {@code octaves() - 1}
     */
    public double[] frequencies(int octave) {
        return frequencies(octave, 3);
    }

    /**
     * Returns the frequencies that one of this source's octaves really has, after any rounding to fit a tile.
     *
     * @param octave the index of the octave, where 0 is the coarsest
     * @param dimensions from 1 to 4. The rounding of simplex noise depends on it
     * @return a new array of the frequencies along that many axes
     * @throws IndexOutOfBoundsException unless {@code octave} is from 0 to {@code octaves() - 1}
     * @throws IllegalArgumentException if the number of dimensions is out of range
     */
    public double[] frequencies(int octave, int dimensions) {
        SourceSettings settings = Settings.of(node(), "frequencies");
        Objects.checkIndex(octave, octaves());
        NoiseLimits.check("dimensions", dimensions, 1, AxisValues.AXES);
        Octave rounded = new FractalSum(settings, node().traits().tileSizes(), dimensions).octave(octave);
        return IntStream.range(0, dimensions).mapToDouble(rounded::frequency).toArray();
    }

    /**
     * Lists the sources of this noise, each with the tile that it is given.
     *
     * @param dimensions the number of coordinates that the points have
     * @return the distinct sources, from the root of the graph down
     * @throws IllegalArgumentException if a point would take more than 200,000 evaluations of nodes
     * @throws UnsupportedOperationException if this noise lacks that number of dimensions
     */
    public List<Layer> layers(int dimensions) {
        return Uses.of(node(), dimensions).stream()
                .filter(use -> use.node().operator() instanceof Operator.Source)
                .map(use -> new Layer(with(Settings.tile(use.node(), use.period())), use.dimensions()))
                .distinct()
                .toList();
    }

    /**
     * Estimates the work for one point without compiling this noise, so that a server can refuse a graph that is too
     * costly. Each octave and each other node counts as 1, at every place to which a move or a warp brings it.
     *
     * @param dimensions the number of coordinates that the points have
     * @return the count, which is at least 1
     * @throws IllegalArgumentException if a point would take more than 200,000 evaluations of nodes
     * @throws UnsupportedOperationException if this noise lacks that number of dimensions
     */
    public int cost(int dimensions) {
        return Uses.cost(Uses.of(node(), dimensions));
    }

    /**
     * Returns the value in one dimension.
     *
     * @param x the point's coordinate
     * @return a value from {@link #min()} to {@link #max()}
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException unless all its sources are Perlin or white noise
     */
    public float at(double x) {
        return evaluator.at(1, x, 0, 0, 0);
    }

    /**
     * Returns the value in two dimensions. This is a function of its own, not a slice of the one in three.
     *
     * @param x the point's first coordinate
     * @param y the point's second coordinate
     * @return a value from {@link #min()} to {@link #max()}
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if this noise needs more coordinates
     */
    public float at(double x, double y) {
        return evaluator.at(2, x, y, 0, 0);
    }

    /**
     * Returns the value in three dimensions.
     *
     * @param x the point's first coordinate
     * @param y the point's second coordinate
     * @param z the point's third coordinate
     * @return a value from {@link #min()} to {@link #max()}
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if this noise needs more coordinates
     */
    public float at(double x, double y, double z) {
        return evaluator.at(3, x, y, z, 0);
    }

    /**
     * Returns the value in four dimensions.
     *
     * @param x the point's first coordinate
     * @param y the point's second coordinate
     * @param z the point's third coordinate
     * @param w the point's fourth coordinate
     * @return a value from {@link #min()} to {@link #max()}
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if that would need cellular noise in four dimensions
     */
    public float at(double x, double y, double z, double w) {
        return evaluator.at(4, x, y, z, w);
    }

    /**
     * Finds the cell of this cellular noise that holds a point in two dimensions, after any tile and warps.
     *
     * @param x the point's first coordinate
     * @param y the point's second coordinate
     * @return the cell of the nearest feature point
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException unless this is cellular noise with one octave
     */
    public Cell cell(double x, double y) {
        return Cell.of(evaluator.cell(2, x, y, 0));
    }

    /**
     * Finds the cell of this cellular noise that holds a point in three dimensions, after any tile and warps.
     *
     * @param x the point's first coordinate
     * @param y the point's second coordinate
     * @param z the point's third coordinate
     * @return the cell of the nearest feature point
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException unless this is cellular noise with one octave
     */
    public Cell cell(double x, double y, double z) {
        return Cell.of(evaluator.cell(3, x, y, z));
    }

    /**
     * Returns the value and its analytic derivative in one dimension.
     *
     * @param x the point's coordinate
     * @return the value that {@code at} gives, with its derivatives
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if this noise needs more coordinates, or its slope depends on white noise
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
     * @throws UnsupportedOperationException if this noise needs more coordinates, or its slope depends on white noise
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
     * @throws UnsupportedOperationException if this noise needs more coordinates, or its slope depends on white noise
     */
    public Gradient gradient(double x, double y, double z) {
        return gradient(3, x, y, z);
    }

    /**
     * Returns curl noise in two dimensions: a flow along this noise's contours, in which particles neither gather nor
     * thin out.
     *
     * <p>See Robert Bridson, Jim Hourihan and Marcus Nordenstam, "Curl-Noise for Procedural Fluid Flow", SIGGRAPH 2007.
     *
     * @param x the point's first coordinate
     * @param y the point's second coordinate
     * @return the vector {@code (dy, -dx)} of the {@linkplain #gradient(double, double) gradient}
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if this noise needs more coordinates, or its slope depends on white noise
     */
    public Curl curl(double x, double y) {
        float[] found = evaluator.derivatives().at(Field.CURL, 2, x, y, 0);
        return new Curl(found[0], found[1], 0);
    }

    /**
     * Returns curl noise in three dimensions. The potential's components are three reseeded copies of this noise: those
     * by which a {@linkplain #warp warp} would move the point.
     *
     * @param x the point's first coordinate
     * @param y the point's second coordinate
     * @param z the point's third coordinate
     * @return the curl of that potential, whose divergence is zero
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if this noise needs more coordinates, or its slope depends on white noise
     */
    public Curl curl(double x, double y, double z) {
        float[] found = evaluator.derivatives().at(Field.CURL, 3, x, y, z);
        return new Curl(found[0], found[1], found[2]);
    }

    /**
     * Checks that this noise is defined at all the points, as a fill does. Use it on a whole picture before filling
     * that in strips.
     *
     * @param points the points to check
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if this noise lacks the points' number of dimensions
     */
    public void check(Domain points) {
        var _ = evaluator.programFor(points.set, backend);
    }

    /**
     * Writes the value at each point to the start of an array.
     *
     * @param out receives the values
     * @param points where to evaluate the noise
     * @throws IndexOutOfBoundsException if the values do not fit
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits
     * @throws UnsupportedOperationException if this noise lacks the points' number of dimensions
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
     * @throws UnsupportedOperationException if this noise lacks the points' number of dimensions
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
     * @throws UnsupportedOperationException if this noise lacks the points' number of dimensions
     */
    public void fill(float[] out, int offset, Domain points) {
        NoiseFill.fill(evaluator, backend, points.set, out, offset);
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
     * @throws UnsupportedOperationException if this noise lacks the points' number of dimensions
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public void fill(float[] out, int offset, Domain points, Threads threads) {
        NoiseFill.fill(evaluator, backend, points.set, out, offset, threads);
    }

    /**
     * Writes the value at each point to the start of a segment.
     *
     * @param out receives the values as floats in the machine's byte order, and may have any alignment
     * @param points where to evaluate the noise
     * @throws IndexOutOfBoundsException if the values do not fit
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits, or the segment is read-only or does
     *     not hold a whole number of floats
     * @throws UnsupportedOperationException if this noise lacks the points' number of dimensions
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full
     */
    public void fill(MemorySegment out, Domain points) {
        NoiseFill.fill(evaluator, backend, points.set, out);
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
     * @throws UnsupportedOperationException if this noise lacks the points' number of dimensions
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public void fill(MemorySegment out, Domain points, Threads threads) {
        NoiseFill.fill(evaluator, backend, points.set, out, threads);
    }

    /**
     * Writes what {@code gradient} gives at each point to the start of some arrays.
     *
     * @param values receives the values
     * @param slopes an array for each of the points' axes, which receives the derivatives along that axis
     * @param points where to evaluate the noise, in one to three dimensions
     * @throws IndexOutOfBoundsException if an array is too short
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits, the number of arrays is wrong, or an
     *     array is given twice
     * @throws UnsupportedOperationException if this noise has no gradient at such points
     */
    public void fillGradient(float[] values, float[][] slopes, Domain points) {
        GradientFill.gradient(evaluator.derivatives(), backend, points.set, values, slopes, null);
    }

    /**
     * Like {@link #fillGradient(float[], float[][], Domain)}, on several threads.
     *
     * @param values receives the values
     * @param slopes an array for each of the points' axes, which receives the derivatives along that axis
     * @param points where to evaluate the noise, in one to three dimensions
     * @param threads the threads to use, which affect no value
     * @throws IndexOutOfBoundsException if an array is too short
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits, the number of arrays is wrong, or an
     *     array is given twice
     * @throws UnsupportedOperationException if this noise has no gradient at such points
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public void fillGradient(float[] values, float[][] slopes, Domain points, Threads threads) {
        Objects.requireNonNull(threads);
        GradientFill.gradient(evaluator.derivatives(), backend, points.set, values, slopes, threads);
    }

    /**
     * Writes what {@code curl} gives at each point to the start of some arrays.
     *
     * @param curl an array for each of the points' axes, which receives the components along that axis
     * @param points where to evaluate the curl, in two or three dimensions
     * @throws IndexOutOfBoundsException if an array is too short
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits, the number of arrays is wrong, or an
     *     array is given twice
     * @throws UnsupportedOperationException if this noise has no curl at such points
     */
    public void fillCurl(float[][] curl, Domain points) {
        GradientFill.curl(evaluator.derivatives(), backend, points.set, curl, null);
    }

    /**
     * Like {@link #fillCurl(float[][], Domain)}, on several threads.
     *
     * @param curl an array for each of the points' axes, which receives the components along that axis
     * @param points where to evaluate the curl, in two or three dimensions
     * @param threads the threads to use, which affect no value
     * @throws IndexOutOfBoundsException if an array is too short
     * @throws IllegalArgumentException if a coordinate is NaN or past the limits, the number of arrays is wrong, or an
     *     array is given twice
     * @throws UnsupportedOperationException if this noise has no curl at such points
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public void fillCurl(float[][] curl, Domain points, Threads threads) {
        GradientFill.curl(evaluator.derivatives(), backend, points.set, curl, Objects.requireNonNull(threads));
    }

    /** Returns whether the other is a noise with the same sources, settings and operators. The backend does not count. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Noise noise && Graph.of(node()).equals(Graph.of(noise.node()));
    }

    @Override
    public int hashCode() {
        return Graph.of(node()).hashCode();
    }

    /**
     * Writes this noise as text that {@link #parse} reads in this release and every later one. Equal noises have the
     * same text, in which a shared node appears once.
     *
     * @return lines of ASCII, each ended by a line feed
     * @throws IllegalStateException if the text would pass 20,000,000 characters, which takes many large splines
     */
    public String toText() {
        return Writer.write(node());
    }

    /** Returns the calls that make this noise, with the key of each source: one line for people, cut short if long. */
    @Override
    public String toString() {
        return Summary.of(node());
    }

    /** {@return the text of this noise, which is serialized in its place} */
    @Serial
    private Object writeReplace() {
        return SavedNoise.of(toText());
    }

    /**
     * Refuses a stream that bypasses {@code writeReplace}.
     *
     * @param in the stream
     * @throws InvalidObjectException always
     */
    @Serial
    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a noise is serialized as its text");
    }

    private static Noise of(NoiseKind kind, Seed seed) {
        return of(new Operator.Source(SourceSettings.of(kind, keyOf(seed))));
    }

    private static long keyOf(Seed seed) {
        return seed.rng(Algorithm.SPLITMIX64).nextLong();
    }

    private static Noise of(Operator leaf) {
        return new Noise(new Evaluator(new Node(leaf)), BackendSetting.named());
    }

    private Node node() {
        return evaluator.node();
    }

    private Noise with(String setting, UnaryOperator<SourceSettings> change) {
        return with(Settings.change(node(), setting, change));
    }

    /** A noise that has been built from this one and some others. */
    private Noise with(Node changed, Noise... others) {
        Backend named = backend;
        for (Noise other : others) {
            named = named != null ? named : other.backend;
        }
        return new Noise(new Evaluator(changed), named);
    }

    /** Applies an operator to this noise and some others. */
    private Noise then(Operator operator, Noise... others) {
        Node[] inputs = new Node[1 + others.length];
        inputs[0] = node();
        for (int i = 0; i < others.length; i++) {
            inputs[1 + i] = others[i].node();
        }
        return with(new Node(operator, inputs), others);
    }

    private Gradient gradient(int dimensions, double x, double y, double z) {
        float[] found = evaluator.derivatives().at(Field.GRADIENT, dimensions, x, y, z);
        return new Gradient(found[0], found[1], dimensions > 1 ? found[2] : 0, dimensions > 2 ? found[3] : 0);
    }
}
