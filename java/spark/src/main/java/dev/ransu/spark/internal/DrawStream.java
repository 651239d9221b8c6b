package dev.ransu.spark.internal;

import dev.ransu.Rng;
import dev.ransu.sample.BooleanSampler;
import dev.ransu.sample.IntSampler;
import dev.ransu.sample.LongSampler;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Sampler;
import java.io.Serializable;
import java.util.function.ObjIntConsumer;
import org.apache.spark.sql.execution.vectorized.WritableColumnVector;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** A sampler's first {@code count} draws from {@code start}, a private copy of a generator that is never advanced. */
public record DrawStream(Sampler sampler, boolean floats, Rng start, long count) implements Serializable {

    /**
     * Checks the arguments on the driver, by a trial skip among other things, so that executors do not fail on them.
     */
    public static DrawStream of(Sampler sampler, boolean floats, Rng rng, long count) {
        if (count < 0) {
            throw new IllegalArgumentException("the number of draws must not be negative: " + count);
        }
        if (!sampler.isFixedWidth()) {
            throw new IllegalArgumentException(sampler + " is not fixed-width, so a partition cannot skip to its"
                    + " first draw; for bounded integers, use weighted or round a uniform down");
        }
        DrawStream stream = new DrawStream(sampler, floats, rng.copy(), count);
        var _ = stream.rngAt(1);
        return stream;
    }

    StructType schema() {
        DataType value = sampler.dimension() == 1 ? elementType() : DataTypes.createArrayType(elementType(), false);
        return new StructType().add("id", DataTypes.LongType, false).add("value", value, false);
    }

    private DataType elementType() {
        return switch (sampler) {
            case RealSampler _ -> floats ? DataTypes.FloatType : DataTypes.DoubleType;
            case IntSampler _ -> DataTypes.IntegerType;
            case LongSampler _ -> DataTypes.LongType;
            case BooleanSampler _ -> DataTypes.BooleanType;
        };
    }

    /** The size of a row, including its id. */
    long bytesPerRow() {
        return Long.BYTES + (long) elementType().defaultSize() * sampler.dimension();
    }

    /** Returns a function that writes the next n values to the start of a column, for n up to {@code capacity}. */
    ObjIntConsumer<WritableColumnVector> writerAt(long draw, int capacity) {
        Rng rng = rngAt(draw);
        return switch (sampler) {
            case RealSampler real
            when floats -> {
                float[] values = new float[capacity];
                yield (column, n) -> {
                    real.fill(rng, values, 0, n);
                    column.putFloats(0, n, values, 0);
                };
            }
            case RealSampler real -> {
                double[] values = new double[capacity];
                yield (column, n) -> {
                    real.fill(rng, values, 0, n);
                    column.putDoubles(0, n, values, 0);
                };
            }
            case IntSampler ints -> {
                int[] values = new int[capacity];
                yield (column, n) -> {
                    ints.fill(rng, values, 0, n);
                    column.putInts(0, n, values, 0);
                };
            }
            case LongSampler longs -> {
                long[] values = new long[capacity];
                yield (column, n) -> {
                    longs.fill(rng, values, 0, n);
                    column.putLongs(0, n, values, 0);
                };
            }
            case BooleanSampler booleans -> {
                boolean[] values = new boolean[capacity];
                yield (column, n) -> {
                    booleans.fill(rng, values, 0, n);
                    for (int i = 0; i < n; i++) {
                        column.putBoolean(i, values[i]);
                    }
                };
            }
        };
    }

    private Rng rngAt(long draw) {
        Rng rng = start.copy();
        if (floats && sampler instanceof RealSampler real) {
            real.skipFloats(rng, draw);
        } else {
            sampler.skip(rng, draw);
        }
        return rng;
    }
}
