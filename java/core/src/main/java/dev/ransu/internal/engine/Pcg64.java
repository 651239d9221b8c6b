package dev.ransu.internal.engine;

import java.math.BigInteger;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * PCG64 in NumPy's two forms: a 128-bit congruential generator with the XSL RR output function, or with a 64-bit
 * multiplier and O'Neill's later DXSM. The state is the generator's value and its odd increment, each as two longs,
 * high half first.
 *
 * <p>M. E. O'Neill, "PCG: A family of simple fast space-efficient statistically good algorithms for random number
 * generation", technical report HMC-CS-2014-0905, Harvey Mudd College, 2014.
 */
public final class Pcg64 extends Engine implements Generator64 {
    private static final long MULTIPLIER_HIGH = 0x2360ed051fc65da4L;
    private static final long MULTIPLIER_LOW = 0x4385df649fccf645L;
    private static final long DXSM_MULTIPLIER = 0xda942042e4dd58b5L;

    /** States a power of two apart share their low bits, which relates their streams, so jumps are scaled by this. */
    private static final double GOLDEN_RATIO = 0x1.9e3779b97f4a7p0;

    private final boolean dxsm;

    private Pcg64(String id, boolean dxsm) {
        super(id, 64, 128, 4);
        this.dxsm = dxsm;
    }

    public static Engine xslRr() {
        return new Pcg64("pcg64", false);
    }

    public static Engine dxsm() {
        return new Pcg64("pcg64-dxsm", true);
    }

    @Override
    public long nextWord(long[] state) {
        long high = state[0];
        long low = state[1];
        long multiplier = dxsm ? DXSM_MULTIPLIER : MULTIPLIER_LOW;
        state[0] = nextHigh(high, low, multiplier, (dxsm ? 0 : low * MULTIPLIER_HIGH) + state[2], state[3]);
        state[1] = low * multiplier + state[3];
        return dxsm ? dxsm(high, low) : xslRr(state[0], state[1]);
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        if (dxsm) {
            generateDxsm(state, out, at, count);
        } else {
            generateXslRr(state, out, at, count);
        }
    }

    private static void generateXslRr(long[] state, long[] out, int at, int count) {
        long high = state[0];
        long low = state[1];
        long incrementHigh = state[2];
        long incrementLow = state[3];
        for (int i = at; i < at + count; i++) {
            high = nextHigh(high, low, MULTIPLIER_LOW, low * MULTIPLIER_HIGH + incrementHigh, incrementLow);
            low = low * MULTIPLIER_LOW + incrementLow;
            out[i] = xslRr(high, low);
        }
        state[0] = high;
        state[1] = low;
    }

    private static void generateDxsm(long[] state, long[] out, int at, int count) {
        long high = state[0];
        long low = state[1];
        long incrementHigh = state[2];
        long incrementLow = state[3];
        for (int i = at; i < at + count; i++) {
            out[i] = dxsm(high, low);
            high = nextHigh(high, low, DXSM_MULTIPLIER, incrementHigh, incrementLow);
            low = low * DXSM_MULTIPLIER + incrementLow;
        }
        state[0] = high;
        state[1] = low;
    }

    private static long xslRr(long high, long low) {
        return Long.rotateRight(high ^ low, (int) (high >>> 58));
    }

    private static long dxsm(long high, long low) {
        long mixed = (high ^ high >>> 32) * DXSM_MULTIPLIER;
        return (mixed ^ mixed >>> 48) * (low | 1);
    }

    /** The high half of x * multiplier + addend, all unsigned. The carry is random, so a branch would be mispredicted. */
    private static long nextHigh(long high, long low, long multiplier, long addendHigh, long addendLow) {
        long product = low * multiplier;
        long carry = ((product & addendLow) | ((product | addendLow) & ~(product + addendLow))) >>> 63;
        return high * multiplier + (addendHigh + Math.unsignedMultiplyHigh(low, multiplier) + carry);
    }

    @Override
    public double jumpDistance() {
        return GOLDEN_RATIO * super.jumpDistance();
    }

    @Override
    public double leapDistance() {
        return GOLDEN_RATIO * super.leapDistance();
    }

    @Override
    public String weaknesses() {
        return dxsm
                ? super.weaknesses()
                : "Streams whose states share their low bits are related, which matters with millions of streams.";
    }

    @Override
    public long[] ofHash(LongSupplier hash) {
        return new long[] {hash.getAsLong(), hash.getAsLong(), hash.getAsLong(), hash.getAsLong() | 1};
    }

    @Override
    @Nullable
    String problem(long[] state) {
        return (state[3] & 1) == 0 ? "needs an odd increment" : null;
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        AffineMap step = new AffineMap(
                dxsm ? AffineMap.unsigned(DXSM_MULTIPLIER) : AffineMap.unsigned(MULTIPLIER_HIGH, MULTIPLIER_LOW),
                AffineMap.unsigned(state[2], state[3]),
                BigInteger.ONE.shiftLeft(128));
        BigInteger x = step.repeated(words).apply(AffineMap.unsigned(state[0], state[1]));
        state[0] = x.shiftRight(64).longValue();
        state[1] = x.longValue();
    }
}
