package dev.ransu.lab;

/**
 * What an experiment shows. A result is a fault when chance gives one as extreme less than once in a million trials,
 * so a sound generator is almost never accused.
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

    /** Judges a result by the chances of one at least as uneven, and of one at least as even. */
    static Verdict of(double asUneven, double asEven) {
        if (asUneven < SIGNIFICANCE) {
            return TOO_UNEVEN;
        }
        return asEven < SIGNIFICANCE ? TOO_EVEN : PLAUSIBLE;
    }
}
