package dev.ransu.lab;

/** A probability that is known only between two bounds, because rounding may carry a value across a boundary. */
record Chance(double least, double most) {
    static final Chance NEVER = new Chance(0, 0);
    static final Chance ALWAYS = new Chance(1, 1);

    /** The chance of a value up to x, if each value may lie {@code error} away from one that follows the law. */
    static Chance atMost(Histogram.Law law, double x, double error) {
        return new Chance(law.atMost(Doubles.finite(x - error)), law.atMost(Doubles.finite(x + error)));
    }

    /** The same for a value above x. */
    static Chance above(Histogram.Law law, double x, double error) {
        return new Chance(law.above(Doubles.finite(x + error)), law.above(Doubles.finite(x - error)));
    }

    /** The chance of this event or of another that excludes it. */
    Chance plus(Chance other) {
        return new Chance(Math.min(1, least + other.least), Math.min(1, most + other.most));
    }

    /** The chance of this event without a part of it. */
    Chance minus(Chance part) {
        return new Chance(Math.max(0, least - part.most), Math.max(0, most - part.least));
    }
}
