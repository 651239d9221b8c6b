package dev.ransu.internal.engine;

import dev.ransu.Backend;
import dev.ransu.internal.fill.Filler;
import dev.ransu.internal.fill.Filler32;
import dev.ransu.internal.fill.NativeFiller;
import java.math.BigInteger;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** PCG32, XSH RR (O'Neill, 2014). State: the congruential state, and its odd increment. */
public final class Pcg32 extends Engine {
    static final long MULTIPLIER = 6364136223846793005L;

    public Pcg32() {
        super("pcg32", 32, 64, 2);
    }

    static void generate(long[] state, int[] out, int at, int count) {
        long x = state[0];
        long increment = state[1];
        for (int i = at; i < at + count; i++) {
            out[i] = Integer.rotateRight((int) ((x ^ x >>> 18) >>> 27), (int) (x >>> 59));
            x = x * MULTIPLIER + increment;
        }
        state[0] = x;
    }

    @Override
    public String period() {
        return "2^64";
    }

    @Override
    public String weaknesses() {
        return "Streams that differ only in their increment can be related. Too little state for many long streams.";
    }

    @Override
    public long[] ofKey(long[] key) {
        long[] words = wide("key", key, 2);
        long increment = words[1] << 1 | 1;
        return new long[] {(words[0] + increment) * MULTIPLIER + increment, increment};
    }

    @Override
    public long[] ofHash(LongSupplier hash) {
        return ofKey(new long[] {hash.getAsLong(), hash.getAsLong()});
    }

    @Override
    @Nullable
    String problem(long[] state) {
        return (state[1] & 1) == 0 ? "needs an odd increment" : null;
    }

    @Override
    void jump(long[] state, BigInteger words) {
        AffineMap step = new AffineMap(
                BigInteger.valueOf(MULTIPLIER), AffineMap.unsigned(state[1]), BigInteger.ONE.shiftLeft(64));
        state[0] = step.repeated(words).apply(AffineMap.unsigned(state[0])).longValue();
    }

    @Override
    Filler newFiller(Backend backend) {
        return switch (backend) {
            case SCALAR -> Filler32.scalar(Pcg32::generate);
            case VECTOR -> Filler32.vector(Pcg32Vector::generate);
            case NATIVE -> new NativeFiller("ransu_pcg32_fill", 32);
        };
    }
}
