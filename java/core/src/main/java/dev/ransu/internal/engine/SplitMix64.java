package dev.ransu.internal.engine;

import static dev.ransu.internal.seed.SplitMix.GAMMA;
import static dev.ransu.internal.seed.SplitMix.mix;

import dev.ransu.Backend;
import dev.ransu.internal.fill.Filler;
import dev.ransu.internal.fill.Filler64;
import dev.ransu.internal.fill.NativeFiller;
import java.math.BigInteger;
import java.util.function.LongSupplier;

/** SplitMix64 (Steele, Lea and Flood, 2014), with Stafford's thirteenth mixer. State: the counter. */
public final class SplitMix64 extends Engine {
    public SplitMix64() {
        super("splitmix64", 64, 64, 1);
    }

    static LongSupplier words(long seed) {
        long[] counter = {seed};
        return () -> mix(counter[0] += GAMMA);
    }

    static void generate(long[] state, long[] out, int at, int count) {
        long counter = state[0];
        for (int i = at; i < at + count; i++) {
            counter += GAMMA;
            out[i] = mix(counter);
        }
        state[0] = counter;
    }

    @Override
    public String period() {
        return "2^64";
    }

    @Override
    public String weaknesses() {
        return "Never repeats a word within its period, which a birthday test sees after some 2^32 draws. "
                + "Too little state for many long streams.";
    }

    @Override
    public long[] ofSeed(long seed) {
        return new long[] {seed};
    }

    @Override
    void jump(long[] state, BigInteger words) {
        state[0] += words.longValue() * GAMMA;
    }

    @Override
    public long jumpCost() {
        return 0;
    }

    @Override
    Filler newFiller(Backend backend) {
        return switch (backend) {
            case SCALAR -> Filler64.scalar(SplitMix64::generate);
            case VECTOR -> Filler64.vector(SplitMix64Vector::generate);
            case NATIVE -> new NativeFiller("ransu_splitmix64_fill", 64);
        };
    }
}
