package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.L2D;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.ransu.internal.engine.FormatConverter;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;

/** {@link FormatConverter} on the Vector API, which reinterprets lanes as little-endian on every CPU. */
public final class VectorFormatConverter extends FormatConverter {
    public static final FormatConverter INSTANCE = new VectorFormatConverter();

    private static final long ONE = Double.doubleToRawLongBits(1.0);

    private VectorFormatConverter() {}

    @Override
    public void toLongs(int[] units, int from, long[] out, int at, int count) {
        int i = 0;
        for (; i < LONGS.loopBound(count); i += LONGS.length()) {
            IntVector.fromArray(INTS, units, from + 2 * i).reinterpretAsLongs().intoArray(out, at + i);
        }
        super.toLongs(units, from + 2 * i, out, at + i, count - i);
    }

    @Override
    public void toFloats(int[] units, int from, float[] out, int at, int count) {
        int i = 0;
        for (; i < INTS.loopBound(count); i += INTS.length()) {
            floats(IntVector.fromArray(INTS, units, from + i)).intoArray(out, at + i);
        }
        super.toFloats(units, from + i, out, at + i, count - i);
    }

    @Override
    public void toDoubles(int[] units, int from, double[] out, int at, int count) {
        int i = 0;
        for (; i < LONGS.loopBound(count); i += LONGS.length()) {
            LongVector pairs = IntVector.fromArray(INTS, units, from + 2 * i).reinterpretAsLongs();
            LongVector first = pairs.lanewise(LSHR, 5).lanewise(LSHL, 37);
            LongVector second = pairs.lanewise(LSHR, 38).lanewise(LSHL, 11);
            doubles(first.or(second)).intoArray(out, at + i);
        }
        super.toDoubles(units, from + 2 * i, out, at + i, count - i);
    }

    @Override
    public void toInts(long[] words, int from, int[] out, int at, int count) {
        int i = 0;
        for (; i < LONGS.loopBound(count / 2); i += LONGS.length()) {
            LongVector.fromArray(LONGS, words, from + i).reinterpretAsInts().intoArray(out, at + 2 * i);
        }
        super.toInts(words, from + i, out, at + 2 * i, count - 2 * i);
    }

    @Override
    public void toFloats(long[] words, int from, float[] out, int at, int count) {
        int i = 0;
        for (; i < LONGS.loopBound(count / 2); i += LONGS.length()) {
            floats(LongVector.fromArray(LONGS, words, from + i).reinterpretAsInts())
                    .intoArray(out, at + 2 * i);
        }
        super.toFloats(words, from + i, out, at + 2 * i, count - 2 * i);
    }

    @Override
    public void toDoubles(long[] words, int from, double[] out, int at, int count) {
        int i = 0;
        for (; i < LONGS.loopBound(count); i += LONGS.length()) {
            doubles(LongVector.fromArray(LONGS, words, from + i)).intoArray(out, at + i);
        }
        super.toDoubles(words, from + i, out, at + i, count - i);
    }

    private static FloatVector floats(IntVector units) {
        return ((FloatVector) units.lanewise(LSHR, 8).convert(I2F, 0)).mul(0x1p-24f);
    }

    /**
     * AVX2 has no instruction that converts longs to doubles. There the top 52 bits become the mantissa of a double in
     * [1, 2), from which 1 is subtracted, or the double just below 1 if the 53rd bit is set. That is exact.
     */
    private static DoubleVector doubles(LongVector words) {
        if (LONGS.vectorBitSize() == 512) {
            return ((DoubleVector) words.lanewise(LSHR, 11).convert(L2D, 0)).mul(0x1p-53);
        }
        LongVector one =
                LongVector.broadcast(LONGS, ONE).sub(words.lanewise(LSHR, 11).and(1));
        return words.lanewise(LSHR, 12).or(ONE).reinterpretAsDoubles().sub(one.reinterpretAsDoubles());
    }
}
