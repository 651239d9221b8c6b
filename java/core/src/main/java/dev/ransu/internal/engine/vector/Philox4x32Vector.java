package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.backend.Species.LONGS;
import static dev.ransu.internal.engine.vector.Transposes.ODD_LANES;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.engine.Generator32;
import dev.ransu.internal.engine.Philox4x32;
import java.util.stream.LongStream;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorShuffle;

/**
 * {@link Philox4x32} on the Vector API. Each lane computes one block, and keeps each of its words in the low half of a
 * long.
 */
public final class Philox4x32Vector implements Generator32 {
    private static final int LANES = LONGS.length();
    private static final long LOW_HALF = 0xffffffffL;
    private static final LongVector MULTIPLIER_0 = LongVector.broadcast(LONGS, Philox4x32.MULTIPLIER_0);
    private static final LongVector MULTIPLIER_1 = LongVector.broadcast(LONGS, Philox4x32.MULTIPLIER_1);
    /**
     * Even lanes hold the first half of the blocks and odd lanes the second. To put the output in order, words then
     * only have to swap between adjacent lanes.
     */
    private static final LongVector BLOCK_OF_LANE = LongVector.fromArray(
            LONGS,
            LongStream.range(0, LANES).map(i -> i / 2 + i % 2 * LANES / 2).toArray(),
            0);

    private static final VectorShuffle<Integer> SWAP_NEIGHBOURS = VectorShuffle.fromOp(INTS, i -> i ^ 2);

    private final Philox4x32 definition;

    public Philox4x32Vector(Philox4x32 definition) {
        this.definition = definition;
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        int head = Math.min(count, (int) -state[Philox4x32.USED] & 3);
        definition.generate(state, out, at, head);
        int blocks = LONGS.loopBound((count - head) / 4);
        long counter = state[Philox4x32.COUNTER_LOW];
        if (Long.compareUnsigned(counter + blocks, counter) < 0) {
            blocks = 0; // once in 2^64 blocks the counter carries, which is left to the scalar code
        }
        generateBlocks(state, out, at + head, blocks);
        Philox4x32.advance(state, blocks);
        int done = head + 4 * blocks;
        definition.generate(state, out, at + done, count - done);
    }

    private static void generateBlocks(long[] state, int[] out, int at, int blocks) {
        // C2 uses the fast 32 x 32 to 64-bit multiply instruction only if it sees that both factors are masked.
        LongVector multiplier0 = MULTIPLIER_0.and(LOW_HALF);
        LongVector multiplier1 = MULTIPLIER_1.and(LOW_HALF);
        LongVector key = LongVector.broadcast(LONGS, state[Philox4x32.KEY]);
        LongVector counter = BLOCK_OF_LANE.add(state[Philox4x32.COUNTER_LOW]);
        LongVector counterHigh = LongVector.broadcast(LONGS, state[Philox4x32.COUNTER_HIGH]);
        for (int i = 0; i < 4 * blocks; i += 4 * LANES) {
            LongVector c0 = counter;
            LongVector c1 = counter.lanewise(LSHR, 32);
            LongVector c2 = counterHigh;
            LongVector c3 = counterHigh.lanewise(LSHR, 32);
            LongVector k0 = key;
            LongVector k1 = key.lanewise(LSHR, 32);
            for (int round = 0; round < Philox4x32.ROUNDS; round++) {
                LongVector product0 = c0.and(LOW_HALF).mul(multiplier0);
                LongVector product1 = c2.and(LOW_HALF).mul(multiplier1);
                c0 = c1.lanewise(XOR, k0).lanewise(XOR, product1.lanewise(LSHR, 32));
                c2 = c3.lanewise(XOR, k1).lanewise(XOR, product0.lanewise(LSHR, 32));
                c1 = product1;
                c3 = product0;
                k0 = k0.add(Philox4x32.KEY_STEP_0);
                k1 = k1.add(Philox4x32.KEY_STEP_1);
            }
            LongVector first = c1.lanewise(LSHL, 32).or(c0.and(LOW_HALF));
            LongVector second = c3.lanewise(LSHL, 32).or(c2.and(LOW_HALF));
            LongVector crossed = second.blend(first, ODD_LANES)
                    .reinterpretAsInts()
                    .rearrange(SWAP_NEIGHBOURS)
                    .reinterpretAsLongs();
            first.blend(crossed, ODD_LANES).reinterpretAsInts().intoArray(out, at + i);
            crossed.blend(second, ODD_LANES).reinterpretAsInts().intoArray(out, at + i + 2 * LANES);
            counter = counter.add(LANES);
        }
    }
}
