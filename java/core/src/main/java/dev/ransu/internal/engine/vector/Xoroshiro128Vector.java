package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.ROL;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.engine.Xoroshiro128;
import jdk.incubator.vector.LongVector;

/** {@link Xoroshiro128} on the Vector API. The variables of the two vectors of lanes start with a and b. */
public final class Xoroshiro128Vector extends TwoWordLaneKernel {
    private final Xoroshiro128.Parameters parameters;

    public Xoroshiro128Vector(Xoroshiro128 definition) {
        super(definition);
        parameters = definition.parameters();
    }

    @Override
    void trace(long[] state, long[] states, long[] out, int at) {
        long s0 = state[0];
        long s1 = state[1];
        for (int i = 0; i < WALK; i++) {
            states[2 * i] = s0;
            states[2 * i + 1] = s1;
            out[at + i] = parameters.word(s0, s1);
            long both = s0 ^ s1;
            s0 = parameters.nextS0(s0, both);
            s1 = parameters.nextS1(both);
        }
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
