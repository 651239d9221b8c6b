package dev.ransu.internal.sample;

import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/** Drops a layout's alignment. For the CPU's own byte order this allocates nothing. */
final class Unaligned {
    private Unaligned() {}

    static ValueLayout of(ValueLayout layout) {
        if (layout.byteSize() > 1 && layout.order() != ByteOrder.nativeOrder()) {
            return layout.withByteAlignment(1);
        }
        return switch (layout) {
            case ValueLayout.OfInt _ -> ValueLayout.JAVA_INT_UNALIGNED;
            case ValueLayout.OfLong _ -> ValueLayout.JAVA_LONG_UNALIGNED;
            case ValueLayout.OfFloat _ -> ValueLayout.JAVA_FLOAT_UNALIGNED;
            case ValueLayout.OfDouble _ -> ValueLayout.JAVA_DOUBLE_UNALIGNED;
            default -> ValueLayout.JAVA_BYTE;
        };
    }
}
