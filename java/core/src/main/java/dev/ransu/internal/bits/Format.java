package dev.ransu.internal.bits;

import dev.ransu.internal.memory.ArrayType;
import java.lang.foreign.ValueLayout;

/** The types that a stream of bits can be read as. */
public enum Format {
    INT(ArrayType.INTS),
    LONG(ArrayType.LONGS),
    FLOAT(ArrayType.FLOATS),
    DOUBLE(ArrayType.DOUBLES);

    @SuppressWarnings("ImmutableEnumChecker") // an ArrayType is immutable
    private final ArrayType<?> arrayType;

    private final int units;

    Format(ArrayType<?> arrayType) {
        this.arrayType = arrayType;
        this.units = arrayType.elementBytes() / Integer.BYTES;
    }

    /** The arrays that hold values of this type. */
    public ArrayType<?> arrayType() {
        return arrayType;
    }

    /** The 32-bit units that one value takes, from the stream and in memory. */
    public int units() {
        return units;
    }

    /** The format of a layout's values. Throws {@link IllegalArgumentException} if they are of any other type. */
    public static Format of(ValueLayout layout) {
        return switch (layout) {
            case ValueLayout.OfInt _ -> INT;
            case ValueLayout.OfLong _ -> LONG;
            case ValueLayout.OfFloat _ -> FLOAT;
            case ValueLayout.OfDouble _ -> DOUBLE;
            default ->
                throw new IllegalArgumentException(
                        "the layout must be of int, long, float or double, not " + layout.carrier());
        };
    }
}
