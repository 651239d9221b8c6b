package dev.ransu.internal.sample;

/** The {@code count} multiples of {@code spacing} from {@code first * spacing} on, all of them exact doubles. */
public record EquidistantDoubles(double spacing, long first, long count) {
    /** The finest such grid in an interval, as {@code RandomGenerator.equiDoubles} specifies it. */
    public static EquidistantDoubles in(double left, double right, boolean leftIncluded, boolean rightIncluded) {
        double low = leftIncluded ? left : Math.nextUp(left);
        double high = rightIncluded ? right : Math.nextDown(right);
        if (!(Double.isFinite(left) && Double.isFinite(right) && low <= high)) {
            throw new IllegalArgumentException(
                    "the interval from " + left + " to " + right + " is empty or not finite");
        }
        double largest = Math.max(Math.abs(low), Math.abs(high));
        double spacing = largest - Math.nextDown(largest);
        long first = ceilDiv(low, spacing);
        return new EquidistantDoubles(spacing, first, -ceilDiv(-high, spacing) - first + 1);
    }

    /** The quotient is exact unless it underflows to zero. */
    private static long ceilDiv(double value, double spacing) {
        long quotient = (long) Math.ceil(value / spacing);
        return quotient == 0 && value > 0 ? 1 : quotient;
    }

    public double at(long index) {
        return (double) (first + index) * spacing;
    }
}
