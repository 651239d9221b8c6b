package dev.ransu.lab;

/** Lower and upper bounds on a probability, which is uncertain because rounding may move a value across an edge. */
record Chance(double least, double most) {
    static final Chance NEVER = new Chance(0, 0);
    static final Chance ALWAYS = new Chance(1, 1);

    /** Bounds P(X &le; x), when rounding may have moved each value by up to {@code error}. */
    static Chance atMost(Histogram.Law law, double x, double error) {
        return new Chance(law.atMost(Doubles.finite(x - error)), law.atMost(Doubles.finite(x + error)));
    }

    /** Bounds P(X &gt; x) in the same way. */
    static Chance above(Histogram.Law law, double x, double error) {
        return new Chance(law.above(Doubles.finite(x + error)), law.above(Doubles.finite(x - error)));
    }

    /** Bounds the probability of the union of this event and a disjoint one. */
    Chance plus(Chance other) {
        return new Chance(Math.min(1, least + other.least), Math.min(1, most + other.most));
    }

    /** Bounds the probability of this event after removing an event that it contains. */
    Chance minus(Chance part) {
        return new Chance(Math.max(0, least - part.most), Math.max(0, most - part.least));
    }
}
