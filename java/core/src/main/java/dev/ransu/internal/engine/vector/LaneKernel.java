package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.LONGS;

import dev.ransu.internal.engine.Generator64;
import dev.ransu.internal.engine.SmallLinearEngine;
import dev.ransu.internal.memory.WorkArea;

/**
 * Runs the lane method of {@link LaneBlock} on the Vector API. A subclass steps its engine in two independent vectors
 * of lanes, so that each hides the other's latency. Word w of lane i's state is at {@code lanes[w * LANES + i]}.
 *
 * <p>The steps write their vectors to a <em>slab</em>, a work array that stays in the L1 cache. {@link Transposes} then
 * moves each lane's words to their place in the output.
 */
abstract class LaneKernel implements Generator64 {
    static final int WIDTH = LONGS.length();
    static final int LANES = 2 * WIDTH;
    /** The index in the slab at which the second vector's output starts. */
    static final int HALF_SLAB = 512;

    private static final int SLAB_STEPS = HALF_SLAB / WIDTH;
    /** It includes one vector of padding, because a transpose may read past the last step. */
    private static final int SLAB_LONGS = 2 * HALF_SLAB + WIDTH;

    private final Generator64 definition;
    private final int stateLongs;
    private final LaneBlock[] blocks;
    /** The words in the smallest block. A shorter fill is left to the definition. */
    private final int fewestWords;

    <E extends SmallLinearEngine & Generator64> LaneKernel(E definition) {
        this.definition = definition;
        this.stateLongs = definition.stateLongs();
        // With two lanes in a vector, the walk costs more than the lanes save.
        this.blocks = WIDTH > 2 ? LaneBlock.all(definition.recurrence(), stateLongs, LANES) : new LaneBlock[0];
        this.fewestWords = blocks.length == 0 ? Integer.MAX_VALUE : wordsIn(blocks[blocks.length - 1]);
    }

    /** Writes the walk's words from {@code out[at]} on, and sets the lanes' starting states. */
    abstract void walk(long[] state, long[] polynomials, long[] lanes, long[] out, int at);

    /** Steps every lane. Each step appends a vector of words to each half of the slab. */
    abstract void step(long[] lanes, long[] slab, int steps);

    @Override
    public final void generate(long[] state, long[] out, int at, int count) {
        int end = at + count;
        if (count >= fewestWords) {
            try (WorkArea work = WorkArea.open()) {
                long[] lanes = work.longs(stateLongs * LANES);
                long[] slab = work.longs(SLAB_LONGS);
                for (LaneBlock block : blocks) {
                    for (int words = wordsIn(block); words <= end - at; at += words) {
                        runBlock(state, block, lanes, slab, out, at);
                    }
                }
            }
        }
        definition.generate(state, out, at, end - at);
    }

    private static int wordsIn(LaneBlock block) {
        return block.lead() + LANES * block.run();
    }

    private void runBlock(long[] state, LaneBlock block, long[] lanes, long[] slab, long[] out, int at) {
        int run = block.run();
        walk(state, block.polynomials(), lanes, out, at);
        for (int done = 0; done < run; done += SLAB_STEPS) {
            int steps = Math.min(SLAB_STEPS, run - done);
            int to = at + block.lead() + done;
            step(lanes, slab, steps);
            Transposes.intoRuns(slab, 0, steps, out, to, run);
            Transposes.intoRuns(slab, HALF_SLAB, steps, out, to + WIDTH * run, run);
        }
        // The last lane has stopped at the end of the block.
        for (int w = 0; w < stateLongs; w++) {
            state[w] = lanes[w * LANES + LANES - 1];
        }
    }
}
