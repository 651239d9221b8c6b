package dev.ransu.compat;

import dev.ransu.Backend;
import dev.ransu.Threads;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serial;
import java.io.Serializable;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Random}, with the algorithms that its specification gives. Like any {@code Random}, it is serializable and
 * threads may share it: each draw or fill takes steps of the sequence that no other takes.
 */
public final class LegacyJavaRandom extends Random implements JavaRandom {
    @Serial
    private static final long serialVersionUID = 1;

    private static final long MULTIPLIER = 0x5deece66dL;
    private static final long INCREMENT = 11;
    private static final int BITS = 48;
    private static final long MASK = (1L << BITS) - 1;
    private static final ValueLayout BYTES_OF_INT = ValueLayout.JAVA_INT.withOrder(ByteOrder.LITTLE_ENDIAN);

    private static final AtomicLongFieldUpdater<LegacyJavaRandom> STATE =
            AtomicLongFieldUpdater.newUpdater(LegacyJavaRandom.class, "state");

    // Random's constructor sets this and the spare through setSeed, so neither may have an initializer.
    private transient volatile long state;
    private final transient @Nullable Backend backend;

    /** The second normal of the last pair, or NaN if it has been used. */
    private transient double spareNormal;

    private LegacyJavaRandom(long seed, @Nullable Backend backend) {
        super(seed);
        this.backend = backend;
    }

    static LegacyJavaRandom seeded(long seed) {
        return new LegacyJavaRandom(seed, null);
    }

    synchronized LegacyJavaRandom restored(long position, double spare) {
        state = position;
        spareNormal = spare;
        return this;
    }

    /**
     * Starts again as {@code JavaRandom.of(seed)} would.
     *
     * @param seed any long, of which the low 48 bits count
     */
    @Override
    public synchronized void setSeed(long seed) {
        restored((seed ^ MULTIPLIER) & MASK, Double.NaN);
    }

    /**
     * {@return the top bits of the state after one step}
     *
     * @param bits how many, from 1 to 32
     */
    @Override
    protected int next(int bits) {
        while (true) {
            long x = state;
            long next = after(x);
            if (STATE.compareAndSet(this, x, next)) {
                return top(next, bits);
            }
        }
    }

    /** {@return {@code ((long) next(32) << 32) + next(32)}} */
    @Override
    public long nextLong() {
        return nextTwo(32, 32);
    }

    /** {@return {@code (((long) next(26) << 27) + next(27))} divided by 2^53} */
    @Override
    public double nextDouble() {
        return nextTwo(26, 27) * 0x1p-53;
    }

    /** The atomic update is most of a step's time, so two steps share one. */
    private long nextTwo(int highBits, int lowBits) {
        while (true) {
            long x = state;
            long first = after(x);
            long second = after(first);
            if (STATE.compareAndSet(this, x, second)) {
                return ((long) top(first, highBits) << lowBits) + top(second, lowBits);
            }
        }
    }

    private static long after(long x) {
        return (MULTIPLIER * x + INCREMENT) & MASK;
    }

    private static int top(long x, int bits) {
        return (int) (x >>> (BITS - bits));
    }

    /** {@return a standard normal value, by Marsaglia's polar method} It makes two, and keeps one for the next call. */
    @Override
    public synchronized double nextGaussian() {
        double spare = spareNormal;
        if (!Double.isNaN(spare)) {
            spareNormal = Double.NaN;
            return spare;
        }
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square < 1 && square != 0) {
                double scale = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
                spareNormal = y * scale;
                return x * scale;
            }
        }
    }

    /**
     * Fills an array with one int for each four bytes, lowest byte first. The unused bytes of the last are dropped.
     *
     * @param bytes the array to fill
     */
    @Override
    public void nextBytes(byte[] bytes) {
        JdkGenerator.nextBytes(this, bytes, BYTES_OF_INT, super::nextBytes);
    }

    @Override
    public void skip(BigInteger steps) {
        STATE.updateAndGet(this, x -> skipped(x, steps));
    }

    private static long skipped(long x, BigInteger steps) {
        long[] moved = {x};
        JdkGenerator.RANDOM.skip(moved, steps);
        return moved[0];
    }

    @Override
    public void fill(MemorySegment out, ValueLayout layout) {
        fillOn(null, out, layout);
    }

    @Override
    public void fill(MemorySegment out, ValueLayout layout, Threads threads) {
        fillOn(Objects.requireNonNull(threads, "threads"), out, layout);
    }

    /** Claims all the fill's steps first, so that other threads draw from beyond them. Every type takes one for four bytes. */
    private void fillOn(@Nullable Threads threads, MemorySegment out, ValueLayout layout) {
        BigInteger steps = BigInteger.valueOf(out.byteSize() / Integer.BYTES);
        long start = STATE.getAndUpdate(this, x -> skipped(x, steps));
        try {
            JdkGenerator.RANDOM.algorithm.fill(new long[] {start}, out, layout, threads, backend);
        } catch (RuntimeException | Error e) {
            STATE.compareAndSet(this, skipped(start, steps), start); // unless another thread has drawn since
            throw e;
        }
    }

    @Override
    public synchronized LegacyJavaRandom copy() {
        return new LegacyJavaRandom(0, backend).restored(state, spareNormal);
    }

    @Override
    public synchronized LegacyJavaRandom copy(Backend backend) {
        return new LegacyJavaRandom(0, backend.require()).restored(state, spareNormal);
    }

    @Override
    public synchronized byte[] save() {
        return JdkGenerator.RANDOM.save(new long[] {state}).real(spareNormal).finish();
    }

    /** {@return the JDK's name for the algorithm, as text to display} */
    @Override
    public String toString() {
        return JdkGenerator.RANDOM.describe();
    }

    /** {@return the serialized form, which holds the bytes of {@link #save()}} */
    @Serial
    private Object writeReplace() {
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
        throw new InvalidObjectException("a LegacyJavaRandom is serialized as its saved state");
    }

    @SuppressWarnings("ArrayRecordComponent") // passed along, never compared
    private record Saved(byte[] state) implements Serializable {
        @Serial
        private Object readResolve() throws InvalidObjectException {
            try {
                return JavaRandom.restore(state);
            } catch (IllegalArgumentException e) {
                throw new InvalidObjectException(e.getMessage(), e);
            }
        }
    }
}
