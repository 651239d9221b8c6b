package dev.ransu.internal.sample;

import dev.ransu.internal.backend.NativeLibrary;
import java.lang.foreign.MemorySegment;

/** Doubles from one word each, whose C kernel takes a location and a scale. */
abstract class ScaledDoubles extends KernelDraws<long[], double[]> {
    final double location;
    final double scale;
    private final NativeKernel kernel;

    ScaledDoubles(NativeKernel kernel, int dimension, double location, double scale) {
        super(Raw.WORDS, Element.DOUBLE, dimension);
        this.kernel = kernel;
        this.location = location;
        this.scale = scale;
    }

    @Override
    final int callNative(MemorySegment in, MemorySegment out, int count) {
        try {
            NativeKernel.TwoDoubles.CALL.invokeExact(
                    kernel.address(NativeKernel.TwoDoubles.SHAPE), in, out, (long) count, location, scale);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
        return count;
    }

    @Override
    final int callNative(long[] in, int count, double[] out, int at) {
        MemorySegment target =
                MemorySegment.ofArray(out).asSlice((long) Double.BYTES * at, (long) Double.BYTES * count);
        try {
            NativeKernel.TwoDoubles.CALL.invokeExact(
                    kernel.address(NativeKernel.TwoDoubles.SHAPE),
                    MemorySegment.ofArray(in),
                    target,
                    (long) count,
                    location,
                    scale);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
        return count;
    }
}
