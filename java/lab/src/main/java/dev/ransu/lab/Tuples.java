package dev.ransu.lab;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Successive outputs of any generator as points in the unit cube. Point i is made of the outputs from i onwards. */
public final class Tuples {
    private static final int MAX_DIMENSION = 8;
    private static final int MAX_COUNT = 1 << 24;
    private static final int MAX_POINTS = 1_000_000;
    private static final int MAX_CELLS = 1 << 20;

    private final double[] outputs;
    private final int dimension;
    private final int count;

    Tuples(double[] outputs, int dimension) {
        this.outputs = outputs;
        this.dimension = dimension;
        this.count = outputs.length - dimension + 1;
    }

    /**
     * Draws {@code count + dimension - 1} outputs.
     *
     * @param generator any generator
     * @param dimension the length of a tuple, from 1 to 8
     * @param count the number of tuples, from 1 to 2<sup>24</sup>
     * @return the tuples
     */
    public static Tuples of(RandomGenerator generator, int dimension, int count) {
        RangeChecks.check("the dimension", dimension, 1, MAX_DIMENSION);
        RangeChecks.check("the number of tuples", count, 1, MAX_COUNT);
        Outputs source = Outputs.of(generator);
        double[] outputs = new double[count + dimension - 1];
        Arrays.setAll(outputs, _ -> source.nextFraction());
        return new Tuples(outputs, dimension);
    }

    /** {@return the coordinates of each point, for up to 1,000,000 points} */
    public double[][] points() {
        RangeChecks.check("the number of points to list or plot", count, 1, MAX_POINTS);
        double[][] points = new double[count][];
        Arrays.setAll(points, i -> Arrays.copyOfRange(outputs, i, i + dimension));
        return points;
    }

    /**
     * Counts the points in the equal cells of a grid, of which there may be up to 2<sup>20</sup>.
     *
     * @param divisions the cells along each axis, at least 2
     * @return the counts, with the first coordinate varying slowest
     */
    public long[] cells(int divisions) {
        return cells(divisions, 1);
    }

    /**
     * Tests whether the points fill a grid evenly. It takes only points that share no output, since the test needs
     * independent ones.
     *
     * @param divisions as for {@link #cells}
     * @return the test
     */
    public ChiSquare equidistribution(int divisions) {
        return ChiSquare.ofEqualCells(cells(divisions, dimension));
    }

    private long[] cells(int divisions, int stride) {
        long most = (long) (Math.pow(MAX_CELLS, 1.0 / dimension) + 1e-6);
        RangeChecks.check("the number of cells along each of " + dimension + " axes", divisions, 2, most);
        long[] counts = new long[Math.powExact(divisions, dimension)];
        for (int i = 0; i < count; i += stride) {
            int cell = 0;
            for (int axis = 0; axis < dimension; axis++) {
                cell = cell * divisions + part(outputs[i + axis], divisions);
            }
            counts[cell]++;
        }
        return counts;
    }

    /** The part that holds a fraction x/m, which was rounded, and so may lie just below the edge that it is on. */
    private static int part(double fraction, int divisions) {
        return Math.min((int) (Math.nextUp(fraction) * divisions), divisions - 1);
    }

    /**
     * Plots pairs in a square, or triples in a cube. Other dimensions have no picture.
     *
     * @param title the title
     * @return the picture
     */
    public BufferedImage picture(String title) {
        return dimension == 2 ? Scatter.square(title, points()) : Scatter.cube(title, points());
    }
}
