package dev.ransu.internal.noise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.vector.VectorGradients.FLIP;
import static dev.ransu.internal.noise.vector.VectorGradients.X2_HIGH;
import static dev.ransu.internal.noise.vector.VectorGradients.X2_LOW;
import static dev.ransu.internal.noise.vector.VectorGradients.X3_HIGH;
import static dev.ransu.internal.noise.vector.VectorGradients.X3_LOW;
import static dev.ransu.internal.noise.vector.VectorGradients.Y2_HIGH;
import static dev.ransu.internal.noise.vector.VectorGradients.Y2_LOW;
import static dev.ransu.internal.noise.vector.VectorGradients.Y3_HIGH;
import static dev.ransu.internal.noise.vector.VectorGradients.Y3_LOW;
import static dev.ransu.internal.noise.vector.VectorGradients.Z3_HIGH;
import static dev.ransu.internal.noise.vector.VectorGradients.Z3_LOW;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.noise.LatticeHash;
import dev.ransu.internal.noise.SimplexNoise;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/**
 * Sums the contributions of the corners of each point's simplex, given the point's fractions and its cell's packed
 * gradient indices. Corner c has its index in bits 4c to 4c + 3, and bit a of c is the corner's side along axis a.
 *
 * <p>The corners are written out, because C2 would neither unroll a loop over them nor inline a method. The falloff is
 * clamped at 0 with an integer max, which needs no handling of NaN: a negative float's bits are a negative int.
 */
final class VectorSimplexCorners {
    private static final float G2 = SimplexNoise.UNSKEW_2D;
    private static final float G3 = SimplexNoise.UNSKEW_3D;

    private VectorSimplexCorners() {}

    static void sum(
            int dimensions, float[] us, float[] vs, float[] ws, int[] indices, float[] out, int start, int count) {
        if (dimensions == 2) {
            sumTriangles(us, vs, indices, out, start, count);
        } else {
            sumTetrahedra(us, vs, ws, indices, out, start, count);
        }
    }

    private static void sumTriangles(float[] us, float[] vs, int[] indices, float[] out, int start, int count) {
        FloatVector radiusSquared = FloatVector.broadcast(FLOATS, SimplexNoise.RADIUS_SQUARED);
        FloatVector stayed = FloatVector.broadcast(FLOATS, G2);
        FloatVector stepped = FloatVector.broadcast(FLOATS, G2 - 1);
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector u = FloatVector.fromArray(FLOATS, us, i);
            FloatVector v = FloatVector.fromArray(FLOATS, vs, i);
            IntVector packed = IntVector.fromArray(INTS, indices, i);
            VectorMask<Float> yFirst = u.lt(v);
            FloatVector back = u.add(v).mul(G2);
            u = u.sub(back);
            v = v.sub(back);

            FloatVector x = u;
            FloatVector y = v;
            IntVector index = packed;
            IntVector flip = index.lanewise(LSHL, LatticeHash.GRADIENT_SHIFT).and(FLIP);
            FloatVector gx =
                    index.selectFrom(X2_LOW, X2_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            FloatVector gy =
                    index.selectFrom(Y2_LOW, Y2_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            FloatVector falloff = radiusSquared.sub(x.mul(x)).sub(y.mul(y));
            falloff = falloff.reinterpretAsInts().max(0).reinterpretAsFloats();
            falloff = falloff.mul(falloff);
            FloatVector sum = falloff.mul(falloff).mul(gx.mul(x).add(gy.mul(y)));

            x = u.add(stepped.blend(stayed, yFirst));
            y = v.add(stayed.blend(stepped, yFirst));
            index = packed.lanewise(LSHR, 4).blend(packed.lanewise(LSHR, 4 * 2), yFirst.cast(INTS));
            flip = index.lanewise(LSHL, LatticeHash.GRADIENT_SHIFT).and(FLIP);
            gx = index.selectFrom(X2_LOW, X2_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gy = index.selectFrom(Y2_LOW, Y2_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            falloff = radiusSquared.sub(x.mul(x)).sub(y.mul(y));
            falloff = falloff.reinterpretAsInts().max(0).reinterpretAsFloats();
            falloff = falloff.mul(falloff);
            sum = sum.add(falloff.mul(falloff).mul(gx.mul(x).add(gy.mul(y))));

            x = u.add(2 * G2 - 1);
            y = v.add(2 * G2 - 1);
            index = packed.lanewise(LSHR, 4 * 3);
            flip = index.lanewise(LSHL, LatticeHash.GRADIENT_SHIFT).and(FLIP);
            gx = index.selectFrom(X2_LOW, X2_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gy = index.selectFrom(Y2_LOW, Y2_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            falloff = radiusSquared.sub(x.mul(x)).sub(y.mul(y));
            falloff = falloff.reinterpretAsInts().max(0).reinterpretAsFloats();
            falloff = falloff.mul(falloff);
            sum = sum.add(falloff.mul(falloff).mul(gx.mul(x).add(gy.mul(y))));

            sum.mul(SimplexNoise.SCALE_2D).intoArray(out, start + i);
        }
    }

    private static void sumTetrahedra(
            float[] us, float[] vs, float[] ws, int[] indices, float[] out, int start, int count) {
        FloatVector radiusSquared = FloatVector.broadcast(FLOATS, SimplexNoise.RADIUS_SQUARED);
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector u = FloatVector.fromArray(FLOATS, us, i);
            FloatVector v = FloatVector.fromArray(FLOATS, vs, i);
            FloatVector w = FloatVector.fromArray(FLOATS, ws, i);
            IntVector packed = IntVector.fromArray(INTS, indices, i);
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
            IntVector index = packed;
            IntVector flip = index.lanewise(LSHL, LatticeHash.GRADIENT_SHIFT).and(FLIP);
            FloatVector gx =
                    index.selectFrom(X3_LOW, X3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            FloatVector gy =
                    index.selectFrom(Y3_LOW, Y3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            FloatVector gz =
                    index.selectFrom(Z3_LOW, Z3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            FloatVector falloff = radiusSquared.sub(x.mul(x)).sub(y.mul(y)).sub(z.mul(z));
            falloff = falloff.reinterpretAsInts().max(0).reinterpretAsFloats();
            falloff = falloff.mul(falloff);
            FloatVector sum = falloff.mul(falloff).mul(gx.mul(x).add(gy.mul(y)).add(gz.mul(z)));

            FloatVector stayed = FloatVector.broadcast(FLOATS, G3);
            FloatVector stepped = FloatVector.broadcast(FLOATS, G3 - 1);
            VectorMask<Float> yFirst = yBeforeX.andNot(zBeforeY);
            VectorMask<Float> zFirst = zBeforeX.and(zBeforeY);
            x = u.add(stepped.blend(stayed, yFirst.or(zFirst)));
            y = v.add(stayed.blend(stepped, yFirst));
            z = w.add(stayed.blend(stepped, zFirst));
            index = packed.lanewise(
                    LSHR,
                    IntVector.broadcast(INTS, 4).blend(4 * 2, yFirst.cast(INTS)).blend(4 * 4, zFirst.cast(INTS)));
            flip = index.lanewise(LSHL, LatticeHash.GRADIENT_SHIFT).and(FLIP);
            gx = index.selectFrom(X3_LOW, X3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gy = index.selectFrom(Y3_LOW, Y3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gz = index.selectFrom(Z3_LOW, Z3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            falloff = radiusSquared.sub(x.mul(x)).sub(y.mul(y)).sub(z.mul(z));
            falloff = falloff.reinterpretAsInts().max(0).reinterpretAsFloats();
            falloff = falloff.mul(falloff);
            sum = sum.add(falloff.mul(falloff).mul(gx.mul(x).add(gy.mul(y)).add(gz.mul(z))));

            stayed = FloatVector.broadcast(FLOATS, 2 * G3);
            stepped = FloatVector.broadcast(FLOATS, 2 * G3 - 1);
            VectorMask<Float> xLast = yBeforeX.and(zBeforeX);
            VectorMask<Float> yLast = zBeforeY.andNot(yBeforeX);
            x = u.add(stepped.blend(stayed, xLast));
            y = v.add(stepped.blend(stayed, yLast));
            z = w.add(stayed.blend(stepped, xLast.or(yLast)));
            index = packed.lanewise(
                    LSHR,
                    IntVector.broadcast(INTS, 4 * 3)
                            .blend(4 * 5, yLast.cast(INTS))
                            .blend(4 * 6, xLast.cast(INTS)));
            flip = index.lanewise(LSHL, LatticeHash.GRADIENT_SHIFT).and(FLIP);
            gx = index.selectFrom(X3_LOW, X3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gy = index.selectFrom(Y3_LOW, Y3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gz = index.selectFrom(Z3_LOW, Z3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            falloff = radiusSquared.sub(x.mul(x)).sub(y.mul(y)).sub(z.mul(z));
            falloff = falloff.reinterpretAsInts().max(0).reinterpretAsFloats();
            falloff = falloff.mul(falloff);
            sum = sum.add(falloff.mul(falloff).mul(gx.mul(x).add(gy.mul(y)).add(gz.mul(z))));

            x = u.add(3 * G3 - 1);
            y = v.add(3 * G3 - 1);
            z = w.add(3 * G3 - 1);
            index = packed.lanewise(LSHR, 4 * 7);
            flip = index.lanewise(LSHL, LatticeHash.GRADIENT_SHIFT).and(FLIP);
            gx = index.selectFrom(X3_LOW, X3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gy = index.selectFrom(Y3_LOW, Y3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            gz = index.selectFrom(Z3_LOW, Z3_HIGH).lanewise(XOR, flip).reinterpretAsFloats();
            falloff = radiusSquared.sub(x.mul(x)).sub(y.mul(y)).sub(z.mul(z));
            falloff = falloff.reinterpretAsInts().max(0).reinterpretAsFloats();
            falloff = falloff.mul(falloff);
            sum = sum.add(falloff.mul(falloff).mul(gx.mul(x).add(gy.mul(y)).add(gz.mul(z))));

            sum.mul(SimplexNoise.SCALE_3D).intoArray(out, start + i);
        }
    }
}
