package dev.ransu.internal.sample;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.MappedFiles;
import dev.ransu.internal.stream.BitStream;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;

/**
 * One distribution's draws, as values in arrays of type {@code A}. Immutable. Callers have checked the arguments, and
 * every length is a multiple of the dimension.
 */
public abstract class Draws<A> {
    /** Raw bits are drawn this many at a time: enough to repay the set-up of a lane kernel, and well within L2. */
    static final int BLOCK_UNITS = 1 << 15;

    final Element<A> element;
    private final int dimension;
    private final Format rawFormat;
    private final int rawPerDraw;

    Draws(Element<A> element, int dimension, Format rawFormat, int rawPerDraw) {
        this.element = element;
        this.dimension = dimension;
        this.rawFormat = rawFormat;
        this.rawPerDraw = rawPerDraw;
    }

    /** The number of values in a draw. */
    public final int dimension() {
        return dimension;
    }

    /** How a draw reads the stream. */
    public final Format rawFormat() {
        return rawFormat;
    }

    /** How many raw values a draw takes, if it rejects none. */
    public final int rawPerDraw() {
        return rawPerDraw;
    }

    /** Whether no draw takes more than {@link #rawPerDraw()}. */
    public boolean isFixedWidth() {
        return true;
    }

    /** Writes {@code length} values from {@code offset} on. */
    public abstract void fill(BitStream stream, A out, int offset, int length);

    /** Writes values {@code at} to {@code at + length} of a segment, which may have any alignment. */
    public void fill(BitStream stream, MemorySegment out, ValueLayout layout, long at, long length) {
        ValueLayout unaligned = Unaligned.of(layout);
        int most = blockLength(length);
        A block = element.block.get(most);
        for (long end = at + length; at < end; at += most) {
            int count = (int) Math.min(most, end - at);
            fill(stream, block, 0, count);
            MappedFiles.write(block, 0, out, unaligned, at * layout.byteSize(), count);
        }
    }

    /** Draws values and drops them. */
    public final void discard(BitStream stream, long length) {
        int most = blockLength(length);
        A block = element.block.get(most);
        for (long left = length; left > 0; left -= most) {
            fill(stream, block, 0, (int) Math.min(most, left));
        }
    }

    /** One draw of dimension 1, of doubles or floats. Overridden where a draw costs less than a fill's set-up. */
    public double nextReal(BitStream stream) {
        return Array.getDouble(drawOne(stream), 0);
    }

    /** As {@link #nextReal}, for integers. */
    public long nextInteger(BitStream stream) {
        return Array.getLong(drawOne(stream), 0);
    }

    /** How many of {@code length} values to make at a time: whole draws, and at least one unless there are none. */
    final int blockLength(long length) {
        if (length <= BLOCK_UNITS && length * rawPerDraw <= BLOCK_UNITS / 2) {
            return (int) length; // spares a short fill the divisions
        }
        int draws = Math.max(1, BLOCK_UNITS / rawFormat.units() / rawPerDraw);
        return (int) Math.min(length, (long) draws * dimension);
    }

    private A drawOne(BitStream stream) {
        A block = element.block.get(1);
        fill(stream, block, 0, 1);
        return block;
    }
}
