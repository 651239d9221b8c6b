package dev.ransu;

import static dev.ransu.internal.sequence.OrderedDraws.ENDLESS;
import static dev.ransu.internal.sequence.OrderedDraws.UNSIZED;

import dev.ransu.internal.sample.EquidistantDoubles;
import dev.ransu.internal.sample.Ranges;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The methods of {@link Rng} that only call its other methods. {@link RandomGenerator} has defaults for them, but a
 * later JDK may change those, and that would change the values.
 */
abstract class DerivedDraws implements RandomGenerator {
    /**
     * {@return whether the top bit of the next unit is set}
     *
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public boolean nextBoolean() {
        return nextInt() < 0;
    }

    /**
     * Draws {@code nextInt(0, bound)}.
     *
     * @param bound the upper bound, which is excluded
     * @return a value in [0, bound)
     * @throws IllegalArgumentException unless the bound is positive
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    /**
     * Draws {@code nextLong(0, bound)}.
     *
     * @param bound the upper bound, which is excluded
     * @return a value in [0, bound)
     * @throws IllegalArgumentException unless the bound is positive
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    /**
     * Draws {@code nextFloat(0, bound)}.
     *
     * @param bound the upper bound, which is excluded
     * @return a value in [0, bound)
     * @throws IllegalArgumentException unless the bound is positive and finite
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public float nextFloat(float bound) {
        return nextFloat(0, bound);
    }

    /**
     * Draws {@code origin + (bound - origin) * nextFloat()}. If that rounds to the bound, the result is the float just
     * below it.
     *
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @return a value in [origin, bound)
     * @throws IllegalArgumentException unless {@code origin < bound} and both are finite
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public float nextFloat(float origin, float bound) {
        Ranges.check(origin, bound);
        return Ranges.scale(nextFloat(), origin, bound);
    }

    /**
     * Draws {@code nextDouble(0, bound)}.
     *
     * @param bound the upper bound, which is excluded
     * @return a value in [0, bound)
     * @throws IllegalArgumentException unless the bound is positive and finite
     */
    @Override
    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    /**
     * Draws {@code origin + (bound - origin) * nextDouble()}. If that rounds to the bound, the result is the double
     * just below it.
     *
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @return a value in [origin, bound)
     * @throws IllegalArgumentException unless {@code origin < bound} and both are finite
     */
    @Override
    public double nextDouble(double origin, double bound) {
        Ranges.check(origin, bound);
        return Ranges.scale(nextDouble(), origin, bound);
    }

    /**
     * Draws {@code mean + deviation * nextGaussian()}, as {@code Samplers.normal(mean, deviation)} does.
     *
     * @param mean the mean
     * @param deviation the standard deviation
     * @return a normal value
     * @throws IllegalArgumentException if the deviation is negative, or {@code |mean| + 16 * deviation} is not finite
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public double nextGaussian(double mean, double deviation) {
        if (!(deviation >= 0 && Math.abs(mean) + 16 * deviation <= Double.MAX_VALUE)) {
            throw new IllegalArgumentException(
                    "|mean| + 16 * deviation must be finite and the deviation not negative, but the mean is " + mean
                            + " and the deviation " + deviation);
        }
        return mean + deviation * nextGaussian();
    }

    /** {@return an endless stream of successive values of {@code nextInt()}} */
    @Override
    public IntStream ints() {
        return ints(ENDLESS);
    }

    /**
     * Streams successive values of {@code nextInt()}.
     *
     * @param size the number of values
     * @return a stream of that size
     * @throws IllegalArgumentException if the size is negative
     */
    @Override
    public IntStream ints(long size) {
        return UNSIZED.ints(size, this::nextInt);
    }

    /**
     * Streams successive values of {@code nextInt(origin, bound)}.
     *
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @return an endless stream
     * @throws IllegalArgumentException unless {@code origin < bound}
     */
    @Override
    public IntStream ints(int origin, int bound) {
        return ints(ENDLESS, origin, bound);
    }

    /**
     * Streams successive values of {@code nextInt(origin, bound)}.
     *
     * @param size the number of values
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @return a stream of that size
     * @throws IllegalArgumentException if the size is negative, or unless {@code origin < bound}
     */
    @Override
    public IntStream ints(long size, int origin, int bound) {
        Ranges.check(origin, bound);
        return UNSIZED.ints(size, () -> nextInt(origin, bound));
    }

    /** {@return an endless stream of successive values of {@code nextLong()}} */
    @Override
    public LongStream longs() {
        return longs(ENDLESS);
    }

    /**
     * Streams successive values of {@code nextLong()}.
     *
     * @param size the number of values
     * @return a stream of that size
     * @throws IllegalArgumentException if the size is negative
     */
    @Override
    public LongStream longs(long size) {
        return UNSIZED.longs(size, this::nextLong);
    }

    /**
     * Streams successive values of {@code nextLong(origin, bound)}.
     *
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @return an endless stream
     * @throws IllegalArgumentException unless {@code origin < bound}
     */
    @Override
    public LongStream longs(long origin, long bound) {
        return longs(ENDLESS, origin, bound);
    }

    /**
     * Streams successive values of {@code nextLong(origin, bound)}.
     *
     * @param size the number of values
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @return a stream of that size
     * @throws IllegalArgumentException if the size is negative, or unless {@code origin < bound}
     */
    @Override
    public LongStream longs(long size, long origin, long bound) {
        Ranges.check(origin, bound);
        return UNSIZED.longs(size, () -> nextLong(origin, bound));
    }

    /** {@return an endless stream of successive values of {@code nextDouble()}} */
    @Override
    public DoubleStream doubles() {
        return doubles(ENDLESS);
    }

    /**
     * Streams successive values of {@code nextDouble()}.
     *
     * @param size the number of values
     * @return a stream of that size
     * @throws IllegalArgumentException if the size is negative
     */
    @Override
    public DoubleStream doubles(long size) {
        return UNSIZED.doubles(size, this::nextDouble);
    }

    /**
     * Streams successive values of {@code nextDouble(origin, bound)}.
     *
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @return an endless stream
     * @throws IllegalArgumentException unless {@code origin < bound} and both are finite
     */
    @Override
    public DoubleStream doubles(double origin, double bound) {
        return doubles(ENDLESS, origin, bound);
    }

    /**
     * Streams successive values of {@code nextDouble(origin, bound)}.
     *
     * @param size the number of values
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @return a stream of that size
     * @throws IllegalArgumentException if the size is negative, or unless {@code origin < bound} and both are finite
     */
    @Override
    public DoubleStream doubles(long size, double origin, double bound) {
        Ranges.check(origin, bound);
        return UNSIZED.doubles(size, () -> nextDouble(origin, bound));
    }

    /**
     * Streams values from the finest evenly spaced grid of doubles in an interval. Each is chosen by one
     * {@code nextLong(bound)}.
     *
     * @param left the lower end of the interval
     * @param right the upper end
     * @param isLeftIncluded whether the lower end can be drawn
     * @param isRightIncluded whether the upper end can be drawn
     * @return an endless stream
     * @throws IllegalArgumentException if an end is not finite, or the interval holds no double
     */
    @Override
    public DoubleStream equiDoubles(double left, double right, boolean isLeftIncluded, boolean isRightIncluded) {
        EquidistantDoubles grid = EquidistantDoubles.in(left, right, isLeftIncluded, isRightIncluded);
        return UNSIZED.doubles(ENDLESS, () -> grid.at(nextLong(grid.count())));
    }

    /** {@return false, since an engine is never withdrawn} */
    @Override
    public boolean isDeprecated() {
        return false;
    }
}
