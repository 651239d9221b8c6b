package dev.ransu.internal.gf2;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Polynomial jump-ahead for any engine whose step is linear over GF(2).
 *
 * <p>Let p be the step's minimal polynomial. The state n steps ahead is the XOR of the states i steps ahead, over each
 * i for which x^i is a term of x^n mod p. The polynomial p is computed from the engine's own steps, so there are no
 * jump constants to get wrong.
 *
 * <p>See H. Haramoto, M. Matsumoto, T. Nishimura, F. Panneton and P. L'Ecuyer, "Efficient Jump Ahead for F2-Linear
 * Random Number Generators", INFORMS Journal on Computing 20(3), 2008.
 */
public final class LinearRecurrence {
    /** Computes the successive states that follow a given one. */
    @FunctionalInterface
    public interface Walk {
        /** In the result, the state after i steps starts at index {@code i * stride}, for i up to {@code steps}. */
        long[] from(long[] state, int steps);
    }

    private final int degree;
    private final int stride;
    private final Walk walk;
    private final Supplier<long[]> probe;
    private volatile @Nullable Gf2Modulus modulus;
    /** Making substreams repeats one distance, and finding its polynomial takes most of a jump's time. */
    private volatile @Nullable Jump latest;

    private record Jump(BigInteger steps, BitSet terms) {}

    /**
     * Describes an engine's recurrence.
     *
     * @param degree the degree of the step's minimal polynomial
     * @param stride the distance, in longs, between successive states in the result of {@code walk}
     * @param walk computes successive states
     * @param probe supplies a state whose successors' lowest bits have a minimal polynomial of the full degree
     */
    public LinearRecurrence(int degree, int stride, Walk walk, Supplier<long[]> probe) {
        this.degree = degree;
        this.stride = stride;
        this.walk = walk;
        this.probe = probe;
    }

    /** Describes a full-period engine with a small state, which {@code step} advances in place. */
    public static LinearRecurrence ofSteps(int degree, Consumer<long[]> step) {
        int size = Math.ceilDiv(degree, 64);
        Walk walk = (start, steps) -> {
            long[] states = new long[(steps + 1) * size];
            long[] state = start.clone();
            for (int i = 0; i <= steps; i++) {
                System.arraycopy(state, 0, states, i * size, size);
                step.accept(state);
            }
            return states;
        };
        return new LinearRecurrence(degree, size, walk, () -> Arrays.copyOf(new long[] {1}, size));
    }

    /** Returns x^steps modulo the minimal polynomial: bit i says whether the state after i steps is in the sum. */
    public long[] jumpPolynomial(BigInteger steps) {
        return modulus().powerOfX(steps);
    }

    /** Advances {@code state} in place by a number of steps. */
    public void jump(long[] state, BigInteger steps) {
        Jump jump = latest;
        if (jump == null || !jump.steps.equals(steps)) {
            latest = jump = new Jump(steps, BitSet.valueOf(jumpPolynomial(steps)));
        }
        BitSet picked = jump.terms;
        long[] states = walk.from(state, picked.length());
        Arrays.fill(state, 0);
        for (int i = picked.nextSetBit(0); i >= 0; i = picked.nextSetBit(i + 1)) {
            add(states, i * stride, state);
        }
    }

    private static void add(long[] states, int from, long[] sum) {
        for (int w = 0; w < sum.length; w++) {
            sum[w] ^= states[from + w];
        }
    }

    private Gf2Modulus modulus() {
        Gf2Modulus found = modulus;
        if (found == null) {
            long[] states = walk.from(probe.get(), 2 * degree);
            BitSet lowestBits = new BitSet();
            for (int i = 0; i < 2 * degree; i++) {
                lowestBits.set(i, (states[i * stride] & 1) != 0);
            }
            found = Gf2Modulus.minimalPolynomial(lowestBits, 2 * degree);
            if (found.degree() != degree) {
                throw new AssertionError("the probe shows degree " + found.degree() + " of " + degree);
            }
            modulus = found;
        }
        return found;
    }
}
