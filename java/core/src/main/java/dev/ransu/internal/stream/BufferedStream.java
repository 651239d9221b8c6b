package dev.ransu.internal.stream;

import dev.ransu.Backend;
import dev.ransu.internal.Leaf;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.bits.Format;
import dev.ransu.internal.engine.Engine;
import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.engine.FormatConverter;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link BitStream} that draws values and fills arrays. It is a superclass and not a field, so that a
 * stream is one object and a single draw follows no extra pointer.
 *
 * <p>Single draws and short fills read from a buffer that the engine's kernel refills. Long fills use up the buffer and
 * then let the kernel write to the target directly. While the buffer holds anything, the engine's state is ahead of the
 * stream's position. Each refill therefore keeps a copy of the state, the <em>mark</em>, from which the position can be
 * recovered.
 */
abstract sealed class BufferedStream permits BitStream {
    /** A new stream makes this many draws before it allocates a buffer. Many child streams make no more. */
    private static final int UNBUFFERED_DRAWS = 4;
    /** Long enough for a block of the lane method, and a third of a typical L1 cache. */
    private static final int MAX_BUFFER_UNITS = 4096;
    /** Shorter fills go through the buffer, because a kernel's set-up would cost more than the copy. */
    private static final int MIN_DIRECT_WORDS = 2048;
    /** The same limit for longs and doubles from a 32-bit engine, which the buffer serves slowly, pair by pair. */
    private static final int MIN_DIRECT_PAIRS = 64;
    /** Plain Java converts fewer values than this in less time than it takes to call a kernel. */
    private static final int MIN_KERNEL_VALUES = 48;
    /** Keeps a critical downcall to tens of microseconds. */
    private static final int MAX_DIRECT_UNITS = 1 << 17;

    private static final int[] NO_INTS = {};
    private static final long[] NO_LONGS = {};

    final Engine engine;
    final Leaf<EngineKernel> kernels;
    /**
     * 1 on a 64-bit engine, and 0 on a 32-bit one. As a shift, it converts between words and units. As a mask on an
     * index into the buffer, it tells whether half a word is pending.
     */
    final int halfMask;

    /** Null means the default, which is not looked up until a long fill: a few draws should not load the C library. */
    @Nullable
    Backend backend;

    /** The engine's state after the last unit in the buffer. */
    long[] state;

    private int unbufferedDraws = UNBUFFERED_DRAWS;
    // The buffer is one of these two arrays, and the other is empty. Either can serve any draw, but a draw of the
    // array's own width takes a single load.
    private int[] units = NO_INTS;
    private long[] words = NO_LONGS;
    /** The index of the first unread unit in the buffer. An engine without full words never gets a buffer. */
    private int next;
    /** The engine's state before it made the units from {@code markIndex} on. */
    private long[] mark = NO_LONGS;

    private int markIndex;

    BufferedStream(Engine engine, Leaf<EngineKernel> kernels, long[] state, @Nullable Backend backend) {
        this.engine = engine;
        this.kernels = kernels;
        this.state = state;
        this.backend = backend;
        this.halfMask = engine.wordBits() / 64;
    }

    /** The backend for this stream's fills. Finding the default one may load the C library. */
    public final Backend backend() {
        Backend chosen = backend;
        if (chosen == null) {
            backend = chosen = Backend.preferred();
        }
        return chosen;
    }

    /** The engine's next whole word. A 32-bit word is not sign-extended. */
    public final long nextWord() {
        if (!engine.hasFullWords()) {
            return engine.nextWord(state);
        }
        return halfMask == 0 ? Integer.toUnsignedLong(nextInt()) : nextLong();
    }

    public final int nextInt() {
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

    public final long nextLong() {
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

    public final float nextFloat() {
        return Bits.toFloat(nextInt());
    }

    public final double nextDouble() {
        if (words.length != 0) {
            return Bits.wordToDouble(nextLong());
        }
        return engine.hasFullWords() ? toDouble(nextLong()) : engine.fraction(engine.nextWord(state));
    }

    /** The value that {@link #nextDouble()} makes of the bits of a {@link #nextLong()}. */
    public final double toDouble(long bits) {
        return halfMask == 0 ? Bits.pairToDouble(bits) : Bits.wordToDouble(bits);
    }

    public final void fill(int[] out, int at, int count) {
        engine.requireFullWords();
        for (int end = at + count, n; at < end; at += n) {
            n = prepare(end - at, 1);
            if (buffered() == 0) {
                kernel().fill(state, out, at, n);
            } else if (words.length == 0) {
                System.arraycopy(units, take(n), out, at, n);
            } else {
                for (int i = 0, from = take(n); i < n; i++) {
                    out[at + i] = half(words, from + i);
                }
            }
        }
    }

    public final void fill(long[] out, int at, int count) {
        engine.requireFullWords();
        for (int end = at + count, n; at < end; at += n) {
            n = prepare(end - at, 2);
            if (buffered() == 0) {
                kernel().fill(state, out, at, n);
            } else if (words.length == 0) {
                Bits.join(units, take(2 * n), out, at, n);
            } else {
                System.arraycopy(words, take(2 * n) / 2, out, at, n);
            }
        }
    }

    public final void fill(float[] out, int at, int count) {
        engine.requireFullWords();
        for (int end = at + count, n; at < end; at += n) {
            n = prepare(end - at, 1);
            if (buffered() == 0) {
                kernel().fill(state, out, at, n);
            } else if (words.length == 0) {
                converter(n).toFloats(units, take(n), out, at, n);
            } else {
                for (int i = 0, from = take(n); i < n; i++) {
                    out[at + i] = Bits.toFloat(half(words, from + i));
                }
            }
        }
    }

    public final void fill(double[] out, int at, int count) {
        if (!engine.hasFullWords()) {
            for (int i = 0; i < count; i++) {
                out[at + i] = nextDouble();
            }
            return;
        }
        for (int end = at + count, n; at < end; at += n) {
            n = prepare(end - at, 2);
            if (buffered() == 0) {
                kernel().fill(state, out, at, n);
            } else if (words.length == 0) {
                for (int i = 0, from = take(2 * n); i < n; i++) {
                    out[at + i] = toDouble(Bits.join(units[from + 2 * i], units[from + 2 * i + 1]));
                }
            } else {
                converter(n).toDoubles(words, take(2 * n) / 2, out, at, n);
            }
        }
    }

    /** Fills the start of an array that is of the format's {@linkplain Format#arrayType() type}. */
    public final void fill(Format format, Object out, int count) {
        switch (format) {
            case INT -> fill((int[]) out, 0, count);
            case LONG -> fill((long[]) out, 0, count);
            case FLOAT -> fill((float[]) out, 0, count);
            case DOUBLE -> fill((double[]) out, 0, count);
        }
    }

    /** The kernel for long fills. */
    final EngineKernel kernel() {
        return kernels.on(backend());
    }

    /** The kernel for work that is not worth loading the C library for, if the backend has not been looked up yet. */
    final EngineKernel kernelForShortWork() {
        Backend chosen = backend;
        return kernels.on(chosen == null ? Backend.SCALAR : chosen);
    }

    /** A copy of the latest known state that is not ahead of the position. */
    final long[] copyOfMark() {
        return (buffered() == 0 ? state : mark).clone();
    }

    /** How far the position is past {@link #copyOfMark()}. */
    final int unitsSinceMark() {
        return buffered() == 0 ? 0 : next - markIndex;
    }

    /** 1 if only the low half of a 64-bit word has been drawn, and otherwise 0. */
    final int pendingHalf() {
        return next & halfMask;
    }

    /** Drops what the buffer holds, which moves the position to the engine's state. */
    final void discardBuffer() {
        next = capacity();
    }

    /** Moves to the position of {@code other}, a stream of the same engine that must not be used again. */
    final void takeOver(BufferedStream other) {
        state = other.state;
        units = other.units;
        words = other.words;
        next = other.next;
        mark = other.mark;
        markIndex = other.markIndex;
    }

    private FormatConverter converter(int count) {
        return count < MIN_KERNEL_VALUES
                ? FormatConverter.SCALAR
                : kernelForShortWork().converter();
    }

    private int capacity() {
        return units.length + 2 * words.length;
    }

    /** The number of unread units in the buffer. */
    final int buffered() {
        return capacity() - next;
    }

    /** Consumes this many units of the buffer, and returns the index of the first. */
    final int take(int count) {
        next += count;
        return next - count;
    }

    private static int half(long[] words, int unit) {
        return (int) (words[unit >>> 1] >>> (Integer.SIZE * (unit & 1)));
    }

    private int refillAndNextInt() {
        engine.requireFullWords();
        if (halfMask == 0 && capacity() == 0 && unbufferedDraws-- > 0) {
            return (int) engine.nextWord(state);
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
            return engine.nextWord(state);
        }
        prepare(1, 2);
        return words.length == 0 ? Bits.join(units[next++], units[next++]) : words[take(2) / 2];
    }

    /**
     * Plans the next part of a fill of {@code count} values, each {@code width} units wide, and refills the buffer if
     * that is the best way to serve them. It returns how many values to take next. They come from the buffer if it then
     * holds anything, and otherwise directly from the kernel.
     */
    final int prepare(long count, int width) {
        int shift = width - 1;
        next += next & halfMask & shift; // a two-unit value drops a pending half word
        if (buffered() < width) {
            int fewestDirect = shift > halfMask ? MIN_DIRECT_PAIRS : MIN_DIRECT_WORDS << halfMask >> shift;
            if (count < fewestDirect) {
                growAndRefill((int) count << shift, width);
            } else if (buffered() == 0) {
                // A kernel makes whole words, so a 64-bit engine gives an even number of one-unit values.
                return (int) Math.min(count, MAX_DIRECT_UNITS >> shift) & ~(halfMask >> shift);
            } else {
                refill(1); // completes the value that straddles the end of the buffer
            }
        }
        return (int) Math.min(count, buffered() >> shift);
    }

    /**
     * The buffer grows with use, so that a stream never generates many more units than it hands out. It becomes an
     * array of longs if it grows for a two-unit draw on a 64-bit engine, and otherwise an array of ints.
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

    /**
     * Generates {@code count} units at the end of the buffer. A 32-bit engine may have one unit left from the last
     * refill, which moves to just before them.
     */
    final void refill(int count) {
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
        EngineKernel kernel = count < MAX_BUFFER_UNITS ? kernelForShortWork() : kernel();
        if (words.length != 0) {
            kernel.fill(state, words, markIndex / 2, count / 2);
        } else if (halfMask != 0 && count == 2) { // a child stream's first int needs no kernel
            long word = engine.nextWord(state);
            units[markIndex] = (int) word;
            units[markIndex + 1] = (int) (word >>> 32);
        } else {
            kernel.fill(state, units, markIndex, count);
        }
    }
}
