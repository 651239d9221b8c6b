package dev.ransu.internal.summary;

import java.io.Serializable;

/**
 * A grid on which SIMD code can place a sample with no search. A value's <em>key</em> is read from the bits of
 * {@code |x - centre| + spread}, so it is linear in x within each octave of that sum: even near the centre, and
 * logarithmic in the tails. The key's high bits are its slot. The two outermost slots take all that lies beyond.
 *
 * @param centre the median, or a heavy atom at either end
 * @param spread the width of the first octave
 * @param shift the number of low bits that a key leaves out
 */
public record Slots(double centre, double spread, int shift) implements Serializable {
    // As in native/src/kernels/bins.c.
    static final int COUNT = 1 << 16;
    static final int POSITION_BITS = 16;

    private static final long KEYS_EACH_SIDE = (long) (COUNT / 2) << POSITION_BITS;
    private static final int FRACTION_BITS = 52;

    /** Up to 4,096 slots in an octave. More would only crowd the cache. */
    private static final int LEAST_SHIFT = FRACTION_BITS - 12 - POSITION_BITS;

    /** The inner slots reach all but this share of the samples at each end. */
    static final double OUTER_SHARE = 3e-3;

    static Slots fitting(Cells seen) {
        double samples = (double) seen.samples();
        double low = seen.valueAt(Math.ceil(OUTER_SHARE * samples));
        double high = seen.valueAt(Math.floor((1 - OUTER_SHARE) * samples));
        // A slot ends at the centre, so a floor or a cap there shares its slot with nothing else.
        double centre = seen.valueAt(Math.rint(samples / 2));
        if (low == seen.least() && low < Double.MAX_VALUE) {
            centre = Math.nextUp(low) + 0.0;
        } else if (high == seen.greatest()) {
            centre = high;
        }
        double reach = Math.min(Math.max(high - centre, centre - low), Double.MAX_VALUE / 4);
        double quartiles = seen.valueAt(Math.rint(0.75 * samples)) - seen.valueAt(Math.rint(0.25 * samples));
        double spread = quartiles > 0 && quartiles < reach ? quartiles : reach / 4;
        // A power of two, so that the first octave is whole.
        spread =
                Math.scalb(1.0, Math.getExponent(Math.max(spread, Math.max(16 * Math.ulp(centre), Double.MIN_NORMAL))));
        long widest = Double.doubleToRawLongBits(spread + reach) - Double.doubleToRawLongBits(spread);
        int shift = Long.SIZE - Long.numberOfLeadingZeros(widest / KEYS_EACH_SIDE);
        return new Slots(centre, spread, Math.max(shift, LEAST_SHIFT));
    }

    /** Never decreases as x increases. */
    long key(double x) {
        double offset = (x + 0.0) - centre;
        long distance = Double.doubleToRawLongBits(Math.abs(offset) + spread) - Double.doubleToRawLongBits(spread);
        long sign = Double.doubleToRawLongBits(offset) >> 63;
        return KEYS_EACH_SIDE + (Math.min(distance >> shift, KEYS_EACH_SIDE - 1) ^ sign);
    }

    int slot(double x) {
        return (int) (key(x) >> POSITION_BITS);
    }

    /** The least double in a slot or a later one, or infinity. */
    double startOf(int slot) {
        // Inverting the key gives the answer but for rounding, which saves most of the bisection.
        long distance = (long) Math.abs(slot - COUNT / 2) << (POSITION_BITS + shift);
        double reach = Double.longBitsToDouble(Double.doubleToRawLongBits(spread) + distance);
        double near = centre + (slot < COUNT / 2 ? spread - reach : reach - spread);
        double margin = 4 * (Math.ulp(near) + Math.ulp(reach));
        return reach > 0 && Double.isFinite(margin) && slot(near - margin) < slot && slot(near + margin) >= slot
                ? Doubles.leastWhere(x -> slot(x) >= slot, near - margin, near + margin)
                : Doubles.leastWhere(x -> slot(x) >= slot, -Double.MAX_VALUE, Double.POSITIVE_INFINITY);
    }

    int slotsInAnOctave() {
        return 1 << (FRACTION_BITS - POSITION_BITS - shift);
    }

    /** The width of the range of values that have a key. */
    double widthOf(long key) {
        long distance = key >= KEYS_EACH_SIDE ? key - KEYS_EACH_SIDE : KEYS_EACH_SIDE - 1 - key;
        int octave = Math.getExponent(spread) + (int) (distance >> (FRACTION_BITS - shift));
        return Math.scalb(1.0, octave - FRACTION_BITS + shift);
    }

    /** Whether an atom is a floor or a cap whose slot lies wholly beyond the other samples. */
    boolean isCentredOnAnEnd(double atom, Cells seen) {
        return (atom == seen.least() && Math.nextUp(atom) == centre) || (atom == seen.greatest() && atom == centre);
    }
}
