package dev.ransu.internal.engine;

import static dev.ransu.internal.backend.Species.LONGS;

import dev.ransu.internal.Scratch;
import dev.ransu.internal.fill.Filler64;
import dev.ransu.internal.gf2.LinearRecurrence;

/**
 * Drives the method of {@link LaneBlock} on the Vector API. A subclass steps its engine in two vectors of lanes, which
 * hide each other's latency. Word w of lane i's state is at {@code lanes[w * LANES + i]}.
 */
abstract class LaneKernel implements Filler64.Kernel {
    static final int WIDTH = LONGS.length();
    static final int LANES = 2 * WIDTH;
    /** Where the second vector's steps start in a slab. */
    static final int HALF_SLAB = 512;

    private static final int SLAB_STEPS = HALF_SLAB / WIDTH;
    /** With a vector to spare, which a transpose may read. */
    private static final Scratch SLAB = new Scratch((2 * HALF_SLAB + WIDTH) * Long.BYTES);

    private static final Scratch LANE_STATES = new Scratch(4 * LANES * Long.BYTES);

    private final Filler64.Kernel scalar;
    private final LaneBlock[] blocks;

    LaneKernel(LinearRecurrence recurrence, int stateLongs, Filler64.Kernel scalar) {
        this.scalar = scalar;
        // Two lanes to a vector never repay the walk.
        this.blocks = WIDTH > 2 ? LaneBlock.all(recurrence, stateLongs, LANES) : new LaneBlock[0];
    }

    /** Writes the walk's words from {@code out[at]} on, and sets the lanes' starting states. */
    abstract void walk(long[] state, long[] polynomials, long[] lanes, long[] out, int at);

    /** Steps every lane. Each step adds a vector of words to each half of the slab. */
    abstract void step(long[] lanes, long[] slab, int steps);

    @Override
    public final void generate(long[] state, long[] out, int at, int count) {
        int end = at + count;
        for (LaneBlock block : blocks) {
            for (int words = block.lead() + LANES * block.run(); words <= end - at; at += words) {
                runBlock(state, block, out, at);
            }
        }
        scalar.generate(state, out, at, end - at);
    }

    private void runBlock(long[] state, LaneBlock block, long[] out, int at) {
        long[] lanes = LANE_STATES.longs();
        long[] slab = SLAB.longs();
        int run = block.run();
        walk(state, block.polynomials(), lanes, out, at);
        for (int done = 0; done < run; done += SLAB_STEPS) {
            int steps = Math.min(SLAB_STEPS, run - done);
            int to = at + block.lead() + done;
            step(lanes, slab, steps);
            Transposes.intoRuns(slab, 0, steps, out, to, run);
            Transposes.intoRuns(slab, HALF_SLAB, steps, out, to + WIDTH * run, run);
        }
        for (int w = 0; w < state.length; w++) {
            state[w] = lanes[w * LANES + LANES - 1];
        }
    }
}
