package dev.ransu.internal.stream;

import dev.ransu.Backend;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.engine.FormatConverter;
import dev.ransu.internal.engine.fill.EngineKernels;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The stream of an engine that works in blocks. Single draws and short fills read from a buffer that the engine's kernel
 * refills. Long fills use up the buffer and then let the kernel write to the target directly.
 *
 * <p>While the buffer holds anything, the engine's state is ahead of the stream's position. Each refill therefore keeps
 * a copy of the state as the mark.
 */
final class BufferedStream extends BitStream {
    /** A state of up to this many longs is small, as Philox's is and a Mersenne Twister's is not. */
    private static final int SMALL_STATE_LONGS = 4;
    /** With a small state, the largest buffer that keeps an {@code Rng} within 256 bytes. */
    private static final int SMALL_BUFFER_UNITS = 16;
    /** Repays a kernel for copying a large state in and out, and is a third of a typical L1 cache. */
    private static final int LARGE_BUFFER_UNITS = 4096;
    /** Longs and doubles from a 32-bit engine bypass the buffer from this many on, since it serves them pair by pair. */
    private static final int MIN_DIRECT_PAIRS = 64;
    /** Plain Java makes or converts fewer values than this in less time than it takes to call a kernel. */
    private static final int MIN_KERNEL_VALUES = 48;

    private static final int[] NO_INTS = {};
    private static final long[] NO_LONGS = {};

    // The buffer is one of these two arrays, and the other is empty. Either can serve any draw, but a draw of the
    // array's own width takes a single load.
    private int[] units = NO_INTS;
    private long[] words = NO_LONGS;
    /** The index of the first unread unit in the buffer. */
    private int next;
    /** The engine's state before it made the units from {@code markIndex} on. */
    private long[] mark = NO_LONGS;

    private int markIndex;

    BufferedStream(EngineKernels kernels, long[] state, @Nullable Backend backend) {
        super(kernels, state, backend);
    }

    @Override
    public int nextInt() {
        int i = next;
        if (i < units.length) {
            next = i + 1;
            return units[i];
        }
        if (i >>> 1 < words.length) {
            next = i + 1;
            return half(words, i);
        }
        return refillAndNextInt();
    }

    @Override
    public long nextLong() {
        int i = next;
        int word = (i + 1) >>> 1; // rounding up drops a pending half word
        if (word < words.length) {
            next = 2 * word + 2;
            return words[word];
        }
        if (i + 1 < units.length && (i & halfMask) == 0) {
            next = i + 2;
            return Bits.join(units[i], units[i + 1]);
        }
        return refillAndNextLong();
    }

    @Override
    public double nextDouble() {
        return toDouble(nextLong());
    }

    /** It refills the buffer if that is the best way to serve the part. Otherwise it leaves the buffer empty. */
    @Override
    int nextPart(long count, int width) {
        int shift = width - 1;
        next += next & halfMask & shift; // a two-unit value drops a pending half word
        if (buffered() < width) {
            if (count << shift < largestBuffer() / 2 && (shift <= halfMask || count < MIN_DIRECT_PAIRS)) {
                growAndRefill((int) count << shift, width);
            } else if (buffered() == 0) {
                return wholeWords(count, width);
            } else {
                refill(1); // completes the value that straddles the end of the buffer
            }
        }
        return (int) Math.min(count, buffered() >> shift);
    }

    @Override
    @Nullable
    EngineKernel kernelFor(int count) {
        return buffered() == 0 ? kernel(count) : null;
    }

    @Override
    void draw(int[] out, int at, int count) {
        if (words.length == 0) {
            System.arraycopy(units, take(count), out, at, count);
        } else {
            for (int i = 0, from = take(count); i < count; i++) {
                out[at + i] = half(words, from + i);
            }
        }
    }

    @Override
    void draw(long[] out, int at, int count) {
        if (words.length == 0) {
            Bits.join(units, take(2 * count), out, at, count);
        } else {
            System.arraycopy(words, take(2 * count) / 2, out, at, count);
        }
    }

    @Override
    void draw(float[] out, int at, int count) {
        if (words.length == 0) {
            converter(count).toFloats(units, take(count), out, at, count);
        } else {
            for (int i = 0, from = take(count); i < count; i++) {
                out[at + i] = Bits.toFloat(half(words, from + i));
            }
        }
    }

    @Override
    void draw(double[] out, int at, int count) {
        if (words.length == 0) {
            for (int i = 0, from = take(2 * count); i < count; i++) {
                out[at + i] = toDouble(Bits.join(units[from + 2 * i], units[from + 2 * i + 1]));
            }
        } else {
            converter(count).toDoubles(words, take(2 * count) / 2, out, at, count);
        }
    }

    @Override
    public void skipWords(BigInteger count) {
        if (count.compareTo(BigInteger.valueOf(buffered() >> halfMask)) <= 0) {
            take(count.intValue() << halfMask);
        } else {
            super.skipWords(count);
        }
    }

    @Override
    long[] copyOfMark() {
        return (buffered() == 0 ? state : mark).clone();
    }

    @Override
    int unitsSinceMark() {
        return buffered() == 0 ? 0 : next - markIndex;
    }

    @Override
    void restart() {
        next = capacity();
    }

    private EngineKernel kernel(int count) {
        return count < MIN_KERNEL_VALUES ? kernels.definition() : kernels.forUnits(backend(), count);
    }

    private FormatConverter converter(int count) {
        return count < MIN_KERNEL_VALUES
                ? FormatConverter.SCALAR
                : kernels.current(backend()).converter();
    }

    private int largestBuffer() {
        return state.length <= SMALL_STATE_LONGS ? SMALL_BUFFER_UNITS : LARGE_BUFFER_UNITS;
    }

    private int capacity() {
        return units.length + 2 * words.length;
    }

    /** The number of unread units in the buffer. */
    private int buffered() {
        return capacity() - next;
    }

    /** Consumes this many units of the buffer, and returns the index of the first. */
    private int take(int count) {
        next += count;
        return next - count;
    }

    private static int half(long[] words, int unit) {
        return (int) (words[unit >>> 1] >>> (Integer.SIZE * (unit & 1)));
    }

    private int refillAndNextInt() {
        growAndRefill(1, 1);
        return words.length == 0 ? units[next++] : half(words, next++);
    }

    private long refillAndNextLong() {
        nextPart(1, 2);
        return words.length == 0 ? Bits.join(units[next++], units[next++]) : words[take(2) / 2];
    }

    /**
     * The buffer grows with use, so that a stream never generates many more units than it hands out. It becomes an
     * array of longs if it grows for a two-unit draw on a 64-bit engine, and otherwise an array of ints.
     */
    private void growAndRefill(int wanted, int width) {
        if (capacity() < largestBuffer()) {
            int size = Math.min(largestBuffer(), Math.max(4 * capacity(), (wanted + 3) & ~3));
            int left = buffered();
            int leftover = left == 0 ? 0 : units[next];
            boolean ofLongs = halfMask != 0 && width == 2;
            units = ofLongs ? NO_INTS : new int[size];
            words = ofLongs ? new long[size / 2] : NO_LONGS;
            next = size - left;
            if (left != 0) {
                units[next] = leftover;
            }
        }
        refill(next);
    }

    /**
     * Generates {@code count} units at the end of the buffer. A 32-bit engine may have one unit left from the last
     * refill, which moves to just before them.
     */
    private void refill(int count) {
        if (mark.length == 0) {
            mark = new long[state.length];
        }
        System.arraycopy(state, 0, mark, 0, state.length);
        int left = buffered();
        markIndex = capacity() - count;
        if (left != 0) {
            units[markIndex - 1] = units[next];
        }
        next = markIndex - left;
        if (words.length == 0) {
            kernel(count).fill(state, units, markIndex, count);
        } else {
            kernel(count).fill(state, words, markIndex / 2, count / 2);
        }
    }
}
