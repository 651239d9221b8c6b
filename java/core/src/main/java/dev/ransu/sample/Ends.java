package dev.ransu.sample;

/** Which ends of a range {@link Samplers#uniform(double, double, Ends)} can return. */
public enum Ends {
    /** {@code [low, high)}: the low end can occur, and the high end cannot. */
    CLOSED_OPEN(true, false),
    /** {@code (low, high]}: the high end can occur, and the low end cannot. */
    OPEN_CLOSED(false, true),
    /** {@code (low, high)}: neither end can occur. */
    OPEN(false, false),
    /** {@code [low, high]}: both ends can occur. */
    CLOSED(true, true);

    final boolean includesLow;
    final boolean includesHigh;

    Ends(boolean includesLow, boolean includesHigh) {
        this.includesLow = includesLow;
        this.includesHigh = includesHigh;
    }
}
