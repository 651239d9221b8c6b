package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.engine.Xorshift128Plus;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;

/** {@link Xorshift128Plus} on the Vector API. The variables of the two vectors of lanes start with a and b. */
public final class Xorshift128PlusVector extends LaneKernel {
    public Xorshift128PlusVector(Xorshift128Plus definition) {
        super(definition);
    }

    @Override
    void walk(long[] state, long[] polynomials, long[] lanes, long[] out, int at) {
        long s0 = state[0];
        long s1 = state[1];
        LongVector a0 = LongVector.zero(LONGS);
        LongVector a1 = a0;
        LongVector b0 = a0;
        LongVector b1 = a0;
        for (int w = 0; w < 2; w++) {
            LongVector aTerms = LongVector.fromArray(LONGS, polynomials, w * LANES);
            LongVector bTerms = LongVector.fromArray(LONGS, polynomials, w * LANES + WIDTH);
            for (int bit = 0; bit < Long.SIZE; bit++) {
                VectorMask<Long> aPicks = aTerms.lt(0);
                VectorMask<Long> bPicks = bTerms.lt(0);
                aTerms = aTerms.add(aTerms);
                bTerms = bTerms.add(bTerms);
                a0 = a0.lanewise(XOR, s0, aPicks);
                a1 = a1.lanewise(XOR, s1, aPicks);
                b0 = b0.lanewise(XOR, s0, bPicks);
                b1 = b1.lanewise(XOR, s1, bPicks);
                long next = Xorshift128Plus.next(s0, s1);
                s0 = s1;
                s1 = next;
                out[at + w * Long.SIZE + bit] = s0 + s1;
            }
        }
        a0.intoArray(lanes, 0);
        b0.intoArray(lanes, WIDTH);
        a1.intoArray(lanes, LANES);
        b1.intoArray(lanes, LANES + WIDTH);
    }

    @Override
    void step(long[] lanes, long[] slab, int steps) {
        LongVector a0 = LongVector.fromArray(LONGS, lanes, 0);
        LongVector b0 = LongVector.fromArray(LONGS, lanes, WIDTH);
        LongVector a1 = LongVector.fromArray(LONGS, lanes, LANES);
        LongVector b1 = LongVector.fromArray(LONGS, lanes, LANES + WIDTH);
        for (int i = 0; i < steps * WIDTH; i += WIDTH) {
            LongVector a = a0.lanewise(XOR, a0.lanewise(LSHL, 23));
            LongVector b = b0.lanewise(XOR, b0.lanewise(LSHL, 23));
            a0 = a1;
            b0 = b1;
            a1 = a.lanewise(XOR, a.lanewise(LSHR, 17)).lanewise(XOR, a1).lanewise(XOR, a1.lanewise(LSHR, 26));
            b1 = b.lanewise(XOR, b.lanewise(LSHR, 17)).lanewise(XOR, b1).lanewise(XOR, b1.lanewise(LSHR, 26));
            a0.add(a1).intoArray(slab, i);
            b0.add(b1).intoArray(slab, HALF_SLAB + i);
        }
        a0.intoArray(lanes, 0);
        b0.intoArray(lanes, WIDTH);
        a1.intoArray(lanes, LANES);
        b1.intoArray(lanes, LANES + WIDTH);
    }
}
