package dev.ransu.cli.lab;

import static dev.ransu.cli.lab.Text.whole;

import dev.ransu.lab.Lattice;
import dev.ransu.lab.Period;
import java.math.BigInteger;
import java.util.List;

/** Verdicts on a generator's period and lattice, in the words that the commands and the page share. */
public final class Findings {
    private static final double GOOD_MERIT = 0.6;
    private static final double FAIR_MERIT = 0.25;

    /** A cycle is sparse if it visits less than one state in so many. */
    private static final BigInteger SPARSE_CYCLE = BigInteger.valueOf(100);

    private Findings() {}

    /** Whether the period is full, and what the lowest bit does. */
    public static String of(Period period) {
        List<BigInteger> low = period.lowBitPeriods();
        String parity = low.isEmpty()
                ? ""
                : low.getFirst().equals(BigInteger.TWO) ? " Odd and even alternate." : " The lowest bit never changes.";
        return period.isFull()
                ? "Full period: it visits all " + whole(period.states()) + " states." + parity
                : "The cycle visits " + whole(period.length()) + " of the " + whole(period.states()) + " states."
                        + parity;
    }

    /** The end of a sentence that judges a lattice. */
    public static String of(Lattice lattice, Period cycle) {
        return isSparse(cycle)
                ? "poor whatever its merit, as the cycle visits only " + whole(cycle.length()) + " of the "
                        + whole(cycle.states()) + " states."
                : "a " + grade(lattice, cycle) + " lattice for this modulus.";
    }

    /** For a period whose cycle does not start at once. */
    public static String ofTail(Period period) {
        return "The cycle starts at output " + (period.tail() + 1) + "; what comes before never returns.";
    }

    static String grade(Lattice lattice, Period cycle) {
        double merit = isSparse(cycle) ? 0 : lattice.merit();
        return merit >= GOOD_MERIT ? "good" : merit >= FAIR_MERIT ? "fair" : "poor";
    }

    /** The merit is that of all m states, and says nothing for a cycle that meets hardly any of them. */
    private static boolean isSparse(Period cycle) {
        return cycle.length().multiply(SPARSE_CYCLE).compareTo(cycle.states()) < 0;
    }
}
