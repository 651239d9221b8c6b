package dev.ransu.examples.montecarlo;

import dev.ransu.montecarlo.Estimate;
import java.math.BigDecimal;
import java.math.MathContext;

/** Prints estimates beside their true values. */
final class Report {
    private Report() {}

    /** Prints one line, with as many decimals as show two digits of the standard error. */
    static void print(String name, Estimate estimate, double truth) {
        BigDecimal error = new BigDecimal(estimate.standardError(), new MathContext(2));
        String number = "%." + Math.max(error.scale(), 0) + "f";
        System.out.printf(
                "%s " + number + " +/- " + number + ", true value " + number + "%n",
                name,
                estimate.value(),
                error,
                truth);
    }
}
