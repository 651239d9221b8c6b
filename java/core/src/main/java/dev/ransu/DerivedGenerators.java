package dev.ransu;

import static dev.ransu.internal.sequence.OrderedDraws.ENDLESS;
import static dev.ransu.internal.sequence.OrderedDraws.UNSIZED;

import dev.ransu.internal.sequence.OrderedDraws;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.random.RandomGenerator;
import java.util.random.RandomGenerator.LeapableGenerator;
import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The methods of {@link Rng} that make other generators, by the JDK's interfaces for splitting and jumping. */
abstract class DerivedGenerators extends DerivedDraws implements SplittableGenerator, LeapableGenerator {
    /** With less, a substream would be short enough for a program to run into the next. */
    private static final int MIN_STATE_BITS_TO_JUMP = 128;

    abstract Algorithm algorithm();

    abstract void skipWords(BigInteger words);

    /** The seed's generator for this one's engine, on this one's backend. */
    abstract Rng startFrom(Seed seed);

    @Override
    public abstract Rng copy();

    /**
     * Makes an independent generator, as {@code split(this)} does.
     *
     * @return a new generator
     * @throws UnsupportedOperationException if the engine is limited
     */
    @Override
    public Rng split() {
        return split(this);
    }

    /**
     * Makes an independent generator, with this one's engine and backend. Its seed is
     * {@code Seed.of(source.nextLong()).child(source.nextLong())}. To make streams that do not depend on the order in
     * which they are made, use {@link Seed#child(long)} instead.
     *
     * @param source the generator to draw the seed from
     * @return a new generator
     */
    @Override
    public Rng split(SplittableGenerator source) {
        return startFrom(seedFrom(source));
    }

    /** {@return an endless stream, as {@link #splits(long, SplittableGenerator)} makes it from this generator} */
    @Override
    public Stream<SplittableGenerator> splits() {
        return splits(ENDLESS, this);
    }

    /**
     * Streams independent generators, as {@link #splits(long, SplittableGenerator)} does from this one.
     *
     * @param size the number of generators
     * @return a stream of that size
     * @throws IllegalArgumentException if the size is negative
     */
    @Override
    public Stream<SplittableGenerator> splits(long size) {
        return splits(size, this);
    }

    /**
     * Streams independent generators, as {@link #splits(long, SplittableGenerator)} does.
     *
     * @param source the generator to draw the seed from
     * @return an endless stream
     */
    @Override
    public Stream<SplittableGenerator> splits(SplittableGenerator source) {
        return splits(ENDLESS, source);
    }

    /**
     * Streams independent generators. It draws one seed at once, as {@link #split(SplittableGenerator)} does, and
     * element i is the generator of that seed's child i. So a parallel stream has the elements of a sequential one.
     *
     * @param size the number of generators
     * @param source the generator to draw the seed from
     * @return a stream of that size, whose elements are all {@link Rng}s
     * @throws IllegalArgumentException if the size is negative
     */
    @Override
    public Stream<SplittableGenerator> splits(long size, SplittableGenerator source) {
        OrderedDraws.checkSize(size);
        Seed parent = seedFrom(source);
        return LongStream.range(0, size).mapToObj(index -> startFrom(parent.child(index)));
    }

    /** {@return the generators of {@link #splits()}} */
    @Override
    public Stream<RandomGenerator> rngs() {
        return rngs(ENDLESS);
    }

    /**
     * Streams the generators of {@link #splits(long)}.
     *
     * @param size the number of generators
     * @return a stream of that size
     * @throws IllegalArgumentException if the size is negative
     */
    @Override
    public Stream<RandomGenerator> rngs(long size) {
        return splits(size).map(RandomGenerator.class::cast);
    }

    /**
     * {@return how many words {@link #jump()} skips, exactly} That is 2^128 for xoshiro256 and 2^76 for MRG32k3a.
     *
     * @throws UnsupportedOperationException if the engine has under 128 bits of state
     */
    @Override
    public double jumpDistance() {
        return jumpable().engine().jumpDistance();
    }

    /**
     * {@return how many words {@link #leap()} skips, exactly} That is 2^192 for xoshiro256 and 2^127 for MRG32k3a.
     *
     * @throws UnsupportedOperationException if the engine has under 128 bits of state
     */
    @Override
    public double leapDistance() {
        return jumpable().engine().leapDistance();
    }

    /**
     * Skips {@link #jumpDistance()} words: the length of a substream.
     *
     * @throws UnsupportedOperationException if the engine has under 128 bits of state
     */
    @Override
    public void jump() {
        skipWords(exactly(jumpDistance()));
    }

    /**
     * Skips {@link #leapDistance()} words: the length of a stream, which holds many substreams.
     *
     * @throws UnsupportedOperationException if the engine has under 128 bits of state
     */
    @Override
    public void leap() {
        skipWords(exactly(leapDistance()));
    }

    /**
     * Hands out a substream.
     *
     * @return a copy of this generator, which then jumps
     * @throws UnsupportedOperationException if the engine has under 128 bits of state
     */
    @Override
    public Rng copyAndJump() {
        Rng copy = copy();
        jump();
        return copy;
    }

    /**
     * Hands out a stream.
     *
     * @return a copy of this generator, which then leaps
     * @throws UnsupportedOperationException if the engine has under 128 bits of state
     */
    @Override
    public Rng copyAndLeap() {
        Rng copy = copy();
        leap();
        return copy;
    }

    /**
     * {@return an endless stream of successive values of {@link #copyAndJump()}}
     *
     * @throws UnsupportedOperationException if the engine has under 128 bits of state
     */
    @Override
    public Stream<RandomGenerator> jumps() {
        return jumps(ENDLESS);
    }

    /**
     * Streams successive values of {@link #copyAndJump()}, in that order even if the stream is parallel.
     *
     * @param size the number of generators
     * @return a stream of that size
     * @throws IllegalArgumentException if the size is negative
     * @throws UnsupportedOperationException if the engine has under 128 bits of state
     */
    @Override
    public Stream<RandomGenerator> jumps(long size) {
        jumpable();
        return UNSIZED.objects(size, this::copyAndJump);
    }

    /**
     * {@return an endless stream of successive values of {@link #copyAndLeap()}}
     *
     * @throws UnsupportedOperationException if the engine has under 128 bits of state
     */
    @Override
    public Stream<JumpableGenerator> leaps() {
        return leaps(ENDLESS);
    }

    /**
     * Streams successive values of {@link #copyAndLeap()}, in that order even if the stream is parallel.
     *
     * @param size the number of generators
     * @return a stream of that size
     * @throws IllegalArgumentException if the size is negative
     * @throws UnsupportedOperationException if the engine has under 128 bits of state
     */
    @Override
    public Stream<JumpableGenerator> leaps(long size) {
        jumpable();
        return UNSIZED.objects(size, this::copyAndLeap);
    }

    private static Seed seedFrom(RandomGenerator source) {
        return Seed.of(source.nextLong()).child(source.nextLong());
    }

    private static BigInteger exactly(double distance) {
        return new BigDecimal(distance).toBigIntegerExact();
    }

    private Algorithm jumpable() {
        Algorithm algorithm = algorithm();
        if (algorithm.stateBits() < MIN_STATE_BITS_TO_JUMP) {
            throw new UnsupportedOperationException(algorithm + " has " + algorithm.stateBits()
                    + " bits of state, too few for substreams that stay apart: use an engine with at least "
                    + MIN_STATE_BITS_TO_JUMP + ", or choose a distance with skipWords");
        }
        return algorithm;
    }
}
