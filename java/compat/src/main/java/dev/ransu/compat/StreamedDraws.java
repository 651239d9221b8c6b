package dev.ransu.compat;

import static dev.ransu.internal.sequence.OrderedDraws.ENDLESS;

import dev.ransu.internal.sequence.OrderedDraws;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The streams of values of a {@link ModernJavaRandom}. In the JDK the threads of a parallel stream race on the one
 * generator, and so may repeat values. Here they get the values of the sequential stream.
 */
abstract class StreamedDraws implements RandomGenerator {
    /** {@return an endless stream of values of {@code nextInt()}} */
    @Override
    public IntStream ints() {
        return ints(ENDLESS);
    }

    /**
     * {@return a stream of values of {@code nextInt()}}
     *
     * @param size the number of values
     * @throws IllegalArgumentException if the size is negative
     */
    @Override
    public IntStream ints(long size) {
        return draws().ints(size, this::nextInt);
    }

    /**
     * {@return an endless stream of values of {@code nextInt(origin, bound)}}
     *
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @throws IllegalArgumentException if the range is invalid
     */
    @Override
    public IntStream ints(int origin, int bound) {
        return ints(ENDLESS, origin, bound);
    }

    /**
     * {@return a stream of values of {@code nextInt(origin, bound)}}
     *
     * @param size the number of values
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @throws IllegalArgumentException if the size is negative or the range is invalid
     */
    @Override
    public IntStream ints(long size, int origin, int bound) {
        RandomGenerator.super.ints(origin, bound).close(); // the JDK's check of the range
        return draws().ints(size, () -> nextInt(origin, bound));
    }

    /** {@return an endless stream of values of {@code nextLong()}} */
    @Override
    public LongStream longs() {
        return longs(ENDLESS);
    }

    /**
     * {@return a stream of values of {@code nextLong()}}
     *
     * @param size the number of values
     * @throws IllegalArgumentException if the size is negative
     */
    @Override
    public LongStream longs(long size) {
        return draws().longs(size, this::nextLong);
    }

    /**
     * {@return an endless stream of values of {@code nextLong(origin, bound)}}
     *
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @throws IllegalArgumentException if the range is invalid
     */
    @Override
    public LongStream longs(long origin, long bound) {
        return longs(ENDLESS, origin, bound);
    }

    /**
     * {@return a stream of values of {@code nextLong(origin, bound)}}
     *
     * @param size the number of values
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @throws IllegalArgumentException if the size is negative or the range is invalid
     */
    @Override
    public LongStream longs(long size, long origin, long bound) {
        RandomGenerator.super.longs(origin, bound).close(); // the JDK's check of the range
        return draws().longs(size, () -> nextLong(origin, bound));
    }

    /** {@return an endless stream of values of {@code nextDouble()}} */
    @Override
    public DoubleStream doubles() {
        return doubles(ENDLESS);
    }

    /**
     * {@return a stream of values of {@code nextDouble()}}
     *
     * @param size the number of values
     * @throws IllegalArgumentException if the size is negative
     */
    @Override
    public DoubleStream doubles(long size) {
        return draws().doubles(size, this::nextDouble);
    }

    /**
     * {@return an endless stream of values of {@code nextDouble(origin, bound)}}
     *
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @throws IllegalArgumentException if the range is invalid
     */
    @Override
    public DoubleStream doubles(double origin, double bound) {
        return doubles(ENDLESS, origin, bound);
    }

    /**
     * {@return a stream of values of {@code nextDouble(origin, bound)}}
     *
     * @param size the number of values
     * @param origin the least possible value
     * @param bound the upper bound, which is excluded
     * @throws IllegalArgumentException if the size is negative or the range is invalid
     */
    @Override
    public DoubleStream doubles(long size, double origin, double bound) {
        RandomGenerator.super.doubles(origin, bound).close(); // the JDK's check of the range
        return draws().doubles(size, () -> nextDouble(origin, bound));
    }

    /** Only the JDK's splittable generators have sized streams, where {@code count()} draws nothing. */
    private OrderedDraws draws() {
        return this instanceof SplittableGenerator ? OrderedDraws.SIZED : OrderedDraws.UNSIZED;
    }
}
