package dev.ransu.internal.math;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.backend.NativeLibrary;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Locale;

/** The kernels of {@code ransu/math.h}, in calls short enough not to hold up garbage collection. */
@SuppressWarnings("EnumOrdinal") // the tables are built from MathFunction.values()
final class NativeMath {
    private static final int MAX_VALUES_PER_CALL = 1 << 14;

    private static final FunctionDescriptor SHAPE = FunctionDescriptor.ofVoid(ADDRESS, ADDRESS, JAVA_LONG);
    private static final MethodHandle CALL = NativeLibrary.downcall(SHAPE);
    private static final MemorySegment[] FLOAT_KERNELS = kernels("f32");
    private static final MemorySegment[] DOUBLE_KERNELS = kernels("f64");

    private NativeMath() {}

    private static MemorySegment[] kernels(String format) {
        return Arrays.stream(MathFunction.values())
                .map(function -> "ransu_" + function.name().toLowerCase(Locale.ROOT) + "_" + format)
                .map(name -> NativeLibrary.address(name, SHAPE))
                .toArray(MemorySegment[]::new);
    }

    // Each form has its own loop and downcall. A shared one would be compiled apart, and its segments would escape.

    static void apply(MathFunction function, double[] source, int from, double[] target, int to, int length) {
        try {
            for (long done = 0; done < length; done += MAX_VALUES_PER_CALL) {
                long count = Math.min(MAX_VALUES_PER_CALL, length - done);
                CALL.invokeExact(
                        DOUBLE_KERNELS[function.ordinal()],
                        MemorySegment.ofArray(source).asSlice(Double.BYTES * (from + done), Double.BYTES * count),
                        MemorySegment.ofArray(target).asSlice(Double.BYTES * (to + done), Double.BYTES * count),
                        count);
            }
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    static void apply(MathFunction function, float[] source, int from, float[] target, int to, int length) {
        try {
            for (long done = 0; done < length; done += MAX_VALUES_PER_CALL) {
                long count = Math.min(MAX_VALUES_PER_CALL, length - done);
                CALL.invokeExact(
                        FLOAT_KERNELS[function.ordinal()],
                        MemorySegment.ofArray(source).asSlice(Float.BYTES * (from + done), Float.BYTES * count),
                        MemorySegment.ofArray(target).asSlice(Float.BYTES * (to + done), Float.BYTES * count),
                        count);
            }
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    static void apply(MathFunction function, MemorySegment source, MemorySegment target, long size, long length) {
        MemorySegment kernel = (size == Float.BYTES ? FLOAT_KERNELS : DOUBLE_KERNELS)[function.ordinal()];
        try {
            for (long done = 0; done < length; done += MAX_VALUES_PER_CALL) {
                long count = Math.min(MAX_VALUES_PER_CALL, length - done);
                CALL.invokeExact(
                        kernel,
                        source.asSlice(size * done, size * count),
                        target.asSlice(size * done, size * count),
                        count);
            }
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
