package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.LONGS;

import dev.ransu.internal.engine.WrappingStep;

/**
 * Spreads a congruential generator over a vector: lane i starts at {@code multipliers[i] * state + sums[i] * increment}.
 * The entry after the last lane's advances the whole vector.
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record CongruentialLanes(long[] multipliers, long[] sums) {
    /** The lanes are {@code spacing} steps apart. */
    static CongruentialLanes of(long multiplier, int spacing) {
        CongruentialLanes lanes = new CongruentialLanes(new long[LONGS.length() + 1], new long[LONGS.length() + 1]);
        for (int i = 0; i <= LONGS.length(); i++) {
            WrappingStep steps = new WrappingStep(multiplier, 1).repeated((long) i * spacing);
            lanes.multipliers[i] = steps.multiplier();
            lanes.sums[i] = steps.increment();
        }
        return lanes;
    }
}
