package dev.ransu.internal.sample.fill;

import dev.ransu.Backend;
import dev.ransu.internal.backend.NativeKernel;
import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.memory.BlockKernel;
import dev.ransu.internal.memory.Segments;
import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.sample.Transform;
import dev.ransu.internal.stream.BitStream;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/** Fills with a leaf's values. Where its kernel is in C, that writes straight to the caller's memory. */
final class TransformFill<A> extends BlockFill<A> {
    /** From this many bytes on, the engine writes straight to the output, and C transforms it in place. */
    private static final int MIN_IN_PLACE = 1 << 15;

    private final Transform<?, A> definition;

    /** Looked up by the first fill, so that a sampler made for one draw does not pay for it. Threads may race to do so. */
    private @Nullable SamplerOperation<A> kernels;

    TransformFill(Transform<?, A> definition) {
        super(definition);
        this.definition = definition;
    }

    @Override
    public Backend runsOn(Backend chosen) {
        return kernels().runsOn(chosen);
    }

    @Override
    int apply(@Nullable Backend backend, Object raw, int from, A out, int to, int count) {
        return kernels()
                .forValues(count < fewestForKernel ? Backend.SCALAR : backend, count)
                .apply(raw, from, out, to, count);
    }

    @Override
    public void fill(BitStream stream, A out, int offset, int length) {
        if (worksInPlace(stream, length) && kernel(stream) instanceof NativeKernel<?, ?> kernel) {
            fillInPlace(kernel, stream, ArrayType.segmentOf(out), offset, length);
        } else {
            super.fill(stream, out, offset, length);
        }
    }

    @Override
    public void fill(BitStream stream, MemorySegment out, ValueLayout layout, long at, long length) {
        if (length >= fewestForKernel
                && Segments.suitsC(out, layout)
                && kernel(stream) instanceof NativeKernel<?, ?> kernel) {
            if (worksInPlace(stream, length)) {
                fillInPlace(kernel, stream, out, at, length);
            } else {
                fillFromBlocks(kernel, stream, out, at, length);
            }
        } else {
            super.fill(stream, out, layout, at, length);
        }
    }

    /** Whether the output is long, and has just the room for the raw values, which an engine in C can write there. */
    private boolean worksInPlace(BitStream stream, long length) {
        int bytes = variates.type().elementBytes();
        return length * bytes >= MIN_IN_PLACE
                && bytes == variates.rawFormat().arrayType().elementBytes()
                && variates.rawPerDraw() == variates.dimension()
                && stream.fillsSegmentsDirectly();
    }

    private void fillInPlace(NativeKernel<?, ?> kernel, BitStream stream, MemorySegment out, long at, long length) {
        long bytes = variates.type().elementBytes();
        int most = 2 * blockLength(length); // with no second array in the cache, a block can be twice as long
        for (long end = at + length; at < end; ) {
            int count = (int) Math.min(most, end - at);
            // A slice, or the engine would take the block for part of a huge fill, and write it past the cache.
            MemorySegment block = out.asSlice(at * bytes, count * bytes);
            stream.fill(block, variates.rawFormat(), 0, count);
            at += kernel.applyToSegments(block, 0, block, 0, count);
        }
    }

    private void fillFromBlocks(NativeKernel<?, ?> kernel, BitStream stream, MemorySegment out, long at, long length) {
        Format format = variates.rawFormat();
        int most = blockLength(length);
        try (WorkArea work = WorkArea.open()) {
            Object raw = work.array(format.arrayType(), rawCount(most));
            for (long end = at + length; at < end; ) {
                int count = (int) Math.min(most, end - at);
                stream.fill(format, raw, rawCount(count));
                at += kernel.applyToSegments(
                        ArrayType.segmentOf(raw), 0, out, at * variates.type().elementBytes(), count);
            }
        }
    }

    private BlockKernel<Object, A> kernel(BitStream stream) {
        return kernels().current(stream.backend());
    }

    private SamplerOperation<A> kernels() {
        SamplerOperation<A> known = kernels;
        if (known == null) {
            kernels = known = new SamplerOperation<>(definition);
        }
        return known;
    }
}
