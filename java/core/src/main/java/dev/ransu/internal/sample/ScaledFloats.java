package dev.ransu.internal.sample;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.ArrayType;

/** Floats from one 32-bit unit each, with a location and a scale for parameters. */
public abstract class ScaledFloats extends Transform<int[], float[]> {
    public final float location;
    public final float scale;

    ScaledFloats(int dimension, float location, float scale) {
        super(Format.INT, dimension, ArrayType.FLOATS, dimension);
        this.location = location;
        this.scale = scale;
    }
}
