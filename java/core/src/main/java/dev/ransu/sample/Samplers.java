package dev.ransu.sample;

import static dev.ransu.sample.SamplerParameter.Type.ENDS;
import static dev.ransu.sample.SamplerParameter.Type.INT;
import static dev.ransu.sample.SamplerParameter.Type.LONG;
import static dev.ransu.sample.SamplerParameter.Type.MATRIX;
import static dev.ransu.sample.SamplerParameter.Type.VECTOR;
import static dev.ransu.sample.SamplerParameter.parameter;
import static dev.ransu.sample.SamplerParameter.real;

import dev.ransu.Rng;
import dev.ransu.internal.access.Streams;
import dev.ransu.internal.sample.Bernoulli;
import dev.ransu.internal.sample.Beta;
import dev.ransu.internal.sample.BoundedInts;
import dev.ransu.internal.sample.BoundedLongs;
import dev.ransu.internal.sample.BoxMuller;
import dev.ransu.internal.sample.Counts;
import dev.ransu.internal.sample.Definition;
import dev.ransu.internal.sample.Disc;
import dev.ransu.internal.sample.Exponential;
import dev.ransu.internal.sample.FisherYates;
import dev.ransu.internal.sample.Gamma;
import dev.ransu.internal.sample.InvertedNormal;
import dev.ransu.internal.sample.IrwinHall;
import dev.ransu.internal.sample.Laplace;
import dev.ransu.internal.sample.Lognormal;
import dev.ransu.internal.sample.MultivariateNormal;
import dev.ransu.internal.sample.Normal;
import dev.ransu.internal.sample.RoundedFloats;
import dev.ransu.internal.sample.Sphere;
import dev.ransu.internal.sample.Triangular;
import dev.ransu.internal.sample.Uniform;
import dev.ransu.internal.sample.Weighted;
import dev.ransu.internal.sample.WithoutReplacement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes samplers, and shuffles. {@link SamplerFamily} lists these factories, for a program that picks one by name.
 *
 * <p>A factory refuses any parameter outside its range, NaN and infinities included. Arrays are copied. Parameters that
 * leave only one possible value, such as a deviation of 0, give that value, and its draws still take bits from the
 * generator.
 */
public final class Samplers {
    /** Each factory below follows its entry in this catalogue. */
    private static final List<SamplerFamily> CATALOGUE = new ArrayList<>();

    private static final double MIN_SHAPE = 1e-300;

    /** Keeps counts exact in a double, and a narrow distribution millions of doubles wide. */
    private static final double MAX_SIZE = 1e15;

    private static final int MAX_TERMS = 1 << 16;
    private static final int MAX_CORRELATED = 1 << 12;
    private static final int MAX_WEIGHTS = 1 << 26;
    private static final int MAX_DISTINCT = 1 << 28;

    private static final SamplerParameter MEAN = real("mean").orElse(0.0);
    private static final SamplerParameter DEVIATION =
            real("deviation").notNegative().orElse(1.0);
    private static final SamplerParameter LOCATION = real("location").orElse(0.0);
    private static final SamplerParameter SCALE = real("scale").notNegative().orElse(1.0);
    private static final SamplerParameter PROBABILITY = real("probability").within(0, 1);
    private static final SamplerParameter RATE = real("rate").notNegative();
    private static final SamplerParameter STEP = real("step").notNegative();

    private Samplers() {}

    private static final SamplerFamily UNIFORM = list(
            "uniform",
            List.of(
                    real("low").orElse(0.0),
                    real("high").orElse(1.0),
                    parameter("ends", ENDS).orElse(Ends.CLOSED_OPEN)),
            List.of(-1.0, 3.0),
            List.of(0.1, 0.7, Ends.OPEN_CLOSED),
            List.of(0.0, 1.0, Ends.OPEN),
            List.of(1.0, 2.0, Ends.CLOSED));

    /**
     * The uniform distribution on {@code [low, high)}, with the values of {@link Rng#nextDouble(double, double)}.
     *
     * @param low the least value
     * @param high the bound that every value is below
     * @return the sampler
     * @throws IllegalArgumentException unless {@code low < high} and {@code high - low} is finite
     */
    public static RealSampler uniform(double low, double high) {
        return uniform(low, high, Ends.CLOSED_OPEN);
    }

    /**
     * The uniform distribution from {@code low} to {@code high}. An excluded end never occurs, whatever the rounding.
     *
     * @param low the lower end
     * @param high the upper end, which may equal {@code low} if the range is {@link Ends#CLOSED}
     * @param ends which ends can occur
     * @return the sampler
     * @throws IllegalArgumentException if no double lies in the range, or {@code high - low} is not finite
     */
    public static RealSampler uniform(double low, double high, Ends ends) {
        Recipe call = UNIFORM.call(low, high, ends);
        Constraints.range(low, high);
        return new RealSampler(
                call,
                Uniform.doubles(low, ends.includesLow, high, ends.includesHigh),
                Uniform.floats(low, ends.includesLow, high, ends.includesHigh));
    }

    private static final SamplerFamily NORMAL = list("normal", List.of(MEAN, DEVIATION), List.of(1.5, 3.0));

    /**
     * The normal distribution, by the fastest exact method. Doubles come from McFarland's ziggurat, as in
     * {@link Rng#nextGaussian()}. Floats come by inversion, and stop at 6.34 deviations.
     *
     * @param mean the mean
     * @param deviation the standard deviation, not negative
     * @return the sampler
     * @throws IllegalArgumentException if a parameter is out of range, or {@code |mean| + 16 * deviation} is not finite
     */
    public static RealSampler normal(double mean, double deviation) {
        Recipe call = NORMAL.call(mean, deviation);
        double reach = Constraints.normal(mean, deviation);
        var floats = new InvertedNormal.Floats((float) mean, (float) deviation);
        return new RealSampler(call, new Normal(mean, deviation), ifFits(reach, floats));
    }

    private static final SamplerFamily NORMAL_INVERSE_CDF =
            list("normalInverseCdf", List.of(MEAN, DEVIATION), List.of(1.5, 3.0));

    /**
     * The normal distribution by inversion, so that larger raw bits give a larger value. Doubles stop at 8.21
     * deviations, and floats at 6.34.
     *
     * @param mean the mean
     * @param deviation the standard deviation, not negative
     * @return the sampler
     * @throws IllegalArgumentException if a parameter is out of range, or {@code |mean| + 16 * deviation} is not finite
     */
    public static RealSampler normalInverseCdf(double mean, double deviation) {
        Recipe call = NORMAL_INVERSE_CDF.call(mean, deviation);
        double reach = Constraints.normal(mean, deviation);
        var floats = new InvertedNormal.Floats((float) mean, (float) deviation);
        return new RealSampler(call, new InvertedNormal.Doubles(mean, deviation), ifFits(reach, floats));
    }

    private static final SamplerFamily BOX_MULLER = list("boxMuller", List.of(MEAN, DEVIATION), List.of(1.5, 3.0));

    /**
     * Pairs of independent normals by the Box-Muller transform, so of dimension 2. Doubles stop at 8.57 deviations, and
     * floats at 6.66.
     *
     * @param mean the mean
     * @param deviation the standard deviation, not negative
     * @return the sampler
     * @throws IllegalArgumentException if a parameter is out of range, or {@code |mean| + 16 * deviation} is not finite
     */
    public static RealSampler boxMuller(double mean, double deviation) {
        Recipe call = BOX_MULLER.call(mean, deviation);
        double reach = Constraints.normal(mean, deviation);
        var floats = new BoxMuller.Floats((float) mean, (float) deviation);
        return new RealSampler(call, new BoxMuller.Doubles(mean, deviation), ifFits(reach, floats));
    }

    private static final SamplerFamily LOGNORMAL = list(
            "lognormal",
            List.of(real("mu").orElse(0.0), real("sigma").notNegative().orElse(1.0)),
            List.of(0.25, 0.5));

    /**
     * The lognormal distribution: the exponential of a normal. Floats need {@code |mu| + 6.4 * sigma <= 87}.
     *
     * @param mu the normal's mean
     * @param sigma the normal's standard deviation, not negative
     * @return the sampler
     * @throws IllegalArgumentException if a parameter is out of range, or {@code |mu| + 16 * sigma} is over 700
     */
    public static RealSampler lognormal(double mu, double sigma) {
        Recipe call = LOGNORMAL.call(mu, sigma);
        Constraints.within("|mu| + 16 * sigma", Math.abs(mu) + 16 * sigma, 0, 700);
        return new RealSampler(
                call,
                new Lognormal.Doubles(mu, sigma),
                Math.abs(mu) + 6.4 * sigma <= 87 ? new Lognormal.Floats((float) mu, (float) sigma) : null);
    }

    private static final SamplerFamily EXPONENTIAL =
            list("exponential", List.of(real("mean").notNegative().orElse(1.0)), List.of(3.0));

    /**
     * The exponential distribution. Doubles come from McFarland's ziggurat, as in {@link Rng#nextExponential()}. Floats
     * come by inversion, and stop at 22.18 means.
     *
     * @param mean the mean, which is 1 / rate, not negative
     * @return the sampler
     * @throws IllegalArgumentException if the mean is out of range, or {@code 64 * mean} is not finite
     */
    public static RealSampler exponential(double mean) {
        Recipe call = EXPONENTIAL.call(mean);
        double reach = Constraints.finite("64 * mean", 64 * mean);
        return new RealSampler(
                call, new Exponential.Doubles(mean), ifFits(reach, new Exponential.Floats((float) mean)));
    }

    private static final SamplerFamily LAPLACE = list("laplace", List.of(LOCATION, SCALE), List.of(1.5, 3.0));

    /**
     * The Laplace, or double exponential, distribution, by inversion. Its values stop 36.74 scales from the location.
     *
     * @param location the mean, which is also the median
     * @param scale the mean distance from the location, not negative
     * @return the sampler
     * @throws IllegalArgumentException if a parameter is out of range, or {@code |location| + 64 * scale} is not finite
     */
    public static RealSampler laplace(double location, double scale) {
        Recipe call = LAPLACE.call(location, scale);
        double reach = Constraints.finite("|location| + 64 * scale", Math.abs(location) + 64 * scale);
        return rounding(call, new Laplace(location, scale), reach);
    }

    private static final SamplerFamily GAMMA =
            list("gamma", List.of(real("shape").within(0, MAX_SIZE), SCALE), List.of(2.5, 3.0), List.of(0.3, 3.0));

    /**
     * The gamma distribution, by Marsaglia and Tsang's method. Its mean is {@code shape * scale}. A small shape has
     * much of its mass below the smallest double, and those draws are 0.
     *
     * @param shape the shape, from 0 to 1e15
     * @param scale the scale, which is 1 / rate, not negative
     * @return the sampler
     * @throws IllegalArgumentException if a parameter is out of range, or {@code (2 * shape + 200) * scale} is not
     *     finite
     */
    public static RealSampler gamma(double shape, double scale) {
        Recipe call = GAMMA.call(shape, scale);
        double reach = Constraints.finite("(2 * shape + 200) * scale", (2 * shape + 200) * scale);
        return rounding(call, new Gamma(shape, scale), reach);
    }

    private static final SamplerFamily BETA = list(
            "beta",
            List.of(real("alpha").within(0, MAX_SIZE), real("beta").within(0, MAX_SIZE)),
            List.of(2.0, 3.0),
            List.of(0.2, 0.5));

    /**
     * The beta distribution on {@code [0, 1]}.
     *
     * @param alpha the first shape, from 0 to 1e15; 0 makes every value 0
     * @param beta the second shape, from 0 to 1e15; 0 makes every value 1
     * @return the sampler
     * @throws IllegalArgumentException if a parameter is out of range, or both are below 1e-300
     */
    public static RealSampler beta(double alpha, double beta) {
        Recipe call = BETA.call(alpha, beta);
        Constraints.within("the larger of alpha and beta", Math.max(alpha, beta), MIN_SHAPE, MAX_SIZE);
        return rounding(call, new Beta(alpha, beta), 1);
    }

    private static final SamplerFamily TRIANGULAR =
            list("triangular", List.of(real("low"), real("mode"), real("high")), List.of(-1.0, 0.5, 4.0));

    /**
     * The triangular distribution on {@code [low, high]}, by inversion.
     *
     * @param low the least value
     * @param mode where the density peaks
     * @param high the greatest value
     * @return the sampler
     * @throws IllegalArgumentException unless {@code low <= mode <= high} and {@code high - low} is finite
     */
    public static RealSampler triangular(double low, double mode, double high) {
        Recipe call = TRIANGULAR.call(low, mode, high);
        double reach = Constraints.range(low, high);
        Constraints.within("mode", mode, low, high);
        Triangular doubles = new Triangular(low, mode, high);
        return new RealSampler(call, doubles, ifFits(reach, RoundedFloats.within(doubles, low, high)));
    }

    private static final SamplerFamily IRWIN_HALL = list(
            "irwinHall", List.of(parameter("terms", INT).within(0, MAX_TERMS).orElse(12)), List.of(12));

    /**
     * The sum of uniforms on {@code [0, 1)}. Twelve terms, minus 6, are the old approximate normal: it never passes 6
     * deviations, and has about a quarter of the normal's mass beyond 4. For normals, use {@link #normal}.
     *
     * @param terms how many uniforms, from 0 to 65,536
     * @return the sampler
     * @throws IllegalArgumentException if that is out of range
     */
    public static RealSampler irwinHall(int terms) {
        return rounding(IRWIN_HALL.call(terms), new IrwinHall(terms), terms);
    }

    private static final SamplerFamily SPHERE = list(
            "sphere", List.of(parameter("dimension", INT).within(1, MAX_TERMS).orElse(3)), List.of(3), List.of(1));

    /**
     * Points spread uniformly on the unit sphere.
     *
     * @param dimension the number of coordinates, from 1 (a random sign) to 65,536; 2 gives a circle
     * @return the sampler
     * @throws IllegalArgumentException if that is out of range
     */
    public static RealSampler sphere(int dimension) {
        return rounding(SPHERE.call(dimension), new Sphere(dimension), 1);
    }

    private static final SamplerFamily DISC = list("disc", List.of(), List.of());

    /**
     * Points spread uniformly inside the unit circle, as x and y.
     *
     * @return the sampler
     */
    public static RealSampler disc() {
        Disc doubles = new Disc();
        return new RealSampler(DISC.call(), doubles, doubles.asFloats());
    }

    private static final SamplerFamily MULTIVARIATE_NORMAL = list(
            "multivariateNormal",
            List.of(parameter("mean", VECTOR), parameter("covariance", MATRIX)),
            List.of(
                    List.of(1.0, 2.0, 3.0),
                    List.of(List.of(4.0, 3.0, 1.0), List.of(3.0, 5.0, 2.0), List.of(1.0, 2.0, 6.0))));

    /**
     * Correlated normals: the mean, plus the covariance's Cholesky factor times the values of {@code normal(0, 1)}. The
     * variables keep their order, so a small change to a positive definite covariance makes a small change to each
     * draw. Making the sampler takes time cubic in the dimension.
     *
     * <p>The covariance may be singular. It must be symmetric and positive semidefinite up to rounding, such as that of
     * floats or of six significant digits. Such a matrix is repaired, unless that would move a correlation by more than
     * 1e-4, or by more than {@code 5e-6 * sqrt(n)} above 400 variables.
     *
     * @param mean the mean of each of up to 4,096 variables
     * @param covariance their covariance matrix
     * @return the sampler
     * @throws IllegalArgumentException if the sizes differ or are too large, an entry is not finite, or the matrix
     *     cannot be repaired
     */
    public static RealSampler multivariateNormal(double[] mean, double[][] covariance) {
        Constraints.length("the length of mean", mean.length, 0, MAX_CORRELATED);
        double[] centre = mean.clone();
        double[][] matrix = Arrays.stream(covariance).map(double[]::clone).toArray(double[][]::new);
        Recipe call = MULTIVARIATE_NORMAL.call(centre, matrix);
        double reach = Constraints.normal(centre, matrix);
        return rounding(call, new MultivariateNormal(centre, matrix), reach);
    }

    static {
        list(
                "ints",
                List.of(parameter("origin", INT), parameter("bound", INT)),
                List.of(-5, 995),
                List.of(0, 10_000_000),
                List.of(0, 3 << 29));
    }

    /**
     * Ints in {@code [origin, bound)}, exactly unbiased by Lemire's method, with the values of {@link Rng#nextInt(int,
     * int)}. The sampler is not {@linkplain Sampler#isFixedWidth() fixed-width}.
     *
     * @param origin the least value
     * @param bound the bound that every value is below
     * @return the sampler
     * @throws IllegalArgumentException unless {@code origin < bound}
     */
    public static IntSampler ints(int origin, int bound) {
        Constraints.below("origin", origin, "bound", bound);
        return intsInclusive(origin, bound - 1);
    }

    private static final SamplerFamily INTS_INCLUSIVE = list(
            "intsInclusive",
            List.of(parameter("min", INT), parameter("max", INT)),
            List.of(1, 6),
            List.of(Integer.MIN_VALUE, Integer.MAX_VALUE));

    /**
     * As {@link #ints}, in {@code [min, max]}.
     *
     * @param min the least value
     * @param max the greatest value
     * @return the sampler
     * @throws IllegalArgumentException unless {@code min <= max}
     */
    public static IntSampler intsInclusive(int min, int max) {
        Constraints.atMost("min", min, "max", max);
        return new IntSampler(INTS_INCLUSIVE.call(min, max), new BoundedInts(min, max));
    }

    static {
        list(
                "longs",
                List.of(parameter("origin", LONG), parameter("bound", LONG)),
                List.of(-5L, 995L),
                List.of(0L, 3L << 61));
    }

    /**
     * Longs in {@code [origin, bound)}, exactly unbiased by Lemire's method, with the values of
     * {@link Rng#nextLong(long, long)}. The sampler is not {@linkplain Sampler#isFixedWidth() fixed-width}.
     *
     * @param origin the least value
     * @param bound the bound that every value is below
     * @return the sampler
     * @throws IllegalArgumentException unless {@code origin < bound}
     */
    public static LongSampler longs(long origin, long bound) {
        Constraints.below("origin", origin, "bound", bound);
        return longsInclusive(origin, bound - 1);
    }

    private static final SamplerFamily LONGS_INCLUSIVE = list(
            "longsInclusive",
            List.of(parameter("min", LONG), parameter("max", LONG)),
            List.of(1L, 6L),
            List.of(Long.MIN_VALUE, Long.MAX_VALUE));

    /**
     * As {@link #longs}, in {@code [min, max]}.
     *
     * @param min the least value
     * @param max the greatest value
     * @return the sampler
     * @throws IllegalArgumentException unless {@code min <= max}
     */
    public static LongSampler longsInclusive(long min, long max) {
        Constraints.atMost("min", min, "max", max);
        return new LongSampler(LONGS_INCLUSIVE.call(min, max), new BoundedLongs(min, max));
    }

    private static final SamplerFamily POISSON =
            list("poisson", List.of(real("mean").within(0, MAX_SIZE)), List.of(4.0), List.of(5000.5));

    /**
     * The Poisson distribution.
     *
     * @param mean the mean, from 0 to 1e15
     * @return the sampler
     * @throws IllegalArgumentException if that is out of range
     */
    public static LongSampler poisson(double mean) {
        return new LongSampler(POISSON.call(mean), Counts.poisson(mean));
    }

    private static final SamplerFamily BINOMIAL = list(
            "binomial",
            List.of(parameter("trials", LONG).within(0, MAX_SIZE), PROBABILITY),
            List.of(40L, 0.3),
            List.of(40L, 0.8),
            List.of(100_000L, 0.8));

    /**
     * The binomial distribution: the number of successes in independent trials.
     *
     * @param trials the number of trials, from 0 to 1e15
     * @param probability the chance that each succeeds, from 0 to 1
     * @return the sampler
     * @throws IllegalArgumentException if a parameter is out of range
     */
    public static LongSampler binomial(long trials, double probability) {
        return new LongSampler(BINOMIAL.call(trials, probability), Counts.binomial(trials, probability));
    }

    static final SamplerFamily BERNOULLI = list("bernoulli", List.of(PROBABILITY.orElse(0.5)), List.of(0.3));

    /**
     * Bernoulli trials.
     *
     * @param probability the chance of true, from 0 to 1. It is rounded down to a multiple of 2^-62.
     * @return the sampler
     * @throws IllegalArgumentException if that is out of range
     */
    public static BooleanSampler bernoulli(double probability) {
        PROBABILITY.check(probability); // not through the family, which would allocate
        return new BooleanSampler(new Bernoulli(probability));
    }

    static {
        list("event", List.of(RATE, STEP), List.of(0.5, 0.25));
    }

    /**
     * Whether an event of a Poisson process happens during a step of time. The probability is {@code 1 - exp(-rate *
     * step)}, so the chance of a second with no event is the same at any frame rate. The sampler is cheap enough to
     * make for each frame. To count the events in a step, use {@code poisson(rate * step)}.
     *
     * @param rate the mean number of events in a unit of time, not negative
     * @param step the length of the step, not negative
     * @return the sampler
     * @throws IllegalArgumentException if a parameter is out of range
     */
    public static BooleanSampler event(double rate, double step) {
        RATE.check(rate);
        STEP.check(step);
        return bernoulli(-StrictMath.expm1(-(rate * step)));
    }

    private static final SamplerFamily WEIGHTED = list(
            "weighted",
            List.of(parameter("weights", VECTOR).notNegative()),
            List.of(List.of(1.0, 0.0, 2.5, 7.0, 0.125)));

    /**
     * An index into the weights, chosen in proportion to them, in constant time by Walker's alias method. An index of
     * weight 0 never occurs.
     *
     * @param weights from 1 to 2^26 weights, which need not sum to 1
     * @return the sampler
     * @throws IllegalArgumentException if there are too few or too many, one is negative or not finite, or all are 0
     */
    public static IntSampler weighted(double... weights) {
        Constraints.length("the number of weights", weights.length, 1, MAX_WEIGHTS);
        double[] copy = weights.clone();
        Recipe call = WEIGHTED.call(copy);
        Constraints.anyPositive(copy);
        return new IntSampler(call, new Weighted(copy));
    }

    private static final SamplerFamily PERMUTATION =
            list("permutation", List.of(parameter("size", INT).within(0, MAX_DISTINCT)), List.of(5));

    /**
     * The ints in {@code [0, size)}, in the order that {@link #shuffle(Rng, int[])} would give them. The sampler is not
     * {@linkplain Sampler#isFixedWidth() fixed-width}.
     *
     * @param size the sampler's dimension, from 0 to 2^28
     * @return the sampler
     * @throws IllegalArgumentException if that is out of range
     */
    public static IntSampler permutation(int size) {
        PERMUTATION.check(size);
        return withoutReplacement(size, size);
    }

    private static final SamplerFamily WITHOUT_REPLACEMENT = list(
            "withoutReplacement",
            List.of(parameter("population", INT), parameter("count", INT).within(0, MAX_DISTINCT)),
            List.of(20, 3),
            List.of(3 << 29, 3),
            List.of(20, 1));

    /**
     * Distinct ints in {@code [0, population)}, in random order: the start of a permutation, in time and memory
     * proportional to {@code count}. The sampler is not {@linkplain Sampler#isFixedWidth() fixed-width}.
     *
     * @param population how many ints there are to choose from
     * @param count the sampler's dimension, from 0 to 2^28
     * @return the sampler
     * @throws IllegalArgumentException if the count is out of range, or more than the population
     */
    public static IntSampler withoutReplacement(int population, int count) {
        Recipe call = WITHOUT_REPLACEMENT.call(population, count);
        Constraints.atMost("count", count, "population", population);
        return new IntSampler(call, new WithoutReplacement(population, count));
    }

    /**
     * Puts the items in random order, with no bias, by the Fisher-Yates shuffle. The order depends on their number and
     * not on their type.
     *
     * @param rng the generator to draw from
     * @param items the items, which are reordered in place
     */
    public static void shuffle(Rng rng, int[] items) {
        FisherYates.shuffle(Streams.of(rng), items, items.length, FisherYates::swapInts);
    }

    /**
     * As {@link #shuffle(Rng, int[])}.
     *
     * @param rng the generator to draw from
     * @param items the items, which are reordered in place
     */
    public static void shuffle(Rng rng, long[] items) {
        FisherYates.shuffle(Streams.of(rng), items, items.length, FisherYates::swapLongs);
    }

    /**
     * As {@link #shuffle(Rng, int[])}.
     *
     * @param rng the generator to draw from
     * @param items the items, which are reordered in place
     */
    public static void shuffle(Rng rng, float[] items) {
        FisherYates.shuffle(Streams.of(rng), items, items.length, FisherYates::swapFloats);
    }

    /**
     * As {@link #shuffle(Rng, int[])}.
     *
     * @param rng the generator to draw from
     * @param items the items, which are reordered in place
     */
    public static void shuffle(Rng rng, double[] items) {
        FisherYates.shuffle(Streams.of(rng), items, items.length, FisherYates::swapDoubles);
    }

    /**
     * As {@link #shuffle(Rng, int[])}.
     *
     * @param rng the generator to draw from
     * @param items the items, which are reordered in place
     */
    public static void shuffle(Rng rng, @Nullable Object[] items) {
        FisherYates.shuffle(Streams.of(rng), items, items.length, FisherYates::swapObjects);
    }

    /**
     * As {@link #shuffle(Rng, int[])}, in linear time for any kind of list.
     *
     * @param rng the generator to draw from
     * @param items the items, which are reordered in place
     * @throws UnsupportedOperationException if the list has two or more items and cannot be changed; the generator does
     *     not move
     */
    public static void shuffle(Rng rng, List<?> items) {
        FisherYates.shuffle(Streams.of(rng), items);
    }

    static List<SamplerFamily> catalogue() {
        return List.copyOf(CATALOGUE);
    }

    /** Adds the factory of this name to the catalogue. See {@link SamplerFamily#examples()} for what those must cover. */
    @SafeVarargs
    @SuppressWarnings("varargs") // the array is only copied
    private static SamplerFamily list(String factory, List<SamplerParameter> parameters, List<Object>... examples) {
        SamplerFamily family = new SamplerFamily(factory, parameters, List.of(examples));
        CATALOGUE.add(family);
        return family;
    }

    /** A sampler whose floats are its doubles, rounded. */
    private static RealSampler rounding(Recipe call, Definition<double[]> doubles, double reach) {
        return new RealSampler(call, doubles, ifFits(reach, RoundedFloats.of(doubles)));
    }

    /** Returns null if a draw, whose magnitude is at most {@code reach}, might overflow a float. */
    private static @Nullable Definition<float[]> ifFits(double reach, Definition<float[]> floats) {
        return reach <= Float.MAX_VALUE ? floats : null;
    }
}
