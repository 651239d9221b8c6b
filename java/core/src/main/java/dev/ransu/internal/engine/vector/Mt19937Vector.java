package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.INTS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.engine.Generator32;
import dev.ransu.internal.engine.Mt19937;
import jdk.incubator.vector.IntVector;

/**
 * {@link Mt19937} on the Vector API. A word depends on none of the 226 before it, so the lanes of a vector can compute
 * consecutive words independently.
 */
public final class Mt19937Vector implements Generator32 {
    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        Mt19937.generate(Mt19937Vector::slide, VectorFormatConverter.INSTANCE, state, out, at, count);
    }

    private static void slide(int[] x, int from, int to, int[] out, int at) {
        int whole = from + INTS.loopBound(to - from);
        for (int i = from; i < whole; i += INTS.length()) {
            IntVector first = IntVector.fromArray(INTS, x, i);
            IntVector second = IntVector.fromArray(INTS, x, i + 1);
            IntVector y = second.bitwiseBlend(first, Mt19937.UPPER);
            IntVector.fromArray(INTS, x, i + Mt19937.M)
                    .lanewise(XOR, y.lanewise(LSHR, 1))
                    .lanewise(XOR, second.and(1).neg().and(Mt19937.MATRIX))
                    .intoArray(x, i + Mt19937.N);

            IntVector word = first.lanewise(XOR, first.lanewise(LSHR, 11));
            word = word.lanewise(XOR, word.lanewise(LSHL, 7).and(Mt19937.TEMPER_B));
            word = word.lanewise(XOR, word.lanewise(LSHL, 15).and(Mt19937.TEMPER_C));
            word.lanewise(XOR, word.lanewise(LSHR, 18)).intoArray(out, at + i);
        }
        Mt19937.slide(x, whole, to, out, at);
    }
}
