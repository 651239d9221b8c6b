package dev.ransu.internal.engine.vector;

import dev.ransu.internal.gf2.LinearRecurrence;
import java.math.BigInteger;
import java.util.stream.IntStream;

/**
 * The plan for one block of the lane method, by which a SIMD kernel gives a linear engine's words in their original
 * order. Each lane jumps ahead to its own part of the block, and generates a <em>run</em> of consecutive words from
 * there.
 *
 * <p>The lanes share the cost of their jumps. A block starts with a scalar <em>walk</em> through as many states as the
 * state has bits, which also gives the block's first words. Each lane's starting state is the XOR of those states that
 * the coefficients of its jump polynomial select.
 *
 * <p>The length of a run is just under a power of two, so that the lanes' stores fall in different cache sets.
 *
 * @param lead the index in the block of the first lane's first word
 * @param run how many words each lane generates
 * @param polynomials the jump polynomials. Word w of lane i's is at {@code w * lanes + i}, with its bits reversed so
 *     that a kernel finds the next coefficient in the sign bit
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record LaneBlock(int lead, int run, long[] polynomials) {
    static final int LARGEST = 1 << 16;
    /**
     * A block writes this many words fewer than its nominal size, so that a fill of that size can align itself first.
     */
    static final int SLACK = 8;

    /**
     * An engine's blocks, each half the size of the one before, down to the smallest that is worth the cost of a walk.
     */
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
