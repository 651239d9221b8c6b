package dev.ransu.internal.backend;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The vector shape that all kernels use. Touch this class only from code that runs on the vector backend. */
public final class Species {
    static final int PREFERRED_BITS = VectorShape.preferredShape().vectorBitSize();

    /** 128, 256 or 512: the CPU's preferred width, or the cap if that is lower. */
    public static final int BITS =
            Math.min(Integer.highestOneBit(PREFERRED_BITS), Integer.parseInt(VectorSupport.widthCap()));

    public static final VectorSpecies<Integer> INTS = IntVector.SPECIES_128.withShape(VectorShape.forBitSize(BITS));
    public static final VectorSpecies<Long> LONGS = LongVector.SPECIES_128.withShape(INTS.vectorShape());
    public static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_128.withShape(INTS.vectorShape());
    public static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_128.withShape(INTS.vectorShape());

    private Species() {}
}
