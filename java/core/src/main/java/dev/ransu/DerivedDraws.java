package dev.ransu;

import dev.ransu.internal.sample.EquidistantDoubles;
import dev.ransu.internal.sample.Ranges;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The methods of {@link Rng} that only call its other methods. The JDK has defaults for them, but is free to change
 * those, and with them the values.
 */
abstract class DerivedDraws implements RandomGenerator {
    private static final long ENDLESS = Long.MAX_VALUE;

    /** Returns the top bit of the next unit. */
    @Override
    public boolean nextBoolean() {
        return nextInt() < 0;
    }

    /** Returns {@code nextInt(0, bound)}. */
    @Override
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    /** Returns {@code nextLong(0, bound)}. */
    @Override
    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    /** Returns {@code nextFloat(0, bound)}. */
    @Override
    public float nextFloat(float bound) {
        return nextFloat(0, bound);
    }

    /** Returns {@code origin + (bound - origin) * nextFloat()}, kept below {@code bound}. */
    @Override
    public float nextFloat(float origin, float bound) {
        Ranges.check(origin, bound);
        return Ranges.scale(nextFloat(), origin, bound);
    }

    /** Returns {@code nextDouble(0, bound)}. */
    @Override
    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    /** Returns {@code origin + (bound - origin) * nextDouble()}, kept below {@code bound}. */
    @Override
    public double nextDouble(double origin, double bound) {
        Ranges.check(origin, bound);
        return Ranges.scale(nextDouble(), origin, bound);
    }

    /**
     * Returns {@code nextGaussian()} scaled and moved, as {@code Samplers.normal(mean, deviation)} does.
     *
     * @throws IllegalArgumentException if the deviation is negative, or {@code |mean| + 16 * deviation} is not finite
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

    /** Returns successive values of {@code nextInt()}, without end. */
    @Override
    public IntStream ints() {
        return ints(ENDLESS);
    }

    /** Returns {@code size} values of {@code nextInt()}. */
    @Override
    public IntStream ints(long size) {
        return intStream(size, this::nextInt);
    }

    /** Returns successive values of {@code nextInt(origin, bound)}, without end. */
    @Override
    public IntStream ints(int origin, int bound) {
        return ints(ENDLESS, origin, bound);
    }

    /** Returns {@code size} values of {@code nextInt(origin, bound)}. */
    @Override
    public IntStream ints(long size, int origin, int bound) {
        Ranges.check(origin, bound);
        return intStream(size, () -> nextInt(origin, bound));
    }

    /** Returns successive values of {@code nextLong()}, without end. */
    @Override
    public LongStream longs() {
        return longs(ENDLESS);
    }

    /** Returns {@code size} values of {@code nextLong()}. */
    @Override
    public LongStream longs(long size) {
        return OrderedDraws.stream(size, this::nextLong);
    }

    /** Returns successive values of {@code nextLong(origin, bound)}, without end. */
    @Override
    public LongStream longs(long origin, long bound) {
        return longs(ENDLESS, origin, bound);
    }

    /** Returns {@code size} values of {@code nextLong(origin, bound)}. */
    @Override
    public LongStream longs(long size, long origin, long bound) {
        Ranges.check(origin, bound);
        return OrderedDraws.stream(size, () -> nextLong(origin, bound));
    }

    /** Returns successive values of {@code nextDouble()}, without end. */
    @Override
    public DoubleStream doubles() {
        return doubles(ENDLESS);
    }

    /** Returns {@code size} values of {@code nextDouble()}. */
    @Override
    public DoubleStream doubles(long size) {
        return doubleStream(size, this::nextDouble);
    }

    /** Returns successive values of {@code nextDouble(origin, bound)}, without end. */
    @Override
    public DoubleStream doubles(double origin, double bound) {
        return doubles(ENDLESS, origin, bound);
    }

    /** Returns {@code size} values of {@code nextDouble(origin, bound)}. */
    @Override
    public DoubleStream doubles(long size, double origin, double bound) {
        Ranges.check(origin, bound);
        return doubleStream(size, () -> nextDouble(origin, bound));
    }

    /** Returns evenly spaced doubles of a range, each picked by one {@code nextLong(bound)}, without end. */
    @Override
    public DoubleStream equiDoubles(double left, double right, boolean isLeftIncluded, boolean isRightIncluded) {
        EquidistantDoubles grid = EquidistantDoubles.in(left, right, isLeftIncluded, isRightIncluded);
        return doubleStream(ENDLESS, () -> grid.at(nextLong(grid.count())));
    }

    /** Returns false: an engine is never withdrawn. */
    @Override
    public boolean isDeprecated() {
        return false;
    }

    private static IntStream intStream(long size, IntSupplier draw) {
        return OrderedDraws.stream(size, draw::getAsInt).mapToInt(value -> (int) value);
    }

    private static DoubleStream doubleStream(long size, DoubleSupplier draw) {
        return OrderedDraws.stream(size, () -> Double.doubleToRawLongBits(draw.getAsDouble()))
                .mapToDouble(Double::longBitsToDouble);
    }
}
