package dev.ransu.internal.summary;

import java.util.Arrays;

/**
 * The samples of the first stage.
 *
 * @param values each group's samples, in ascending order
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built
public record ExactLayer(double[][] values) implements Layer {
    /** Takes each group's samples, in any order. */
    public static ExactLayer of(double[][] samples) {
        double[][] values = new double[samples.length][];
        // Adding zero turns -0.0 into 0.0.
        Arrays.setAll(
                values,
                group ->
                        Arrays.stream(samples[group]).map(x -> x + 0.0).sorted().toArray());
        return new ExactLayer(values);
    }

    @Override
    public int stage() {
        return 0;
    }

    @Override
    public int groups() {
        return values.length;
    }

    @Override
    public Layer plus(Layer other) {
        double[][] others = ((ExactLayer) other).values;
        double[][] both = new double[values.length][];
        Arrays.setAll(both, group -> sortedUnion(values[group], others[group]));
        return new ExactLayer(both);
    }

    @Override
    public Cells cells() {
        return cellsOf(sortedUnion(values));
    }

    @Override
    public Cells cells(int group) {
        return cellsOf(values[group]);
    }

    @Override
    public Object[] contents() {
        return values;
    }

    private static double[] sortedUnion(double[]... arrays) {
        double[] all = new double[Arrays.stream(arrays).mapToInt(a -> a.length).sum()];
        int filled = 0;
        for (double[] array : arrays) {
            System.arraycopy(array, 0, all, filled, array.length);
            filled += array.length;
        }
        Arrays.sort(all);
        return all;
    }

    /** Makes a cell of each distinct value. */
    private static Cells cellsOf(double[] sorted) {
        Cells cells = new Cells(sorted.length);
        for (int from = 0, to = 1; from < sorted.length; to++) {
            if (to == sorted.length || sorted[to] != sorted[from]) {
                cells.add(sorted[from], sorted[from], sorted[from], to - from);
                from = to;
            }
        }
        return cells;
    }
}
