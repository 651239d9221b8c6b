package dev.ransu.internal.fill;

import java.lang.foreign.ValueLayout;

/** The types that a stream of bits can be read as. */
public enum Format {
    INT(1),
    LONG(2),
    FLOAT(1),
    DOUBLE(2);

    private final int units;

    Format(int units) {
        this.units = units;
    }

    /** The 32-bit units that one value takes, from the stream and in memory. */
    public int units() {
        return units;
    }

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
