package dev.ransu.lab;

import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Successive outputs of any generator, as points in the unit cube. The tuples overlap: point i starts at output i. */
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
     * Draws {@code count + dimension - 1} outputs, and forms their overlapping tuples.
     *
     * @param generator the generator to draw from
     * @param dimension the length of a tuple, from 1 to 8
     * @param count the number of tuples, from 1 to 2<sup>24</sup>
     * @return the tuples, ready to be tested or plotted
     * @throws IllegalArgumentException if {@code dimension} or {@code count} is out of range
     */
    public static Tuples of(RandomGenerator generator, int dimension, int count) {
        RangeChecks.check("the dimension", dimension, 1, MAX_DIMENSION);
        RangeChecks.check("the number of tuples", count, 1, MAX_COUNT);
        Outputs source = Outputs.of(generator);
        double[] outputs = new double[count + dimension - 1];
        Arrays.setAll(outputs, _ -> source.nextFraction());
        return new Tuples(outputs, dimension);
    }

    /**
     * {@return the coordinates of the points, indexed by point and then by axis}
     *
     * @throws IllegalArgumentException if there are more than 1,000,000 points
     */
    public double[][] points() {
        RangeChecks.check("the number of points to list or plot", count, 1, MAX_POINTS);
        double[][] points = new double[count][];
        Arrays.setAll(points, i -> Arrays.copyOfRange(outputs, i, i + dimension));
        return points;
    }

    /**
     * Counts the points in each cell of a regular grid.
     *
     * @param divisions the number of cells along each axis, at least 2
     * @return the counts, with the first coordinate varying slowest
     * @throws IllegalArgumentException if {@code divisions} is below 2, or the grid has more than 2<sup>20</sup> cells
     */
    public long[] cells(int divisions) {
        return cells(divisions, 1);
    }

    /**
     * Tests whether the points fill a grid evenly. It uses only non-overlapping tuples, because the test needs
     * independent points. This is the serial test of D. E. Knuth, "The Art of Computer Programming", volume 2, 3rd
     * edition, Addison-Wesley, 1997, section 3.3.2.
     *
     * @param divisions the number of cells along each axis, at least 2
     * @return the chi-square test of the cells' counts
     * @throws IllegalArgumentException if {@code divisions} is below 2, or the grid has more than 2<sup>20</sup> cells
     */
    public ChiSquare equidistribution(int divisions) {
        return ChiSquare.ofEqualCells(cells(divisions, dimension));
    }

    private long[] cells(int divisions, int stride) {
        long most = (long) (Math.pow(MAX_CELLS, 1.0 / dimension) + 1e-6);
        RangeChecks.check("the number of cells along each of " + dimension + " axes", divisions, 2, most);
        long[] counts = new long[BigInteger.valueOf(divisions).pow(dimension).intValueExact()];
        for (int i = 0; i < count; i += stride) {
            int cell = 0;
            for (int axis = 0; axis < dimension; axis++) {
                cell = cell * divisions + part(outputs[i + axis], divisions);
            }
            counts[cell]++;
        }
        return counts;
    }

    /**
     * Returns the division that holds a fraction x/m. One ulp is added in case x/m is on an edge and was rounded down.
     */
    private static int part(double fraction, int divisions) {
        return Math.min((int) (Math.nextUp(fraction) * divisions), divisions - 1);
    }

    /**
     * Plots pairs in a square, or triples in a cube.
     *
     * @param title the text above the chart
     * @return a new RGB image
     * @throws IllegalArgumentException if the dimension is not 2 or 3, or there are more than 1,000,000 points
     */
    public BufferedImage picture(String title) {
        return dimension == 2 ? Scatter.square(title, points()) : Scatter.cube(title, points());
    }
}
