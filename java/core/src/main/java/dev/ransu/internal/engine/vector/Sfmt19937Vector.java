package dev.ransu.internal.engine.vector;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.engine.Generator32;
import dev.ransu.internal.engine.Sfmt19937;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link Sfmt19937} on the Vector API. Each 128-bit block depends on the one before, so wider vectors would not help.
 */
public final class Sfmt19937Vector implements Generator32 {
    private static final VectorSpecies<Integer> BLOCK = IntVector.SPECIES_128;
    private static final IntVector MASK = IntVector.fromArray(
            BLOCK, new int[] {Sfmt19937.MASK_0, Sfmt19937.MASK_1, Sfmt19937.MASK_2, Sfmt19937.MASK_3}, 0);

    // To shift 128 bits by one byte, rotate the bytes and clear the one that wrapped around.
    private static final VectorShuffle<Byte> UP = VectorShuffle.iota(ByteVector.SPECIES_128, -1, 1, true);
    private static final VectorShuffle<Byte> DOWN = VectorShuffle.iota(ByteVector.SPECIES_128, 1, 1, true);
    private static final IntVector NO_LOW_BYTE = IntVector.broadcast(BLOCK, -1).withLane(0, -1 << 8);
    private static final IntVector NO_HIGH_BYTE = IntVector.broadcast(BLOCK, -1).withLane(3, -1 >>> 8);

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        Sfmt19937.generate(Sfmt19937Vector::slide, VectorFormatConverter.INSTANCE, state, out, at, count);
    }

    private static void slide(int[] x, int words) {
        IntVector c = IntVector.fromArray(BLOCK, x, Sfmt19937.N - 8);
        IntVector d = IntVector.fromArray(BLOCK, x, Sfmt19937.N - 4);
        for (int i = 0; i < words; i += 4) {
            IntVector a = IntVector.fromArray(BLOCK, x, i);
            IntVector b = IntVector.fromArray(BLOCK, x, i + Sfmt19937.M);
            IntVector shiftedA =
                    a.reinterpretAsBytes().rearrange(UP).reinterpretAsInts().and(NO_LOW_BYTE);
            IntVector shiftedC =
                    c.reinterpretAsBytes().rearrange(DOWN).reinterpretAsInts().and(NO_HIGH_BYTE);
            c = d;
            d = a.lanewise(XOR, shiftedA)
                    .lanewise(XOR, b.lanewise(LSHR, 11).and(MASK))
                    .lanewise(XOR, shiftedC)
                    .lanewise(XOR, d.lanewise(LSHL, 18));
            d.intoArray(x, i + Sfmt19937.N);
        }
    }
}
