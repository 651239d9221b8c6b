package dev.ransu.internal.noise.graph;

/**
 * Bounds on a noise's values. Rounding is monotonic, so the float arithmetic of the ends bounds that of the values
 * between them. Both ends must be finite, which rules out NaN everywhere.
 */
public record Range(float min, float max) {
    static final Range UNKNOWN = new Range(-Float.MAX_VALUE, Float.MAX_VALUE);

    public Range {
        if (!Float.isFinite(min) || !Float.isFinite(max)) {
            throw new IllegalArgumentException(
                    "the values of this noise could overflow a float; clamp its parts, or scale them down");
        }
    }

    /** The smallest range that holds both numbers. */
    static Range between(float a, float b) {
        return new Range(Math.min(a, b), Math.max(a, b));
    }

    Range union(Range other) {
        return new Range(Math.min(min, other.min), Math.max(max, other.max));
    }

    /** The largest magnitude. */
    float reach() {
        return Math.max(-min, max);
    }
}
