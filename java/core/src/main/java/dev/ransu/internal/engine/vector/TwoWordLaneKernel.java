package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.engine.Generator64;
import dev.ransu.internal.engine.SmallLinearEngine;
import dev.ransu.internal.memory.WorkArea;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;

/** Starts the lanes of an engine with two words of state. The variables of the two vectors start with a and b. */
abstract class TwoWordLaneKernel extends LaneKernel {
    static final int WALK = 2 * Long.SIZE;

    <E extends SmallLinearEngine & Generator64> TwoWordLaneKernel(E definition) {
        super(definition);
    }

    /** Writes the walk's states end to end, and its words from {@code out[at]} on. */
    abstract void trace(long[] state, long[] states, long[] out, int at);

    @Override
    final void walk(long[] state, long[] polynomials, long[] lanes, long[] out, int at) {
        try (WorkArea work = WorkArea.open()) {
            long[] states = work.longs(2 * WALK);
            trace(state, states, out, at);
            startLanes(states, polynomials, lanes);
        }
    }

    private static void startLanes(long[] states, long[] polynomials, long[] lanes) {
        LongVector a0 = LongVector.zero(LONGS);
        LongVector a1 = a0;
        LongVector b0 = a0;
        LongVector b1 = a0;
        for (int w = 0; w < 2; w++) {
            LongVector aTerms = LongVector.fromArray(LONGS, polynomials, w * LANES);
            LongVector bTerms = LongVector.fromArray(LONGS, polynomials, w * LANES + WIDTH);
            for (int i = w * Long.SIZE; i < (w + 1) * Long.SIZE; i++) {
                VectorMask<Long> aPicks = aTerms.lt(0);
                VectorMask<Long> bPicks = bTerms.lt(0);
                aTerms = aTerms.add(aTerms);
                bTerms = bTerms.add(bTerms);
                a0 = a0.lanewise(XOR, states[2 * i], aPicks);
                a1 = a1.lanewise(XOR, states[2 * i + 1], aPicks);
                b0 = b0.lanewise(XOR, states[2 * i], bPicks);
                b1 = b1.lanewise(XOR, states[2 * i + 1], bPicks);
            }
        }
        a0.intoArray(lanes, 0);
        b0.intoArray(lanes, WIDTH);
        a1.intoArray(lanes, LANES);
        b1.intoArray(lanes, LANES + WIDTH);
    }
}
