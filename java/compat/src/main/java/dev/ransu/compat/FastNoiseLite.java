package dev.ransu.compat;

import dev.ransu.Backend;
import dev.ransu.Threads;
import dev.ransu.internal.host.FastNoiseFills;
import dev.ransu.internal.noise.fastnoise.DomainWarp;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.MovedNoise;
import dev.ransu.internal.noise.fastnoise.Point;
import dev.ransu.noise.Domain;
import dev.ransu.noise.Noise;
import java.lang.foreign.MemorySegment;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The values of FastNoiseLite 1.1.1 with float coordinates, bit for bit, with fills at SIMD speed. It has that library's
 * settings and defaults. Immutable and thread-safe: each setting returns a new object.
 *
 * {@snippet :
 * FastNoiseLite noise = FastNoiseLite.of(1337)
 *         .noiseType(FastNoiseLite.NoiseType.OPEN_SIMPLEX_2S)
 *         .fractalType(FastNoiseLite.FractalType.FBM)
 *         .fractalOctaves(5);
 * float height = noise.getNoise(12, -3);
 * float[] chunk = new float[64 * 64];
 * noise.fill(chunk, Grid.of(640, -128, 64, 64));      // element i + 64 * j is getNoise(640 + i, -128 + j)
 * }
 *
 * <p>As in the library, one object is both a noise and a warp. Where a program calls {@code warp.DomainWarp(point)} and
 * then {@code noise.GetNoise(point.x, point.y)}, use {@code noise.warpedBy(warp)}. To add layers to an existing world,
 * compose {@link #toNoise()} with other noises.
 */
public final class FastNoiseLite {
    /** The kinds of noise. */
    public enum NoiseType {
        /** Simplex noise, and the default. */
        OPEN_SIMPLEX_2,
        /** Smoother simplex noise, at a higher cost. */
        OPEN_SIMPLEX_2S,
        /** Distances to scattered sites, or a value for each of their cells. */
        CELLULAR,
        /** Gradient noise on a square lattice. */
        PERLIN,
        /** Random values, interpolated between four along each axis. */
        VALUE_CUBIC,
        /** Random values, interpolated between two along each axis. */
        VALUE
    }

    /** Turns the lattice in three dimensions, so that slices along two of the axes show less of it. */
    public enum RotationType3D {
        /** The default. */
        NONE,
        /** For worlds where z is up, or is time. */
        IMPROVE_XY_PLANES,
        /** For worlds where y is up. */
        IMPROVE_XZ_PLANES
    }

    /** How octaves are combined. A noise takes the last two for {@link #NONE}, and so does a warp the others. */
    public enum FractalType {
        /** One octave, and the default. */
        NONE,
        /** Their sum. */
        FBM,
        /** The sum of their magnitudes, inverted. */
        RIDGED,
        /** Their sum, after each is folded back and forth. */
        PING_PONG,
        /** Each octave of a warp starts where the last one left the point. */
        DOMAIN_WARP_PROGRESSIVE,
        /** Each octave of a warp starts where the point began. */
        DOMAIN_WARP_INDEPENDENT
    }

    /** How cellular noise measures a distance. */
    public enum CellularDistanceFunction {
        /** In a straight line. */
        EUCLIDEAN,
        /** The square of that, and the default. */
        EUCLIDEAN_SQ,
        /** Along the axes. */
        MANHATTAN,
        /** The sum of the last two. */
        HYBRID
    }

    /** What cellular noise reports. All but the first have 1 subtracted. */
    public enum CellularReturnType {
        /** A random value for the nearest site. */
        CELL_VALUE,
        /** The distance to the nearest site, and the default. */
        DISTANCE,
        /** The distance to the second nearest. */
        DISTANCE_2,
        /** The mean of the two. */
        DISTANCE_2_ADD,
        /** The second less the first. */
        DISTANCE_2_SUB,
        /** Half their product. */
        DISTANCE_2_MUL,
        /** The first divided by the second. */
        DISTANCE_2_DIV
    }

    /** The kinds of warp. */
    public enum DomainWarpType {
        /** Simplex noise in random directions, and the default. */
        OPEN_SIMPLEX_2,
        /** A cheaper form of that. */
        OPEN_SIMPLEX_2_REDUCED,
        /** Random vectors, interpolated on a square lattice. */
        BASIC_GRID
    }

    /** The library's ports, which differ in the last bits of 3D {@code OPEN_SIMPLEX_2} noise and of 3D simplex warps. */
    public enum Port {
        /** The Java port, and the default. The C# port agrees with it. */
        JAVA,
        /** The C++ port, which Godot uses, built without fused multiply-adds. It is undefined past 2^31 cells. */
        CPP
    }

    /**
     * A point in two dimensions.
     *
     * @param x its first coordinate
     * @param y its second
     */
    public record Vector2(float x, float y) {}

    /**
     * A point in three dimensions.
     *
     * @param x its first coordinate
     * @param y its second
     * @param z its third
     */
    public record Vector3(float x, float y, float z) {}

    private final FastNoiseSettings settings;
    private final MovedNoise noise;
    private final DomainWarp warp;

    /** Null unless the user has named one. */
    private final @Nullable Backend backend;

    // Racing threads make equivalent ones.
    private @Nullable FastNoiseFills fills;

    private FastNoiseLite(FastNoiseSettings settings, @Nullable Backend backend) {
        this.settings = settings;
        this.backend = backend;
        noise = new MovedNoise(settings);
        warp = new DomainWarp(settings);
    }

    /**
     * Returns the equivalent of the library's {@code new FastNoiseLite(seed)}.
     *
     * @param seed determines every value; the library's own default is 1337
     * @return a noise with the default settings
     */
    public static FastNoiseLite of(int seed) {
        return new FastNoiseLite(FastNoiseSettings.DEFAULT, null).seed(seed);
    }

    /**
     * Sets the seed. Each octave after the first takes the next int.
     *
     * @param seed determines every value
     * @return a copy with that setting
     */
    public FastNoiseLite seed(int seed) {
        return with(draft -> draft.seed = seed);
    }

    /**
     * Sets the number of lattice cells in a unit of distance.
     *
     * @param frequency 0.01 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public FastNoiseLite frequency(float frequency) {
        return with(draft -> draft.frequency = frequency);
    }

    /**
     * Sets the kind of noise.
     *
     * @param type {@link NoiseType#OPEN_SIMPLEX_2} by default
     * @return a copy with that setting
     */
    public FastNoiseLite noiseType(NoiseType type) {
        return with(draft -> draft.noiseType = FastNoiseSettings.NoiseType.valueOf(type.name()));
    }

    /**
     * Sets the rotation of the noise and the warp in three dimensions.
     *
     * @param type {@link RotationType3D#NONE} by default
     * @return a copy with that setting
     */
    public FastNoiseLite rotationType3D(RotationType3D type) {
        return with(draft -> draft.rotation = FastNoiseSettings.Rotation.valueOf(type.name()));
    }

    /**
     * Sets how octaves are combined.
     *
     * @param type {@link FractalType#NONE} by default
     * @return a copy with that setting
     */
    public FastNoiseLite fractalType(FractalType type) {
        return with(draft -> draft.fractalType = FastNoiseSettings.FractalType.valueOf(type.name()));
    }

    /**
     * Sets the number of octaves of a fractal. With the gain, it also scales a warp that has no fractal.
     *
     * @param octaves 3 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException unless it is from 1 to 64
     */
    public FastNoiseLite fractalOctaves(int octaves) {
        return with(draft -> draft.octaves = octaves);
    }

    /**
     * Sets the ratio of each octave's frequency to that of the one before.
     *
     * @param lacunarity 2 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public FastNoiseLite fractalLacunarity(float lacunarity) {
        return with(draft -> draft.lacunarity = lacunarity);
    }

    /**
     * Sets the ratio of each octave's amplitude to that of the one before.
     *
     * @param gain 0.5 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public FastNoiseLite fractalGain(float gain) {
        return with(draft -> draft.gain = gain);
    }

    /**
     * Sets how much a low value of one octave damps the next ones.
     *
     * @param strength usually from 0, the default, to 1
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public FastNoiseLite fractalWeightedStrength(float strength) {
        return with(draft -> draft.weightedStrength = strength);
    }

    /**
     * Sets how often {@link FractalType#PING_PONG} folds each octave.
     *
     * @param strength 2 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public FastNoiseLite fractalPingPongStrength(float strength) {
        return with(draft -> draft.pingPongStrength = strength);
    }

    /**
     * Sets how cellular noise measures a distance.
     *
     * @param function {@link CellularDistanceFunction#EUCLIDEAN_SQ} by default
     * @return a copy with that setting
     */
    public FastNoiseLite cellularDistanceFunction(CellularDistanceFunction function) {
        return with(draft -> draft.cellDistance = FastNoiseSettings.CellDistance.valueOf(function.name()));
    }

    /**
     * Sets what cellular noise reports.
     *
     * @param type {@link CellularReturnType#DISTANCE} by default
     * @return a copy with that setting
     */
    public FastNoiseLite cellularReturnType(CellularReturnType type) {
        return with(draft -> draft.cellResult = FastNoiseSettings.CellResult.valueOf(type.name()));
    }

    /**
     * Sets how far the sites of cellular noise lie from their lattice points.
     *
     * @param jitter 1 by default; more than that leaves seams
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public FastNoiseLite cellularJitter(float jitter) {
        return with(draft -> draft.jitter = jitter);
    }

    /**
     * Sets the kind of warp.
     *
     * @param type {@link DomainWarpType#OPEN_SIMPLEX_2} by default
     * @return a copy with that setting
     */
    public FastNoiseLite domainWarpType(DomainWarpType type) {
        return with(draft -> draft.warpType = FastNoiseSettings.WarpType.valueOf(type.name()));
    }

    /**
     * Sets about how far the warp can move a point.
     *
     * @param amplitude 1 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public FastNoiseLite domainWarpAmp(float amplitude) {
        return with(draft -> draft.warpAmplitude = amplitude);
    }

    /**
     * Chooses the port whose bits this object's noise and warp have.
     *
     * @param port {@link Port#JAVA} by default
     * @return a copy with that setting
     */
    public FastNoiseLite port(Port port) {
        return with(draft -> draft.port = FastNoiseSettings.Port.valueOf(port.name()));
    }

    /**
     * Sets what the noise adds to each coordinate, in floats, before any warp. The library has no such setting, but
     * Godot does.
     *
     * @param x added to x
     * @param y added to y
     * @param z added to z, in three dimensions
     * @return a copy with that offset
     * @throws IllegalArgumentException if one is not finite
     */
    public FastNoiseLite offset(float x, float y, float z) {
        return with(draft -> draft.offset = new FastNoiseSettings.Offset(x, y, z));
    }

    /**
     * Returns a noise that moves each point by another object's {@link #domainWarp(float, float) warp} first. Several
     * warps apply in the order in which they were added.
     *
     * @param other has the warp's seed, frequency, fractal, type and amplitude. It may be this object.
     * @return a copy with that warp
     * @throws IllegalArgumentException if the other has an offset or warps itself, or if this would be a 17th warp
     */
    public FastNoiseLite warpedBy(FastNoiseLite other) {
        return new FastNoiseLite(settings.warpedBy(other.settings), backend);
    }

    /**
     * Chooses the backend of fills and of warps of arrays. It changes no value.
     *
     * @param backend the backend to use
     * @return a copy on that backend
     * @throws IllegalStateException if the backend is unavailable
     */
    public FastNoiseLite backend(Backend backend) {
        return new FastNoiseLite(settings, backend.require());
    }

    /** {@return the backend whose kernels a fill uses, once any warm-up has ended} */
    public Backend runsOn() {
        return fills().exact().runsOn();
    }

    /**
     * Returns the library's {@code GetNoise(x, y)}.
     *
     * @param x any float
     * @param y any float
     * @return the noise, which for most settings is from -1 to 1
     */
    public float getNoise(float x, float y) {
        return noise.at(x, y);
    }

    /**
     * Returns the library's {@code GetNoise(x, y, z)}.
     *
     * @param x any float
     * @param y any float
     * @param z any float
     * @return the noise, which for most settings is from -1 to 1
     */
    public float getNoise(float x, float y, float z) {
        return noise.at(x, y, z);
    }

    /**
     * Writes the noise at each point.
     *
     * @param out receives a value for each point, in their order
     * @param points in two or three dimensions; each coordinate is rounded to a float
     * @throws IndexOutOfBoundsException if the output is too short
     * @throws IllegalArgumentException if a coordinate is NaN or beyond 2^46
     * @throws UnsupportedOperationException for any other number of dimensions
     */
    public void fill(float[] out, Domain points) {
        fills().exact().fill(out, points);
    }

    /**
     * Writes the noise at each point, on several threads and with the same bits.
     *
     * @param out receives a value for each point, in their order
     * @param points in two or three dimensions; each coordinate is rounded to a float
     * @param threads the threads to use
     * @throws IndexOutOfBoundsException if the output is too short
     * @throws IllegalArgumentException if a coordinate is NaN or beyond 2^46
     * @throws UnsupportedOperationException for any other number of dimensions
     */
    public void fill(float[] out, Domain points, Threads threads) {
        fills().exact().fill(out, points, threads);
    }

    /**
     * Writes the noise at each point.
     *
     * @param out receives a value for each point, in their order
     * @param offset the index of the first value
     * @param points in two or three dimensions; each coordinate is rounded to a float
     * @throws IndexOutOfBoundsException if the output is too short
     * @throws IllegalArgumentException if a coordinate is NaN or beyond 2^46
     * @throws UnsupportedOperationException for any other number of dimensions
     */
    public void fill(float[] out, int offset, Domain points) {
        fills().exact().fill(out, offset, points);
    }

    /**
     * Writes the noise at each point, on several threads and with the same bits.
     *
     * @param out receives a value for each point, in their order
     * @param offset the index of the first value
     * @param points in two or three dimensions; each coordinate is rounded to a float
     * @param threads the threads to use
     * @throws IndexOutOfBoundsException if the output is too short
     * @throws IllegalArgumentException if a coordinate is NaN or beyond 2^46
     * @throws UnsupportedOperationException for any other number of dimensions
     */
    public void fill(float[] out, int offset, Domain points, Threads threads) {
        fills().exact().fill(out, offset, points, threads);
    }

    /**
     * Writes the noise at each point.
     *
     * @param out receives a value for each point, as floats in native byte order
     * @param points in two or three dimensions; each coordinate is rounded to a float
     * @throws IndexOutOfBoundsException if the output is too short
     * @throws IllegalArgumentException if a coordinate is NaN or beyond 2^46, or if the segment is read-only
     * @throws UnsupportedOperationException for any other number of dimensions
     */
    public void fill(MemorySegment out, Domain points) {
        fills().exact().fill(out, points);
    }

    /**
     * Writes the noise at each point, on several threads and with the same bits.
     *
     * @param out receives a value for each point, as floats in native byte order
     * @param points in two or three dimensions; each coordinate is rounded to a float
     * @param threads the threads to use
     * @throws IndexOutOfBoundsException if the output is too short
     * @throws IllegalArgumentException if a coordinate is NaN or beyond 2^46, or if the segment is read-only
     * @throws UnsupportedOperationException for any other number of dimensions
     */
    public void fill(MemorySegment out, Domain points, Threads threads) {
        fills().exact().fill(out, points, threads);
    }

    /**
     * Returns where the library's {@code DomainWarp} moves a point. An offset and other objects' warps play no part.
     *
     * @param x any float
     * @param y any float
     * @return the moved point
     */
    public Vector2 domainWarp(float x, float y) {
        Point point = new Point(x, y, 0);
        warp.moveInPlane(point);
        return new Vector2(point.x, point.y);
    }

    /**
     * Does the same as {@link #domainWarp(float, float)} in three dimensions.
     *
     * @param x any float
     * @param y any float
     * @param z any float
     * @return the moved point
     */
    public Vector3 domainWarp(float x, float y, float z) {
        Point point = new Point(x, y, z);
        warp.moveInSpace(point);
        return new Vector3(point.x, point.y, point.z);
    }

    /**
     * Moves many points in place, each as {@link #domainWarp(float, float)} would.
     *
     * @param x the first coordinate of each point
     * @param y the second
     * @throws IllegalArgumentException if the arrays differ in length, or are the same one
     */
    public void domainWarp(float[] x, float[] y) {
        checkAxes(x, y);
        fills().warp(x, y);
    }

    /**
     * Moves many points in place, each as {@link #domainWarp(float, float, float)} would.
     *
     * @param x the first coordinate of each point
     * @param y the second
     * @param z the third
     * @throws IllegalArgumentException if the arrays differ in length, or two are the same one
     */
    public void domainWarp(float[] x, float[] y, float[] z) {
        checkAxes(x, y);
        checkAxes(x, z);
        checkAxes(y, z);
        fills().warp(x, y, z);
    }

    /**
     * Returns this noise as a source for a composed {@link Noise}, in two or three dimensions. It rounds each coordinate
     * to a float, and can be saved as text with the rest of its graph. It cannot tile, and has no gradient.
     *
     * <p>Its values are those of {@code getNoise} wherever the finest octave is within 2^23 cells of the origin. Further
     * out the library's values can be wild, and these are held between {@link Noise#min()} and {@link Noise#max()}.
     *
     * @return the source, on the same backend
     * @throws IllegalArgumentException if the settings could make a value overflow a float
     */
    public Noise toNoise() {
        return fills().confined();
    }

    /** Tells whether another object has the same settings, whatever its backend. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FastNoiseLite that && settings.equals(that.settings);
    }

    @Override
    public int hashCode() {
        return settings.hashCode();
    }

    /** Lists the settings that differ from the defaults, for people to read. */
    @Override
    public String toString() {
        return fills().exact().toString();
    }

    private FastNoiseLite with(Consumer<FastNoiseSettings.Draft> change) {
        return new FastNoiseLite(settings.with(change), backend);
    }

    private FastNoiseFills fills() {
        FastNoiseFills known = fills;
        if (known == null) {
            fills = known = new FastNoiseFills(settings, backend);
        }
        return known;
    }

    @SuppressWarnings("ReferenceEquality")
    private static void checkAxes(float[] one, float[] other) {
        if (one.length != other.length) {
            throw new IllegalArgumentException(
                    "the arrays of coordinates differ in length: " + one.length + " and " + other.length);
        }
        if (one == other) {
            throw new IllegalArgumentException("each axis needs an array of its own, since the points move in place");
        }
    }
}
