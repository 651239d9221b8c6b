package dev.ransu.cli.generate;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** The kinds of number that {@code generate} writes. */
enum ValueType {
    U32(ValueLayout.JAVA_INT, "<u4"),
    U64(ValueLayout.JAVA_LONG, "<u8"),
    I32(ValueLayout.JAVA_INT, "<i4"),
    I64(ValueLayout.JAVA_LONG, "<i8"),
    F32(ValueLayout.JAVA_FLOAT, "<f4"),
    F64(ValueLayout.JAVA_DOUBLE, "<f8");

    @SuppressWarnings("ImmutableEnumChecker") // Layouts are immutable.
    private final ValueLayout layout;

    private final String npyName;

    ValueType(ValueLayout layout, String npyName) {
        this.layout = layout;
        this.npyName = npyName;
    }

    ValueLayout layout() {
        return layout;
    }

    int bytes() {
        return (int) layout.byteSize();
    }

    String npyName() {
        return npyName;
    }

    /** Appends a value in decimal; floating-point ones with the fewest digits that read back to the same bits. */
    StringBuilder append(StringBuilder text, MemorySegment values, long index) {
        return switch (this) {
            case U32 -> text.append(Integer.toUnsignedLong(values.getAtIndex(ValueLayout.JAVA_INT, index)));
            case U64 -> appendUnsigned(text, values.getAtIndex(ValueLayout.JAVA_LONG, index));
            case I32 -> text.append(values.getAtIndex(ValueLayout.JAVA_INT, index));
            case I64 -> text.append(values.getAtIndex(ValueLayout.JAVA_LONG, index));
            case F32 -> text.append(values.getAtIndex(ValueLayout.JAVA_FLOAT, index));
            case F64 -> text.append(values.getAtIndex(ValueLayout.JAVA_DOUBLE, index));
        };
    }

    /** Long.toUnsignedString would make two strings for each value, and the heap would grow to hold them. */
    private static StringBuilder appendUnsigned(StringBuilder text, long value) {
        long tens = (value >>> 1) / 5;
        if (tens > 0) {
            text.append(tens);
        }
        return text.append((char) ('0' + (value - tens * 10)));
    }
}
