package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.backend.Species.LONGS;

import java.util.stream.LongStream;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;

/**
 * Transposes the output of a {@link LaneKernel}. In the slab each step is a vector with one word from every lane; in
 * the output each lane's words are consecutive. AVX-512 has a permute that reads two vectors and AVX2 has none, so each
 * width has its own method.
 */
final class Transposes {
    static final VectorMask<Long> ODD_LANES = VectorMask.fromLong(LONGS, 0b1010_1010);

    private static final int LANES = LONGS.length();
    private static final VectorMask<Long> UPPER_HALF = VectorMask.fromLong(LONGS, -1L << (LANES / 2));
    private static final VectorShuffle<Integer> SWAP_HALVES = VectorShuffle.fromOp(INTS, i -> i ^ LANES);
    private static final LongVector ZIP_LOW = zip(0);
    private static final LongVector ZIP_HIGH = zip(LANES / 2);

    private Transposes() {}

    /** Writes the words of lane i from {@code out[at + i * run]} on. The number of steps is a multiple of eight. */
    static void intoRuns(long[] slab, int start, int steps, long[] out, int at, int run) {
        if (LANES == 8) {
            eightLanes(slab, start, steps, out, at, run);
        } else {
            twoOfFourLanes(slab, start, steps, out, at, run);
            twoOfFourLanes(slab, start + 1, steps, out, at + run, run);
        }
    }

    /**
     * Writes the lane at {@code start} and the lane two after it. A second load, three words further on, and a blend
     * take the place of the first round of shuffles.
     */
    private static void twoOfFourLanes(long[] slab, int start, int steps, long[] out, int at, int run) {
        for (int i = 0; i < steps; i += 4) {
            int from = start + 4 * i;
            LongVector early = LongVector.fromArray(LONGS, slab, from)
                    .blend(LongVector.fromArray(LONGS, slab, from + 3), ODD_LANES);
            LongVector late = LongVector.fromArray(LONGS, slab, from + 8)
                    .blend(LongVector.fromArray(LONGS, slab, from + 11), ODD_LANES);
            LongVector crossed = late.blend(early, UPPER_HALF)
                    .reinterpretAsInts()
                    .rearrange(SWAP_HALVES)
                    .reinterpretAsLongs();
            early.blend(crossed, UPPER_HALF).intoArray(out, at + i);
            crossed.blend(late, UPPER_HALF).intoArray(out, at + i + 2 * run);
        }
    }

    /** Transposes 8 by 8 words at a time, in three rounds of perfect shuffles. */
    private static void eightLanes(long[] slab, int start, int steps, long[] out, int at, int run) {
        for (int i = 0; i < steps; i += 8) {
            int from = start + i * LANES;
            LongVector a0 = LongVector.fromArray(LONGS, slab, from);
            LongVector a1 = LongVector.fromArray(LONGS, slab, from + LANES);
            LongVector a2 = LongVector.fromArray(LONGS, slab, from + 2 * LANES);
            LongVector a3 = LongVector.fromArray(LONGS, slab, from + 3 * LANES);
            LongVector a4 = LongVector.fromArray(LONGS, slab, from + 4 * LANES);
            LongVector a5 = LongVector.fromArray(LONGS, slab, from + 5 * LANES);
            LongVector a6 = LongVector.fromArray(LONGS, slab, from + 6 * LANES);
            LongVector a7 = LongVector.fromArray(LONGS, slab, from + 7 * LANES);

            LongVector b0 = ZIP_LOW.selectFrom(a0, a4);
            LongVector b1 = ZIP_HIGH.selectFrom(a0, a4);
            LongVector b2 = ZIP_LOW.selectFrom(a1, a5);
            LongVector b3 = ZIP_HIGH.selectFrom(a1, a5);
            LongVector b4 = ZIP_LOW.selectFrom(a2, a6);
            LongVector b5 = ZIP_HIGH.selectFrom(a2, a6);
            LongVector b6 = ZIP_LOW.selectFrom(a3, a7);
            LongVector b7 = ZIP_HIGH.selectFrom(a3, a7);

            LongVector c0 = ZIP_LOW.selectFrom(b0, b4);
            LongVector c1 = ZIP_HIGH.selectFrom(b0, b4);
            LongVector c2 = ZIP_LOW.selectFrom(b1, b5);
            LongVector c3 = ZIP_HIGH.selectFrom(b1, b5);
            LongVector c4 = ZIP_LOW.selectFrom(b2, b6);
            LongVector c5 = ZIP_HIGH.selectFrom(b2, b6);
            LongVector c6 = ZIP_LOW.selectFrom(b3, b7);
            LongVector c7 = ZIP_HIGH.selectFrom(b3, b7);

            ZIP_LOW.selectFrom(c0, c4).intoArray(out, at + i);
            ZIP_HIGH.selectFrom(c0, c4).intoArray(out, at + i + run);
            ZIP_LOW.selectFrom(c1, c5).intoArray(out, at + i + 2 * run);
            ZIP_HIGH.selectFrom(c1, c5).intoArray(out, at + i + 3 * run);
            ZIP_LOW.selectFrom(c2, c6).intoArray(out, at + i + 4 * run);
            ZIP_HIGH.selectFrom(c2, c6).intoArray(out, at + i + 5 * run);
            ZIP_LOW.selectFrom(c3, c7).intoArray(out, at + i + 6 * run);
            ZIP_HIGH.selectFrom(c3, c7).intoArray(out, at + i + 7 * run);
        }
    }

    /** The indices that interleave the lanes of two vectors, from lane {@code first} on. */
    private static LongVector zip(int first) {
        long[] indices = LongStream.range(0, LANES)
                .map(i -> first + i / 2 + i % 2 * LANES)
                .toArray();
        return LongVector.fromArray(LONGS, indices, 0);
    }
}
