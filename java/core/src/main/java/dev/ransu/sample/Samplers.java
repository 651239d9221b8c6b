package dev.ransu.sample;

import dev.ransu.Rng;
import dev.ransu.internal.access.Streams;
import dev.ransu.internal.sample.Bernoulli;
import dev.ransu.internal.sample.Beta;
import dev.ransu.internal.sample.BoundedInts;
import dev.ransu.internal.sample.BoundedLongs;
import dev.ransu.internal.sample.BoxMuller;
import dev.ransu.internal.sample.Converted;
import dev.ransu.internal.sample.Counts;
import dev.ransu.internal.sample.Disc;
import dev.ransu.internal.sample.Draws;
import dev.ransu.internal.sample.Exponential;
import dev.ransu.internal.sample.Gamma;
import dev.ransu.internal.sample.InvertedNormal;
import dev.ransu.internal.sample.IrwinHall;
import dev.ransu.internal.sample.Lognormal;
import dev.ransu.internal.sample.MultivariateNormal;
import dev.ransu.internal.sample.Normal;
import dev.ransu.internal.sample.Shuffles;
import dev.ransu.internal.sample.Sphere;
import dev.ransu.internal.sample.Triangular;
import dev.ransu.internal.sample.Uniform;
import dev.ransu.internal.sample.Weighted;
import dev.ransu.internal.sample.WithoutReplacement;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes samplers, and shuffles.
 *
 * <p>Each factory states the range of its parameters, and throws {@link IllegalArgumentException} for anything outside
 * it, NaN and infinities included. Arrays are copied. Parameters that leave only one possible value, such as a deviation
 * of 0, give that value, and its draws still take bits from the generator.
 */
public final class Samplers {
    private static final double MIN_SHAPE = 1e-300;

    /** Keeps counts exact in a double, and a narrow distribution millions of doubles wide. */
    private static final long MAX_SIZE = 1_000_000_000_000_000L;

    private static final int MAX_TERMS = 1 << 16;
    private static final int MAX_CORRELATED = 1 << 12;
    private static final int MAX_WEIGHTS = 1 << 26;
    private static final int MAX_DISTINCT = 1 << 28;

    private Samplers() {}

    /**
     * Uniform on {@code [low, high)}, with the values of {@link Rng#nextDouble(double, double)}. Needs {@code low <
     * high} and a finite {@code high - low}.
     */
    public static RealSampler uniform(double low, double high) {
        return uniform(low, high, Ends.CLOSED_OPEN);
    }

    /**
     * Uniform from {@code low} to {@code high}; an excluded end never occurs, whatever the rounding. Needs a finite
     * {@code high - low} and at least one double in the range, so the ends may be equal if it is {@link Ends#CLOSED}.
     */
    public static RealSampler uniform(double low, double high, Ends ends) {
        Parameters.range(low, high);
        return new RealSampler(
                new Recipe("uniform", low, high, ends),
                Uniform.doubles(low, ends.includesLow, high, ends.includesHigh),
                Uniform.floats(low, ends.includesLow, high, ends.includesHigh));
    }

    /**
     * The normal distribution, by the fastest exact method: a ziggurat for doubles, as in {@link Rng#nextGaussian()}.
     * Floats come by inversion, and stop at 6.34 deviations. Needs {@code deviation >= 0} and a finite {@code |mean| +
     * 16 * deviation}.
     */
    public static RealSampler normal(double mean, double deviation) {
        double reach = Parameters.normal(mean, deviation);
        return new RealSampler(
                new Recipe("normal", mean, deviation),
                new Normal(mean, deviation),
                ifFits(reach, new InvertedNormal.Floats((float) mean, (float) deviation)));
    }

    /**
     * The normal distribution by inversion, so that larger raw bits give a larger value. Doubles stop at 8.21
     * deviations, and floats at 6.34. The parameters are those of {@link #normal}.
     */
    public static RealSampler normalInverseCdf(double mean, double deviation) {
        double reach = Parameters.normal(mean, deviation);
        return new RealSampler(
                new Recipe("normalInverseCdf", mean, deviation),
                new InvertedNormal.Doubles(mean, deviation),
                ifFits(reach, new InvertedNormal.Floats((float) mean, (float) deviation)));
    }

    /**
     * Pairs of independent normals by the Box-Muller transform, so of dimension 2. Doubles stop at 8.57 deviations,
     * and floats at 6.66. The parameters are those of {@link #normal}.
     */
    public static RealSampler boxMuller(double mean, double deviation) {
        double reach = Parameters.normal(mean, deviation);
        return new RealSampler(
                new Recipe("boxMuller", mean, deviation),
                new BoxMuller.Doubles(mean, deviation),
                ifFits(reach, new BoxMuller.Floats((float) mean, (float) deviation)));
    }

    /**
     * The exponential of a normal with mean {@code mu} and deviation {@code sigma}. Needs {@code sigma >= 0} and {@code
     * |mu| + 16 * sigma <= 700}; floats also need {@code |mu| + 6.4 * sigma <= 87}.
     */
    public static RealSampler lognormal(double mu, double sigma) {
        Parameters.finite("mu", mu);
        Parameters.notNegative("sigma", sigma);
        Parameters.within("|mu| + 16 * sigma", Math.abs(mu) + 16 * sigma, 0, 700);
        return new RealSampler(
                new Recipe("lognormal", mu, sigma),
                new Lognormal.Doubles(mu, sigma),
                Math.abs(mu) + 6.4 * sigma <= 87 ? new Lognormal.Floats((float) mu, (float) sigma) : null);
    }

    /**
     * The exponential distribution with this mean, which is 1 / rate: a ziggurat for doubles, as in {@link
     * Rng#nextExponential()}. Floats come by inversion, and stop at 22.18 means. Needs {@code mean >= 0} and a finite
     * {@code 64 * mean}.
     */
    public static RealSampler exponential(double mean) {
        Parameters.notNegative("mean", mean);
        Parameters.finite("64 * mean", 64 * mean);
        return new RealSampler(
                new Recipe("exponential", mean),
                new Exponential.Doubles(mean),
                ifFits(64 * mean, new Exponential.Floats((float) mean)));
    }

    /**
     * The gamma distribution, whose mean is {@code shape * scale}. A small shape has much of its mass below the
     * smallest double, and those draws are 0. Needs a shape from 0 to 1e15, {@code scale >= 0} and a finite {@code
     * (2 * shape + 200) * scale}.
     */
    public static RealSampler gamma(double shape, double scale) {
        Parameters.within("shape", shape, 0, (double) MAX_SIZE);
        Parameters.notNegative("scale", scale);
        double reach = (2 * shape + 200) * scale;
        Parameters.finite("(2 * shape + 200) * scale", reach);
        return rounding(new Recipe("gamma", shape, scale), new Gamma(shape, scale), reach);
    }

    /**
     * The beta distribution on {@code [0, 1]}. An alpha of 0 gives 0, and a beta of 0 gives 1. Needs both parameters
     * from 0 to 1e15, and one of them at least 1e-300.
     */
    public static RealSampler beta(double alpha, double beta) {
        Parameters.within("alpha", alpha, 0, (double) MAX_SIZE);
        Parameters.within("beta", beta, 0, (double) MAX_SIZE);
        Parameters.within("the larger of alpha and beta", Math.max(alpha, beta), MIN_SHAPE, (double) MAX_SIZE);
        return rounding(new Recipe("beta", alpha, beta), new Beta(alpha, beta), 1);
    }

    /**
     * The triangular distribution on {@code [low, high]}. Needs {@code low <= high}, a finite {@code high - low}, and
     * the mode within the range or at either end.
     */
    public static RealSampler triangular(double low, double mode, double high) {
        double reach = Parameters.range(low, high);
        Parameters.within("mode", mode, low, high);
        Triangular doubles = new Triangular(low, mode, high);
        return new RealSampler(
                new Recipe("triangular", low, mode, high),
                doubles,
                ifFits(reach, Converted.toFloats(doubles, low, high)));
    }

    /**
     * The sum of 0 to 65,536 uniforms on {@code [0, 1)}. Twelve terms, less six, are the old approximate normal: it
     * never passes 6 deviations, and has about a quarter of the normal's mass beyond 4. Use {@link #normal} for that.
     */
    public static RealSampler irwinHall(int terms) {
        Parameters.within("terms", terms, 0, MAX_TERMS);
        return rounding(new Recipe("irwinHall", terms), new IrwinHall(terms), terms);
    }

    /** Points spread evenly on the unit sphere, with 1 (a sign) to 65,536 coordinates each; 2 is a circle. */
    public static RealSampler sphere(int dimension) {
        Parameters.within("dimension", dimension, 1, MAX_TERMS);
        return rounding(new Recipe("sphere", dimension), new Sphere(dimension), 1);
    }

    /** Points spread evenly inside the unit circle, as x and y. */
    public static RealSampler disc() {
        Disc doubles = new Disc();
        return new RealSampler(new Recipe("disc"), doubles, Converted.toFloatsInDisc(doubles));
    }

    /**
     * Correlated normals, up to 4,096 in a draw: the mean, plus the covariance's Cholesky factor times the values of
     * {@code normal(0, 1)}. The variables keep their order, so a small change to a positive definite covariance makes a
     * small change to each draw.
     *
     * <p>The covariance may be singular. It must be symmetric and positive semidefinite up to rounding, such as that of
     * floats or of six significant digits. Such a matrix is mended, and refused if that would move a correlation by
     * more than 1e-4, or above 400 variables {@code 5e-6 * sqrt(n)}. Making the sampler takes time cubic in the dimension.
     */
    public static RealSampler multivariateNormal(double[] mean, double[][] covariance) {
        Parameters.within("the length of mean", mean.length, 0, MAX_CORRELATED);
        double[] centre = mean.clone();
        double[][] matrix = Arrays.stream(covariance).map(double[]::clone).toArray(double[][]::new);
        double reach = Parameters.normal(centre, matrix);
        return rounding(
                new Recipe("multivariateNormal", centre, matrix), new MultivariateNormal(centre, matrix), reach);
    }

    /**
     * Ints in {@code [origin, bound)}, exactly unbiased, with the values of {@link Rng#nextInt(int, int)}. Not
     * fixed-width. Needs {@code origin < bound}.
     */
    public static IntSampler ints(int origin, int bound) {
        Parameters.below("origin", origin, "bound", bound);
        return intsInclusive(origin, bound - 1);
    }

    /** As {@link #ints}, in {@code [min, max]}. Needs {@code min <= max}. */
    public static IntSampler intsInclusive(int min, int max) {
        Parameters.atMost("min", min, "max", max);
        return new IntSampler(new Recipe("intsInclusive", min, max), new BoundedInts(min, max));
    }

    /**
     * Longs in {@code [origin, bound)}, exactly unbiased, with the values of {@link Rng#nextLong(long, long)}. Not
     * fixed-width. Needs {@code origin < bound}.
     */
    public static LongSampler longs(long origin, long bound) {
        Parameters.below("origin", origin, "bound", bound);
        return longsInclusive(origin, bound - 1);
    }

    /** As {@link #longs}, in {@code [min, max]}. Needs {@code min <= max}. */
    public static LongSampler longsInclusive(long min, long max) {
        Parameters.atMost("min", min, "max", max);
        return new LongSampler(new Recipe("longsInclusive", min, max), new BoundedLongs(min, max));
    }

    /**
     * An index into the weights, chosen in proportion to them, in constant time. An index of weight 0 never occurs.
     * Needs 1 to 2^26 weights, none negative and at least one positive; they need not sum to 1.
     */
    public static IntSampler weighted(double... weights) {
        Parameters.within("the number of weights", weights.length, 1, MAX_WEIGHTS);
        double[] copy = weights.clone();
        Parameters.weights(copy);
        return new IntSampler(new Recipe("weighted", copy), new Weighted(copy));
    }

    /**
     * The ints in {@code [0, size)}, in the order that {@link #shuffle(Rng, int[])} would give them. The dimension is
     * {@code size}, from 0 to 2^28. Not fixed-width.
     */
    public static IntSampler permutation(int size) {
        Parameters.within("size", size, 0, MAX_DISTINCT);
        return withoutReplacement(size, size);
    }

    /**
     * Distinct ints in {@code [0, population)}, in random order: the start of a permutation, in time and memory that
     * follow {@code count} alone. The dimension is {@code count}, from 0 to the population and at most 2^28. Not
     * fixed-width.
     */
    public static IntSampler withoutReplacement(int population, int count) {
        Parameters.within("count", count, 0, MAX_DISTINCT);
        Parameters.atMost("count", count, "population", population);
        return new IntSampler(
                new Recipe("withoutReplacement", population, count), new WithoutReplacement(population, count));
    }

    /** The Poisson distribution. Needs a mean from 0 to 1e15. */
    public static LongSampler poisson(double mean) {
        Parameters.within("mean", mean, 0, (double) MAX_SIZE);
        return new LongSampler(new Recipe("poisson", mean), Counts.poisson(mean));
    }

    /** The number of successes in 0 to 10^15 trials, each with a probability from 0 to 1. */
    public static LongSampler binomial(long trials, double probability) {
        Parameters.within("trials", trials, 0, MAX_SIZE);
        Parameters.within("probability", probability, 0.0, 1.0);
        return new LongSampler(new Recipe("binomial", trials, probability), Counts.binomial(trials, probability));
    }

    /** True with a probability from 0 to 1, which is rounded down to a multiple of 2^-62. */
    public static BooleanSampler bernoulli(double probability) {
        Parameters.within("probability", probability, 0.0, 1.0);
        return new BooleanSampler(new Bernoulli(probability));
    }

    /**
     * Whether an event that comes {@code rate} times in a unit of time, on average, happens during a step of this
     * length. The probability is {@code 1 - exp(-rate * step)}, so the chance of a quiet second is the same at any
     * frame rate. It is cheap enough to make for each frame. To count the events in a step, use {@code poisson(rate *
     * step)}. Neither parameter may be negative.
     */
    public static BooleanSampler event(double rate, double step) {
        Parameters.notNegative("rate", rate);
        Parameters.notNegative("step", step);
        return bernoulli(-StrictMath.expm1(-(rate * step)));
    }

    /** Puts the items in random order, with no bias. The order depends on their number and not on their type. */
    public static void shuffle(Rng rng, int[] items) {
        Shuffles.shuffle(Streams.of(rng), items, items.length, Shuffles::swapInts);
    }

    /** As {@link #shuffle(Rng, int[])}. */
    public static void shuffle(Rng rng, long[] items) {
        Shuffles.shuffle(Streams.of(rng), items, items.length, Shuffles::swapLongs);
    }

    /** As {@link #shuffle(Rng, int[])}. */
    public static void shuffle(Rng rng, float[] items) {
        Shuffles.shuffle(Streams.of(rng), items, items.length, Shuffles::swapFloats);
    }

    /** As {@link #shuffle(Rng, int[])}. */
    public static void shuffle(Rng rng, double[] items) {
        Shuffles.shuffle(Streams.of(rng), items, items.length, Shuffles::swapDoubles);
    }

    /** As {@link #shuffle(Rng, int[])}. */
    public static void shuffle(Rng rng, @Nullable Object[] items) {
        Shuffles.shuffle(Streams.of(rng), items, items.length, Shuffles::swapObjects);
    }

    /**
     * As {@link #shuffle(Rng, int[])}, in linear time for any kind of list.
     *
     * @throws UnsupportedOperationException if the list has two or more items and cannot be changed; the generator does not move
     */
    public static void shuffle(Rng rng, List<?> items) {
        Shuffles.shuffle(Streams.of(rng), items);
    }

    /** A sampler whose floats are its doubles, rounded. */
    private static RealSampler rounding(Recipe recipe, Draws<double[]> doubles, double reach) {
        return new RealSampler(recipe, doubles, ifFits(reach, Converted.toFloats(doubles)));
    }

    private static @Nullable Draws<float[]> ifFits(double reach, Draws<float[]> floats) {
        return reach <= Float.MAX_VALUE ? floats : null;
    }
}
