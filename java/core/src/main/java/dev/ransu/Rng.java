package dev.ransu;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.MappedFiles;
import dev.ransu.internal.memory.Segments;
import dev.ransu.internal.sample.ExponentialZiggurat;
import dev.ransu.internal.sample.NormalZiggurat;
import dev.ransu.internal.sample.Ranges;
import dev.ransu.internal.stream.BitStream;
import dev.ransu.internal.stream.ParallelFill;
import dev.ransu.internal.stream.Position;
import dev.ransu.internal.stream.SavedState;
import dev.ransu.internal.stream.Staging;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serial;
import java.io.Serializable;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Objects;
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
 * <p>A fill gives the values of as many single draws, and leaves the same state. Backend, threads and the way that work
 * is cut up never change a bit, and every {@link RandomGenerator} method is defined here, so neither does the JDK. A
 * call that is refused writes nothing and leaves the position as it was.
 *
 * <p>An {@code Rng} is not thread-safe: give each thread its own {@linkplain Seed#child(long) child}. A parallel stream
 * from {@link #doubles(long)} and its kin has the values of a sequential one, though if it is cut short it may draw more
 * than it uses. <b>No engine is cryptographic.</b>
 */
public final class Rng extends DerivedDraws implements RandomGenerator, Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    private final transient Algorithm algorithm;
    private final transient BitStream stream;

    Rng(Algorithm algorithm, long[] state) {
        this(algorithm, new BitStream(algorithm.engine(), state, Backend.preferredIfKnown()));
    }

    private Rng(Algorithm algorithm, BitStream stream) {
        this.algorithm = algorithm;
        this.stream = stream;
    }

    /**
     * Seeds as the reference implementation does, flaws included: neighbouring seeds may give related streams.
     *
     * @throws IllegalArgumentException if the {@link Algorithm} does not take this seed, which is never truncated
     */
    public static Rng ofSeed(Algorithm algorithm, long seed) {
        return new Rng(algorithm, algorithm.engine().ofSeed(seed));
    }

    /**
     * Seeds from an array, as the reference implementation does. Each element is one unsigned word, so widen an int
     * with {@link Integer#toUnsignedLong}.
     *
     * @throws IllegalArgumentException if the {@link Algorithm} does not take this key
     */
    public static Rng ofKey(Algorithm algorithm, long... key) {
        return new Rng(algorithm, algorithm.engine().ofKey(key));
    }

    /**
     * Starts from the reference implementation's state. Each element is one unsigned word, so widen an int
     * with {@link Integer#toUnsignedLong}.
     *
     * @throws IllegalArgumentException if the {@link Algorithm} does not take this state
     */
    public static Rng ofState(Algorithm algorithm, long... state) {
        return new Rng(algorithm, algorithm.engine().ofState(state));
    }

    /**
     * Continues from what {@link #save()} returned, in this release or an earlier one, on the default backend.
     *
     * @throws IllegalArgumentException with the cause, if the bytes are truncated, altered or from a newer format
     */
    public static Rng restore(byte[] saved) {
        Position position = SavedState.read(saved, id -> Algorithm.named(id).engine());
        return new Rng(Algorithm.named(position.engine().id()), BitStream.at(position, Backend.preferredIfKnown()));
    }

    /** Returns the algorithm and position: the same bytes on every backend, however the position was reached. */
    public byte[] save() {
        return SavedState.write(stream.position());
    }

    /** Returns an independent generator at the same position, on the same backend. */
    public Rng copy() {
        return new Rng(algorithm, stream.copy());
    }

    /**
     * Returns an independent generator at the same position, on another backend.
     *
     * @throws IllegalStateException with the reason, if the backend is unavailable
     */
    public Rng copy(Backend backend) {
        return new Rng(algorithm, BitStream.at(stream.position(), backend.require()));
    }

    /** Returns the engine. */
    public Algorithm algorithm() {
        return algorithm;
    }

    /** Returns the backend for this generator's fills, and for samplers that draw from it. */
    public Backend backend() {
        return stream.backend();
    }

    /** As {@link #skipWords(BigInteger)}. */
    public void skipWords(long words) {
        skipWords(BigInteger.valueOf(words));
    }

    /**
     * Moves on by this many of the engine's words, in time logarithmic in the distance. A generator that was half way
     * through a 64-bit word ends half way through the later one.
     *
     * @throws IllegalArgumentException if {@code words} is negative
     */
    public void skipWords(BigInteger words) {
        if (words.signum() < 0) {
            throw new IllegalArgumentException("cannot skip backwards: " + words);
        }
        stream.skipWords(words);
    }

    /** Returns the engine's next whole word, as the reference gives it. A 32-bit word is not sign-extended. */
    public long nextWord() {
        return stream.nextWord();
    }

    /** Takes one unit for each four bytes, lowest byte first. What is left of the last unit is dropped. */
    @Override
    public void nextBytes(byte[] bytes) {
        int whole = bytes.length & -Integer.BYTES;
        fill(MemorySegment.ofArray(bytes).asSlice(0, whole), ValueLayout.JAVA_INT.withOrder(ByteOrder.LITTLE_ENDIAN));
        int last = whole < bytes.length ? nextInt() : 0;
        for (int i = whole; i < bytes.length; i++, last >>>= Byte.SIZE) {
            bytes[i] = (byte) last;
        }
    }

    /** Returns the next unit. */
    @Override
    public int nextInt() {
        return stream.nextInt();
    }

    /** Returns an exactly unbiased value, by Lemire's method: one unit, and rarely more. */
    @Override
    public int nextInt(int origin, int bound) {
        Ranges.check(origin, bound);
        return origin + Ranges.below(stream, bound - origin);
    }

    /** Returns the next two units, the first as the low half. */
    @Override
    public long nextLong() {
        return stream.nextLong();
    }

    /** Returns an exactly unbiased value, by Lemire's method: two units, and rarely more. */
    @Override
    public long nextLong(long origin, long bound) {
        Ranges.check(origin, bound);
        return origin + Ranges.below(stream, bound - origin);
    }

    /** Returns the top 24 bits of the next unit, over 2^24. */
    @Override
    public float nextFloat() {
        return stream.nextFloat();
    }

    /**
     * Returns a multiple of 2^-53 in [0, 1): the top 53 bits of a 64-bit word, or the top 27 and 26 bits of two 32-bit
     * words, as in Python and NumPy. An engine without full words gives one word over its modulus.
     */
    @Override
    public double nextDouble() {
        return stream.nextDouble();
    }

    /** Returns a standard normal value, by a ziggurat. It always takes two units, and keeps no spare value. */
    @Override
    public double nextGaussian() {
        return NormalZiggurat.draw(stream.nextLong());
    }

    /** Returns an exponential value of mean 1, by a ziggurat. It is never 0, and always takes two units. */
    @Override
    public double nextExponential() {
        return ExponentialZiggurat.draw(stream.nextLong());
    }

    /** Fills the array as {@link #nextInt()} would. */
    public void fill(int[] out) {
        stream.fill(out, 0, out.length);
    }

    /** Fills {@code length} elements from {@code offset} on, as {@link #nextInt()} would. */
    public void fill(int[] out, int offset, int length) {
        stream.fill(out, Objects.checkFromIndexSize(offset, length, out.length), length);
    }

    /** Fills the array on several threads, with the values and final state of {@link #fill(int[])}. */
    public void fill(int[] out, Threads threads) {
        fill(out, 0, out.length, threads);
    }

    /** Fills {@code length} elements from {@code offset} on, on several threads. */
    public void fill(int[] out, int offset, int length, Threads threads) {
        Objects.checkFromIndexSize(offset, length, out.length);
        ParallelFill.run(stream, threads, Format.INT, 1, length, (s, at, n) -> s.fill(out, offset + (int) at, n));
    }

    /** Fills the array as {@link #nextLong()} would. */
    public void fill(long[] out) {
        stream.fill(out, 0, out.length);
    }

    /** Fills {@code length} elements from {@code offset} on, as {@link #nextLong()} would. */
    public void fill(long[] out, int offset, int length) {
        stream.fill(out, Objects.checkFromIndexSize(offset, length, out.length), length);
    }

    /** Fills the array on several threads, with the values and final state of {@link #fill(long[])}. */
    public void fill(long[] out, Threads threads) {
        fill(out, 0, out.length, threads);
    }

    /** Fills {@code length} elements from {@code offset} on, on several threads. */
    public void fill(long[] out, int offset, int length, Threads threads) {
        Objects.checkFromIndexSize(offset, length, out.length);
        ParallelFill.run(stream, threads, Format.LONG, 1, length, (s, at, n) -> s.fill(out, offset + (int) at, n));
    }

    /** Fills the array as {@link #nextFloat()} would. */
    public void fill(float[] out) {
        stream.fill(out, 0, out.length);
    }

    /** Fills {@code length} elements from {@code offset} on, as {@link #nextFloat()} would. */
    public void fill(float[] out, int offset, int length) {
        stream.fill(out, Objects.checkFromIndexSize(offset, length, out.length), length);
    }

    /** Fills the array on several threads, with the values and final state of {@link #fill(float[])}. */
    public void fill(float[] out, Threads threads) {
        fill(out, 0, out.length, threads);
    }

    /** Fills {@code length} elements from {@code offset} on, on several threads. */
    public void fill(float[] out, int offset, int length, Threads threads) {
        Objects.checkFromIndexSize(offset, length, out.length);
        ParallelFill.run(stream, threads, Format.FLOAT, 1, length, (s, at, n) -> s.fill(out, offset + (int) at, n));
    }

    /** Fills the array as {@link #nextDouble()} would. */
    public void fill(double[] out) {
        stream.fill(out, 0, out.length);
    }

    /** Fills {@code length} elements from {@code offset} on, as {@link #nextDouble()} would. */
    public void fill(double[] out, int offset, int length) {
        stream.fill(out, Objects.checkFromIndexSize(offset, length, out.length), length);
    }

    /** Fills the array on several threads, with the values and final state of {@link #fill(double[])}. */
    public void fill(double[] out, Threads threads) {
        fill(out, 0, out.length, threads);
    }

    /** Fills {@code length} elements from {@code offset} on, on several threads. */
    public void fill(double[] out, int offset, int length, Threads threads) {
        Objects.checkFromIndexSize(offset, length, out.length);
        ParallelFill.run(stream, threads, Format.DOUBLE, 1, length, (s, at, n) -> s.fill(out, offset + (int) at, n));
    }

    /**
     * Fills a whole segment, of any size and at any alignment, with ints, longs, floats or doubles in the layout's byte
     * order.
     *
     * @throws IllegalArgumentException if the segment is read-only or does not hold a whole number of values, or the
     *     layout is of another type
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full; the generator is then
     *     where it was
     */
    public void fill(MemorySegment out, ValueLayout layout) {
        long count = Segments.checkWritable(out, layout);
        MappedFiles.checkEnd(out);
        if (out.isMapped()) {
            stream.rewindOnFailure(() -> fill(stream, out, layout, 0, count));
        } else {
            fill(stream, out, layout, 0, count);
        }
    }

    /**
     * Fills a segment on several threads, with the values and final state of {@link #fill(MemorySegment, ValueLayout)}.
     * After a failure or an interrupt the generator is where it was, and the segment may be partly written.
     *
     * @throws IllegalArgumentException also if the segment is confined, whatever its size
     */
    public void fill(MemorySegment out, ValueLayout layout, Threads threads) {
        long count = Segments.checkWritable(out, layout);
        Segments.checkShared(out);
        MappedFiles.checkEnd(out);
        ParallelFill.run(stream, threads, Format.of(layout), 1, count, (part, at, n) -> fill(part, out, layout, at, n));
    }

    private static void fill(BitStream stream, MemorySegment out, ValueLayout layout, long at, long count) {
        if (layout.order() == ByteOrder.nativeOrder()) {
            stream.fill(out, Format.of(layout), at, count);
        } else {
            Staging.fill(stream, out, layout.withByteAlignment(1), at, count);
        }
    }

    /** Returns the engine and the backend, for people. */
    @Override
    public String toString() {
        return "Rng[" + algorithm + " on " + backend() + "]";
    }

    /** Serializes the bytes of {@link #save()}. */
    @Serial
    private Object writeReplace() {
        return new Saved(save());
    }

    /** Refuses a stream that goes round {@link #writeReplace()}. */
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
