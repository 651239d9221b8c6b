package dev.ransu.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.Rng;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The mass far from the mean, which a test of overall fit hardly sees. */
class TailTest {
    private static final int BLOCK = 20_000;
    private static final long BILLION = 1_000_000_000;
    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

    static List<Subject> normals() {
        return Subject.everyType(Samplers.normal(0, 1), Samplers.boxMuller(0, 1));
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @MethodSource("normals")
    void aBillionNormalsHaveTheirMassBeyondFourAndFiveDeviations(Subject subject) {
        List<Double> far = far(subject, BILLION, 0, 4);
        for (int deviations = 4; deviations <= 5; deviations++) {
            double edge = deviations;
            double mass = NORMAL.survivalProbability(edge);
            assertThat(Fit.surprise(far.stream().filter(x -> x > edge).count(), BILLION, mass))
                    .isLessThan(4);
            assertThat(Fit.surprise(far.stream().filter(x -> x < -edge).count(), BILLION, mass))
                    .isLessThan(4);
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource
    void exponentialsHaveTheirMassBeyondTenAndFourteenMeans(Subject subject) {
        long draws = BILLION / 4;
        List<Double> far = far(subject, draws, 0, 10);
        assertThat(Fit.surprise(far.size(), draws, Math.exp(-10))).isLessThan(4);
        assertThat(Fit.surprise(far.stream().filter(x -> x > 14).count(), draws, Math.exp(-14)))
                .isLessThan(4);
    }

    static List<Subject> exponentialsHaveTheirMassBeyondTenAndFourteenMeans() {
        return Subject.everyType(Samplers.exponential(1));
    }

    @Test
    void theSameCountAcceptsTheNormalAndRejectsIrwinHall() {
        long draws = 10_000_000;
        double mass = 2 * NORMAL.survivalProbability(4);
        int normal = far(Subject.of(Samplers.normal(6, 1)), draws, 6, 4).size();
        int approximate = far(Subject.of(Samplers.irwinHall(12)), draws, 6, 4).size();
        assertThat(Fit.surprise(normal, draws, mass)).isLessThan(4);
        assertThat(Fit.surprise(approximate, draws, mass)).isGreaterThan(15);
        assertThat(Fit.surprise(approximate, draws, 1.7e-5))
                .as("the documented mass")
                .isLessThan(4);
    }

    @Test
    void theTailsStopWhereTheDocumentationSays() {
        assertThat(Samplers.normal(0, 1).nextFloat(Subject.startingWith(0))).isCloseTo(-6.34f, within(0.005f));
        assertThat(Samplers.normal(0, 1).nextFloat(Subject.startingWith(-1))).isCloseTo(6.34f, within(0.005f));
        assertThat(Samplers.normalInverseCdf(0, 1).next(Subject.startingWith(0)))
                .isCloseTo(-8.21, within(0.005));
        assertThat(Samplers.normalInverseCdf(0, 1).next(Subject.startingWith(-1)))
                .isCloseTo(8.21, within(0.005));
        assertThat(Samplers.exponential(1).nextFloat(Subject.startingWith(0))).isCloseTo(22.18f, within(0.005f));
        for (Subject subject : Subject.everyType(Samplers.boxMuller(0, 1))) {
            double[] pair = subject.numbers(Subject.startingWith(0), 2);
            assertThat(Math.hypot(pair[0], pair[1])).isCloseTo(subject.isFloat() ? 6.66 : 8.57, within(0.005));
        }
    }

    /** The draws that are further than {@code distance} from {@code centre}. */
    private static List<Double> far(Subject subject, long draws, double centre, double distance) {
        Rng rng = Subject.rng(2);
        Object block = subject.newArray(BLOCK);
        List<Double> far = new ArrayList<>();
        for (long done = 0; done < draws; done += BLOCK) {
            subject.fill(rng, block, 0, BLOCK);
            if (block instanceof float[] floats) {
                collect(floats, centre, distance, far);
            } else {
                collect((double[]) block, centre, distance, far);
            }
        }
        assertThat(far).allMatch(Double::isFinite);
        return far;
    }

    private static void collect(float[] block, double centre, double distance, List<Double> far) {
        for (double value : block) {
            if (!(Math.abs(value - centre) <= distance)) {
                far.add(value);
            }
        }
    }

    private static void collect(double[] block, double centre, double distance, List<Double> far) {
        for (double value : block) {
            if (!(Math.abs(value - centre) <= distance)) {
                far.add(value);
            }
        }
    }
}
