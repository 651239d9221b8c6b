package dev.ransu.sample;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.Threads;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sampler with one type of output, behind calls that are the same for all. Values travel as their bits. */
record Subject(Sampler sampler, ValueLayout layout) {
    /** The samplers with kernels. Listing one here or below gives it the contract tests. */
    static List<Subject> withKernels() {
        return everyType(
                Samplers.uniform(-1, 3),
                Samplers.uniform(0.1, 0.7, Ends.OPEN_CLOSED),
                Samplers.uniform(0, 1, Ends.OPEN),
                Samplers.uniform(1, 2, Ends.CLOSED),
                Samplers.normal(1.5, 3),
                Samplers.normalInverseCdf(1.5, 3),
                Samplers.boxMuller(1.5, 3),
                Samplers.lognormal(0.25, 0.5),
                Samplers.exponential(3),
                Samplers.ints(-5, 995),
                Samplers.ints(0, 10_000_000),
                Samplers.ints(0, 3 << 29),
                Samplers.intsInclusive(Integer.MIN_VALUE, Integer.MAX_VALUE),
                Samplers.longs(-5, 995),
                Samplers.longs(0, 3L << 61),
                Samplers.longsInclusive(Long.MIN_VALUE, Long.MAX_VALUE),
                Samplers.bernoulli(0.3));
    }

    static List<Subject> all() {
        List<Subject> scalar = everyType(
                Samplers.gamma(2.5, 3),
                Samplers.gamma(0.3, 3),
                Samplers.beta(2, 3),
                Samplers.beta(0.2, 0.5),
                Samplers.triangular(-1, 0.5, 4),
                Samplers.irwinHall(12),
                Samplers.sphere(3),
                Samplers.disc(),
                Samplers.multivariateNormal(new double[] {1, 2, 3}, new double[][] {{4, 3, 1}, {3, 5, 2}, {1, 2, 6}}),
                Samplers.weighted(1, 0, 2.5, 7, 0.125),
                Samplers.permutation(5),
                Samplers.withoutReplacement(20, 3),
                Samplers.withoutReplacement(3 << 29, 3),
                Samplers.poisson(4),
                Samplers.poisson(5000.5),
                Samplers.binomial(40, 0.3),
                Samplers.binomial(40, 0.8),
                Samplers.binomial(100_000, 0.8),
                Samplers.event(0.5, 0.25));
        return Stream.concat(withKernels().stream(), scalar.stream()).toList();
    }

    static List<Subject> everyType(Sampler... samplers) {
        List<Subject> subjects = new ArrayList<>();
        for (Sampler sampler : samplers) {
            subjects.add(of(sampler));
            if (sampler instanceof RealSampler) {
                subjects.add(new Subject(sampler, JAVA_FLOAT));
            }
        }
        return subjects;
    }

    static Subject of(Sampler sampler) {
        ValueLayout layout = switch (sampler) {
            case RealSampler _ -> JAVA_DOUBLE;
            case IntSampler _ -> JAVA_INT;
            case LongSampler _ -> JAVA_LONG;
            case BooleanSampler _ -> JAVA_BOOLEAN;
        };
        return new Subject(sampler, layout);
    }

    static Rng rng(long seed) {
        return Seed.of(seed).rng(Algorithm.XORSHIFT128_PLUS);
    }

    /** A generator whose first word is this one. */
    static Rng startingWith(long word) {
        return Rng.ofState(Algorithm.XOSHIRO256_PLUS_PLUS, 0, 0x0123456789abcdefL, 1, Long.rotateRight(word, 23));
    }

    /** The largest whole number of draws in this many values, as values. */
    int whole(int values) {
        return values - values % sampler.dimension();
    }

    Object newArray(int length) {
        return Array.newInstance(layout.carrier(), length);
    }

    long[] draw(Rng rng, int length) {
        Object array = newArray(length);
        fill(rng, array, 0, length);
        return bits(array);
    }

    /** The values of a fill, as numbers. */
    double[] numbers(Rng rng, int length) {
        Object array = newArray(length);
        fill(rng, array, 0, length);
        double[] numbers = new double[length];
        Arrays.setAll(
                numbers,
                switch (array) {
                    case double[] values -> i -> values[i];
                    case float[] values -> i -> values[i];
                    case long[] values -> i -> (double) values[i];
                    case int[] values -> i -> values[i];
                    default -> i -> ((boolean[]) array)[i] ? 1 : 0;
                });
        return numbers;
    }

    long next(Rng rng) {
        return switch (sampler) {
            case RealSampler reals when isFloat() -> Float.floatToRawIntBits(reals.nextFloat(rng));
            case RealSampler reals -> Double.doubleToRawLongBits(reals.next(rng));
            case IntSampler ints -> ints.next(rng);
            case LongSampler longs -> longs.next(rng);
            case BooleanSampler booleans -> booleans.next(rng) ? 1 : 0;
        };
    }

    void skip(Rng rng, long draws) {
        if (isFloat()) {
            ((RealSampler) sampler).skipFloats(rng, draws);
        } else {
            sampler.skip(rng, draws);
        }
    }

    void fill(Rng rng, Object out, int offset, int length) {
        switch (sampler) {
            case RealSampler reals when isFloat() -> reals.fill(rng, (float[]) out, offset, length);
            case RealSampler reals -> reals.fill(rng, (double[]) out, offset, length);
            case IntSampler ints -> ints.fill(rng, (int[]) out, offset, length);
            case LongSampler longs -> longs.fill(rng, (long[]) out, offset, length);
            case BooleanSampler booleans -> booleans.fill(rng, (boolean[]) out, offset, length);
        }
    }

    void fill(Rng rng, Object out, int offset, int length, Threads threads) {
        switch (sampler) {
            case RealSampler reals when isFloat() -> reals.fill(rng, (float[]) out, offset, length, threads);
            case RealSampler reals -> reals.fill(rng, (double[]) out, offset, length, threads);
            case IntSampler ints -> ints.fill(rng, (int[]) out, offset, length, threads);
            case LongSampler longs -> longs.fill(rng, (long[]) out, offset, length, threads);
            case BooleanSampler booleans -> booleans.fill(rng, (boolean[]) out, offset, length, threads);
        }
    }

    void fill(Rng rng, MemorySegment out) {
        switch (sampler) {
            case RealSampler reals when isFloat() -> reals.fill(rng, out, (ValueLayout.OfFloat) layout);
            case RealSampler reals -> reals.fill(rng, out, (ValueLayout.OfDouble) layout);
            case IntSampler ints -> ints.fill(rng, out, (ValueLayout.OfInt) layout);
            case LongSampler longs -> longs.fill(rng, out, (ValueLayout.OfLong) layout);
            case BooleanSampler booleans -> booleans.fill(rng, out, (ValueLayout.OfBoolean) layout);
        }
    }

    void fill(Rng rng, MemorySegment out, Threads threads) {
        switch (sampler) {
            case RealSampler reals when isFloat() -> reals.fill(rng, out, (ValueLayout.OfFloat) layout, threads);
            case RealSampler reals -> reals.fill(rng, out, (ValueLayout.OfDouble) layout, threads);
            case IntSampler ints -> ints.fill(rng, out, (ValueLayout.OfInt) layout, threads);
            case LongSampler longs -> longs.fill(rng, out, (ValueLayout.OfLong) layout, threads);
            case BooleanSampler booleans -> booleans.fill(rng, out, (ValueLayout.OfBoolean) layout, threads);
        }
    }

    static long[] bits(Object array) {
        return IntStream.range(0, Array.getLength(array))
                .mapToLong(
                        switch (array) {
                            case double[] values -> i -> Double.doubleToRawLongBits(values[i]);
                            case float[] values -> i -> Float.floatToRawIntBits(values[i]);
                            case long[] values -> i -> values[i];
                            case int[] values -> i -> values[i];
                            default -> i -> ((boolean[]) array)[i] ? 1 : 0;
                        })
                .toArray();
    }

    long[] read(MemorySegment segment) {
        MemorySegment aligned = MemorySegment.ofArray(new long[(int) segment.byteSize() / Long.BYTES + 1])
                .asSlice(0, segment.byteSize())
                .copyFrom(segment);
        return switch ((int) layout.byteSize()) {
            case Long.BYTES -> aligned.toArray(JAVA_LONG.withOrder(layout.order()));
            case Integer.BYTES -> bits(aligned.toArray(JAVA_INT.withOrder(layout.order())));
            default ->
                IntStream.range(0, (int) aligned.byteSize())
                        .mapToLong(i -> aligned.get(JAVA_BYTE, i))
                        .toArray();
        };
    }

    boolean isFloat() {
        return layout.carrier() == float.class;
    }

    @Override
    public String toString() {
        return sampler + " as " + layout.carrier();
    }
}
