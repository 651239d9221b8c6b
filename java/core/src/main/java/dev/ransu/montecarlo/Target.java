package dev.ransu.montecarlo;

import java.util.stream.IntStream;

/**
 * The standard errors at which a run may stop. They are tested at batch counts fixed in advance, so that where a run
 * stops does not depend on how its work was scheduled: 16, 18, ..., 30, 32, 36, ..., eight for each doubling.
 *
 * <p>A small standard error is not enough to stop. A sample of a skewed distribution that has missed the tail
 * underestimates both the mean and the variance, so stopping on the error alone would favour the worst estimates.
 */
final class Target {
    static final long FIRST_TEST = 16;
    /** An error of zero is never met. */
    static final Target NONE = new Target(0);

    /** Fewer samples say too little of the tails, however regular they look. */
    private static final int MIN_SAMPLES = 1024;

    /** A spread of less than this share of the target is taken for round-off. */
    private static final double NEGLIGIBLE_SPREAD = 1e-9;

    /** One for each output, or one for all. */
    private final double[] errors;

    Target(double... errors) {
        this.errors = errors.clone();
    }

    boolean isSet() {
        return errors[0] > 0;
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
        if (!isSet()) {
            return Long.MAX_VALUE;
        }
        if (batches < FIRST_TEST) {
            return FIRST_TEST;
        }
        long step = Long.highestOneBit(batches) / 8;
        return (batches / step + 1) * step;
    }

    boolean stopsAt(Tally tally) {
        if (nextTest(tally.end() - 1) != tally.end()) {
            return false;
        }
        Subtree all = tally.root();
        return IntStream.range(0, all.moments().outputs())
                .allMatch(output -> error(output) == Double.POSITIVE_INFINITY || isMet(all, output));
    }

    private boolean isMet(Subtree all, int output) {
        Moments moments = all.moments();
        return moments.standardError(output) <= error(output)
                && moments.samples() >= MIN_SAMPLES
                && all.knowsVariance(output)
                && !isRoundOff(moments, output);
    }

    /**
     * Whether an output has varied only by round-off, in which case it may be a rare event that has not yet occurred.
     * Cancellation in the kernel can leave round-off far above an ulp of the mean, so a spread that is negligible
     * beside the target also counts. The target is capped at 1 for this, as a huge one says nothing about the output's
     * scale.
     */
    private boolean isRoundOff(Moments moments, int output) {
        double deviation = moments.deviation(output);
        return deviation < error(output)
                && (!moments.hasVaried(output) || deviation < NEGLIGIBLE_SPREAD * Math.min(error(output), 1));
    }
}
