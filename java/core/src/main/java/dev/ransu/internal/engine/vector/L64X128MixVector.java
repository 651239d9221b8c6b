package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.engine.Generator64;
import dev.ransu.internal.engine.L64X128Mix;
import dev.ransu.internal.seed.Mixers;
import jdk.incubator.vector.LongVector;

/** {@link L64X128Mix} on the Vector API: the xoroshiro by the lane method, and then a pass over consecutive words. */
public final class L64X128MixVector implements Generator64 {
    private static final int WIDTH = LONGS.length();
    private static final CongruentialLanes LANES = CongruentialLanes.of(L64X128Mix.MULTIPLIER, 1);

    private final Xoroshiro128Vector linear;

    public L64X128MixVector(L64X128Mix definition) {
        linear = new Xoroshiro128Vector(definition.linear());
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        linear.generate(state, out, at, count);
        int whole = LONGS.loopBound(count);
        mix(state, out, at, whole);
        L64X128Mix.mix(state, out, at + whole, count - whole);
    }

    /** Each vector of states comes from one scalar, so that no vector waits for the one before. */
    private static void mix(long[] state, long[] words, int at, int count) {
        long x = state[2];
        long multiplier = LANES.multipliers()[WIDTH];
        long increment = LANES.sums()[WIDTH] * state[3];
        LongVector multipliers = LongVector.fromArray(LONGS, LANES.multipliers(), 0);
        LongVector increments = LongVector.fromArray(LONGS, LANES.sums(), 0).mul(state[3]);
        for (int i = at; i < at + count; i += WIDTH) {
            LongVector z = multipliers.mul(x).add(increments).add(LongVector.fromArray(LONGS, words, i));
            z = z.lanewise(XOR, z.lanewise(LSHR, 32)).mul(Mixers.LEA_64);
            z = z.lanewise(XOR, z.lanewise(LSHR, 32)).mul(Mixers.LEA_64);
            z.lanewise(XOR, z.lanewise(LSHR, 32)).intoArray(words, i);
            x = multiplier * x + increment;
        }
        state[2] = x;
    }
}
