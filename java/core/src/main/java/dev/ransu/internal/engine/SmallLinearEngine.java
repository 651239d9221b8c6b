package dev.ransu.internal.engine;

import dev.ransu.internal.gf2.LinearRecurrence;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The base of the xorshift and xoshiro families. Their state is a few words, and their step is a linear map over GF(2)
 * that visits every state but zero. The period and the jump follow from that step.
 */
public abstract class SmallLinearEngine extends Engine {
    // Made at first use, since linking its lambdas would delay a JVM's first draw. Racing threads make equivalent ones.
    private @Nullable LinearRecurrence recurrence;

    SmallLinearEngine(String id, int wordBits, int stateBits) {
        super(id, wordBits, stateBits, Math.ceilDiv(stateBits, 64));
    }

    public final LinearRecurrence recurrence() {
        LinearRecurrence known = recurrence;
        if (known == null) {
            recurrence = known = LinearRecurrence.ofSteps(stateBits(), this::nextWord);
        }
        return known;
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

    /** The state may go on past this engine's words, as it does when this is a part of another engine. */
    @Override
    public final void jump(long[] state, BigInteger words) {
        long[] own = Arrays.copyOf(state, stateLongs());
        recurrence().jump(own, words);
        System.arraycopy(own, 0, state, 0, own.length);
    }

    @Override
    public final long jumpCost() {
        return 1 << 15;
    }
}
