package dev.ransu.lab;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The spectral test of a linear congruential generator x' = (a x + c) mod m.
 *
 * <p>All tuples of successive outputs lie on families of parallel planes. This is the family with the widest gaps,
 * found exactly by lattice reduction.
 *
 * {@snippet :
 * Lattice lattice = Lattice.of(Rng.ofSeed(Algorithm.RANDU, 1), 3);
 * lattice.normal(); // 9, -6, 1
 * lattice.planes(); // 15
 * }
 *
 * <p>The planes were described by G. Marsaglia, "Random Numbers Fall Mainly in the Planes", Proceedings of the National
 * Academy of Sciences 61(1), 1968. The test is from R. R. Coveyou and R. D. MacPherson, "Fourier Analysis of Uniform
 * Random Number Generators", Journal of the ACM 14(1), 1967; see also D. E. Knuth, "The Art of Computer Programming",
 * volume 2, 3rd edition, Addison-Wesley, 1997, section 3.3.4.
 */
public final class Lattice {
    /** Hermite's constants, each to the power of its dimension: they bound how short the shortest vector can be. */
    private static final double[] HERMITE = {1, 1, 4.0 / 3, 2, 4, 8, 64.0 / 3, 64, 256};

    private static final int MAX_DIMENSION = HERMITE.length - 1;
    private static final long MAX_WHOLE_WALK = 1 << 24;
    private static final long MAX_SORTED_WALK = 1 << 20;
    private static final long PARTIAL_WALK = 1 << 21;
    /** A partial walk is skipped if it is expected to visit the plane nearest a corner fewer times than this. */
    private static final double LEAST_HOPE = 1e-3;

    private static final int MAX_LISTED_PLANES = 1 << 20;

    private final Rng start;
    private final long[] normal;
    private final double modulus;
    private final Planes planes;
    private final long occupied;
    private final boolean exact;

    private Lattice(Rng rng, LcgRecurrence lcg, int dimension) {
        Period period = Period.of(rng);
        start = rng.copy();
        start.skipWords(period.tail());
        normal = ShortestVector.of(lcg, dimension);
        modulus = lcg.m().doubleValue();
        planes = new Planes(lcg, normal);

        boolean few = planes.count() <= MAX_LISTED_PLANES;
        boolean whole = period.length().compareTo(BigInteger.valueOf(few ? MAX_WHOLE_WALK : MAX_SORTED_WALK)) <= 0;
        boolean hopeful = few && planes.cornerShare() * PARTIAL_WALK >= LEAST_HOPE;
        long visited = whole ? countVisited(period.length().longValue()) : hopeful ? countVisited(PARTIAL_WALK) : 0;
        exact = whole || visited == planes.count();
        occupied = exact ? visited : planes.count();
    }

    /**
     * Runs the spectral test on the cycle that a generator enters from its current state.
     *
     * @param rng a generator whose engine {@linkplain #appliesTo is an LCG}; it is not advanced
     * @param dimension the length of the tuples, from 2 to 8
     * @return the most widely spaced family of planes that holds the tuples
     * @throws IllegalArgumentException if the engine is not an LCG, or {@code dimension} is out of range
     */
    public static Lattice of(Rng rng, int dimension) {
        RangeChecks.check("the dimension of a spectral test", dimension, 2, MAX_DIMENSION);
        LcgRecurrence lcg = LcgRecurrence.behind(rng.algorithm())
                .orElseThrow(() -> new IllegalArgumentException("the spectral test needs a linear congruential"
                        + " generator, which " + rng.algorithm().id() + " is not"));
        return new Lattice(rng, lcg, dimension);
    }

    /**
     * {@return whether an engine outputs the states of a linear congruential generator}
     *
     * @param algorithm the engine to check
     */
    public static boolean appliesTo(Algorithm algorithm) {
        return LcgRecurrence.behind(algorithm).isPresent();
    }

    private long countVisited(long steps) {
        LongSupplier visits = planes.visits(start.copy());
        if (planes.count() > MAX_LISTED_PLANES) {
            long[] visited = LongStream.generate(visits).limit(steps).sorted().toArray();
            return 1
                    + IntStream.range(1, visited.length)
                            .filter(i -> visited[i] != visited[i - 1])
                            .count();
        }
        boolean[] visited = new boolean[listedPlanes()];
        int distinct = 0;
        for (long i = 0; i < steps && distinct < visited.length; i++) {
            int plane = (int) visits.getAsLong();
            distinct += visited[plane] ? 0 : 1;
            visited[plane] = true;
        }
        return distinct;
    }

    /**
     * {@return the planes' normal vector: the shortest non-zero h with h1 + a h2 + a<sup>2</sup> h3 + ... = 0 (mod m)}
     * Its last non-zero component is positive.
     */
    public long[] normal() {
        return normal.clone();
    }

    /** {@return the distance between neighbouring planes in the unit cube, which is one over the normal's length} */
    public double spacing() {
        return 1
                / Math.sqrt(
                        Arrays.stream(normal).mapToDouble(h -> (double) h * h).sum());
    }

    /**
     * {@return the figure of merit: the least spacing that any lattice of m points can have, divided by this spacing}
     * It is at most 1, and good multipliers reach 0.6 or more.
     */
    public double merit() {
        double dimension = normal.length;
        return 1 / (spacing() * Math.pow(Math.sqrt(HERMITE[normal.length]) * modulus, 1 / dimension));
    }

    /** {@return how many planes hold a point of the cycle, or an upper bound unless {@link #isExact()}} */
    public long planes() {
        return occupied;
    }

    /**
     * {@return whether {@link #planes()} is the exact count} It is exact if the cycle was short enough to enumerate: up
     * to 2<sup>24</sup> outputs, or 2<sup>20</sup> if there are over a million planes. It is also exact if part of the
     * cycle visited every plane that cuts the unit cube.
     */
    public boolean isExact() {
        return exact;
    }

    /**
     * Counts how many of the cycle's first overlapping tuples lie on each plane that cuts the unit cube.
     *
     * @param tuples the number of tuples, from 0 to 2<sup>32</sup>
     * @return a count for each plane, in increasing order of the dot product h . x
     * @throws IllegalArgumentException if {@code tuples} is out of range, or more than 2<sup>20</sup> planes cut the
     *     cube
     */
    public long[] pointsPerPlane(long tuples) {
        RangeChecks.check("the number of tuples", tuples, 0, 1L << 32);
        long[] counts = new long[listedPlanes()];
        LongSupplier visits = planes.visits(start.copy());
        for (long i = 0; i < tuples; i++) {
            counts[(int) visits.getAsLong()]++;
        }
        return counts;
    }

    /**
     * {@return the value of h . x / m on each plane that holds one of the cycle's first tuples, in increasing order}
     *
     * @param tuples the number of tuples, from 0 to 2<sup>32</sup>
     * @throws IllegalArgumentException if {@code tuples} is out of range, or more than 2<sup>20</sup> planes cut the
     *     cube
     */
    public double[] levels(long tuples) {
        long[] counts = pointsPerPlane(tuples);
        return IntStream.range(0, counts.length)
                .filter(plane -> counts[plane] > 0)
                .mapToDouble(planes::level)
                .toArray();
    }

    private int listedPlanes() {
        RangeChecks.check("the number of planes to list", planes.count(), 1, MAX_LISTED_PLANES);
        return (int) planes.count();
    }

    /**
     * Plots pairs in a square, with their lines if there are at most 100, or triples in a cube that is turned to show
     * the planes edge-on.
     *
     * @param title the text above the chart
     * @param points the number of tuples to plot, from 1 to 1,000,000
     * @return a new RGB image
     * @throws IllegalArgumentException if {@code points} is out of range, or the dimension is above 3
     */
    public BufferedImage picture(String title, int points) {
        double[][] tuples = Tuples.of(start.copy(), normal.length, points).points();
        double[] direction = Arrays.stream(normal).asDoubleStream().toArray();
        if (normal.length == 2) {
            double[] levels = planes.count() <= Scatter.MAX_LINES ? levels(points) : new double[0];
            return Scatter.square(title, tuples, direction, levels);
        }
        return Scatter.cube(title, tuples, direction);
    }
}
