package dev.ransu.lab;

import static java.math.BigInteger.ONE;

import dev.ransu.Rng;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The exact period of a linear congruential generator or of a 32-bit xorshift, found without walking the cycle.
 *
 * <p>The conditions for an LCG's full period are from T. E. Hull and A. R. Dobell, "Random Number Generators", SIAM
 * Review 4(3), 1962. Xorshift generators are from G. Marsaglia, "Xorshift RNGs", Journal of Statistical Software 8(14),
 * 2003.
 */
public final class Period {
    private static final BigInteger FOUR = BigInteger.valueOf(4);

    private final BigInteger length;
    private final BigInteger states;
    private final int tail;
    private final List<Condition> conditions;
    private final List<BigInteger> lowBits;

    /**
     * One of the three conditions under which, by the theorem of Hull and Dobell, an LCG visits all m states.
     *
     * @param statement the condition, in terms of a, c and m
     * @param holds whether this generator meets it
     * @param explanation why it does or does not, and what follows
     */
    public record Condition(String statement, boolean holds, String explanation) {}

    private Period(BigInteger length, BigInteger states, int tail, List<Condition> conditions, List<BigInteger> low) {
        this.length = length;
        this.states = states;
        this.tail = tail;
        this.conditions = conditions;
        this.lowBits = low;
    }

    /**
     * Finds the period of an LCG from its current state.
     *
     * @param rng a generator whose engine {@linkplain Lattice#appliesTo is an LCG}; it is not advanced
     * @return the cycle that the generator enters
     * @throws IllegalArgumentException if the engine is not an LCG
     */
    public static Period of(Rng rng) {
        LcgRecurrence lcg = LcgRecurrence.behind(rng.algorithm())
                .orElseThrow(() -> new IllegalArgumentException(rng.algorithm().id()
                        + " is not a linear congruential generator; Algorithm.period() gives its period"));
        BigInteger first = LcgRecurrence.unsigned(rng.copy().nextWord());
        BigInteger length = lcg.period(first);
        List<BigInteger> lowBits = IntStream.rangeClosed(1, lcg.m().getLowestSetBit())
                .mapToObj(bits -> lcg.modulo(ONE.shiftLeft(bits)).period(first))
                .toList();
        List<Condition> conditions = List.of(coprimeIncrement(lcg), everyPrimeDivides(lcg), fourDivides(lcg));
        return new Period(length, lcg.m(), lcg.tail(first, length), conditions, lowBits);
    }

    /**
     * Finds the period of {@code x ^= x << a; x ^= x >>> b; x ^= x << c} on 32 bits.
     *
     * @param a the first shift, from 1 to 31
     * @param b the second shift, from 1 to 31
     * @param c the third shift, from 1 to 31
     * @param state the starting state, not 0
     * @return the cycle through that state
     * @throws IllegalArgumentException if a shift is out of range, or {@code state} is 0
     */
    public static Period ofXorshift32(int a, int b, int c, int state) {
        for (int shift : new int[] {a, b, c}) {
            RangeChecks.check("a shift", shift, 1, Integer.SIZE - 1);
        }
        if (state == 0) {
            throw new IllegalArgumentException("a xorshift never leaves the state 0; start it from another");
        }
        BigInteger length = new XorshiftMatrix(a, b, c).period(state);
        return new Period(length, LcgRecurrence.unsigned(0xffff_ffffL), 0, List.of(), List.of());
    }

    /** {@return the number of outputs in the cycle} */
    public BigInteger length() {
        return length;
    }

    /** {@return the number of states that a cycle could visit: m, or 2<sup>32</sup> - 1 for a xorshift} */
    public BigInteger states() {
        return states;
    }

    /** {@return whether the cycle visits every state, so that every seed has this period} */
    public boolean isFull() {
        return length.equals(states);
    }

    /**
     * {@return the number of outputs that precede the cycle} It is 0 unless the multiplier a shares a factor with m.
     */
    public int tail() {
        return tail;
    }

    /** {@return the Hull-Dobell conditions, or none for a xorshift} */
    public List<Condition> conditions() {
        return conditions;
    }

    /**
     * {@return the periods of an LCG's lowest bit, lowest two bits and so on} The list has an entry for each factor of
     * two in m, since only those bits follow a small LCG of their own.
     */
    public List<BigInteger> lowBitPeriods() {
        return lowBits;
    }

    private static Condition coprimeIncrement(LcgRecurrence lcg) {
        BigInteger common = lcg.c().gcd(lcg.m());
        String explanation;
        if (common.equals(ONE)) {
            explanation = "gcd(" + lcg.c() + ", " + lcg.m() + ") = 1";
        } else if (lcg.c().signum() == 0) {
            explanation = "c is 0, so the state 0 leads only to itself";
        } else {
            explanation = "both are multiples of " + common + ", so a multiple of " + common + " leads only to others";
        }
        return new Condition("c and m have no common factor", common.equals(ONE), explanation);
    }

    private static Condition everyPrimeDivides(LcgRecurrence lcg) {
        BigInteger below = lcg.a().subtract(ONE);
        List<BigInteger> primes = Factors.of(lcg.m()).primes();
        List<BigInteger> missing =
                primes.stream().filter(p -> below.mod(p).signum() != 0).toList();
        String explanation = missing.isEmpty()
                ? "a - 1 = " + below + " is a multiple of " + join(primes, " and of ")
                : "a - 1 = " + below + " is no multiple of " + join(missing, " or of ") + ", so one remainder modulo "
                        + missing.getFirst() + " leads only to itself";
        return new Condition("every prime factor of m divides a - 1", missing.isEmpty(), explanation);
    }

    private static Condition fourDivides(LcgRecurrence lcg) {
        String statement = "if 4 divides m, it divides a - 1";
        BigInteger below = lcg.a().subtract(ONE);
        if (lcg.m().mod(FOUR).signum() != 0) {
            return new Condition(statement, true, "4 does not divide " + lcg.m());
        }
        boolean holds = below.mod(FOUR).signum() == 0;
        String outcome = holds
                ? " is a multiple of 4"
                : " is no multiple of 4, so the two lowest bits take at most two of their four values";
        return new Condition(statement, holds, "a - 1 = " + below + outcome);
    }

    private static String join(List<BigInteger> numbers, String separator) {
        return numbers.stream().map(BigInteger::toString).collect(Collectors.joining(separator));
    }
}
