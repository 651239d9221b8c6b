package dev.ransu.internal.sample;

import dev.ransu.Backend;
import dev.ransu.internal.stream.BitStream;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/**
 * Draws with a kernel on each backend. A kernel turns raw values, in an array of type {@code R}, into as many values,
 * or fewer if it rejects some. It returns how many it wrote, and may overwrite the places of the rest.
 */
abstract class KernelDraws<R, A> extends Draws<A> {
    /** The Vector API kernels take multiples of this: two vectors of the widest species. */
    static final int VECTOR_STEP = 32;

    /** From this many bytes on, the engine writes straight to the output, and C transforms it in place. */
    private static final int MIN_IN_PLACE = 1 << 15;

    private final Raw<R> raw;

    KernelDraws(Raw<R> raw, Element<A> element, int dimension) {
        super(element, dimension, raw.format, dimension);
        this.raw = raw;
    }

    /** The definition, on raw values {@code from} to {@code to}. The first result goes to {@code out[at]}. */
    abstract int scalar(R in, int from, int to, A out, int at);

    abstract int vector(R in, int count, A out, int at);

    /** The segments may be the same one. */
    abstract int callNative(MemorySegment in, MemorySegment out, int count);

    /**
     * The same on arrays. A subclass that repeats its downcall here lets C2 remove the segments, which matters to
     * short fills.
     */
    int callNative(R in, int count, A out, int at) {
        return callNative(Element.segment(in), slice(Element.segment(out), at, count), count);
    }

    /** Fewer values than this pay for neither a block of raw values nor a downcall. */
    int shortestBlock() {
        return 12;
    }

    /** Runs one backend's kernel. */
    final int transform(Backend backend, R in, int count, A out, int at) {
        if (backend == Backend.NATIVE && count >= shortestBlock()) {
            return callNative(in, count, out, at);
        }
        int whole = backend == Backend.VECTOR ? count & -VECTOR_STEP : 0;
        int written = whole == 0 ? 0 : vector(in, whole, out, at);
        return written + scalar(in, whole, count, out, at + written);
    }

    // Neither loop draws more raw values than there are values still missing, so rejection never overshoots.

    @Override
    public final void fill(BitStream stream, A out, int offset, int length) {
        if (length < shortestBlock() && dimension() == 1) {
            element.drawSingly(this, stream, out, offset, length);
            return;
        }
        if (worksInPlace(stream, length)) {
            fillNatively(stream, Element.segment(out), offset, length);
            return;
        }
        int most = blockLength(length);
        for (int at = offset, end = offset + length; at < end; ) {
            int count = Math.min(most, end - at);
            at += transform(stream.backend(), raw.draw(stream, count), count, out, at);
        }
    }

    @Override
    public final void fill(BitStream stream, MemorySegment out, ValueLayout layout, long at, long length) {
        if (length >= shortestBlock()
                && stream.backend() == Backend.NATIVE
                && layout.order() == ByteOrder.nativeOrder()
                && !out.isMapped()) {
            fillNatively(stream, out, at, length);
        } else {
            super.fill(stream, out, layout, at, length);
        }
    }

    private void fillNatively(BitStream stream, MemorySegment out, long at, long length) {
        boolean inPlace = worksInPlace(stream, length);
        // With no second array to share the cache, a block can be twice as long.
        int most = (inPlace ? 2 : 1) * blockLength(length);
        for (long end = at + length; at < end; ) {
            int count = (int) Math.min(most, end - at);
            MemorySegment block = slice(out, at, count);
            if (inPlace) {
                stream.fill(block, raw.format, 0, count);
            }
            at += callNative(inPlace ? block : Element.segment(raw.draw(stream, count)), block, count);
        }
    }

    private boolean worksInPlace(BitStream stream, long length) {
        return length * element.bytes >= MIN_IN_PLACE
                && element.bytes == Integer.BYTES * raw.format.units()
                && stream.fillsSegmentsDirectly();
    }

    private MemorySegment slice(MemorySegment values, long at, int count) {
        return values.asSlice(at * element.bytes, (long) count * element.bytes);
    }
}
