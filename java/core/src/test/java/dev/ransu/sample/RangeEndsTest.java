package dev.ransu.sample;

import static dev.ransu.sample.Subject.startingWith;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.internal.bits.Format;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Rounding and overflow at the ends of a range, and the rarest raw words. */
@ParameterizedClass
@EnumSource(Backend.class)
class RangeEndsTest {
    /** Long enough for every backend's kernel to run. */
    private static final int RUN = 96;

    private static final int DRAWS = 20_000;

    @Parameter
    Backend backend;

    @BeforeEach
    void needsTheBackend() {
        assumeTrue(backend.isAvailable(), backend::status);
    }

    @ParameterizedTest
    @EnumSource
    void theLeastAndGreatestWordsReachAnEndOnlyIfItIsIncluded(Ends ends) {
        for (double[] range : new double[][] {{0, 1}, {1, 2}, {-1, 0}, {-3, 1e9}, {1024, 1024.5}}) {
            for (Subject subject : Subject.everyType(Samplers.uniform(range[0], range[1], ends))) {
                double least = Math.min(first(subject, 0), first(subject, -1));
                double greatest = Math.max(first(subject, 0), first(subject, -1));
                assertThat(Double.compare(least, range[0])).as("%s", subject).isEqualTo(ends.includesLow ? 0 : 1);
                assertThat(greatest).as("%s", subject).isLessThanOrEqualTo(range[1]);
                assertThat(greatest == range[1]).as("%s", subject).isEqualTo(ends.includesHigh);
            }
        }
    }

    @Test
    void floatsStayInARangeWhoseEndsAreNotFloats() {
        for (Ends ends : Ends.values()) {
            Subject floats = Subject.everyType(Samplers.uniform(0.7, 1.1, ends)).getLast();
            assertThat(first(floats, 0)).isBetween(0.7, 1.1);
            assertThat(first(floats, -1)).isBetween(0.7, 1.1);
        }
    }

    @Test
    void floatsStayInATriangleWhoseEndsAreNotFloats() {
        RealSampler rising = Samplers.triangular(0.7, 1.1, 1.1);
        RealSampler falling = Samplers.triangular(0.7, 0.7, 1.1);
        assertThat(first(Subject.everyType(rising).getLast(), -1)).isEqualTo(Math.nextDown(1.1f));
        assertThat(first(Subject.everyType(falling).getLast(), 0)).isEqualTo(Math.nextUp(0.7f));
        assertThat(falling.nextFloat(startingWith(0))).isEqualTo(Math.nextUp(0.7f));
    }

    /** The words are 2^64 - 2^34 and 2^63, so x rounds to 1 and y is 0. */
    @Test
    void floatsStayInTheDisc() {
        long first = -(1L << 34);
        long step = Long.MIN_VALUE - first;
        Rng rng = Rng.ofState(Algorithm.named("lcg:1," + Long.toUnsignedString(step) + ",2^64"), first - step);
        float[] point = new float[2];
        Samplers.disc().fill(rng.copy(backend), point);
        assertThat(point).containsExactly(Math.nextDown(1f), 0);
    }

    @Test
    void aRangeOfOneDoubleGivesIt() {
        double next = Math.nextUp(1.0);
        assertThat(numbers(Samplers.uniform(1, next))).containsOnly(1);
        assertThat(numbers(Samplers.uniform(1, next, Ends.OPEN_CLOSED))).containsOnly(next);
        assertThat(numbers(Samplers.uniform(1, Math.nextUp(next), Ends.OPEN))).containsOnly(next);
    }

    @Test
    void theWidestRealRangeIsRefusedBySamplersAndHalfNegativeFromRng() {
        double max = Double.MAX_VALUE;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Samplers.uniform(-max, max))
                .withMessageContaining("high - low");
        Fit.assertShare(numbers(Samplers.uniform(-max / 2, max / 2, Ends.CLOSED)), x -> x < 0, 0.5);
        Fit.assertShare(rng().doubles(DRAWS, -max, max).toArray(), x -> x < 0, 0.5);
    }

    @Test
    void theWidestIntegerRangesAreHalfNegative() {
        Fit.assertShare(numbers(Samplers.ints(Integer.MIN_VALUE, Integer.MAX_VALUE)), x -> x < 0, 0.5);
        Fit.assertShare(numbers(Samplers.intsInclusive(Integer.MIN_VALUE, Integer.MAX_VALUE)), x -> x < 0, 0.5);
        Fit.assertShare(numbers(Samplers.longs(Long.MIN_VALUE, Long.MAX_VALUE)), x -> x < 0, 0.5);
        Fit.assertShare(numbers(Samplers.longsInclusive(Long.MIN_VALUE, Long.MAX_VALUE)), x -> x < 0, 0.5);
    }

    /** A remainder would give 3/4 below the mark; a product with no rejection would slight one residue of 3. */
    @Test
    void anAwkwardSpanHasNoBias() {
        double[] values = numbers(Samplers.ints(0, 3 << 29));
        Fit.assertShare(values, x -> x < 1 << 30, 2.0 / 3);
        Fit.assertShare(values, x -> x % 3 == 2, 1.0 / 3);
        Fit.assertShare(numbers(Samplers.longs(0, 3L << 61)), x -> x < 0x1p62, 2.0 / 3);
    }

    @Test
    void theLeastAndGreatestWordsGiveFiniteValuesFromEverySampler() {
        assertThat(startingWith(0).nextLong()).isZero();
        assertThat(startingWith(-1).nextLong()).isEqualTo(-1);
        for (Subject subject : Subject.all()) {
            assertThat(first(subject, 0)).as("%s", subject).isFinite();
            assertThat(first(subject, -1)).as("%s", subject).isFinite();
        }
    }

    @Test
    void certaintiesHoldForEveryWord() {
        for (long word : new long[] {0, -1}) {
            assertThat(first(Subject.of(Samplers.bernoulli(0)), word)).isZero();
            assertThat(first(Subject.of(Samplers.bernoulli(1)), word)).isOne();
            assertThat(first(Subject.of(Samplers.weighted(0, 1, 0)), word)).isOne();
        }
    }

    @Test
    void aNormalOfDeviationZeroIsItsMean() {
        for (Subject subject : Subject.everyType(
                Samplers.normal(1.5, 0), Samplers.normalInverseCdf(1.5, 0), Samplers.boxMuller(1.5, 0))) {
            assertThat(subject.numbers(startingWith(0).copy(backend), RUN)).containsOnly(1.5);
        }
    }

    @Test
    void rngsOwnDrawsAreTheSamplers() {
        assertSame(Subject.of(Samplers.normal(0, 1)), Rng::nextGaussian);
        assertSame(Subject.of(Samplers.normal(1.5, 3)), rng -> rng.nextGaussian(1.5, 3));
        assertSame(Subject.of(Samplers.exponential(1)), Rng::nextExponential);
        assertSame(Subject.of(Samplers.ints(-7, 3 << 29)), rng -> rng.nextInt(-7, 3 << 29));
        assertSame(Subject.of(Samplers.longs(-7, 3L << 61)), rng -> (double) rng.nextLong(-7, 3L << 61));
        assertSame(Subject.of(Samplers.uniform(-1, 2.5)), rng -> rng.nextDouble(-1, 2.5));
        assertSame(Subject.everyType(Samplers.uniform(-1, 2.5)).getLast(), rng -> rng.nextFloat(-1, 2.5f));
    }

    @Test
    void theUnitRangeIsNextDoubleOnEveryEngine() {
        for (Algorithm algorithm : Algorithm.all()) {
            Rng rng = Seed.of(1).rng(algorithm).copy(backend);
            assertThat(Subject.of(Samplers.uniform(0, 1)).numbers(rng.copy(), RUN))
                    .isEqualTo(rng.doubles(RUN).toArray());
        }
    }

    @Test
    void anEngineWithoutFullWordsServesOnlySamplersThatReadItsDoubles() {
        Rng start = Rng.ofSeed(Algorithm.RANDU, 1).copy(backend);
        for (Subject subject : Subject.all()) {
            Rng rng = start.copy();
            int length = subject.whole(RUN);
            boolean readsDoubles = subject.sampler().variates.rawFormat() == Format.DOUBLE
                    && !(subject.isFloat() && subject.toString().startsWith("uniform"));
            if (readsDoubles) {
                Rng single = start.copy();
                assertThat(subject.draw(rng, length))
                        .isEqualTo(LongStream.generate(() -> subject.next(single))
                                .limit(length)
                                .toArray());
            } else {
                assertThatThrownBy(() -> subject.draw(rng, length)).hasMessageContaining("randu");
                assertThat(rng.save()).isEqualTo(start.save());
            }
        }
    }

    private Rng rng() {
        return Subject.rng(10).copy(backend);
    }

    private double first(Subject subject, long word) {
        return subject.numbers(startingWith(word).copy(backend), subject.whole(RUN))[0];
    }

    private double[] numbers(Sampler sampler) {
        return Subject.of(sampler).numbers(rng(), DRAWS);
    }

    private void assertSame(Subject subject, ToDoubleFunction<Rng> draw) {
        Rng rng = rng();
        assertThat(DoubleStream.generate(() -> draw.applyAsDouble(rng))
                        .limit(2000)
                        .toArray())
                .isEqualTo(subject.numbers(rng(), 2000));
    }
}
