package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.ROL;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.engine.Xoroshiro128;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;

/** {@link Xoroshiro128} on the Vector API. The variables of the two vectors of lanes start with a and b. */
public final class Xoroshiro128Vector extends LaneKernel {
    private final Xoroshiro128.Parameters parameters;

    public Xoroshiro128Vector(Xoroshiro128 definition) {
        super(definition);
        parameters = definition.parameters();
    }

    /** Sharing this loop with xorshift128+ would take a second pass, which costs a long fill 8%. */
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
                out[at + w * Long.SIZE + bit] = parameters.word(s0, s1);
                long both = s0 ^ s1;
                s0 = parameters.nextS0(s0, both);
                s1 = parameters.nextS1(both);
            }
        }
        a0.intoArray(lanes, 0);
        b0.intoArray(lanes, WIDTH);
        a1.intoArray(lanes, LANES);
        b1.intoArray(lanes, LANES + WIDTH);
    }

    @Override
    void step(long[] lanes, long[] slab, int steps) {
        boolean plusPlus = parameters.plusPlus();
        int first = parameters.a();
        int shift = parameters.b();
        int second = parameters.c();
        LongVector a0 = LongVector.fromArray(LONGS, lanes, 0);
        LongVector b0 = LongVector.fromArray(LONGS, lanes, WIDTH);
        LongVector a1 = LongVector.fromArray(LONGS, lanes, LANES);
        LongVector b1 = LongVector.fromArray(LONGS, lanes, LANES + WIDTH);
        for (int i = 0; i < steps * WIDTH; i += WIDTH) {
            if (plusPlus) {
                a0.add(a1).lanewise(ROL, 17).add(a0).intoArray(slab, i);
                b0.add(b1).lanewise(ROL, 17).add(b0).intoArray(slab, HALF_SLAB + i);
            } else {
                a0.intoArray(slab, i);
                b0.intoArray(slab, HALF_SLAB + i);
            }
            LongVector a = a0.lanewise(XOR, a1);
            LongVector b = b0.lanewise(XOR, b1);
            a0 = a0.lanewise(ROL, first).lanewise(XOR, a).lanewise(XOR, a.lanewise(LSHL, shift));
            b0 = b0.lanewise(ROL, first).lanewise(XOR, b).lanewise(XOR, b.lanewise(LSHL, shift));
            a1 = a.lanewise(ROL, second);
            b1 = b.lanewise(ROL, second);
        }
        a0.intoArray(lanes, 0);
        b0.intoArray(lanes, WIDTH);
        a1.intoArray(lanes, LANES);
        b1.intoArray(lanes, LANES + WIDTH);
    }
}
