package dev.ransu.sample;

import dev.ransu.Backend;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.internal.BackendSetting;
import dev.ransu.internal.sobol.DirectionNumbers;
import dev.ransu.internal.sobol.SobolSequence;
import dev.ransu.internal.sobol.fill.SobolFill;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serial;
import java.io.Serializable;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Sobol's low-discrepancy sequence, for quasi-Monte Carlo, with Joe and Kuo's direction numbers. It is immutable, and
 * threads may share it.
 *
 * {@snippet :
 * double[] points = new double[1024 * 64];
 * Sobol.of(64).scrambled(Seed.of(42)).fill(0, points);   // coordinate j of point i is points[64 * i + j]
 * }
 *
 * <p>The points are numbered from 0 to 2<sup>52</sup> - 1, and a fill may start at any of them. Unscrambled, they are
 * SciPy's, in its order: point 0 is the origin. They are spread most evenly in runs whose length is a power of two, and
 * which start at a multiple of that length.
 *
 * <p>All arguments are checked before anything is written. An interrupt, or a mapped file that fails during the call, can
 * leave the target partly written. A parallel fill behaves as {@link Threads} describes.
 *
 * <p>See S. Joe and F. Y. Kuo, "Constructing Sobol sequences with better two-dimensional projections", SIAM Journal on
 * Scientific Computing 30, 2008; and for the scramble, J. Matoušek, "On the L2-discrepancy for anchored boxes", Journal of
 * Complexity 14, 1998.
 */
public final class Sobol implements Serializable {
    /** The largest number of dimensions: 21,201. */
    public static final int MAX_DIMENSIONS = DirectionNumbers.MAX_DIMENSIONS;

    /** The number of points in the sequence: 2<sup>52</sup>. */
    public static final long POINTS = SobolSequence.LENGTH;

    @Serial
    private static final long serialVersionUID = 1;

    private final transient Saved settings;
    private final transient SobolFill points;

    /** Null for the default backend, which is looked up only when it is needed: finding it may load the C library. */
    private final transient @Nullable Backend chosen;

    private Sobol(Saved settings, SobolFill points, @Nullable Backend chosen) {
        this.settings = settings;
        this.points = points;
        this.chosen = chosen;
    }

    private static Sobol create(Saved settings, @Nullable Backend chosen) {
        Seed seed = settings.seed();
        SobolSequence sequence = seed == null
                ? SobolSequence.plain(settings.dimensions())
                : SobolSequence.scrambled(settings.dimensions(), seed.rng().nextLong());
        return new Sobol(settings, new SobolFill(sequence), chosen);
    }

    /**
     * {@return the unscrambled sequence} Its coordinates are multiples of 2<sup>-52</sup> in [0, 1).
     *
     * @param dimensions the number of coordinates in a point, from 1 to {@link #MAX_DIMENSIONS}
     * @throws IllegalArgumentException if that is out of range
     */
    public static Sobol of(int dimensions) {
        return create(new Saved(dimensions, null), null);
    }

    /**
     * {@return the sequence under a random linear matrix scramble with a digital shift} Each point is then uniform in the
     * unit cube, and together they are spread as evenly as before. Coordinates are odd multiples of 2<sup>-53</sup>, so
     * never 0 or 1. A coordinate does not depend on how many dimensions follow it.
     *
     * @param seed chooses the scramble, which replaces any that this sequence has
     */
    public Sobol scrambled(Seed seed) {
        return create(new Saved(dimension(), Objects.requireNonNull(seed, "seed")), chosen);
    }

    /** {@return the number of coordinates in a point} */
    public int dimension() {
        return settings.dimensions();
    }

    /**
     * {@return the same sequence, computed by the given backend} The choice is not serialized.
     *
     * @param backend the backend to use in place of this sequence's own
     * @throws IllegalStateException if that backend is unavailable
     */
    public Sobol backend(Backend backend) {
        return new Sobol(settings, points, backend.require());
    }

    /**
     * {@return the backend that was chosen, or else the {@linkplain Backend#preferred() default}}
     *
     * @throws IllegalStateException if none was chosen, and {@code ransu.backend} names one that is unknown or unavailable
     */
    public Backend backend() {
        return chosen != null ? chosen : Backend.preferred();
    }

    /**
     * {@return the backend whose kernel does the work} It is {@link #backend()}, except that the Vector API has no kernel
     * and runs the scalar one.
     *
     * @throws IllegalStateException if {@link #backend()} does
     */
    public Backend runsOn() {
        return points.runsOn(backend());
    }

    /**
     * Fills an array with consecutive points, end to end.
     *
     * @param firstPoint the index of the first point
     * @param out receives the coordinates
     * @throws IllegalArgumentException if the length is not a whole number of points, or a point's index would be
     *     negative or reach {@link #POINTS}
     */
    public void fill(long firstPoint, double[] out) {
        fill(firstPoint, out, 0, out.length);
    }

    /**
     * Fills an array with consecutive points, end to end, on several threads.
     *
     * @param firstPoint the index of the first point
     * @param out receives the coordinates
     * @param threads the threads that share the work
     * @throws IllegalArgumentException if the length is not a whole number of points, or a point's index would be
     *     negative or reach {@link #POINTS}
     * @throws CancellationException if a thread is interrupted
     */
    public void fill(long firstPoint, double[] out, Threads threads) {
        points.fill(named(), firstPoint, out, 0, out.length, Objects.requireNonNull(threads, "threads"));
    }

    /**
     * Fills a range of an array with consecutive points, end to end.
     *
     * @param firstPoint the index of the first point
     * @param out receives the coordinates
     * @param offset the index in the array of the first coordinate
     * @param length the number of coordinates
     * @throws IndexOutOfBoundsException if the range does not lie inside the array
     * @throws IllegalArgumentException if the length is not a whole number of points, or a point's index would be
     *     negative or reach {@link #POINTS}
     */
    public void fill(long firstPoint, double[] out, int offset, int length) {
        points.fill(named(), firstPoint, out, offset, length, null);
    }

    /**
     * Fills a segment of any size and alignment with consecutive points, end to end.
     *
     * @param firstPoint the index of the first point
     * @param out receives the coordinates
     * @param layout gives the byte order
     * @throws IllegalArgumentException if the segment is read-only or does not hold a whole number of points, or a
     *     point's index would be negative or reach {@link #POINTS}
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full
     */
    public void fill(long firstPoint, MemorySegment out, ValueLayout.OfDouble layout) {
        points.fill(named(), firstPoint, out, layout, null);
    }

    /**
     * Fills a segment of any size and alignment with consecutive points, end to end, on several threads.
     *
     * @param firstPoint the index of the first point
     * @param out receives the coordinates
     * @param layout gives the byte order
     * @param threads the threads that share the work
     * @throws IllegalArgumentException if the segment is read-only or confined or does not hold a whole number of points,
     *     or a point's index would be negative or reach {@link #POINTS}
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full
     * @throws CancellationException if a thread is interrupted
     */
    public void fill(long firstPoint, MemorySegment out, ValueLayout.OfDouble layout, Threads threads) {
        points.fill(named(), firstPoint, out, layout, Objects.requireNonNull(threads, "threads"));
    }

    /**
     * {@return whether the other has the same dimensions and scramble} The backend changes no value and does not count.
     *
     * @param other the object to compare with
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sobol sobol && settings.equals(sobol.settings);
    }

    /** {@return a hash code that does not depend on the backend} */
    @Override
    public int hashCode() {
        return settings.hashCode();
    }

    /** {@return the calls that make this sequence, such as {@code Sobol.of(64)}} */
    @Override
    public String toString() {
        Seed seed = settings.seed();
        return "Sobol.of(" + dimension() + ")" + (seed == null ? "" : ".scrambled(" + seed + ")");
    }

    private @Nullable Backend named() {
        return chosen != null ? chosen : BackendSetting.named();
    }

    /** {@return the dimensions and the seed, which are all that is serialized} */
    @Serial
    private Object writeReplace() {
        return settings;
    }

    /**
     * Refuses a stream that bypasses {@code writeReplace}.
     *
     * @param in the stream
     * @throws InvalidObjectException always
     */
    @Serial
    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a Sobol sequence is serialized as its dimensions and seed");
    }

    /**
     * The serialized form.
     *
     * @param dimensions the number of coordinates in a point
     * @param seed the seed of the scramble, or null if there is none
     */
    private record Saved(int dimensions, @Nullable Seed seed) implements Serializable {
        Saved {
            if (dimensions < 1 || dimensions > MAX_DIMENSIONS) {
                throw new IllegalArgumentException(
                        "Sobol points have 1 to " + MAX_DIMENSIONS + " dimensions, not " + dimensions);
            }
        }

        @Serial
        private Object readResolve() {
            return create(this, null);
        }
    }
}
