package dev.ransu.internal.stream;

import dev.ransu.Backend;
import dev.ransu.internal.Leaf;
import dev.ransu.internal.bits.Format;
import dev.ransu.internal.engine.Engine;
import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.memory.WorkArea;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A position in an engine's stream of 32-bit units. Callers have checked their arguments.
 *
 * <p>This class finds, copies and moves the position. {@link BufferedStream} draws from it, and {@link SegmentFill}
 * writes to segments.
 */
public final class BitStream extends BufferedStream {
    /** How many units a short skip generates and discards at a time. */
    private static final int DISCARD_BLOCK = 4096;

    /**
     * Starts a stream that owns {@code state}.
     *
     * @param kernels the engine's kernels
     * @param backend an available backend, or null for the default
     */
    public BitStream(Engine engine, Leaf<EngineKernel> kernels, long[] state, @Nullable Backend backend) {
        super(engine, kernels, state, backend);
    }

    /** Starts a stream at a position, which it does not change. The other arguments are as for the constructor. */
    public static BitStream at(Position position, Leaf<EngineKernel> kernels, @Nullable Backend backend) {
        BitStream stream =
                new BitStream(position.engine(), kernels, position.state().clone(), backend);
        if (position.halfUsed()) {
            stream.nextInt();
        }
        return stream;
    }

    public BitStream copy() {
        return at(position(), kernels, backend);
    }

    public Position position() {
        long[] current = copyOfMark();
        int words = unitsSinceMark() >> halfMask;
        if (words != 0) {
            advance(current, BigInteger.valueOf(words));
        }
        return new Position(engine, current, pendingHalf() != 0);
    }

    /** Runs a fill that may fail part way, as that of a mapped file may. If it fails, the position is restored. */
    public void rewindOnFailure(Runnable fill) {
        long[] mark = copyOfMark();
        int unitsSinceMark = unitsSinceMark();
        try {
            fill.run();
        } catch (RuntimeException | Error e) {
            state = mark;
            discardBuffer();
            if (unitsSinceMark > 0) {
                skipDraws(Format.INT, 1, unitsSinceMark);
            }
            throw e;
        }
    }

    /** Skips whole words. A stream that is half way through a word ends half way through the later one. */
    public void skipWords(BigInteger count) {
        if (count.compareTo(BigInteger.valueOf(buffered() >> halfMask)) <= 0) {
            take(count.intValue() << halfMask);
            return;
        }
        int half = pendingHalf();
        advance(state, count.subtract(BigInteger.valueOf((buffered() + half) >> halfMask)));
        discardBuffer();
        if (half != 0) {
            refill(2);
            take(1);
        }
    }

    /** Skips {@code draws} draws, each of which takes {@code perDraw} values of one format. */
    public void skipDraws(Format format, int perDraw, long draws) {
        skipDraws(format, perDraw, BigInteger.valueOf(draws));
    }

    /** As {@link #skipDraws(Format, int, long)}, for any distance. */
    public void skipDraws(Format format, int perDraw, BigInteger draws) {
        BigInteger values = draws.multiply(BigInteger.valueOf(perDraw));
        if (format == Format.DOUBLE && !engine.hasFullWords()) {
            skipWords(values);
            return;
        }
        engine.requireFullWords();
        if (format.units() == 2 && values.signum() > 0) {
            take(pendingHalf());
        }
        BigInteger units = values.shiftLeft(format.units() - 1);
        skipWords(units.shiftRight(halfMask));
        if ((units.intValue() & halfMask) != 0) {
            nextInt();
        }
    }

    /** Writes values {@code at} to {@code at + count} of a segment, in the CPU's byte order and at any alignment. */
    public void fill(MemorySegment out, Format format, long at, long count) {
        SegmentFill.inNativeOrder(this, out, format, at, count);
    }

    /** Whether the engine's kernel is in C, and so writes directly to any segment that C may work on. */
    public boolean fillsSegmentsDirectly() {
        return kernels.runsOn(backend()) == Backend.NATIVE;
    }

    /** Advances a state of this stream's engine. It generates and discards the words if that is faster than a jump. */
    private void advance(long[] engineState, BigInteger words) {
        if (words.compareTo(BigInteger.valueOf(engine.jumpCost())) > 0) {
            engine.jump(engineState, words);
            return;
        }
        try (WorkArea work = WorkArea.open()) {
            int[] discarded = work.ints(DISCARD_BLOCK);
            for (long units = words.longValue() << halfMask; units > 0; units -= DISCARD_BLOCK) {
                kernelForShortWork().fill(engineState, discarded, 0, (int) Math.min(units, DISCARD_BLOCK));
            }
        }
    }
}
