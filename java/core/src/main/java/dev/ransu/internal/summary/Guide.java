package dev.ransu.internal.summary;

import java.io.Serializable;
import java.util.Arrays;

/**
 * Guesses a sample's bin, which decides only the speed of the search. It is a guide table, after H.-C. Chen and Y. Asau,
 * "On Generating Random Variates from an Empirical Distribution", AIIE Transactions 6(2), 1974. A value's slot is read
 * from the bits of {@code |x - centre| + spread}, so slots are even near the median and logarithmic in the tails.
 *
 * @param centre the median
 * @param spread the distance from it at which slots have doubled in width
 * @param shift the number of low bits that are left out
 * @param bins for each slot, the last bin that starts in an earlier one, or else the bin before an atom in the slot;
 *     and then the last bin
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built
public record Guide(double centre, double spread, int shift, char[] bins) implements Serializable {
    /** As in {@code native/src/kernels/bins.c}. */
    private static final int SLOTS_EACH_SIDE = 1 << 15;

    /** This share of the samples at each end may fall in the outermost slot. */
    private static final double UNGUIDED = 1e-3;

    static Guide of(Cells seen, double[] edges) {
        double samples = (double) seen.samples();
        double centre = seen.valueAt(Math.rint(samples / 2));
        double low = seen.valueAt(Math.ceil(UNGUIDED * samples));
        double high = seen.valueAt(Math.floor((1 - UNGUIDED) * samples));
        double reach = Math.min(Math.max(high - centre, centre - low), Double.MAX_VALUE / 4);
        double quartiles = seen.valueAt(Math.rint(0.75 * samples)) - seen.valueAt(Math.rint(0.25 * samples));
        double spread = quartiles > 0 && quartiles < reach ? quartiles : reach / 4;
        long widest = Double.doubleToRawLongBits(spread + reach) - Double.doubleToRawLongBits(spread);
        int shift = Long.SIZE - Long.numberOfLeadingZeros(widest / SLOTS_EACH_SIDE);

        Guide guide = new Guide(centre, spread, shift, new char[2 * SLOTS_EACH_SIDE + 1]);
        int last = edges.length - 2;
        for (int bin = 0; bin <= last; bin++) {
            Arrays.fill(guide.bins, guide.slot(edges[bin]) + 1, guide.slot(edges[bin + 1]) + 1, (char) bin);
        }
        for (int bin = 1; bin <= last; bin++) {
            if (edges[bin + 1] == Math.nextUp(edges[bin]) && seen.isAtom(edges[bin])) {
                guide.bins[guide.slot(edges[bin])] = (char) (bin - 1);
            }
        }
        guide.bins[2 * SLOTS_EACH_SIDE] = (char) last;
        return guide;
    }

    /** Never decreases as x increases. So x's bin lies between the guesses of the slots on either side. */
    int slot(double x) {
        double offset = x - centre;
        long distance = Double.doubleToRawLongBits(Math.abs(offset) + spread) - Double.doubleToRawLongBits(spread);
        long sign = Double.doubleToRawLongBits(offset) >> 63;
        return SLOTS_EACH_SIDE + (int) (Math.min(distance >> shift, SLOTS_EACH_SIDE - 1) ^ sign);
    }
}
