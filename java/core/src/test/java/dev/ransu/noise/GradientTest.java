package dev.ransu.noise;

import static dev.ransu.noise.Noises.SEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GradientTest {
    private static final double STEP = 1 / 64.0;

    static Stream<Arguments> cases() {
        Noise perlin = Noise.perlin(SEED).frequency(0.1, 0.05, 0.08);
        Noise simplex = Noise.simplex(SEED).frequency(0.1, 0.05, 0.08);
        return Stream.concat(
                Stream.of(perlin, perlin.fbm(3).gain(0.7), perlin.fbm(2).tile(33, 50, 20))
                        .flatMap(noise -> Stream.of(1, 2, 3).map(dimensions -> Arguments.of(noise, dimensions))),
                Stream.of(simplex, simplex.fbm(3).lacunarity(1.7))
                        .flatMap(noise -> Stream.of(2, 3).map(dimensions -> Arguments.of(noise, dimensions))));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void gradientsMatchCentralDifferences(Noise noise, int dimensions) {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 1000; trial++) {
            double reach = trial % 2 == 0 ? 100 : 1e9;
            double[] point = random.doubles(dimensions, -reach, reach).toArray();
            Gradient gradient = switch (dimensions) {
                case 1 -> noise.gradient(point[0]);
                case 2 -> noise.gradient(point[0], point[1]);
                default -> noise.gradient(point[0], point[1], point[2]);
            };
            assertThat(gradient.value()).isEqualTo(Noises.at(noise, point));
            double[] slopes = {gradient.dx(), gradient.dy(), gradient.dz()};
            for (int axis = 0; axis < 3; axis++) {
                double expected = axis < dimensions ? difference(noise, point, axis) : 0;
                assertThat(slopes[axis]).isCloseTo(expected, within(2e-4));
            }
        }
    }

    private static double difference(Noise noise, double[] point, int axis) {
        double[] before = point.clone();
        double[] after = point.clone();
        before[axis] -= STEP;
        after[axis] += STEP;
        return (Noises.at(noise, after) - Noises.at(noise, before)) / (2 * STEP);
    }
}
