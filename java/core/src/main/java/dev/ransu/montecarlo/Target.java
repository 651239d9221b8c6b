package dev.ransu.montecarlo;

import java.util.stream.IntStream;

/**
 * The standard errors at which a run may stop. They are tested at batch counts fixed in advance, so that where a run
 * stops does not depend on how its work was scheduled: 16, 18, ..., 30, 32, 36, ..., eight for each doubling.
 */
final class Target {
    static final long FIRST_TEST = 16;
    /** An error of zero is never met. */
    static final Target NONE = new Target(0);

    /** One for each output, or one for all. */
    private final double[] errors;

    Target(double... errors) {
        this.errors = errors.clone();
    }

    double error(int output) {
        return errors[errors.length == 1 ? 0 : output];
    }

    void checkFits(int outputs) {
        if (errors.length != 1 && errors.length != outputs) {
            throw new IllegalArgumentException(
                    errors.length + " target errors were given for " + outputs + " outputs: give one, or one each");
        }
    }

    /** The first batch count above {@code batches} at which the run must pause to test this target. */
    long nextTest(long batches) {
        if (errors[0] == 0) {
            return Long.MAX_VALUE;
        }
        if (batches < FIRST_TEST) {
            return FIRST_TEST;
        }
        long step = Long.highestOneBit(batches) / 8;
        return (batches / step + 1) * step;
    }

    boolean stopsAt(long batches, Result result) {
        return nextTest(batches - 1) == batches
                && IntStream.range(0, result.outputs()).allMatch(output -> isMet(output, result.standardError(output)));
    }

    /** An output that has not varied yet may be a rare event that has not happened yet, so its zero does not count. */
    private boolean isMet(int output, double standardError) {
        return error(output) == Double.POSITIVE_INFINITY || (standardError > 0 && standardError <= error(output));
    }
}
