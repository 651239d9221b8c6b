package dev.ransu.lab;

import dev.ransu.lab.internal.Charts;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;

/**
 * One output from each of many generators seeded with consecutive integers, as when a game seeds each level, chunk or
 * particle with its number. A generator that is sound along one stream can be far from random across streams.
 *
 * {@snippet :
 * Reseeding.of(java.util.Random::new, 1, 4096, 1).verdict(10); // TOO_UNEVEN
 * }
 *
 * <p>For this kind of flaw, see M. Matsumoto, I. Wada, A. Kuramoto and H. Ashihara, "Common Defects in Initialization
 * of Pseudorandom Number Generators", ACM Transactions on Modeling and Computer Simulation 17(4), 2007.
 */
public final class Reseeding {
    private static final int MAX_SEEDS = 1 << 20;
    private static final int MAX_DRAW = 1 << 20;
    private static final long MAX_OUTPUTS = 1L << 30;
    private static final int MAX_BINS = 1024;
    private static final int NEIGHBOUR_DIVISIONS = 4;
    private static final int PLOT_SIDE = 256;

    private final Tuples neighbours;
    private final Tuples singles;
    private final double[] outputs;

    private Reseeding(double[] outputs) {
        this.outputs = outputs;
        this.singles = new Tuples(outputs, 1);
        this.neighbours = new Tuples(outputs, 2);
    }

    /**
     * Creates a generator for each of some consecutive seeds, and takes one output from each.
     *
     * @param seeding creates a generator from a seed
     * @param firstSeed the lowest seed
     * @param seeds the number of seeds, from 2 to 2<sup>20</sup>
     * @param draw the position of the output to take, from 1 (the first) to 2<sup>20</sup>
     * @return the outputs, ready to be tested or plotted
     * @throws IllegalArgumentException if {@code seeds} or {@code draw} is out of range, their product exceeds
     *     2<sup>30</sup>, or the last seed would overflow a {@code long}
     */
    public static Reseeding of(LongFunction<? extends RandomGenerator> seeding, long firstSeed, int seeds, int draw) {
        RangeChecks.check("the number of seeds", seeds, 2, MAX_SEEDS);
        RangeChecks.check(
                "the draw to take from each of " + seeds + " seeds", draw, 1, Math.min(MAX_DRAW, MAX_OUTPUTS / seeds));
        RangeChecks.check("the first seed", firstSeed, Long.MIN_VALUE, Long.MAX_VALUE - (seeds - 1));
        double[] outputs = new double[seeds];
        for (int i = 0; i < seeds; i++) {
            Outputs source = Outputs.of(seeding.apply(firstSeed + i));
            for (int skipped = 1; skipped < draw; skipped++) {
                source.nextWord();
            }
            outputs[i] = source.nextFraction();
        }
        return new Reseeding(outputs);
    }

    /**
     * {@return the number of outputs in each of some equal bins over their range}
     *
     * @param bins the number of bins, from 2 to 1024
     * @throws IllegalArgumentException if {@code bins} is out of range
     */
    public long[] counts(int bins) {
        RangeChecks.check("the number of bins", bins, 2, MAX_BINS);
        return singles.cells(bins);
    }

    /**
     * {@return the test of whether the outputs are uniformly distributed}
     *
     * @param bins the number of bins, from 2 to 1024
     * @throws IllegalArgumentException if {@code bins} is out of range
     */
    public ChiSquare uniformity(int bins) {
        return ChiSquare.ofEqualCells(counts(bins));
    }

    /**
     * {@return the test of whether the outputs of two neighbouring seeds are independent} It counts pairs on a 4 by 4
     * grid, so it detects correlation even when the outputs are uniform.
     */
    public ChiSquare neighbours() {
        return neighbours.equidistribution(NEIGHBOUR_DIVISIONS);
    }

    /**
     * {@return the combined verdict of {@link #uniformity} and {@link #neighbours}} It is plausible only if both are.
     * If both find a fault, it is that of {@code uniformity}.
     *
     * @param bins the number of bins for the test of uniformity, from 2 to 1024
     * @throws IllegalArgumentException if {@code bins} is out of range
     */
    public Verdict verdict(int bins) {
        Verdict level = uniformity(bins).verdict();
        Verdict related = neighbours().verdict();
        return level.isFault() || related == Verdict.PLAUSIBLE ? level : related;
    }

    /**
     * {@return a square with a pixel for each seed, in rows from the top left} A pixel is white where the output is in
     * the upper half of its range, black in the lower half, and grey past the last seed.
     */
    public BufferedImage bitmap() {
        int side = (int) Math.ceil(Math.sqrt(outputs.length));
        BufferedImage bitmap = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < side * side; i++) {
            bitmap.setRGB(i % side, i / side, i >= outputs.length ? 0xc0c0c0 : outputs[i] < 0.5 ? 0 : 0xffffff);
        }
        return bitmap;
    }

    /**
     * Draws the {@linkplain #bitmap bitmap} above a histogram of the outputs.
     *
     * @param title the text above the chart
     * @param bins the number of bins, from 2 to 1024
     * @return a new RGB image
     * @throws IllegalArgumentException if {@code bins} is out of range
     */
    public BufferedImage picture(String title, int bins) {
        double[] counts = Arrays.stream(counts(bins)).asDoubleStream().toArray();
        BufferedImage bitmap = bitmap();
        int side = bitmap.getWidth();
        int scale = Math.ceilDiv(PLOT_SIDE, side);
        XYChart frame = Charts.xy(title, "seeds along a row", "rows of " + side + " seeds");
        Charts.range(frame, 0, side, -side, 0);
        frame.getStyler().setyAxisTickLabelsFormattingFunction(row -> Long.toString(Math.round(-row)));

        double expected = (double) outputs.length / bins;
        XYChart histogram = Charts.xy("", "output", "seeds");
        Charts.range(histogram, 0, 1, 0, 1.1 * Arrays.stream(counts).max().orElseThrow());
        double[] edges = IntStream.rangeClosed(0, bins)
                .mapToDouble(i -> (double) i / bins)
                .toArray();
        Charts.columns(histogram, "seeds", edges, counts);
        Charts.curve(histogram, "expected", new double[] {0, 1}, new double[] {expected, expected});
        return Charts.column(
                List.of(Charts.render(frame, bitmap, scale), Charts.render(histogram, side * scale, PLOT_SIDE / 3)));
    }
}
