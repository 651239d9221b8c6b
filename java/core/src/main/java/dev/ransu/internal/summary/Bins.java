package dev.ransu.internal.summary;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.DoubleStream;

/**
 * The bins of one stage. Most are runs of whole {@link Slots}, so a sample's key gives both its bin and its position.
 * A slot that is too coarse for the proposed {@link Edges} is <em>divided</em> among several bins, and is searched.
 *
 * @param stage the stage, from 1
 * @param slots the grid
 * @param firstBins each slot's first bin, plus {@link #DIVIDED} if it is; and then the number of bins
 * @param edges the lower edge of each bin
 * @param scales for each bin of a divided slot, its positions for a unit of value
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built
public record Bins(int stage, Slots slots, char[] firstBins, double[] edges, double[] scales) implements Serializable {
    /** As in {@code native/src/kernels/bins.c}. There are fewer bins than this. */
    static final int DIVIDED = 1 << 15;

    // A slot with more proposed edges is divided. In a tail, a bin must be a small part of the samples beyond it.
    private static final int MOST_EDGES_MERGED = 8;
    private static final int MOST_EDGES_MERGED_IN_A_TAIL = 2;
    private static final double TAIL = 0.05;

    /** A sample's position in a divided slot's bin is an integer up to this. */
    private static final double POSITIONS = 1 << 22;

    static Bins fitting(Cells seen, int stage) {
        Slots slots = Slots.fitting(seen);
        BitSet divided = new BitSet();
        double[] edges = snap(Edges.fitting(seen), seen, slots, divided);
        Objects.checkIndex(edges.length, DIVIDED);

        char[] firstBins = new char[Slots.COUNT + 1];
        double[] scales = new double[edges.length];
        Arrays.fill(firstBins, (char) edges.length);
        for (int bin = edges.length - 1, end = Slots.COUNT; bin >= 0; bin--) {
            double last = bin + 1 < edges.length ? Math.nextDown(edges[bin + 1]) : Double.MAX_VALUE;
            int slot = slots.slot(edges[bin]);
            int after = slots.slot(last) + 1;
            // Slots that hold no double lead to the next bin, where a divided slot before them ends.
            Arrays.fill(firstBins, after, Math.max(after, end), (char) (bin + 1));
            Arrays.fill(firstBins, slot, after, (char) (divided.get(slot) ? bin + DIVIDED : bin));
            end = slot;
            scales[bin] = Math.min(POSITIONS / (last - edges[bin]), Double.MAX_VALUE);
        }
        return new Bins(stage, slots, firstBins, edges, scales);
    }

    /** Moves proposed edges to the start of their slots, or else marks those as divided. */
    private static double[] snap(double[] proposed, Cells seen, Slots slots, BitSet divided) {
        double samples = (double) seen.samples();
        boolean isDiscrete =
                seen.isDiscrete(Math.ceil(Slots.OUTER_SHARE * samples), Math.floor((1 - Slots.OUTER_SHARE) * samples));
        double lowerTail = seen.valueAt(Math.ceil(TAIL * samples));
        double upperTail = seen.valueAt(Math.floor((1 - TAIL) * samples));
        DoubleStream.Builder edges = DoubleStream.builder();
        BitSet starts = new BitSet();
        for (int from = 0, to = 0; from < proposed.length; from = to) {
            int slot = slots.slot(proposed[from]);
            while (to < proposed.length && slots.slot(proposed[to]) == slot) {
                to++;
            }
            double atom = Double.NaN;
            for (int i = from; i < to; i++) {
                atom = seen.isAtom(proposed[i]) ? proposed[i] : atom;
            }
            if (Double.isNaN(atom)) {
                boolean isInATail = proposed[from] < lowerTail || proposed[from] > upperTail;
                divided.set(slot, to - from > (isInATail ? MOST_EDGES_MERGED_IN_A_TAIL : MOST_EDGES_MERGED));
            } else {
                // An atom stays exact in a whole slot only if nothing else is expected there.
                boolean isAlone = (isDiscrete || slots.isCentredOnAnEnd(atom, seen))
                        && seen.cellsWithin(slots.startOf(slot), slots.startOf(slot + 1)) == 1;
                divided.set(slot, !isAlone);
            }
            boolean isKept = divided.get(slot) || slot == 0 || slot == Slots.COUNT - 1;
            if (isKept) {
                Arrays.stream(proposed, from, to).forEach(edges);
            }
            starts.set(slot, isKept || !Double.isNaN(atom) ? slot + 2 : slot + 1);
        }
        divided.set(0);
        divided.set(Slots.COUNT - 1);
        starts.set(0, 2);
        starts.set(Slots.COUNT - 1);
        // Keys are linear only within an octave.
        for (int slot = 0; slot < Slots.COUNT; slot += slots.slotsInAnOctave()) {
            starts.set(slot);
        }
        starts.stream().mapToDouble(slots::startOf).filter(Double::isFinite).forEach(edges);
        return Edges.distinct(edges.build().toArray());
    }

    public int count() {
        return edges.length;
    }

    /** The ranges of a {@link BinKernel}, with no samples yet. */
    public double[] newRanges() {
        double[] ranges = new double[2 * count()];
        Arrays.fill(ranges, Double.POSITIVE_INFINITY);
        return ranges;
    }

    /** Takes over the arrays that a {@link BinKernel} has filled, with totals for each group that has samples. */
    public Layer layer(double[] ranges, long[][] totals) {
        Arrays.setAll(ranges, i -> i % 2 == 0 ? ranges[i] + 0.0 : 0.0 - ranges[i]); // never -0.0
        double[] steps = new double[count()];
        for (int bin = 0; bin < count(); bin++) {
            if (firstBins[slots.slot(edges[bin])] >= DIVIDED) {
                steps[bin] = 1 / scales[bin];
                continue;
            }
            long origin = slots.key(edges[bin]);
            steps[bin] = slots.widthOf(origin);
            for (long[] group : totals) {
                if (group.length > 0) {
                    group[2 * bin + 1] -= group[2 * bin] * origin;
                }
            }
        }
        return new BinnedLayer(stage, edges, steps, ranges, totals);
    }
}
