package dev.ransu;

import dev.ransu.internal.BackendSetting;
import dev.ransu.internal.access.Streams;
import dev.ransu.internal.bits.Format;
import dev.ransu.internal.sample.ExponentialZiggurat;
import dev.ransu.internal.sample.NormalZiggurat;
import dev.ransu.internal.sample.Ranges;
import dev.ransu.internal.stream.BitStream;
import dev.ransu.internal.stream.ParallelFill;
import dev.ransu.internal.stream.Position;
import dev.ransu.internal.stream.SavedState;
import dev.ransu.internal.stream.SegmentFill;
import dev.ransu.internal.stream.XoshiroStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serial;
import java.io.Serializable;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;

/**
 * A position in an engine's stream. Get one from {@link Seed#rng()}, or from {@link #ofSeed} to match another program.
 *
 * {@snippet :
 * Rng rng = Seed.of(42).rng();
 * double[] values = new double[1_000_000];
 * rng.fill(values);
 * }
 *
 * <p>The stream is made of 32-bit units; a 64-bit word is two, low half first. An int, float or boolean takes one unit,
 * and a long or double two. On a 64-bit engine a two-unit draw first drops a pending half word.
 *
 * <p>A fill gives the same values as that many single draws, and leaves the same state. The values do not depend on the
 * backend, the threads or how the work is divided. Nor do they depend on the JDK, since this class overrides every
 * {@link RandomGenerator} method. A call whose arguments are refused writes nothing and leaves the position as it was.
 * If a fill on several {@link Threads} fails or is interrupted, the position is also as it was, but the target may be
 * partly written.
 *
 * <p>A congruential engine that lacks {@linkplain Algorithm#hasFullWords() full words} is <em>limited</em>: it gives
 * only {@link #nextWord()} and uniform doubles.
 *
 * <p>An {@code Rng} can {@linkplain #split() split}, and it can {@linkplain #jump() jump} and {@linkplain #leap() leap}
 * if its engine has 128 bits of state or more.
 *
 * <p>An {@code Rng} is not thread-safe: give each thread its own {@linkplain Seed#child(long) child}. A parallel stream
 * from {@link #doubles(long)} or a similar method has the same values as a sequential one, but if it is short-circuited
 * it may draw more values than it uses. <b>No engine is cryptographic.</b>
 */
public sealed class Rng extends DerivedGenerators implements RandomGenerator, Serializable permits XoshiroRng {
    @Serial
    private static final long serialVersionUID = 1;

    static {
        Streams.install(new Streams() {
            @Override
            protected BitStream streamOf(RandomGenerator rng) {
                return ((Rng) rng).stream;
            }
        });
    }

    private final transient Algorithm algorithm;
    private final transient BitStream stream;

    Rng(Algorithm algorithm, BitStream stream) {
        this.algorithm = algorithm;
        this.stream = stream;
    }

    /** Starts a generator on the default backend, which owns {@code state}. */
    static Rng start(Algorithm algorithm, long[] state) {
        return on(algorithm, BitStream.of(algorithm.kernels(), state, BackendSetting.named()));
    }

    private static Rng on(Algorithm algorithm, BitStream stream) {
        return stream instanceof XoshiroStream direct ? new XoshiroRng(algorithm, direct) : new Rng(algorithm, stream);
    }

    /**
     * Seeds as the engine's reference implementation does, flaws included: neighbouring seeds may give related streams.
     *
     * @param algorithm the engine
     * @param seed a seed in the range that the {@link Algorithm} documents; it is never truncated
     * @return a new generator on the default backend
     * @throws IllegalArgumentException if the algorithm does not take this seed
     * @throws IllegalStateException if {@code ransu.backend} names a backend that is unknown or unavailable
     */
    public static Rng ofSeed(Algorithm algorithm, long seed) {
        return start(algorithm, algorithm.engine().ofSeed(seed));
    }

    /**
     * Seeds from an array, as the engine's reference implementation does.
     *
     * @param algorithm the engine
     * @param key one unsigned word in each element, so widen an int with {@link Integer#toUnsignedLong}
     * @return a new generator on the default backend
     * @throws IllegalArgumentException if the {@link Algorithm} does not take this key
     * @throws IllegalStateException if {@code ransu.backend} names a backend that is unknown or unavailable
     */
    public static Rng ofKey(Algorithm algorithm, long... key) {
        return start(algorithm, algorithm.engine().ofKey(key));
    }

    /**
     * Starts from a state of the engine's reference implementation.
     *
     * @param algorithm the engine
     * @param state one unsigned word in each element, so widen an int with {@link Integer#toUnsignedLong}
     * @return a new generator on the default backend
     * @throws IllegalArgumentException if the {@link Algorithm} does not take this state
     * @throws IllegalStateException if {@code ransu.backend} names a backend that is unknown or unavailable
     */
    public static Rng ofState(Algorithm algorithm, long... state) {
        return start(algorithm, algorithm.engine().ofState(state));
    }

    /**
     * Continues from a saved position.
     *
     * @param saved what {@link #save()} returned, in this release or an earlier one
     * @return a new generator on the default backend
     * @throws IllegalArgumentException with the cause, if the bytes are truncated, altered or in a newer format
     * @throws IllegalStateException if {@code ransu.backend} names a backend that is unknown or unavailable
     */
    public static Rng restore(byte[] saved) {
        Position position = SavedState.read(saved, id -> Algorithm.named(id).engine());
        Algorithm algorithm = Algorithm.named(position.engine().id());
        return on(algorithm, BitStream.at(position, algorithm.kernels(), BackendSetting.named()));
    }

    /**
     * Saves the algorithm and the position. The bytes are the same on every backend, however the position was reached.
     *
     * @return the bytes for {@link #restore}
     */
    public byte[] save() {
        return SavedState.write(stream.position());
    }

    /** {@return a separate generator at the same position, on the same backend} */
    @Override
    public Rng copy() {
        return on(algorithm, stream.copy());
    }

    /**
     * Copies this generator to another backend.
     *
     * @param backend the backend of the copy
     * @return a separate generator at the same position
     * @throws IllegalStateException with the reason, if the backend is unavailable
     */
    public Rng copy(Backend backend) {
        return on(algorithm, BitStream.at(stream.position(), algorithm.kernels(), backend.require()));
    }

    @Override
    final Rng startFrom(Seed seed) {
        return on(algorithm, BitStream.of(algorithm.kernels(), seed.stateOf(algorithm), stream.backend()));
    }

    /** {@return the engine} */
    @Override
    public Algorithm algorithm() {
        return algorithm;
    }

    /**
     * {@return the backend for this generator's fills, and for samplers that draw from it} Unless one was named,
     * that is {@link Backend#preferred()}, to which they move once it is warm.
     */
    public Backend backend() {
        Backend named = stream.backend();
        return named != null ? named : Backend.preferred();
    }

    /**
     * Skips ahead, as {@link #skipWords(BigInteger)} does.
     *
     * @param words how many of the engine's words to skip
     * @throws IllegalArgumentException if {@code words} is negative
     */
    public void skipWords(long words) {
        skipWords(BigInteger.valueOf(words));
    }

    /**
     * Skips ahead, in time logarithmic in the distance. A generator that was half way through a 64-bit word ends half
     * way through the later one.
     *
     * @param words how many of the engine's words to skip
     * @throws IllegalArgumentException if {@code words} is negative
     */
    @Override
    public void skipWords(BigInteger words) {
        if (words.signum() < 0) {
            throw new IllegalArgumentException("cannot skip backwards: " + words);
        }
        stream.skipWords(words);
    }

    /**
     * {@return the engine's next whole word, as the reference implementation gives it} A 32-bit word is not
     * sign-extended.
     */
    public long nextWord() {
        return stream.nextWord();
    }

    /**
     * Fills an array with one unit for each four bytes, lowest byte first. The unused bytes of the last unit are
     * dropped.
     *
     * @param bytes the array to fill
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public void nextBytes(byte[] bytes) {
        int whole = bytes.length & -Integer.BYTES;
        fill(MemorySegment.ofArray(bytes).asSlice(0, whole), ValueLayout.JAVA_INT.withOrder(ByteOrder.LITTLE_ENDIAN));
        int last = whole < bytes.length ? nextInt() : 0;
        for (int i = whole; i < bytes.length; i++, last >>>= Byte.SIZE) {
            bytes[i] = (byte) last;
        }
    }

    /**
     * {@return the next unit}
     *
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public int nextInt() {
        return stream.nextInt();
    }

    /**
     * Draws a uniform int with no bias at all. It takes one unit, and one more for each rejection, which is rare unless
     * the range is wide. The method is from D. Lemire, "Fast random integer generation in an interval", ACM
     * Transactions on Modeling and Computer Simulation 29(1), 2019.
     *
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @return a value in [origin, bound)
     * @throws IllegalArgumentException unless {@code origin < bound}
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public int nextInt(int origin, int bound) {
        Ranges.check(origin, bound);
        return origin + Ranges.below(stream, bound - origin);
    }

    /**
     * {@return the next two units, with the first as the low half}
     *
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public long nextLong() {
        return stream.nextLong();
    }

    /**
     * Draws a uniform long as {@link #nextInt(int, int)} draws an int, with two units for each attempt.
     *
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @return a value in [origin, bound)
     * @throws IllegalArgumentException unless {@code origin < bound}
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public long nextLong(long origin, long bound) {
        Ranges.check(origin, bound);
        return origin + Ranges.below(stream, bound - origin);
    }

    /**
     * {@return the top 24 bits of the next unit, divided by 2^24}
     *
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public float nextFloat() {
        return stream.nextFloat();
    }

    /**
     * Draws a multiple of 2^-53: the top 53 bits of a 64-bit word, or the top 27 and 26 bits of two 32-bit words, as in
     * Python and NumPy. An engine without full words gives one word divided by its modulus.
     *
     * @return a value in [0, 1)
     */
    @Override
    public double nextDouble() {
        return stream.nextDouble();
    }

    /**
     * {@return a standard normal value, by the ziggurat method} It always takes two units, and keeps no spare value.
     *
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public double nextGaussian() {
        return NormalZiggurat.draw(stream.nextLong());
    }

    /**
     * {@return an exponential value of mean 1, by the ziggurat method} It is never 0, and always takes two units.
     *
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public double nextExponential() {
        return ExponentialZiggurat.draw(stream.nextLong());
    }

    /**
     * Fills an array with successive values of {@link #nextInt()}.
     *
     * @param out the array to fill
     * @throws UnsupportedOperationException if the engine is limited
     */
    public void fill(int[] out) {
        stream.fill(out, 0, out.length);
    }

    /**
     * Fills part of an array with successive values of {@link #nextInt()}.
     *
     * @param out the array to fill
     * @param offset the index of the first element to write
     * @param length how many elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     * @throws UnsupportedOperationException if the engine is limited
     */
    public void fill(int[] out, int offset, int length) {
        stream.fill(out, Objects.checkFromIndexSize(offset, length, out.length), length);
    }

    /**
     * Fills an array on several threads, with the values and final state of {@link #fill(int[])}.
     *
     * @param out the array to fill
     * @param threads the threads that share the work
     * @throws UnsupportedOperationException if the engine is limited
     * @throws CancellationException if the calling thread is interrupted
     */
    public void fill(int[] out, Threads threads) {
        fill(out, 0, out.length, threads);
    }

    /**
     * Fills part of an array on several threads, with the values and final state of {@link #fill(int[], int, int)}.
     *
     * @param out the array to fill
     * @param offset the index of the first element to write
     * @param length how many elements to write
     * @param threads the threads that share the work
     * @throws IndexOutOfBoundsException if the range is not inside the array
     * @throws UnsupportedOperationException if the engine is limited
     * @throws CancellationException if the calling thread is interrupted
     */
    public void fill(int[] out, int offset, int length, Threads threads) {
        Objects.checkFromIndexSize(offset, length, out.length);
        ParallelFill.run(stream, threads, Format.INT, 1, length, (s, at, n) -> s.fill(out, offset + (int) at, n));
    }

    /**
     * Fills an array with successive values of {@link #nextLong()}.
     *
     * @param out the array to fill
     * @throws UnsupportedOperationException if the engine is limited
     */
    public void fill(long[] out) {
        stream.fill(out, 0, out.length);
    }

    /**
     * Fills part of an array with successive values of {@link #nextLong()}.
     *
     * @param out the array to fill
     * @param offset the index of the first element to write
     * @param length how many elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     * @throws UnsupportedOperationException if the engine is limited
     */
    public void fill(long[] out, int offset, int length) {
        stream.fill(out, Objects.checkFromIndexSize(offset, length, out.length), length);
    }

    /**
     * Fills an array on several threads, with the values and final state of {@link #fill(long[])}.
     *
     * @param out the array to fill
     * @param threads the threads that share the work
     * @throws UnsupportedOperationException if the engine is limited
     * @throws CancellationException if the calling thread is interrupted
     */
    public void fill(long[] out, Threads threads) {
        fill(out, 0, out.length, threads);
    }

    /**
     * Fills part of an array on several threads, with the values and final state of {@link #fill(long[], int, int)}.
     *
     * @param out the array to fill
     * @param offset the index of the first element to write
     * @param length how many elements to write
     * @param threads the threads that share the work
     * @throws IndexOutOfBoundsException if the range is not inside the array
     * @throws UnsupportedOperationException if the engine is limited
     * @throws CancellationException if the calling thread is interrupted
     */
    public void fill(long[] out, int offset, int length, Threads threads) {
        Objects.checkFromIndexSize(offset, length, out.length);
        ParallelFill.run(stream, threads, Format.LONG, 1, length, (s, at, n) -> s.fill(out, offset + (int) at, n));
    }

    /**
     * Fills an array with successive values of {@link #nextFloat()}.
     *
     * @param out the array to fill
     * @throws UnsupportedOperationException if the engine is limited
     */
    public void fill(float[] out) {
        stream.fill(out, 0, out.length);
    }

    /**
     * Fills part of an array with successive values of {@link #nextFloat()}.
     *
     * @param out the array to fill
     * @param offset the index of the first element to write
     * @param length how many elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     * @throws UnsupportedOperationException if the engine is limited
     */
    public void fill(float[] out, int offset, int length) {
        stream.fill(out, Objects.checkFromIndexSize(offset, length, out.length), length);
    }

    /**
     * Fills an array on several threads, with the values and final state of {@link #fill(float[])}.
     *
     * @param out the array to fill
     * @param threads the threads that share the work
     * @throws UnsupportedOperationException if the engine is limited
     * @throws CancellationException if the calling thread is interrupted
     */
    public void fill(float[] out, Threads threads) {
        fill(out, 0, out.length, threads);
    }

    /**
     * Fills part of an array on several threads, with the values and final state of {@link #fill(float[], int, int)}.
     *
     * @param out the array to fill
     * @param offset the index of the first element to write
     * @param length how many elements to write
     * @param threads the threads that share the work
     * @throws IndexOutOfBoundsException if the range is not inside the array
     * @throws UnsupportedOperationException if the engine is limited
     * @throws CancellationException if the calling thread is interrupted
     */
    public void fill(float[] out, int offset, int length, Threads threads) {
        Objects.checkFromIndexSize(offset, length, out.length);
        ParallelFill.run(stream, threads, Format.FLOAT, 1, length, (s, at, n) -> s.fill(out, offset + (int) at, n));
    }

    /**
     * Fills an array with successive values of {@link #nextDouble()}.
     *
     * @param out the array to fill
     */
    public void fill(double[] out) {
        stream.fill(out, 0, out.length);
    }

    /**
     * Fills part of an array with successive values of {@link #nextDouble()}.
     *
     * @param out the array to fill
     * @param offset the index of the first element to write
     * @param length how many elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    public void fill(double[] out, int offset, int length) {
        stream.fill(out, Objects.checkFromIndexSize(offset, length, out.length), length);
    }

    /**
     * Fills an array on several threads, with the values and final state of {@link #fill(double[])}.
     *
     * @param out the array to fill
     * @param threads the threads that share the work
     * @throws CancellationException if the calling thread is interrupted
     */
    public void fill(double[] out, Threads threads) {
        fill(out, 0, out.length, threads);
    }

    /**
     * Fills part of an array on several threads, with the values and final state of {@link #fill(double[], int, int)}.
     *
     * @param out the array to fill
     * @param offset the index of the first element to write
     * @param length how many elements to write
     * @param threads the threads that share the work
     * @throws IndexOutOfBoundsException if the range is not inside the array
     * @throws CancellationException if the calling thread is interrupted
     */
    public void fill(double[] out, int offset, int length, Threads threads) {
        Objects.checkFromIndexSize(offset, length, out.length);
        ParallelFill.run(stream, threads, Format.DOUBLE, 1, length, (s, at, n) -> s.fill(out, offset + (int) at, n));
    }

    /**
     * Fills a whole segment with the values that an array of the layout's type would get.
     *
     * @param out the segment to fill, of any size and at any alignment
     * @param layout the type of the values, which is int, long, float or double, and their byte order
     * @throws IllegalArgumentException if the segment is read-only or does not hold a whole number of values, or the
     *     layout is of another type
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws UnsupportedOperationException if the engine is limited and the values are not doubles
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full; the position is then as
     *     it was
     */
    public void fill(MemorySegment out, ValueLayout layout) {
        SegmentFill.checkAndFill(stream, out, layout);
    }

    /**
     * Fills a segment on several threads, with the values and final state of {@link #fill(MemorySegment, ValueLayout)}.
     *
     * @param out the segment to fill, which every thread must be able to access
     * @param layout the type of the values, which is int, long, float or double, and their byte order
     * @param threads the threads that share the work
     * @throws IllegalArgumentException if the segment is read-only, is confined (however small it is) or does not hold
     *     a whole number of values, or the layout is of another type
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws UnsupportedOperationException if the engine is limited and the values are not doubles
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full; the position is then as
     *     it was
     * @throws CancellationException if the calling thread is interrupted
     */
    public void fill(MemorySegment out, ValueLayout layout, Threads threads) {
        SegmentFill.checkAndFill(stream, out, layout, threads);
    }

    /** {@return the engine and the backend, as text to display} */
    @Override
    public String toString() {
        return "Rng[" + algorithm + " on " + backend() + "]";
    }

    /** {@return the serialized form, which holds the bytes of {@link #save()}} */
    @Serial
    final Object writeReplace() {
        return new Saved(save());
    }

    /**
     * Refuses a stream that bypasses {@link #writeReplace()}.
     *
     * @param in the stream
     * @throws InvalidObjectException always
     */
    @Serial
    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("an Rng is serialized as its saved state");
    }

    @SuppressWarnings("ArrayRecordComponent") // passed along, never compared
    private record Saved(byte[] state) implements Serializable {
        @Serial
        private Object readResolve() throws InvalidObjectException {
            try {
                return restore(state);
            } catch (IllegalArgumentException e) {
                throw new InvalidObjectException(e.getMessage(), e);
            }
        }
    }
}
