package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.ransu.internal.engine.Generator32;
import dev.ransu.internal.engine.Lcg48;
import dev.ransu.internal.engine.WrappingStep;
import jdk.incubator.vector.LongVector;

/** {@link Lcg48} on the Vector API, with the even-numbered and the odd-numbered states in a vector each. */
public final class Lcg48Vector implements Generator32 {
    private static final long LOW_HALF = 0xffffffffL;
    private static final WrappingStep STRIDE = Lcg48.STEP.repeated(INTS.length());
    private static final CongruentialLanes EVEN = CongruentialLanes.of(Lcg48.STEP.multiplier(), 2);

    private final Lcg48 definition;

    public Lcg48Vector(Lcg48 definition) {
        this.definition = definition;
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        int whole = INTS.loopBound(count);
        long x = state[0];
        LongVector first = LongVector.fromArray(LONGS, EVEN.multipliers(), 0).mul(Lcg48.STEP.apply(x));
        LongVector even = LongVector.fromArray(LONGS, EVEN.sums(), 0)
                .mul(Lcg48.STEP.increment())
                .add(first);
        LongVector odd = even.mul(Lcg48.STEP.multiplier()).add(Lcg48.STEP.increment());
        for (int i = 0; i < whole; i += INTS.length()) {
            odd.lanewise(LSHL, 16)
                    .bitwiseBlend(even.lanewise(LSHR, 16), LOW_HALF)
                    .reinterpretAsInts()
                    .intoArray(out, at + i);
            even = even.mul(STRIDE.multiplier()).add(STRIDE.increment());
            odd = odd.mul(STRIDE.multiplier()).add(STRIDE.increment());
            x = STRIDE.apply(x);
        }
        state[0] = x;
        definition.generate(state, out, at + whole, count - whole);
    }
}
