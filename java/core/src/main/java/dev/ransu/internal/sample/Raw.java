package dev.ransu.internal.sample;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.stream.BitStream;
import java.util.function.IntFunction;

/** A form in which samplers read a stream, a block at a time. */
final class Raw<R> {
    static final Raw<int[]> UNITS = new Raw<>(Format.INT, int[]::new, BitStream::fill);
    static final Raw<long[]> WORDS = new Raw<>(Format.LONG, long[]::new, BitStream::fill);
    static final Raw<float[]> FLOATS = new Raw<>(Format.FLOAT, float[]::new, BitStream::fill);
    static final Raw<double[]> DOUBLES = new Raw<>(Format.DOUBLE, double[]::new, BitStream::fill);

    private interface Reader<R> {
        void fill(BitStream stream, R block, int offset, int count);
    }

    final Format format;
    private final WorkArray<R> block;
    private final Reader<R> reader;

    private Raw(Format format, IntFunction<R> factory, Reader<R> reader) {
        this.format = format;
        this.block = new WorkArray<>(factory);
        this.reader = reader;
    }

    /** Returns an array that starts with the stream's next values. It is valid until this thread's next call. */
    R draw(BitStream stream, int count) {
        R values = block.get(count);
        reader.fill(stream, values, 0, count);
        return values;
    }
}
