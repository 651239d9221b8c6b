package dev.ransu.internal.memory;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;

/**
 * A type of primitive array, for code that treats them all alike.
 *
 * @param <A> the array's class, such as {@code double[]}
 */
public final class ArrayType<A> {
    public static final ArrayType<double[]> DOUBLES = new ArrayType<>(double[].class, Double.BYTES);
    public static final ArrayType<float[]> FLOATS = new ArrayType<>(float[].class, Float.BYTES);
    public static final ArrayType<long[]> LONGS = new ArrayType<>(long[].class, Long.BYTES);
    public static final ArrayType<int[]> INTS = new ArrayType<>(int[].class, Integer.BYTES);
    public static final ArrayType<byte[]> BYTES = new ArrayType<>(byte[].class, 1);
    public static final ArrayType<boolean[]> BOOLEANS = new ArrayType<>(boolean[].class, 1);

    private final Class<A> type;
    private final int elementBytes;

    private ArrayType(Class<A> type, int elementBytes) {
        this.type = type;
        this.elementBytes = elementBytes;
    }

    public int elementBytes() {
        return elementBytes;
    }

    /** Wraps an array of any type but booleans. */
    public static MemorySegment segmentOf(Object array) {
        return switch (array) {
            case double[] values -> MemorySegment.ofArray(values);
            case float[] values -> MemorySegment.ofArray(values);
            case long[] values -> MemorySegment.ofArray(values);
            case int[] values -> MemorySegment.ofArray(values);
            default -> MemorySegment.ofArray((byte[]) array);
        };
    }

    public A newArray(int length) {
        return type.cast(Array.newInstance(type.componentType(), length));
    }
}
