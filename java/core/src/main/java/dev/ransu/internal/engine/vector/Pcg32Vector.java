package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.ROR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.engine.Generator32;
import dev.ransu.internal.engine.Pcg32;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;

/**
 * {@link Pcg32} on the Vector API. One vector holds the states of the even-numbered words and another those of the
 * odd-numbered ones. Together they give a vector of consecutive 32-bit words.
 */
public final class Pcg32Vector implements Generator32 {
    private static final long LOW_HALF = 0xffffffffL;

    private static final CongruentialLanes EVEN = CongruentialLanes.of(Pcg32.MULTIPLIER, 2);

    private final Pcg32 definition;

    public Pcg32Vector(Pcg32 definition) {
        this.definition = definition;
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        int whole = INTS.loopBound(count);
        long multiplier = EVEN.multipliers()[LONGS.length()];
        long increment = EVEN.sums()[LONGS.length()] * state[1];
        LongVector even = LongVector.fromArray(LONGS, EVEN.multipliers(), 0)
                .mul(state[0])
                .add(LongVector.fromArray(LONGS, EVEN.sums(), 0).mul(state[1]));
        LongVector odd = even.mul(Pcg32.MULTIPLIER).add(state[1]);
        for (int i = 0; i < whole; i += INTS.length()) {
            IntVector low = odd.lanewise(LSHL, 32).bitwiseBlend(even, LOW_HALF).reinterpretAsInts();
            IntVector high = odd.bitwiseBlend(even.lanewise(LSHR, 32), LOW_HALF).reinterpretAsInts();
            low.lanewise(LSHR, 27)
                    .or(high.lanewise(LSHL, 5))
                    .lanewise(XOR, high.lanewise(LSHR, 13))
                    .lanewise(ROR, high.lanewise(LSHR, 27))
                    .intoArray(out, at + i);
            even = even.mul(multiplier).add(increment);
            odd = odd.mul(multiplier).add(increment);
        }
        state[0] = even.lane(0);
        definition.generate(state, out, at + whole, count - whole);
    }
}
