package dev.ransu.internal.stream;

import dev.ransu.Backend;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.bits.Format;
import dev.ransu.internal.engine.Engine;
import dev.ransu.internal.fill.Conversions;
import dev.ransu.internal.fill.Filler;
import dev.ransu.internal.fill.NativeFiller;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A position in an engine's stream of 32-bit units. Callers have checked their arguments.
 *
 * <p>Single draws and short fills read from a buffer that the kernel refills; long fills empty the buffer and then let
 * the kernel write directly. The engine's state is therefore ahead of the position, which {@link #position()} works
 * out from the state saved at the last refill.
 */
public final class BitStream {
    /** A new stream makes this many draws with no buffer: many child streams are used for no more. */
    private static final int UNBUFFERED_DRAWS = 4;
    /** One block of the lane kernels, and a third of a typical L1 cache. */
    private static final int MAX_BUFFER_UNITS = 4096;
    /** Shorter fills do not pay for a kernel's set-up. */
    private static final int MIN_DIRECT_WORDS = 2048;
    /** Java joins a 32-bit engine's words one pair at a time, so for longs and doubles a kernel pays sooner. */
    private static final int MIN_DIRECT_PAIRS = 64;
    /** Fewer values are converted sooner than a kernel is called. */
    private static final int MIN_KERNEL_VALUES = 48;
    /** Keeps a critical downcall to tens of microseconds. */
    private static final int MAX_DIRECT_UNITS = 1 << 17;

    private static final int[] NO_INTS = {};
    private static final long[] NO_LONGS = {};

    private final Engine engine;
    /** 1 on a 64-bit engine, else 0: masked with an index into the buffer, it tells whether half a word is pending. */
    private final int halfMask;

    /** Null stands for the default until a kernel is needed, so that a few draws never wait for the library to load. */
    private @Nullable Backend backend;

    private long[] state;
    private int unbufferedDraws = UNBUFFERED_DRAWS;
    // The buffer is one of these two, and the other is empty. Either serves any draw, but its own kind in one load.
    private int[] units = NO_INTS;
    private long[] words = NO_LONGS;
    /** The first unread unit of the buffer. Engines without full words never have any. */
    private int next;
    /** The engine's state before it made the units from {@code markIndex} on. */
    private long[] mark = NO_LONGS;

    private int markIndex;

    /** Takes over {@code state}. */
    public BitStream(Engine engine, long[] state, @Nullable Backend backend) {
        this.engine = engine;
        this.state = state;
        this.backend = backend;
        this.halfMask = engine.wordBits() / 64;
    }

    public static BitStream at(Position position, @Nullable Backend backend) {
        BitStream stream = new BitStream(position.engine(), position.state().clone(), backend);
        if (position.halfUsed()) {
            stream.nextInt();
        }
        return stream;
    }

    public Engine engine() {
        return engine;
    }

    public Backend backend() {
        Backend chosen = backend;
        if (chosen == null) {
            backend = chosen = Backend.preferred();
        }
        return chosen;
    }

    public BitStream copy() {
        return at(position(), backend);
    }

    public Position position() {
        if (buffered() == 0) {
            return new Position(engine, state.clone(), false);
        }
        long[] current = mark.clone();
        engine.skip(current, BigInteger.valueOf((next - markIndex) >> halfMask), backendForShortWork());
        return new Position(engine, current, (next & halfMask) != 0);
    }

    /** Moves to where {@code other}, a stream of the same engine, is. That one must not be used again. */
    void takeOver(BitStream other) {
        state = other.state;
        units = other.units;
        words = other.words;
        next = other.next;
        mark = other.mark;
        markIndex = other.markIndex;
    }

    /** Runs a fill that may fail part way, as one of a mapped file may. If it does, the stream goes back to its start. */
    public void rewindOnFailure(Runnable fill) {
        long[] start = (buffered() == 0 ? state : mark).clone();
        int unitsSinceStart = buffered() == 0 ? 0 : next - markIndex;
        try {
            fill.run();
        } catch (RuntimeException | Error e) {
            state = start;
            next = capacity();
            if (unitsSinceStart > 0) {
                skipDraws(Format.INT, 1, unitsSinceStart);
            }
            throw e;
        }
    }

    public long nextWord() {
        if (!engine.hasFullWords()) {
            return unbufferedWord();
        }
        return halfMask == 0 ? Integer.toUnsignedLong(nextInt()) : nextLong();
    }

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

    public long nextLong() {
        int i = next;
        int word = (i + 1) >>> 1; // past a pending half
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

    public float nextFloat() {
        return Bits.toFloat(nextInt());
    }

    public double nextDouble() {
        if (words.length != 0) {
            return Bits.wordToDouble(nextLong());
        }
        return engine.hasFullWords() ? toDouble(nextLong()) : engine.fraction(unbufferedWord());
    }

    /** The value that {@link #nextDouble()} makes of the bits of a {@link #nextLong()}. */
    public double toDouble(long bits) {
        return halfMask == 0 ? Bits.pairToDouble(bits) : Bits.wordToDouble(bits);
    }

    public void fill(int[] out, int at, int count) {
        engine.requireFullWords();
        for (int end = at + count, n; at < end; at += n) {
            n = prepare(end - at, 1);
            if (buffered() == 0) {
                filler().fill(state, out, at, n);
            } else if (words.length == 0) {
                System.arraycopy(units, take(n), out, at, n);
            } else {
                for (int i = 0, from = take(n); i < n; i++) {
                    out[at + i] = half(words, from + i);
                }
            }
        }
    }

    public void fill(long[] out, int at, int count) {
        engine.requireFullWords();
        for (int end = at + count, n; at < end; at += n) {
            n = prepare(end - at, 2);
            if (buffered() == 0) {
                filler().fill(state, out, at, n);
            } else if (words.length == 0) {
                Bits.join(units, take(2 * n), out, at, n);
            } else {
                System.arraycopy(words, take(2 * n) / 2, out, at, n);
            }
        }
    }

    public void fill(float[] out, int at, int count) {
        engine.requireFullWords();
        for (int end = at + count, n; at < end; at += n) {
            n = prepare(end - at, 1);
            if (buffered() == 0) {
                filler().fill(state, out, at, n);
            } else if (words.length == 0) {
                conversions(n).toFloats(units, take(n), out, at, n);
            } else {
                for (int i = 0, from = take(n); i < n; i++) {
                    out[at + i] = Bits.toFloat(half(words, from + i));
                }
            }
        }
    }

    public void fill(double[] out, int at, int count) {
        if (!engine.hasFullWords()) {
            for (int i = 0; i < count; i++) {
                out[at + i] = nextDouble();
            }
            return;
        }
        for (int end = at + count, n; at < end; at += n) {
            n = prepare(end - at, 2);
            if (buffered() == 0) {
                filler().fill(state, out, at, n);
            } else if (words.length == 0) {
                for (int i = 0, from = take(2 * n); i < n; i++) {
                    out[at + i] = toDouble(Bits.join(units[from + 2 * i], units[from + 2 * i + 1]));
                }
            } else {
                conversions(n).toDoubles(words, take(2 * n) / 2, out, at, n);
            }
        }
    }

    /** Fills the start of an array that is of the format's {@linkplain Format#arrayType() type}. */
    public void fill(Format format, Object out, int count) {
        switch (format) {
            case INT -> fill((int[]) out, 0, count);
            case LONG -> fill((long[]) out, 0, count);
            case FLOAT -> fill((float[]) out, 0, count);
            case DOUBLE -> fill((double[]) out, 0, count);
        }
    }

    /** Writes values {@code at} to {@code at + count} of a segment, in the CPU's byte order and at any alignment. */
    public void fill(MemorySegment out, Format format, long at, long count) {
        if (out.isMapped() || !(filler() instanceof NativeFiller direct)) {
            Staging.fill(this, out, Staging.layout(format), at, count);
            return;
        }
        for (long end = at + count, n; at < end; at += n) {
            n = prepare(end - at, format.units());
            if (buffered() == 0) {
                direct.fill(state, out, format, at, (int) n);
            } else {
                Staging.fill(this, out, Staging.layout(format), at, n);
            }
        }
    }

    /** Skips whole words. A pending half stays pending, in the later word. */
    public void skipWords(BigInteger count) {
        if (count.compareTo(BigInteger.valueOf(buffered() >> halfMask)) <= 0) {
            next += count.intValue() << halfMask;
            return;
        }
        int half = next & halfMask;
        engine.skip(state, count.subtract(BigInteger.valueOf((buffered() + half) >> halfMask)), backendForShortWork());
        next = capacity();
        if (half != 0) {
            refill(2);
            next++;
        }
    }

    /** Skips {@code draws} draws, each of which takes {@code perDraw} values of one format. */
    public void skipDraws(Format format, int perDraw, long draws) {
        skipDraws(format, perDraw, BigInteger.valueOf(draws));
    }

    public void skipDraws(Format format, int perDraw, BigInteger draws) {
        BigInteger values = draws.multiply(BigInteger.valueOf(perDraw));
        if (format == Format.DOUBLE && !engine.hasFullWords()) {
            skipWords(values);
            return;
        }
        engine.requireFullWords();
        if (format.units() == 2 && values.signum() > 0) {
            next += next & halfMask;
        }
        BigInteger skipped = values.shiftLeft(format.units() - 1);
        skipWords(skipped.shiftRight(halfMask));
        if ((skipped.intValue() & halfMask) != 0) {
            nextInt();
        }
    }

    /** Whether the engine's own kernel is in C, and so writes straight to any segment that C may work on. */
    public boolean fillsSegmentsDirectly() {
        return filler().backend() == Backend.NATIVE;
    }

    /** The code that fills this stream. */
    public Filler filler() {
        return engine.filler(backend());
    }

    private Backend backendForShortWork() {
        return backend == null ? Backend.SCALAR : backend;
    }

    private Conversions conversions(int count) {
        return count < MIN_KERNEL_VALUES
                ? Conversions.SCALAR
                : engine.filler(backendForShortWork()).conversions();
    }

    private int capacity() {
        return units.length + 2 * words.length;
    }

    private int buffered() {
        return capacity() - next;
    }

    private int take(int count) {
        next += count;
        return next - count;
    }

    private static int half(long[] words, int unit) {
        return (int) (words[unit >>> 1] >>> (Integer.SIZE * (unit & 1)));
    }

    private long unbufferedWord() {
        return engine.filler(Backend.SCALAR).next(state);
    }

    private int refillAndNextInt() {
        engine.requireFullWords();
        if (halfMask == 0 && capacity() == 0 && unbufferedDraws-- > 0) {
            return (int) unbufferedWord();
        }
        growAndRefill(1, 1);
        return words.length == 0 ? units[next++] : half(words, next++);
    }

    private long refillAndNextLong() {
        if (halfMask == 0) {
            return Bits.join(nextInt(), nextInt());
        }
        engine.requireFullWords();
        if (capacity() == 0 && unbufferedDraws-- > 0) {
            return unbufferedWord();
        }
        prepare(1, 2);
        return words.length == 0 ? Bits.join(units[next++], units[next++]) : words[take(2) / 2];
    }

    /**
     * Returns how many of {@code count} values, each {@code width} units wide, to take next: from the buffer if it holds
     * anything afterwards, and otherwise straight from the kernel.
     */
    private int prepare(long count, int width) {
        int shift = width - 1;
        next += next & halfMask & shift;
        if (buffered() < width) {
            if (count < (shift > halfMask ? MIN_DIRECT_PAIRS : MIN_DIRECT_WORDS << halfMask >> shift)) {
                growAndRefill((int) count << shift, width);
            } else if (buffered() == 0) {
                return (int) Math.min(count, MAX_DIRECT_UNITS >> shift) & ~(halfMask >> shift);
            } else {
                refill(1); // completes the value that straddles the end of the buffer
            }
        }
        return (int) Math.min(count, buffered() >> shift);
    }

    /**
     * The buffer grows with use, so that a stream never makes many more units than it hands out. It takes the kind of
     * the draw that it grows for.
     */
    private void growAndRefill(int wanted, int width) {
        if (capacity() < MAX_BUFFER_UNITS) {
            int size = Math.min(MAX_BUFFER_UNITS, Math.max(4 * capacity(), (wanted + 1) & ~1));
            int left = buffered();
            int leftover = left == 0 ? 0 : units[next];
            boolean wholeWords = halfMask != 0 && width == 2;
            units = wholeWords ? NO_INTS : new int[size];
            words = wholeWords ? new long[size / 2] : NO_LONGS;
            next = size - left;
            if (left != 0) {
                units[next] = leftover;
            }
        }
        refill(next);
    }

    /** Puts new units at the end of the buffer, after the one unit that a 32-bit engine may have left. */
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
        Filler filler = count < MAX_BUFFER_UNITS ? engine.filler(backendForShortWork()) : filler();
        if (words.length != 0) {
            filler.fill(state, words, markIndex / 2, count / 2);
        } else if (halfMask != 0 && count == 2) { // a child stream's first int needs no kernel
            long word = unbufferedWord();
            units[markIndex] = (int) word;
            units[markIndex + 1] = (int) (word >>> 32);
        } else {
            filler.fill(state, units, markIndex, count);
        }
    }
}
