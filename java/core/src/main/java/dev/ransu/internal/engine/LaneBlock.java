package dev.ransu.internal.engine;

import dev.ransu.internal.gf2.LinearRecurrence;
import java.math.BigInteger;
import java.util.stream.IntStream;

/**
 * One block of the lane method, which lets a SIMD kernel give a linear engine's words in their own order. A block starts
 * with a scalar walk through as many states as the state has bits. The walk writes the block's first words, and gives
 * every lane its start: each sums the states that its jump polynomial picks. Each lane then makes a run of words.
 *
 * <p>Runs are just short of powers of two, so that the lanes' stores fall in different cache sets.
 *
 * @param lead where the first lane starts
 * @param polynomials word w of lane i's is at {@code w * lanes + i}, reversed so that the next coefficient is its sign
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record LaneBlock(int lead, int run, long[] polynomials) {
    static final int LARGEST = 1 << 16;
    /** A block writes this many words fewer than its size, which leaves a fill of that size room to align itself. */
    static final int SLACK = 8;

    /** An engine's blocks, from the largest down by halves, to the smallest that repays its walk. */
    static LaneBlock[] all(LinearRecurrence recurrence, int stateLongs, int lanes) {
        return IntStream.iterate(LARGEST, size -> size >= Long.SIZE * stateLongs * stateLongs, size -> size / 2)
                .mapToObj(size -> of(recurrence, stateLongs, size, lanes))
                .toArray(LaneBlock[]::new);
    }

    private static LaneBlock of(LinearRecurrence recurrence, int stateLongs, int size, int lanes) {
        int walked = stateLongs * Long.SIZE;
        int lead = walked - SLACK;
        int run = (size - walked) / lanes;
        long[] table = new long[stateLongs * lanes];
        for (int lane = 0; lane < lanes; lane++) {
            long[] polynomial = recurrence.jumpPolynomial(BigInteger.valueOf(lead + (long) lane * run));
            for (int w = 0; w < stateLongs; w++) {
                table[w * lanes + lane] = Long.reverse(polynomial[w]);
            }
        }
        return new LaneBlock(lead, run, table);
    }
}
