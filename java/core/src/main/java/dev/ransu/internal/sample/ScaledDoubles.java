package dev.ransu.internal.sample;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.ArrayType;

/** Doubles from one 64-bit word each, with a location and a scale for parameters. */
public abstract class ScaledDoubles extends Transform<long[], double[]> {
    public final double location;
    public final double scale;

    ScaledDoubles(int dimension, double location, double scale) {
        super(Format.LONG, dimension, ArrayType.DOUBLES, dimension);
        this.location = location;
        this.scale = scale;
    }
}
