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
 */
public final class Lattice {
    /** Hermite's constants, each to the power of its dimension: they bound how short the shortest vector can be. */
    private static final double[] HERMITE = {1, 1, 4.0 / 3, 2, 4, 8, 64.0 / 3, 64, 256};

    private static final int MAX_DIMENSION = HERMITE.length - 1;
    private static final long MAX_WHOLE_WALK = 1 << 24;
    private static final long MAX_SORTED_WALK = 1 << 20;
    private static final long PARTIAL_WALK = 1 << 21;
    /** A partial walk is not tried if it can expect fewer visits than this to a corner's plane. */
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
     * Tests the cycle that a generator runs into. The generator does not move.
     *
     * @param rng a generator whose engine {@linkplain #appliesTo is an LCG}
     * @param dimension the length of the tuples, from 2 to 8
     * @return the planes of its tuples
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
     * @param algorithm the engine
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
     * {@return the shortest non-zero h with h1 + a h2 + a<sup>2</sup> h3 + ... = 0 (mod m)} Its last non-zero
     * component is positive.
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
     * {@return the least spacing that any lattice of m points has, over this one's} It is at most 1; good multipliers
     * reach 0.6 or more.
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
     * {@return whether {@link #planes()} is the true count} It is when the whole cycle was walked, as one of up to
     * 2<sup>24</sup> outputs is (2<sup>20</sup> if there are over a million planes), and when a shorter walk met every
     * plane that cuts the cube.
     */
    public boolean isExact() {
        return exact;
    }

    /**
     * Counts the first overlapping tuples of the cycle on each plane that cuts the cube, of which there may be up to
     * 2<sup>20</sup>.
     *
     * @param tuples how many, up to 2<sup>32</sup>
     * @return the counts, in the order of h . x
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
     * {@return the value of h . x / m on each plane that holds one of the cycle's first tuples, in rising order}
     *
     * @param tuples as for {@link #pointsPerPlane}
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
     * Plots pairs with their lines, where those are few enough to see, or triples in a cube turned edge-on to the
     * planes. Higher dimensions have no picture.
     *
     * @param title the title
     * @param points how many tuples to plot, up to 1,000,000
     * @return the picture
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
