package dev.ransu.internal.engine;

import dev.ransu.internal.gf2.LinearRecurrence;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The base of the xorshift and xoshiro families. Their state is a few words, and their step is a linear map over GF(2)
 * that visits every state but zero. The period and the jump follow from that step.
 */
public abstract class SmallLinearEngine extends Engine {
    private final LinearRecurrence recurrence;

    SmallLinearEngine(String id, int wordBits, int stateBits) {
        super(id, wordBits, stateBits, Math.ceilDiv(stateBits, 64));
        recurrence = LinearRecurrence.ofSteps(stateBits, this::nextWord);
    }

    public final LinearRecurrence recurrence() {
        return recurrence;
    }

    @Override
    public final String period() {
        return "2^" + stateBits() + " - 1";
    }

    @Override
    @Nullable
    String problem(long[] state) {
        return allZeroProblem(state, state.length);
    }

    @Override
    public final void jump(long[] state, BigInteger words) {
        recurrence.jump(state, words);
    }

    @Override
    public final long jumpCost() {
        return 1 << 15;
    }
}
