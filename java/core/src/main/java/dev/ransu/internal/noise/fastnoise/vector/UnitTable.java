package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.LANES;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.ransu.internal.noise.fastnoise.UnitVectors;
import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/** One component of the {@link UnitVectors}. */
final class UnitTable {
    private static final int SIZE = 256;
    private static final UnitTable[] IN_2D = split(UnitVectors.IN_2D, 2);
    private static final UnitTable[] IN_3D = split(UnitVectors.IN_3D, 3);

    private final int[] bits = new int[SIZE];

    private UnitTable(float[] vectors, int axis) {
        Arrays.setAll(bits, i -> Float.floatToRawIntBits(vectors[i * (vectors.length / SIZE) + axis]));
    }

    static UnitTable of(int dimensions, int axis) {
        return (dimensions == 2 ? IN_2D : IN_3D)[axis];
    }

    /** The lowest of the eight bits of a hash that choose a vector, except in a full simplex warp. */
    static int usualShift(int dimensions) {
        return dimensions - 1;
    }

    void lookUp(int[] hashes, int shift, float[] out, int count) {
        if (LANES == 16) {
            permute(hashes, shift, out, count);
        } else {
            load(hashes, shift, out, count);
        }
    }

    /** The table fills 16 of AVX-512's registers, and choosing among those is several times as fast as a gather. */
    private void permute(int[] hashes, int shift, float[] out, int count) {
        int[] table = bits;
        for (int i = 0; i < count; i += LANES) {
            IntVector at = IntVector.fromArray(INTS, hashes, i).lanewise(LSHR, shift);
            VectorMask<Integer> bit5 = at.lanewise(LSHL, 26).lt(0);
            VectorMask<Integer> bit6 = at.lanewise(LSHL, 25).lt(0);
            IntVector a = at.selectFrom(IntVector.fromArray(INTS, table, 0), IntVector.fromArray(INTS, table, 16))
                    .blend(
                            at.selectFrom(IntVector.fromArray(INTS, table, 32), IntVector.fromArray(INTS, table, 48)),
                            bit5);
            IntVector b = at.selectFrom(IntVector.fromArray(INTS, table, 64), IntVector.fromArray(INTS, table, 80))
                    .blend(
                            at.selectFrom(IntVector.fromArray(INTS, table, 96), IntVector.fromArray(INTS, table, 112)),
                            bit5);
            IntVector c = at.selectFrom(IntVector.fromArray(INTS, table, 128), IntVector.fromArray(INTS, table, 144))
                    .blend(
                            at.selectFrom(IntVector.fromArray(INTS, table, 160), IntVector.fromArray(INTS, table, 176)),
                            bit5);
            IntVector d = at.selectFrom(IntVector.fromArray(INTS, table, 192), IntVector.fromArray(INTS, table, 208))
                    .blend(
                            at.selectFrom(IntVector.fromArray(INTS, table, 224), IntVector.fromArray(INTS, table, 240)),
                            bit5);
            a.blend(b, bit6)
                    .blend(c.blend(d, bit6), at.lanewise(LSHL, 24).lt(0))
                    .reinterpretAsFloats()
                    .intoArray(out, i);
        }
    }

    /** Neighbouring points mostly share a cell, and then one load serves a whole vector. */
    private void load(int[] hashes, int shift, float[] out, int count) {
        int[] table = bits;
        for (int i = 0; i < count; i += LANES) {
            IntVector.broadcast(INTS, table[(hashes[i] >> shift) & (SIZE - 1)])
                    .reinterpretAsFloats()
                    .intoArray(out, i);
            if (!IntVector.fromArray(INTS, hashes, i).eq(hashes[i]).allTrue()) {
                for (int lane = 1; lane < LANES; lane++) {
                    out[i + lane] = Float.intBitsToFloat(table[(hashes[i + lane] >> shift) & (SIZE - 1)]);
                }
            }
        }
    }

    private static UnitTable[] split(float[] vectors, int dimensions) {
        UnitTable[] tables = new UnitTable[dimensions];
        Arrays.setAll(tables, axis -> new UnitTable(vectors, axis));
        return tables;
    }
}
