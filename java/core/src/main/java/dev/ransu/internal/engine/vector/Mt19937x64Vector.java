package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.engine.Generator64;
import dev.ransu.internal.engine.Mt19937x64;
import jdk.incubator.vector.LongVector;

/**
 * {@link Mt19937x64} on the Vector API. A word depends on none of the 155 before it, so the lanes of a vector can
 * compute consecutive words independently.
 */
public final class Mt19937x64Vector implements Generator64 {
    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        Mt19937x64.generate(Mt19937x64Vector::slide, state, out, at, count);
    }

    private static void slide(long[] x, int from, int to, long[] out, int at) {
        int whole = from + LONGS.loopBound(to - from);
        for (int i = from; i < whole; i += LONGS.length()) {
            LongVector first = LongVector.fromArray(LONGS, x, i);
            LongVector second = LongVector.fromArray(LONGS, x, i + 1);
            LongVector y = second.bitwiseBlend(first, Mt19937x64.UPPER);
            LongVector.fromArray(LONGS, x, i + Mt19937x64.M)
                    .lanewise(XOR, y.lanewise(LSHR, 1))
                    .lanewise(XOR, second.and(1).neg().and(Mt19937x64.MATRIX))
                    .intoArray(x, i + Mt19937x64.N);

            LongVector word = first.lanewise(XOR, first.lanewise(LSHR, 29).and(Mt19937x64.TEMPER_D));
            word = word.lanewise(XOR, word.lanewise(LSHL, 17).and(Mt19937x64.TEMPER_B));
            word = word.lanewise(XOR, word.lanewise(LSHL, 37).and(Mt19937x64.TEMPER_C));
            word.lanewise(XOR, word.lanewise(LSHR, 43)).intoArray(out, at + i);
        }
        Mt19937x64.slide(x, whole, to, out, at);
    }
}
