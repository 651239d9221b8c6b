package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.engine.Generator64;
import dev.ransu.internal.engine.SplitMix64;
import dev.ransu.internal.engine.Splittable64;
import dev.ransu.internal.seed.SplitMix;
import jdk.incubator.vector.LongVector;

/** {@link SplitMix64} and {@link Splittable64} on the Vector API. The lanes hold consecutive counters. */
public final class SplitMix64Vector implements Generator64 {
    private final Generator64 definition;

    public SplitMix64Vector(Generator64 definition) {
        this.definition = definition;
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        long gamma = state.length == 1 ? SplitMix.GAMMA : state[1];
        int whole = LONGS.loopBound(count);
        LongVector counters =
                LongVector.broadcast(LONGS, 1).addIndex(1).mul(gamma).add(state[0]);
        for (int i = 0; i < whole; i += LONGS.length()) {
            LongVector z = counters.lanewise(XOR, counters.lanewise(LSHR, 30)).mul(SplitMix.MULTIPLIER_1);
            z = z.lanewise(XOR, z.lanewise(LSHR, 27)).mul(SplitMix.MULTIPLIER_2);
            z.lanewise(XOR, z.lanewise(LSHR, 31)).intoArray(out, at + i);
            counters = counters.add(LONGS.length() * gamma);
        }
        state[0] += whole * gamma;
        definition.generate(state, out, at + whole, count - whole);
    }
}
