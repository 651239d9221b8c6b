package dev.ransu.internal.sample;

import dev.ransu.internal.backend.NativeLibrary;
import java.lang.foreign.MemorySegment;

/** Floats from one unit each, whose C kernel takes a location and a scale. */
abstract class ScaledFloats extends KernelDraws<int[], float[]> {
    final float location;
    final float scale;
    private final NativeKernel kernel;

    ScaledFloats(NativeKernel kernel, int dimension, float location, float scale) {
        super(Raw.UNITS, Element.FLOAT, dimension);
        this.kernel = kernel;
        this.location = location;
        this.scale = scale;
    }

    /** Each of these draws takes a logarithm or a rational function, so C pays sooner. */
    @Override
    final int shortestBlock() {
        return 6;
    }

    @Override
    final int callNative(MemorySegment in, MemorySegment out, int count) {
        try {
            NativeKernel.TwoFloats.CALL.invokeExact(
                    kernel.address(NativeKernel.TwoFloats.SHAPE), in, out, (long) count, location, scale);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
        return count;
    }

    @Override
    final int callNative(int[] in, int count, float[] out, int at) {
        MemorySegment target = MemorySegment.ofArray(out).asSlice((long) Float.BYTES * at, (long) Float.BYTES * count);
        try {
            NativeKernel.TwoFloats.CALL.invokeExact(
                    kernel.address(NativeKernel.TwoFloats.SHAPE),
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
