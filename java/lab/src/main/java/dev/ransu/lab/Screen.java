package dev.ransu.lab;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import org.apache.commons.statistics.distribution.PoissonDistribution;

/**
 * A quick statistical screen of about five million outputs. It catches gross faults: planes, short periods in the low
 * bits, and outputs that never repeat. Passing it is no proof of quality; that takes a battery such as TestU01.
 *
 * <p>It runs the equidistribution, serial, collision and birthday spacings tests of D. E. Knuth, "The Art of Computer
 * Programming", volume 2, 3rd edition, Addison-Wesley, 1997, section 3.3.2. For the last, see also G. Marsaglia and W.
 * W. Tsang, "Some Difficult-to-pass Tests of Randomness", Journal of Statistical Software 7(3), 2002.
 */
public final class Screen {
    private static final int CELL_BITS = 12;
    private static final int TUPLES = 1 << 17;
    private static final int REPEAT_DRAWS = 1 << 20;
    private static final int BIRTHDAYS = 1 << 19;
    private static final int DAY_BITS = 25;

    private final List<Check> checks;

    /**
     * The outcome of one test.
     *
     * @param name what was tested
     * @param pValue the probability that a random source gives a result at least as uneven
     * @param verdict whether the result is a fault, and of which kind
     */
    public record Check(String name, double pValue, Verdict verdict) {}

    private Screen(List<Check> checks) {
        this.checks = checks;
    }

    /**
     * Runs the screen on the next outputs of a generator.
     *
     * @param generator the generator to draw from
     * @return the outcome of each test
     */
    public static Screen of(RandomGenerator generator) {
        Outputs outputs = Outputs.of(generator);
        return new Screen(List.of(
                cells("top bits", 1, () -> outputs.nextPart(1 << 12)),
                cells("pairs", 2, () -> outputs.nextPart(1 << 6)),
                cells("triples", 3, () -> outputs.nextPart(1 << 4)),
                cells("low bits", 3, () -> outputs.nextWord() & 15),
                cells("lowest bit", 12, () -> outputs.nextWord() & 1),
                repeats(outputs),
                birthdaySpacings(outputs)));
    }

    /** {@return each test's outcome} */
    public List<Check> checks() {
        return checks;
    }

    /** {@return whether no test found a fault} */
    public boolean passed() {
        return checks.stream().noneMatch(check -> check.verdict().isFault());
    }

    /** The serial test: tuples of digits, twelve bits in all, should take each of their values equally often. */
    private static Check cells(String name, int dimension, LongSupplier digits) {
        long[] counts = new long[1 << CELL_BITS];
        for (int i = 0; i < TUPLES; i++) {
            long cell = 0;
            for (int axis = 0; axis < dimension; axis++) {
                cell = cell << (CELL_BITS / dimension) | digits.getAsLong();
            }
            counts[(int) cell]++;
        }
        ChiSquare test = ChiSquare.ofEqualCells(counts);
        return new Check(name, test.pValue(), test.verdict());
    }

    /** The collision test: the number of pairs with equal top 32 bits should be a Poisson count. */
    private static Check repeats(Outputs outputs) {
        int[] values = new int[REPEAT_DRAWS];
        Arrays.setAll(values, _ -> (int) outputs.nextPart(1L << 32));
        double space = Math.min(0x1p32, outputs.range().doubleValue());
        return poisson("repeats", Birthday.equalPairs(values), REPEAT_DRAWS * (REPEAT_DRAWS - 1.0) / (2 * space));
    }

    /** Marsaglia's birthday spacings test. Points on a lattice fail it, as too many of their sorted gaps are equal. */
    private static Check birthdaySpacings(Outputs outputs) {
        long[] days = new long[BIRTHDAYS];
        Arrays.setAll(days, _ -> outputs.nextPart(1 << DAY_BITS) << DAY_BITS | outputs.nextPart(1 << DAY_BITS));
        Arrays.sort(days);
        long[] gaps = new long[BIRTHDAYS - 1];
        Arrays.setAll(gaps, i -> days[i + 1] - days[i]);
        Arrays.sort(gaps);
        long equal = 0;
        for (int i = 1; i < gaps.length; i++) {
            equal += gaps[i] == gaps[i - 1] ? 1 : 0;
        }
        return poisson("birthday spacings", equal, Math.pow(BIRTHDAYS, 3) / Math.scalb(4.0, 2 * DAY_BITS));
    }

    private static Check poisson(String name, long count, double mean) {
        PoissonDistribution distribution = PoissonDistribution.of(mean);
        int observed = Math.clamp(count, 0, Integer.MAX_VALUE);
        double asMany = distribution.survivalProbability(observed - 1);
        return new Check(name, asMany, Verdict.of(asMany, distribution.cumulativeProbability(observed)));
    }
}
