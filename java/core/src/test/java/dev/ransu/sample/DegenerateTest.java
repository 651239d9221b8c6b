package dev.ransu.sample;

import static java.lang.Double.MAX_VALUE;
import static java.lang.Double.MIN_VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.TestBackends;
import dev.ransu.Threads;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Parameters that leave one possible value, or no value to draw, need no special case in the caller. */
class DegenerateTest {
    private static final long HUGE = 1_000_000_000_000_000L;

    static List<Arguments> constants() {
        return List.of(
                arguments(Samplers.uniform(0.1, 0.1, Ends.CLOSED), 0.1),
                arguments(Samplers.triangular(0.1, 0.1, 0.1), 0.1),
                arguments(Samplers.lognormal(0, 0), 1),
                arguments(Samplers.exponential(0), 0),
                arguments(Samplers.exponential(-0.0), 0),
                arguments(Samplers.gamma(0, 2), 0),
                arguments(Samplers.gamma(-0.0, 2), 0),
                arguments(Samplers.gamma(MIN_VALUE, 2), 0),
                arguments(Samplers.gamma(2, 0), 0),
                arguments(Samplers.gamma(0, -0.0), 0),
                arguments(Samplers.beta(0, 2), 0),
                arguments(Samplers.beta(0, 1e-300), 0),
                arguments(Samplers.beta(2, 0), 1),
                arguments(Samplers.beta(1e-300, -0.0), 1),
                arguments(Samplers.irwinHall(0), 0),
                arguments(Samplers.poisson(0), 0),
                arguments(Samplers.poisson(MIN_VALUE), 0),
                arguments(Samplers.binomial(0, 0.5), 0),
                arguments(Samplers.binomial(HUGE, 0), 0),
                arguments(Samplers.binomial(HUGE, 1), 1e15),
                arguments(Samplers.intsInclusive(7, 7), 7),
                arguments(Samplers.event(0, MAX_VALUE), 0),
                arguments(Samplers.event(MAX_VALUE, MAX_VALUE), 1),
                arguments(Samplers.permutation(1), 0));
    }

    @ParameterizedTest
    @MethodSource
    void constants(Sampler sampler, double value) {
        for (Subject subject : Subject.everyType(sampler)) {
            for (Backend backend : TestBackends.available()) {
                Rng rng = Subject.rng(1).copy(backend);
                assertThat(subject.numbers(rng, 1000)).containsOnly(subject.isFloat() ? (float) value : value);
                Rng skipped = Subject.rng(1);
                subject.skip(skipped, 1000);
                assertThat(skipped.save()).isEqualTo(rng.save());
            }
        }
    }

    static List<Subject> emptyDraws() {
        return Subject.everyType(
                Samplers.withoutReplacement(10, 0),
                Samplers.withoutReplacement(0, 0),
                Samplers.permutation(0),
                Samplers.multivariateNormal(new double[0], new double[0][]));
    }

    @ParameterizedTest
    @MethodSource
    void emptyDraws(Subject subject) {
        Rng rng = Subject.rng(1);
        assertThat(subject.sampler().dimension()).isZero();
        subject.fill(rng, subject.newArray(0), 0, 0);
        subject.fill(rng, subject.newArray(0), 0, 0, Threads.of(2));
        subject.fill(rng, MemorySegment.ofArray(new long[0]));
        subject.fill(rng, MemorySegment.ofArray(new long[0]), Threads.of(2));
        subject.skip(rng, Long.MAX_VALUE);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> subject.draw(rng, 1))
                .withMessageContaining("a draw has 0 values");
        assertThatThrownBy(() -> subject.next(rng)).isInstanceOf(UnsupportedOperationException.class);
        assertThat(rng.save()).isEqualTo(Subject.rng(1).save());
    }

    @Test
    void aSphereInOneDimensionIsASign() {
        double[] signs = Subject.of(Samplers.sphere(1)).numbers(Subject.rng(1), 10_000);
        assertThat(signs).containsOnly(-1, 1);
        Fit.assertShare(signs, sign -> sign > 0, 0.5);
    }

    @Test
    void aListWithOneOrderNeedNotBeModifiable() {
        Rng rng = Subject.rng(1);
        Samplers.shuffle(rng, List.of());
        Samplers.shuffle(rng, List.of(1));
        assertThat(rng.save()).isEqualTo(Subject.rng(1).save());
    }
}
