package dev.ransu.internal.noise;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.VectorGradients.FLIP;
import static dev.ransu.internal.noise.VectorGradients.X2_HIGH;
import static dev.ransu.internal.noise.VectorGradients.X2_LOW;
import static dev.ransu.internal.noise.VectorGradients.X3_HIGH;
import static dev.ransu.internal.noise.VectorGradients.X3_LOW;
import static dev.ransu.internal.noise.VectorGradients.Y2_HIGH;
import static dev.ransu.internal.noise.VectorGradients.Y2_LOW;
import static dev.ransu.internal.noise.VectorGradients.Y3_HIGH;
import static dev.ransu.internal.noise.VectorGradients.Y3_LOW;
import static dev.ransu.internal.noise.VectorGradients.Z3_HIGH;
import static dev.ransu.internal.noise.VectorGradients.Z3_LOW;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/**
 * Sums the corners of each point's simplex, given its fractions and its cell's picks. These hold the gradient of corner c
 * in the four bits from 4 * c, where bit a of c tells the corner's side along axis a.
 *
 * <p>The corners are written out, as C2 would neither unroll a loop over them nor inline a method. The room within a
 * corner's radius is clamped as an int, which orders alike and whose maximum has no NaN to care for.
 */
final class VectorCorners {
    private static final float G2 = SimplexNoise.UNSKEW_2D;
    private static final float G3 = SimplexNoise.UNSKEW_3D;

    private VectorCorners() {}

    static void sum(
            int dimensions, float[] us, float[] vs, float[] ws, int[] picks, float[] out, int start, int count) {
        if (dimensions == 2) {
            sumTriangles(us, vs, picks, out, start, count);
        } else {
            sumTetrahedra(us, vs, ws, picks, out, start, count);
        }
    }

    private static void sumTriangles(float[] us, float[] vs, int[] picks, float[] out, int start, int count) {
        FloatVector radius = FloatVector.broadcast(FLOATS, SimplexNoise.RADIUS);
        FloatVector stayed = FloatVector.broadcast(FLOATS, G2);
        FloatVector stepped = FloatVector.broadcast(FLOATS, G2 - 1);
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector u = FloatVector.fromArray(FLOATS, us, i);
            FloatVector v = FloatVector.fromArray(FLOATS, vs, i);
            IntVector all = IntVector.fromArray(INTS, picks, i);
            VectorMask<Float> yFirst = u.lt(v);
            FloatVector back = u.add(v).mul(G2);
            u = u.sub(back);
            v = v.sub(back);

            FloatVector x = u;
            FloatVector y = v;
            IntVector pick = all;
            IntVector flip = pick.lanewise(LSHL, Lattice.GRADIENT_SHIFT).and(FLIP);
            FloatVector gx =
                    pick.selectFrom(X2_LOW, X2_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            FloatVector gy =
                    pick.selectFrom(Y2_LOW, Y2_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            FloatVector room = radius.sub(x.mul(x)).sub(y.mul(y));
            room = room.reinterpretAsInts().max(0).reinterpretAsFloats();
            room = room.mul(room);
            FloatVector sum = room.mul(room).mul(gx.mul(x).add(gy.mul(y)));

            x = u.add(stepped.blend(stayed, yFirst));
            y = v.add(stayed.blend(stepped, yFirst));
            pick = all.lanewise(LSHR, 4).blend(all.lanewise(LSHR, 4 * 2), yFirst.cast(INTS));
            flip = pick.lanewise(LSHL, Lattice.GRADIENT_SHIFT).and(FLIP);
            gx = pick.selectFrom(X2_LOW, X2_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gy = pick.selectFrom(Y2_LOW, Y2_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            room = radius.sub(x.mul(x)).sub(y.mul(y));
            room = room.reinterpretAsInts().max(0).reinterpretAsFloats();
            room = room.mul(room);
            sum = sum.add(room.mul(room).mul(gx.mul(x).add(gy.mul(y))));

            x = u.add(2 * G2 - 1);
            y = v.add(2 * G2 - 1);
            pick = all.lanewise(LSHR, 4 * 3);
            flip = pick.lanewise(LSHL, Lattice.GRADIENT_SHIFT).and(FLIP);
            gx = pick.selectFrom(X2_LOW, X2_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gy = pick.selectFrom(Y2_LOW, Y2_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            room = radius.sub(x.mul(x)).sub(y.mul(y));
            room = room.reinterpretAsInts().max(0).reinterpretAsFloats();
            room = room.mul(room);
            sum = sum.add(room.mul(room).mul(gx.mul(x).add(gy.mul(y))));

            sum.mul(SimplexNoise.SCALE_2D).intoArray(out, start + i);
        }
    }

    private static void sumTetrahedra(
            float[] us, float[] vs, float[] ws, int[] picks, float[] out, int start, int count) {
        FloatVector radius = FloatVector.broadcast(FLOATS, SimplexNoise.RADIUS);
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector u = FloatVector.fromArray(FLOATS, us, i);
            FloatVector v = FloatVector.fromArray(FLOATS, vs, i);
            FloatVector w = FloatVector.fromArray(FLOATS, ws, i);
            IntVector all = IntVector.fromArray(INTS, picks, i);
            VectorMask<Float> yBeforeX = u.lt(v);
            VectorMask<Float> zBeforeX = u.lt(w);
            VectorMask<Float> zBeforeY = v.lt(w);
            FloatVector back = u.add(v).add(w).mul(G3);
            u = u.sub(back);
            v = v.sub(back);
            w = w.sub(back);

            FloatVector x = u;
            FloatVector y = v;
            FloatVector z = w;
            IntVector pick = all;
            IntVector flip = pick.lanewise(LSHL, Lattice.GRADIENT_SHIFT).and(FLIP);
            FloatVector gx =
                    pick.selectFrom(X3_LOW, X3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            FloatVector gy =
                    pick.selectFrom(Y3_LOW, Y3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            FloatVector gz =
                    pick.selectFrom(Z3_LOW, Z3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            FloatVector room = radius.sub(x.mul(x)).sub(y.mul(y)).sub(z.mul(z));
            room = room.reinterpretAsInts().max(0).reinterpretAsFloats();
            room = room.mul(room);
            FloatVector sum = room.mul(room).mul(gx.mul(x).add(gy.mul(y)).add(gz.mul(z)));

            FloatVector stayed = FloatVector.broadcast(FLOATS, G3);
            FloatVector stepped = FloatVector.broadcast(FLOATS, G3 - 1);
            VectorMask<Float> yFirst = yBeforeX.andNot(zBeforeY);
            VectorMask<Float> zFirst = zBeforeX.and(zBeforeY);
            x = u.add(stepped.blend(stayed, yFirst.or(zFirst)));
            y = v.add(stayed.blend(stepped, yFirst));
            z = w.add(stayed.blend(stepped, zFirst));
            pick = all.lanewise(
                    LSHR,
                    IntVector.broadcast(INTS, 4).blend(4 * 2, yFirst.cast(INTS)).blend(4 * 4, zFirst.cast(INTS)));
            flip = pick.lanewise(LSHL, Lattice.GRADIENT_SHIFT).and(FLIP);
            gx = pick.selectFrom(X3_LOW, X3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gy = pick.selectFrom(Y3_LOW, Y3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gz = pick.selectFrom(Z3_LOW, Z3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            room = radius.sub(x.mul(x)).sub(y.mul(y)).sub(z.mul(z));
            room = room.reinterpretAsInts().max(0).reinterpretAsFloats();
            room = room.mul(room);
            sum = sum.add(room.mul(room).mul(gx.mul(x).add(gy.mul(y)).add(gz.mul(z))));

            stayed = FloatVector.broadcast(FLOATS, 2 * G3);
            stepped = FloatVector.broadcast(FLOATS, 2 * G3 - 1);
            VectorMask<Float> xLast = yBeforeX.and(zBeforeX);
            VectorMask<Float> yLast = zBeforeY.andNot(yBeforeX);
            x = u.add(stepped.blend(stayed, xLast));
            y = v.add(stepped.blend(stayed, yLast));
            z = w.add(stayed.blend(stepped, xLast.or(yLast)));
            pick = all.lanewise(
                    LSHR,
                    IntVector.broadcast(INTS, 4 * 3)
                            .blend(4 * 5, yLast.cast(INTS))
                            .blend(4 * 6, xLast.cast(INTS)));
            flip = pick.lanewise(LSHL, Lattice.GRADIENT_SHIFT).and(FLIP);
            gx = pick.selectFrom(X3_LOW, X3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gy = pick.selectFrom(Y3_LOW, Y3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gz = pick.selectFrom(Z3_LOW, Z3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            room = radius.sub(x.mul(x)).sub(y.mul(y)).sub(z.mul(z));
            room = room.reinterpretAsInts().max(0).reinterpretAsFloats();
            room = room.mul(room);
            sum = sum.add(room.mul(room).mul(gx.mul(x).add(gy.mul(y)).add(gz.mul(z))));

            x = u.add(3 * G3 - 1);
            y = v.add(3 * G3 - 1);
            z = w.add(3 * G3 - 1);
            pick = all.lanewise(LSHR, 4 * 7);
            flip = pick.lanewise(LSHL, Lattice.GRADIENT_SHIFT).and(FLIP);
            gx = pick.selectFrom(X3_LOW, X3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gy = pick.selectFrom(Y3_LOW, Y3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gz = pick.selectFrom(Z3_LOW, Z3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            room = radius.sub(x.mul(x)).sub(y.mul(y)).sub(z.mul(z));
            room = room.reinterpretAsInts().max(0).reinterpretAsFloats();
            room = room.mul(room);
            sum = sum.add(room.mul(room).mul(gx.mul(x).add(gy.mul(y)).add(gz.mul(z))));

            sum.mul(SimplexNoise.SCALE_3D).intoArray(out, start + i);
        }
    }
}
