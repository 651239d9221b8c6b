package dev.ransu.internal.stream;

import dev.ransu.Backend;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.bits.Format;
import dev.ransu.internal.engine.Engine;
import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.engine.Xoshiro256;
import dev.ransu.internal.engine.ffm.NativeEngineKernel;
import dev.ransu.internal.engine.fill.EngineKernels;
import dev.ransu.internal.memory.WorkArea;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A position in an engine's stream of 32-bit units. Callers have checked their arguments.
 *
 * <p>A subclass keeps the position and makes the single draws. This class moves the position, and cuts each fill into
 * parts that either the subclass draws or a kernel writes. {@link SegmentFill} does the same for segments.
 */
public abstract sealed class BitStream permits BufferedStream, MrgStream, SteppedStream, XoshiroStream {
    /** Keeps a critical downcall to tens of microseconds. */
    static final int MAX_KERNEL_UNITS = 1 << 17;

    /** How many units a short skip generates and discards at a time. */
    private static final int DISCARD_BLOCK = 4096;

    final Engine engine;
    final EngineKernels kernels;

    /**
     * 1 on a 64-bit engine, and 0 on a 32-bit one. As a shift, it converts between words and units. As a mask on a
     * count of units, it tells whether half a word is pending.
     */
    final int halfMask;

    /** The state that a kernel works on, between {@link #kernelFor} and {@link #afterKernel()}. */
    final long[] state;

    private final @Nullable Backend backend;

    BitStream(EngineKernels kernels, long[] state, @Nullable Backend backend) {
        this.engine = kernels.engine();
        this.kernels = kernels;
        this.halfMask = engine.wordBits() / 64;
        this.state = state;
        this.backend = backend;
    }

    /**
     * Starts a stream that owns {@code state}.
     *
     * @param backend an available backend, or null to leave the choice to Ransu
     */
    public static BitStream of(EngineKernels kernels, long[] state, @Nullable Backend backend) {
        if (kernels.engine() instanceof Xoshiro256 xoshiro && !xoshiro.isStarStar()) {
            return new XoshiroStream(kernels, state, backend);
        }
        if (kernels.engine().wordsInUnit() != 0) {
            return new MrgStream(kernels, state, backend);
        }
        return kernels.engine().worksInBlocks()
                ? new BufferedStream(kernels, state, backend)
                : new SteppedStream(kernels, state, backend);
    }

    /** Starts a stream at a position, which it does not change. The other arguments are as for {@link #of}. */
    public static BitStream at(Position position, EngineKernels kernels, @Nullable Backend backend) {
        BitStream stream = of(kernels, position.state().clone(), backend);
        if (position.halfUsed()) {
            stream.nextInt();
        }
        return stream;
    }

    /** The backend that the user has named, if any. */
    public final @Nullable Backend backend() {
        return backend;
    }

    public abstract int nextInt();

    public abstract long nextLong();

    public abstract double nextDouble();

    public final float nextFloat() {
        return Bits.toFloat(nextInt());
    }

    /** The engine's next whole word. A 32-bit word is not sign-extended. */
    public long nextWord() {
        return halfMask == 0 ? Integer.toUnsignedLong(nextInt()) : nextLong();
    }

    /** The value that {@link #nextDouble()} makes of the bits of a {@link #nextLong()}. */
    public final double toDouble(long bits) {
        return halfMask == 0 ? Bits.pairToDouble(bits) : Bits.wordToDouble(bits);
    }

    public final void fill(int[] out, int at, int count) {
        engine.requireUnits();
        for (int end = at + count, n; at < end; at += n) {
            n = nextPart(end - at, 1);
            EngineKernel kernel = kernelFor(n);
            if (kernel == null) {
                draw(out, at, n);
            } else {
                kernel.fill(state, out, at, n);
                afterKernel();
            }
        }
    }

    public final void fill(long[] out, int at, int count) {
        engine.requireUnits();
        for (int end = at + count, n; at < end; at += n) {
            n = nextPart(end - at, 2);
            EngineKernel kernel = kernelFor(2 * n);
            if (kernel == null) {
                draw(out, at, n);
            } else {
                kernel.fill(state, out, at, n);
                afterKernel();
            }
        }
    }

    public final void fill(float[] out, int at, int count) {
        engine.requireUnits();
        for (int end = at + count, n; at < end; at += n) {
            n = nextPart(end - at, 1);
            EngineKernel kernel = kernelFor(n);
            if (kernel == null) {
                draw(out, at, n);
            } else {
                kernel.fill(state, out, at, n);
                afterKernel();
            }
        }
    }

    public void fill(double[] out, int at, int count) {
        for (int end = at + count, n; at < end; at += n) {
            n = nextPart(end - at, 2);
            EngineKernel kernel = kernelFor(2 * n);
            if (kernel == null) {
                draw(out, at, n);
            } else {
                kernel.fill(state, out, at, n);
                afterKernel();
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

    /** Writes values {@code at} to {@code at + count} of a segment, in the CPU's byte order and at any alignment. */
    public final void fill(MemorySegment out, Format format, long at, long count) {
        SegmentFill.inNativeOrder(this, out, format, at, count);
    }

    /** Whether the engine now runs in C, and so writes directly to any segment that C may work on. */
    public final boolean fillsSegmentsDirectly() {
        return kernels.current(backend) instanceof NativeEngineKernel;
    }

    public final BitStream copy() {
        return at(position(), kernels, backend);
    }

    public final Position position() {
        long[] current = copyOfMark();
        int units = unitsSinceMark();
        if (units >> halfMask != 0) {
            advance(current, BigInteger.valueOf(units >> halfMask));
        }
        return new Position(engine, current, (units & halfMask) != 0);
    }

    /** Runs a fill that may fail part way, as that of a mapped file may. If it fails, the position is restored. */
    public final void rewindOnFailure(Runnable fill) {
        long[] mark = copyOfMark();
        int units = unitsSinceMark();
        try {
            fill.run();
        } catch (RuntimeException | Error e) {
            moveTo(mark, units, BigInteger.ZERO);
            throw e;
        }
    }

    /** Moves to the position of another stream of the same engine. */
    final void moveTo(BitStream other) {
        moveTo(other.copyOfMark(), other.unitsSinceMark(), BigInteger.ZERO);
    }

    /** Skips whole words. A stream that is half way through a word ends half way through the later one. */
    public void skipWords(BigInteger count) {
        moveTo(copyOfMark(), unitsSinceMark(), count);
    }

    /** Skips {@code draws} draws, each of which takes {@code perDraw} values of one format. */
    public final void skipDraws(Format format, int perDraw, long draws) {
        skipDraws(format, perDraw, BigInteger.valueOf(draws));
    }

    /** As {@link #skipDraws(Format, int, long)}, for any distance. */
    public final void skipDraws(Format format, int perDraw, BigInteger draws) {
        BigInteger values = draws.multiply(BigInteger.valueOf(perDraw));
        if (format == Format.DOUBLE && !engine.hasFullWords()) {
            skipWords(values);
            return;
        }
        engine.requireUnits();
        if (format.units() == 2 && values.signum() > 0 && (unitsSinceMark() & halfMask) != 0) {
            nextInt();
        }
        BigInteger units = values.shiftLeft(format.units() - 1);
        skipWords(
                engine.hasFullWords()
                        ? units.shiftRight(halfMask)
                        : units.multiply(BigInteger.valueOf(engine.wordsInUnit())));
        if ((units.intValue() & halfMask) != 0) {
            nextInt();
        }
    }

    /** Of a fill of {@code count} values, each {@code width} units wide, returns how many to write next: at least one. */
    abstract int nextPart(long count, int width);

    /** The longest part that starts on a word and that a kernel could write, or else a last half word. */
    final int wholeWords(long count, int width) {
        int shift = width - 1;
        return Math.max(1, (int) Math.min(count, MAX_KERNEL_UNITS >> shift) & ~(halfMask >> shift));
    }

    /** The kernel that is to write the part that was just planned, or null if the stream is to {@code draw} it. */
    abstract @Nullable EngineKernel kernelFor(int units);

    /** Moves the position to where a kernel has left {@link #state}. */
    void afterKernel() {}

    void draw(int[] out, int at, int count) {
        for (int i = at; i < at + count; i++) {
            out[i] = nextInt();
        }
    }

    void draw(long[] out, int at, int count) {
        for (int i = at; i < at + count; i++) {
            out[i] = nextLong();
        }
    }

    void draw(float[] out, int at, int count) {
        for (int i = at; i < at + count; i++) {
            out[i] = nextFloat();
        }
    }

    void draw(double[] out, int at, int count) {
        for (int i = at; i < at + count; i++) {
            out[i] = nextDouble();
        }
    }

    /** A copy of the <em>mark</em>: the latest known state that is not ahead of the position. */
    abstract long[] copyOfMark();

    /** How far the position is past the mark. */
    abstract int unitsSinceMark();

    /** Moves the position to {@link #state}, whatever it was. */
    abstract void restart();

    /** Moves to some units and then some words past a state, which it changes. */
    private void moveTo(long[] mark, int units, BigInteger words) {
        advance(mark, words.add(BigInteger.valueOf(units >> halfMask)));
        System.arraycopy(mark, 0, state, 0, state.length);
        restart();
        if ((units & halfMask) != 0) {
            nextInt();
        }
    }

    /** Advances a state of this stream's engine. It generates and discards the words if that is faster than a jump. */
    private void advance(long[] engineState, BigInteger words) {
        if (words.compareTo(BigInteger.valueOf(engine.jumpCost())) > 0) {
            engine.jump(engineState, words);
            return;
        }
        long total = words.longValue() << halfMask;
        try (WorkArea work = WorkArea.open()) {
            int[] discarded = work.ints((int) Math.min(total, DISCARD_BLOCK));
            for (long left = total; left > 0; left -= DISCARD_BLOCK) {
                int units = (int) Math.min(left, DISCARD_BLOCK);
                kernels.forUnits(backend, units).fill(engineState, discarded, 0, units);
            }
        }
    }
}
