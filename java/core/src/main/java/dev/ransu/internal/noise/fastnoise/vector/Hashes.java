package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.fastnoise.Lattice.MULTIPLIER;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.LANES;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.noise.fastnoise.Gradients;
import dev.ransu.internal.noise.fastnoise.Lattice;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** What {@link Lattice} draws at corners. Each key comes in two parts, which spares a pass to combine them. */
final class Hashes {
    /** A 24th of a turn, for each two places in {@link Gradients#IN_2D}. */
    private static final int PHASE_STEP = (int) ((1L << 32) / 48);

    private static final IntVector X_LOW = magnitudes(0, 0);
    private static final IntVector X_HIGH = LANES < 8 ? magnitudes(0, LANES) : X_LOW;
    private static final IntVector Y_LOW = magnitudes(1, 0);
    private static final IntVector Y_HIGH = LANES < 8 ? magnitudes(1, LANES) : Y_LOW;

    private static final IntVector X_CODES = codes(0);
    private static final IntVector Y_CODES = codes(1);
    private static final IntVector Z_CODES = codes(2);

    private Hashes() {}

    static void hash(int[] keys, int[] more, int[] out, int count) {
        for (int i = 0; i < count; i += LANES) {
            IntVector.fromArray(INTS, keys, i)
                    .lanewise(XOR, IntVector.fromArray(INTS, more, i))
                    .mul(MULTIPLIER)
                    .intoArray(out, i);
        }
    }

    static void values(int[] keys, int[] more, float[] out, int count) {
        for (int i = 0; i < count; i += LANES) {
            IntVector hash = IntVector.fromArray(INTS, keys, i)
                    .lanewise(XOR, IntVector.fromArray(INTS, more, i))
                    .mul(MULTIPLIER);
            IntVector square = hash.mul(hash);
            ((FloatVector) square.lanewise(XOR, square.lanewise(LSHL, 19)).convertShape(I2F, FLOATS, 0))
                    .mul(0x1p-31f)
                    .intoArray(out, i);
        }
    }

    /**
     * Finds the heights of ramps. Gathers are slow, so it computes the gradients from the pattern of their tables.
     *
     * @param isMixed whether a hash's high bits are folded into it first, as in a noise but not in a warp
     */
    static void ramps(
            int dimensions, int[] keys, int[] more, boolean isMixed, float[][] offsets, float[] out, int count) {
        if (dimensions == 2) {
            ramps(keys, more, isMixed ? -1 : 0, offsets[0], offsets[1], out, count);
        } else {
            ramps(keys, more, isMixed ? -1 : 0, offsets[0], offsets[1], offsets[2], out, count);
        }
    }

    private static void ramps(int[] keys, int[] more, int mix, float[] dx, float[] dy, float[] out, int count) {
        for (int i = 0; i < count; i += LANES) {
            IntVector hash = IntVector.fromArray(INTS, keys, i)
                    .lanewise(XOR, IntVector.fromArray(INTS, more, i))
                    .mul(MULTIPLIER);
            IntVector at = hash.lanewise(XOR, hash.lanewise(ASHR, 15).and(mix)).and(0xfe);
            // The angle as a fraction of a turn, which wraps by itself. The last eight gradients take triple steps.
            IntVector phase = at.max(at.mul(3).sub(478)).add(1).mul(PHASE_STEP);
            IntVector folded = phase.add(phase).abs().lanewise(LSHR, 28);
            IntVector x = folded.selectFrom(X_LOW, X_HIGH).or(phase.and(Integer.MIN_VALUE));
            IntVector y = folded.selectFrom(Y_LOW, Y_HIGH).or(phase.add(1 << 30).and(Integer.MIN_VALUE));
            FloatVector.fromArray(FLOATS, dx, i)
                    .mul(x.reinterpretAsFloats())
                    .add(FloatVector.fromArray(FLOATS, dy, i).mul(y.reinterpretAsFloats()))
                    .intoArray(out, i);
        }
    }

    private static void ramps(
            int[] keys, int[] more, int mix, float[] dx, float[] dy, float[] dz, float[] out, int count) {
        for (int i = 0; i < count; i += LANES) {
            IntVector hash = IntVector.fromArray(INTS, keys, i)
                    .lanewise(XOR, IntVector.fromArray(INTS, more, i))
                    .mul(MULTIPLIER);
            IntVector twice = hash.lanewise(XOR, hash.lanewise(ASHR, 15).and(mix))
                    .lanewise(LSHR, 1)
                    .and(0x7e);
            // Twice the gradient's number modulo 12, except that the last four become 12 to 15.
            IntVector place =
                    twice.sub(twice.mul(43).lanewise(LSHR, 10).mul(24)).max(twice.sub(96));
            FloatVector x = (FloatVector)
                    X_CODES.lanewise(LSHL, place).lanewise(ASHR, 30).convertShape(I2F, FLOATS, 0);
            FloatVector y = (FloatVector)
                    Y_CODES.lanewise(LSHL, place).lanewise(ASHR, 30).convertShape(I2F, FLOATS, 0);
            FloatVector z = (FloatVector)
                    Z_CODES.lanewise(LSHL, place).lanewise(ASHR, 30).convertShape(I2F, FLOATS, 0);
            FloatVector.fromArray(FLOATS, dx, i)
                    .mul(x)
                    .add(FloatVector.fromArray(FLOATS, dy, i).mul(y))
                    .add(FloatVector.fromArray(FLOATS, dz, i).mul(z))
                    .intoArray(out, i);
        }
    }

    /** One component of the six gradients in the first quadrant, by the eighth of it that they lie in. */
    private static IntVector magnitudes(int axis, int from) {
        int[] bits = new int[LANES];
        Arrays.setAll(bits, i -> Float.floatToRawIntBits(Gradients.IN_2D[2 * ((6 * ((from + i) % 8) + 3) / 8) + axis]));
        return IntVector.fromArray(INTS, bits, 0);
    }

    /** One component of the last 16 gradients in space, in two bits each from the top down. */
    private static IntVector codes(int axis) {
        int bits = 0;
        for (int i = 48; i < 64; i++) {
            bits = (bits << 2) | ((int) Gradients.IN_3D[4 * i + axis] & 3);
        }
        return IntVector.broadcast(INTS, bits);
    }
}
