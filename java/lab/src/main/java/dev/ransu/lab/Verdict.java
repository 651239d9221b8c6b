package dev.ransu.lab;

/**
 * The conclusion of an experiment. A result is a fault if its p-value in either tail is below 10<sup>-6</sup>, so a
 * sound generator almost never fails.
 */
public enum Verdict {
    /** Chance could well have given this result. */
    PLAUSIBLE,
    /** The outputs crowd together, or repeat, more than chance allows. */
    TOO_UNEVEN,
    /** The outputs spread more evenly, or repeat less, than chance allows. */
    TOO_EVEN,
    /** The sample is too small to tell. */
    INCONCLUSIVE;

    private static final double SIGNIFICANCE = 1e-6;

    /** {@return whether the experiment found a fault} */
    public boolean isFault() {
        return this == TOO_UNEVEN || this == TOO_EVEN;
    }

    /** Judges a result by its two one-sided p-values: those of a result at least as uneven, and at least as even. */
    static Verdict of(double asUneven, double asEven) {
        if (asUneven < SIGNIFICANCE) {
            return TOO_UNEVEN;
        }
        return asEven < SIGNIFICANCE ? TOO_EVEN : PLAUSIBLE;
    }
}
