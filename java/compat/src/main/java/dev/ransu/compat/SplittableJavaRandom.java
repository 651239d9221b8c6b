package dev.ransu.compat;

import static dev.ransu.internal.sequence.OrderedDraws.ENDLESS;

import dev.ransu.Backend;
import dev.ransu.internal.sequence.OrderedDraws;
import java.util.Objects;
import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.stream.Stream;

/**
 * {@code SplittableRandom}, {@code L64X128MixRandom} or {@code L32X64MixRandom}. As in the JDK, the generators of
 * a parallel stream of splits depend on the pool's parallelism.
 */
public abstract sealed class SplittableJavaRandom extends ModernJavaRandom implements SplittableGenerator
        permits SplitMixRandom, LxmRandom {
    SplittableJavaRandom(JdkGenerator generator) {
        super(generator);
    }

    @Override
    public SplittableJavaRandom copy() {
        return (SplittableJavaRandom) super.copy();
    }

    @Override
    public SplittableJavaRandom copy(Backend backend) {
        return (SplittableJavaRandom) super.copy(backend);
    }

    /** {@return a new generator of the same algorithm and backend, with a state drawn from this one} */
    @Override
    public SplittableJavaRandom split() {
        return split(this);
    }

    /**
     * {@return a new generator of the same algorithm and backend}
     *
     * @param source the generator to draw its state from
     */
    @Override
    public abstract SplittableJavaRandom split(SplittableGenerator source);

    /** {@return an endless stream of new generators, with states drawn from this one} */
    @Override
    public Stream<SplittableGenerator> splits() {
        return splits(ENDLESS);
    }

    /**
     * {@return a stream of new generators, with states drawn from this one}
     *
     * @param size the number of generators
     * @throws IllegalArgumentException if the size is negative
     */
    @Override
    public Stream<SplittableGenerator> splits(long size) {
        return splits(size, this);
    }

    /**
     * {@return an endless stream of new generators}
     *
     * @param source the generator to draw their states from
     */
    @Override
    public Stream<SplittableGenerator> splits(SplittableGenerator source) {
        return splits(ENDLESS, source);
    }

    /**
     * {@return a stream of new generators}
     *
     * @param size the number of generators
     * @param source the generator to draw their states from
     * @throws IllegalArgumentException if the size is negative
     */
    @Override
    public Stream<SplittableGenerator> splits(long size, SplittableGenerator source) {
        OrderedDraws.checkSize(size);
        Objects.requireNonNull(source, "source");
        return Splits.stream(size, children(), source);
    }

    /** How one stream of splits makes its elements. Setting that up may draw from this generator. */
    abstract Splits.Children children();
}
