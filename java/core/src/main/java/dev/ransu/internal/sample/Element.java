package dev.ransu.internal.sample;

import dev.ransu.internal.stream.BitStream;
import java.lang.foreign.MemorySegment;
import java.util.function.IntFunction;

/** A type of output, as the array type {@code A}, with the block that carries such values to a segment. */
final class Element<A> {
    static final Element<double[]> DOUBLE = new Element<>(Double.BYTES, double[]::new);
    static final Element<float[]> FLOAT = new Element<>(Float.BYTES, float[]::new);
    static final Element<long[]> LONG = new Element<>(Long.BYTES, long[]::new);
    static final Element<int[]> INT = new Element<>(Integer.BYTES, int[]::new);
    static final Element<byte[]> BYTE = new Element<>(1, byte[]::new);
    static final Element<boolean[]> BOOLEAN = new Element<>(1, boolean[]::new);

    final int bytes;
    final WorkArray<A> block;

    private Element(int bytes, IntFunction<A> factory) {
        this.bytes = bytes;
        block = new WorkArray<>(factory);
    }

    /** Fills by single draws, of dimension 1, which for a few values is quicker than going through a block. */
    void drawSingly(Draws<A> draws, BitStream stream, A out, int offset, int length) {
        for (int i = offset; i < offset + length; i++) {
            switch (out) {
                case double[] values -> values[i] = draws.nextReal(stream);
                case float[] values -> values[i] = (float) draws.nextReal(stream);
                case long[] values -> values[i] = draws.nextInteger(stream);
                case int[] values -> values[i] = (int) draws.nextInteger(stream);
                default -> ((byte[]) out)[i] = (byte) draws.nextInteger(stream);
            }
        }
    }

    /** Wraps an array of any type but booleans. */
    static MemorySegment segment(Object array) {
        return switch (array) {
            case double[] values -> MemorySegment.ofArray(values);
            case float[] values -> MemorySegment.ofArray(values);
            case long[] values -> MemorySegment.ofArray(values);
            case int[] values -> MemorySegment.ofArray(values);
            default -> MemorySegment.ofArray((byte[]) array);
        };
    }
}
