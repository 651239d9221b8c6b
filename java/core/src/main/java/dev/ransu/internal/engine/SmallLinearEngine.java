package dev.ransu.internal.engine;

import dev.ransu.Backend;
import dev.ransu.internal.gf2.LinearRecurrence;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The xorshift and xoshiro families: a few words, stepped by a linear map that visits every state but zero. */
abstract class SmallLinearEngine extends Engine {
    private final LinearRecurrence recurrence;

    SmallLinearEngine(String id, int wordBits, int stateBits) {
        super(id, wordBits, stateBits, Math.ceilDiv(stateBits, 64));
        recurrence = LinearRecurrence.ofSteps(
                stateBits, state -> filler(Backend.SCALAR).next(state));
    }

    final LinearRecurrence recurrence() {
        return recurrence;
    }

    @Override
    public final String period() {
        return "2^" + stateBits() + " - 1";
    }

    @Override
    @Nullable
    String problem(long[] state) {
        return ifAllZero(state, state.length);
    }

    @Override
    final void jump(long[] state, BigInteger words) {
        recurrence.jump(state, words);
    }

    @Override
    public final long jumpCost() {
        return 1 << 15;
    }
}
