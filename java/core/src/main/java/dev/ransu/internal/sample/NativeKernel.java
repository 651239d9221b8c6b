package dev.ransu.internal.sample;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.backend.NativeLibrary;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;

/** A function of sample.h, looked up at first use. Each shape of function is linked when it is first called. */
final class NativeKernel {
    private final String name;
    private @Nullable MemorySegment address;

    NativeKernel(String name) {
        this.name = name;
    }

    /** Threads may race here: they find the same address, and a segment is immutable. */
    MemorySegment address(FunctionDescriptor shape) {
        MemorySegment found = address;
        if (found == null) {
            found = NativeLibrary.address(name, shape);
            address = found;
        }
        return found;
    }

    /** Every function starts with the input, the output and the count. */
    private static FunctionDescriptor taking(MemoryLayout... parameters) {
        return FunctionDescriptor.ofVoid(ADDRESS, ADDRESS, JAVA_LONG).appendArgumentLayouts(parameters);
    }

    static final class OneDouble {
        static final FunctionDescriptor SHAPE = taking(JAVA_DOUBLE);
        static final MethodHandle CALL = NativeLibrary.downcall(SHAPE);

        private OneDouble() {}
    }

    static final class TwoDoubles {
        static final FunctionDescriptor SHAPE = taking(JAVA_DOUBLE, JAVA_DOUBLE);
        static final MethodHandle CALL = NativeLibrary.downcall(SHAPE);

        private TwoDoubles() {}
    }

    static final class FourDoubles {
        static final FunctionDescriptor SHAPE = taking(JAVA_DOUBLE, JAVA_DOUBLE, JAVA_DOUBLE, JAVA_DOUBLE);
        static final MethodHandle CALL = NativeLibrary.downcall(SHAPE);

        private FourDoubles() {}
    }

    static final class TwoFloats {
        static final FunctionDescriptor SHAPE = taking(JAVA_FLOAT, JAVA_FLOAT);
        static final MethodHandle CALL = NativeLibrary.downcall(SHAPE);

        private TwoFloats() {}
    }

    static final class FourFloats {
        static final FunctionDescriptor SHAPE = taking(JAVA_FLOAT, JAVA_FLOAT, JAVA_FLOAT, JAVA_FLOAT);
        static final MethodHandle CALL = NativeLibrary.downcall(SHAPE);

        private FourFloats() {}
    }

    static final class IntRange {
        static final FunctionDescriptor SHAPE = taking(JAVA_INT, JAVA_INT, ADDRESS);
        static final MethodHandle CALL = NativeLibrary.downcall(SHAPE);

        private IntRange() {}
    }

    static final class LongRange {
        static final FunctionDescriptor SHAPE = taking(JAVA_LONG, JAVA_LONG, ADDRESS);
        static final MethodHandle CALL = NativeLibrary.downcall(SHAPE);

        private LongRange() {}
    }
}
