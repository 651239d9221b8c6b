package dev.ransu.internal.engine.vector;

import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.ROL;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.engine.Xoshiro256;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;

/** {@link Xoshiro256} on the Vector API. The variables of the two vectors of lanes start with a and b. */
public final class Xoshiro256Vector extends LaneKernel {
    private final boolean starStar;

    public Xoshiro256Vector(Xoshiro256 definition) {
        super(definition);
        this.starStar = definition.isStarStar();
    }

    @Override
    void walk(long[] state, long[] polynomials, long[] lanes, long[] out, int at) {
        long s0 = state[0];
        long s1 = state[1];
        long s2 = state[2];
        long s3 = state[3];
        LongVector a0 = LongVector.zero(LONGS);
        LongVector b0 = a0;
        LongVector a1 = a0;
        LongVector b1 = a0;
        LongVector a2 = a0;
        LongVector b2 = a0;
        LongVector a3 = a0;
        LongVector b3 = a0;
        for (int w = 0; w < 4; w++) {
            LongVector aTerms = LongVector.fromArray(LONGS, polynomials, w * LANES);
            LongVector bTerms = LongVector.fromArray(LONGS, polynomials, w * LANES + WIDTH);
            for (int bit = 0; bit < Long.SIZE; bit++) {
                VectorMask<Long> aPicks = aTerms.lt(0);
                VectorMask<Long> bPicks = bTerms.lt(0);
                aTerms = aTerms.add(aTerms);
                bTerms = bTerms.add(bTerms);
                a0 = a0.lanewise(XOR, s0, aPicks);
                b0 = b0.lanewise(XOR, s0, bPicks);
                a1 = a1.lanewise(XOR, s1, aPicks);
                b1 = b1.lanewise(XOR, s1, bPicks);
                a2 = a2.lanewise(XOR, s2, aPicks);
                b2 = b2.lanewise(XOR, s2, bPicks);
                a3 = a3.lanewise(XOR, s3, aPicks);
                b3 = b3.lanewise(XOR, s3, bPicks);
                out[at + w * Long.SIZE + bit] = Xoshiro256.scramble(starStar, s0, s1, s3);
                long t = s1 << 17;
                s2 ^= s0;
                s3 ^= s1;
                s1 ^= s2;
                s0 ^= s3;
                s2 ^= t;
                s3 = Long.rotateLeft(s3, 45);
            }
        }
        a0.intoArray(lanes, 0);
        b0.intoArray(lanes, WIDTH);
        a1.intoArray(lanes, LANES);
        b1.intoArray(lanes, LANES + WIDTH);
        a2.intoArray(lanes, 2 * LANES);
        b2.intoArray(lanes, 2 * LANES + WIDTH);
        a3.intoArray(lanes, 3 * LANES);
        b3.intoArray(lanes, 3 * LANES + WIDTH);
    }

    @Override
    void step(long[] lanes, long[] slab, int steps) {
        LongVector a0 = LongVector.fromArray(LONGS, lanes, 0);
        LongVector b0 = LongVector.fromArray(LONGS, lanes, WIDTH);
        LongVector a1 = LongVector.fromArray(LONGS, lanes, LANES);
        LongVector b1 = LongVector.fromArray(LONGS, lanes, LANES + WIDTH);
        LongVector a2 = LongVector.fromArray(LONGS, lanes, 2 * LANES);
        LongVector b2 = LongVector.fromArray(LONGS, lanes, 2 * LANES + WIDTH);
        LongVector a3 = LongVector.fromArray(LONGS, lanes, 3 * LANES);
        LongVector b3 = LongVector.fromArray(LONGS, lanes, 3 * LANES + WIDTH);
        // In the loop, a2 and b2 hold the next value of s1 in place of s2. That saves one of the step's five XORs.
        a2 = a2.lanewise(XOR, a0).lanewise(XOR, a1);
        b2 = b2.lanewise(XOR, b0).lanewise(XOR, b1);
        for (int i = 0; i < steps * WIDTH; i += WIDTH) {
            if (starStar) { // multiply by 5 and 9 with shifts and adds, since multiplying vectors of longs is slow
                LongVector aRotated = a1.add(a1.lanewise(LSHL, 2)).lanewise(ROL, 7);
                LongVector bRotated = b1.add(b1.lanewise(LSHL, 2)).lanewise(ROL, 7);
                aRotated.add(aRotated.lanewise(LSHL, 3)).intoArray(slab, i);
                bRotated.add(bRotated.lanewise(LSHL, 3)).intoArray(slab, HALF_SLAB + i);
            } else {
                a0.add(a3).lanewise(ROL, 23).add(a0).intoArray(slab, i);
                b0.add(b3).lanewise(ROL, 23).add(b0).intoArray(slab, HALF_SLAB + i);
            }
            LongVector aChange = a3.lanewise(XOR, a1);
            LongVector aLater = a1.lanewise(LSHL, 17).lanewise(XOR, a0).lanewise(XOR, a3);
            a0 = a0.lanewise(XOR, aChange);
            a1 = a2;
            a2 = aLater;
            a3 = aChange.lanewise(ROL, 45);

            LongVector bChange = b3.lanewise(XOR, b1);
            LongVector bLater = b1.lanewise(LSHL, 17).lanewise(XOR, b0).lanewise(XOR, b3);
            b0 = b0.lanewise(XOR, bChange);
            b1 = b2;
            b2 = bLater;
            b3 = bChange.lanewise(ROL, 45);
        }
        a0.intoArray(lanes, 0);
        b0.intoArray(lanes, WIDTH);
        a1.intoArray(lanes, LANES);
        b1.intoArray(lanes, LANES + WIDTH);
        a2.lanewise(XOR, a0).lanewise(XOR, a1).intoArray(lanes, 2 * LANES);
        b2.lanewise(XOR, b0).lanewise(XOR, b1).intoArray(lanes, 2 * LANES + WIDTH);
        a3.intoArray(lanes, 3 * LANES);
        b3.intoArray(lanes, 3 * LANES + WIDTH);
    }
}
