package dev.ransu.sample;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.Seed;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** A value that its type can hold is not lost to rounding or underflow on the way. */
@ParameterizedClass
@EnumSource(Backend.class)
class SmallValuesTest {
    /** Long enough for every kernel's main loop, and too short for C to treat the first values apart. */
    private static final int RUN = 128;

    @Parameter
    Backend backend;

    @BeforeEach
    void needsTheBackend() {
        assumeTrue(backend.isAvailable(), backend::status);
    }

    @Test
    void aFloatExponentialNearZeroIsTheLogarithmOfItsWholeFraction() {
        for (int below : new int[] {0, 1, 2, 64, 126, 127}) {
            double exact = -Math.log1p(-((below >> 1) + 0.5) * 0x1p-31);
            assertThat(floats(Samplers.exponential(3), ~below)[0]).isCloseTo(3 * exact, withinPercentage(2e-5));
            double[] pair = floats(Samplers.boxMuller(0, 1), ~below);
            assertThat(Math.hypot(pair[0], pair[1])).isCloseTo(Math.sqrt(2 * exact), withinPercentage(3e-5));
        }
    }

    @Test
    void aFloatExponentialFallsAsItsUnitRisesThroughTheChangeOfMethod() {
        assertThat(IntStream.range(0, 1000)
                        .mapToDouble(below -> floats(Samplers.exponential(1), ~below)[0])
                        .toArray())
                .isSorted();
    }

    @Test
    void aFloatExponentialThatAStreamReachesEarlyIsPositive() {
        Rng rng = Seed.of(1).rng().copy(backend);
        Subject subject = new Subject(Samplers.exponential(1), JAVA_FLOAT);
        subject.skip(rng, 47_133_870);
        double exact = -Math.log(((rng.copy().nextInt() >>> 1) + 0.5) * 0x1p-31);
        assertThat(subject.numbers(rng, RUN)[0]).isLessThan(3e-8).isCloseTo(exact, withinPercentage(2e-5));
    }

    @Test
    void aFloatNormalWhoseProbabilityRoundsToAHalfIsNotZero() {
        for (int offset = -64; offset < 64; offset++) {
            double exact = NormalDistribution.of(0, 1).inverseCumulativeProbability(0.5 + (offset + 0.5) * 0x1p-32);
            assertThat(floats(Samplers.normal(0, 1), Integer.MIN_VALUE + offset)[0])
                    .isCloseTo(exact, withinPercentage(2e-5));
        }
    }

    /** The top 52 bits are 0, and the rest choose each layer. The least step of a layer is over 2^-58. */
    @Test
    void aDoubleExponentialIsNeverZero() {
        for (long word = 0; word < 1 << 12; word += 3) {
            double value = first(Samplers.exponential(1), word);
            assertThat(value).isGreaterThan(0x1p-58);
            assertThat(Subject.startingWith(word).nextExponential()).isEqualTo(value);
        }
    }

    @Test
    void aTriangleNeverGivesAnEndThatIsZero() {
        for (double width : new double[] {1, 3, 1e-200}) {
            for (double mode : new double[] {0, 1e-16 * width, width}) {
                assertThat(first(Samplers.triangular(0, mode, width), 0)).isPositive();
                assertThat(first(Samplers.triangular(-width, -mode, 0), -1)).isNegative();
            }
        }
    }

    /** The CDF of beta(a, 1) is x^a, and near 0 that of beta(a, a) is half of that, to a share of about a^2. */
    @Test
    void aBetaOfTinyShapeUnderflowsOnlyWhereItMust() {
        double shape = 1e-3;
        double share = Math.pow(1e-309, shape) - Math.pow(0x1p-1072, shape);
        Fit.assertShare(numbers(Samplers.beta(shape, 1)), x -> x > 0x1p-1072 && x < 1e-309, share);
        Fit.assertShare(numbers(Samplers.beta(shape, shape)), x -> x > 0x1p-1072 && x < 1e-309, share / 2);
    }

    private double[] floats(RealSampler sampler, int firstUnit) {
        Rng rng = Subject.startingWith(0x1234_5678L << 32 | Integer.toUnsignedLong(firstUnit));
        return Arrays.copyOf(new Subject(sampler, JAVA_FLOAT).numbers(rng.copy(backend), RUN), 2);
    }

    private double first(RealSampler sampler, long word) {
        return Subject.of(sampler).numbers(Subject.startingWith(word).copy(backend), RUN)[0];
    }

    private double[] numbers(RealSampler sampler) {
        return Subject.of(sampler).numbers(Subject.rng(18).copy(backend), 100_000);
    }
}
