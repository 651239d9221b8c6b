package dev.ransu.internal.noise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each kind to its textbook formula: in doubles, over every lattice point in sight, with no short cut. */
class TextbookTest {
    @SuppressWarnings("ArrayRecordComponent")
    private record Corner(int key, double[] offset) {}

    @ParameterizedTest
    @CsvSource({"PERLIN, 1", "PERLIN, 2", "PERLIN, 3", "VALUE, 2", "VALUE, 3", "SIMPLEX, 2", "SIMPLEX, 3"})
    void smoothKindsAreWeightedSumsOverCorners(NoiseKind kind, int dimensions) {
        Octave octave = octave(kind);
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 2000; trial++) {
            double[] point = random.doubles(3, -50, 50).toArray();
            double sum = 0;
            for (Corner corner : corners(octave, positions(octave, dimensions, point), -1, 2)) {
                double height = kind == NoiseKind.VALUE
                        ? LatticeHash.value(corner.key)
                        : dot(gradient(corner.key, dimensions), corner.offset);
                sum += weight(kind, corner.offset) * height;
            }
            assertThat((double) octave.noise(dimensions, point[0], point[1], point[2]))
                    .isCloseTo(sum * scale(kind, dimensions), within(1e-5));
        }
    }

    /** Gives every corner the gradient that raises the sum most, and climbs to the highest place in a cell. */
    @ParameterizedTest
    @CsvSource({"PERLIN, 1", "PERLIN, 2", "PERLIN, 3", "SIMPLEX, 2", "SIMPLEX, 3"})
    void theWorstGradientsJustReachTheEndOfTheRange(NoiseKind kind, int dimensions) {
        Octave octave = octave(kind);
        List<double[]> gradients = IntStream.range(0, dimensions == 1 ? 1500 : 100)
                .mapToObj(key -> gradient(key, dimensions))
                .toList();
        ToDoubleFunction<double[]> worst = position -> corners(octave, position, 0, 1).stream()
                .mapToDouble(corner -> weight(kind, corner.offset) * highestRamp(gradients, corner.offset))
                .sum();
        SplittableRandom random = new SplittableRandom(1);
        double highest = 0;
        for (int start = 0; start < 12; start++) {
            highest = Math.max(highest, climb(worst, random.doubles(dimensions).toArray(), random));
        }
        assertThat(highest * scale(kind, dimensions)).isBetween(0.997, 0.99999);
    }

    /** One cell each way, as most libraries search, misses some of these second-nearest points. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theCellularSearchMissesNothing(int dimensions) {
        List<Octave> octaves = List.of(
                octave(NoiseKind.NEAREST),
                octave(NoiseKind.SECOND_NEAREST),
                octave(NoiseKind.EDGE),
                octave(NoiseKind.CELL_VALUE));
        SplittableRandom random = new SplittableRandom(1);
        int beyondOneCell = 0;
        for (int trial = 0; trial < 12_000; trial++) {
            double[] point = random.doubles(3, -500, 500).toArray();
            // The far cells matter most near the faces of a cell.
            point[0] = Math.rint(point[0]) - octaves.getFirst().x().offset() + random.nextDouble(-0.02, 0.02);
            double[] position = positions(octaves.getFirst(), dimensions, point);
            List<Corner> cells = corners(octaves.getFirst(), position, -2, 2);
            cells.sort(Comparator.comparingDouble(TextbookTest::distanceToItsPoint));
            double nearest = distanceToItsPoint(cells.get(0));
            double second = distanceToItsPoint(cells.get(1));
            double[] expected = {
                Math.min(nearest, 1.25),
                Math.min(second, 1.5),
                Math.min(Math.min(second, 1.5) - nearest, 1.25),
                cells.get(0).key * CellularNoise.VALUE_MULTIPLIER * 0x1p-31
            };
            for (int i = 0; i < expected.length; i++) {
                assertThat((double) octaves.get(i).noise(dimensions, point[0], point[1], point[2]))
                        .isCloseTo(expected[i], within(1e-6));
            }
            beyondOneCell += Arrays.stream(cells.get(1).offset).anyMatch(d -> d < -1 || d >= 2) ? 1 : 0;
        }
        assertThat(beyondOneCell).isGreaterThanOrEqualTo(dimensions == 2 ? 1 : 0);
    }

    @Test
    void theCellOfMinusOneIsMinusOne() {
        LatticeAxis axis = new LatticeAxis(1, 0, 0, 0);
        assertThat(List.of(axis.cell(-1.0), axis.cell(-0.001), axis.cell(-1.001), axis.cell(0)))
                .containsExactly(-1, -1, -2, 0);
        assertThat(LatticeAxis.fraction(-1.0)).isZero();
    }

    private static Octave octave(NoiseKind kind) {
        return new NoiseField(NoiseSettings.of(kind, 42).withFrequency(new AxisValues(1, 1, 1)))
                .sum()
                .octave(0);
    }

    private static double[] positions(Octave octave, int dimensions, double[] point) {
        return IntStream.range(0, dimensions)
                .mapToDouble(a -> octave.axis(a).position(point[a]))
                .toArray();
    }

    /**
     * The lattice points from {@code first} to {@code last} cells past the position's own, and the offsets from them.
     */
    private static List<Corner> corners(Octave octave, double[] position, int first, int last) {
        int n = position.length;
        boolean skewed = octave.kind() == NoiseKind.SIMPLEX;
        double shift = skewed ? Arrays.stream(position).sum() * (Math.sqrt(n + 1) - 1) / n : 0;
        double unskew = skewed ? (1 - 1 / Math.sqrt(n + 1)) / n : 0;
        int side = last - first + 1;
        List<Corner> corners = new ArrayList<>();
        for (int index = 0; index < Math.powExact(side, n); index++) {
            int key = 0;
            int total = 0;
            double[] offset = new double[n];
            for (int a = 0, digits = index; a < n; a++, digits /= side) {
                int cell = (int) Math.floor(position[a] + shift) + first + digits % side;
                key ^= octave.axis(a).key(cell);
                offset[a] = position[a] - cell;
                total += cell;
            }
            for (int a = 0; a < n; a++) {
                offset[a] += total * unskew;
            }
            corners.add(new Corner(key, offset));
        }
        return corners;
    }

    private static double weight(NoiseKind kind, double[] offset) {
        if (kind == NoiseKind.SIMPLEX) {
            return Math.pow(Math.max(0, 0.5 - dot(offset, offset)), 4);
        }
        return Arrays.stream(offset)
                .map(d -> Math.max(0, 1 - Math.abs(d)))
                .map(t -> 6 * Math.pow(t, 5) - 15 * Math.pow(t, 4) + 10 * Math.pow(t, 3))
                .reduce(1, (a, b) -> a * b);
    }

    private static double scale(NoiseKind kind, int dimensions) {
        return switch (kind) {
            case PERLIN ->
                new double[] {PerlinNoise.SCALE_1D, PerlinNoise.SCALE_2D, PerlinNoise.SCALE_3D}[dimensions - 1];
            case SIMPLEX -> dimensions == 2 ? SimplexNoise.SCALE_2D : SimplexNoise.SCALE_3D;
            default -> 1;
        };
    }

    private static double[] gradient(int key, int dimensions) {
        return IntStream.range(0, dimensions)
                .mapToDouble(a -> switch (dimensions) {
                    case 1 -> LatticeHash.value(key);
                    case 2 -> LatticeHash.gradient2(key, a);
                    default -> LatticeHash.gradient3(key, a);
                })
                .toArray();
    }

    private static double highestRamp(List<double[]> gradients, double[] offset) {
        double highest = 0;
        for (double[] gradient : gradients) {
            highest = Math.max(highest, dot(gradient, offset));
        }
        return highest;
    }

    private static double climb(ToDoubleFunction<double[]> height, double[] start, SplittableRandom random) {
        double[] best = start;
        double highest = height.applyAsDouble(best);
        for (double reach = 0.3; reach > 1e-4; reach *= 0.97) {
            double[] next = best.clone();
            for (int a = 0; a < next.length; a++) {
                next[a] += random.nextDouble(-reach, reach);
            }
            double there = height.applyAsDouble(next);
            if (there > highest) {
                highest = there;
                best = next;
            }
        }
        return highest;
    }

    private static double distanceToItsPoint(Corner cell) {
        int[] multipliers = {CellularNoise.X_MULTIPLIER, CellularNoise.Y_MULTIPLIER, CellularNoise.Z_MULTIPLIER};
        double squared = 0;
        for (int a = 0; a < cell.offset.length; a++) {
            double gap = 0.5 + cell.key * multipliers[a] * 0x1p-32 - cell.offset[a];
            squared += gap * gap;
        }
        return Math.sqrt(squared);
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
