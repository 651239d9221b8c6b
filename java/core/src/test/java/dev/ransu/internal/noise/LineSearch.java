package dev.ransu.internal.noise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Looks for lines that resemble each other. A line's fingerprint says which of its first 64 samples are above their
 * mean. Among billions of pairs some fingerprints are alike by chance, so the closest pairs are judged on fresh samples.
 */
public final class LineSearch {
    private static final int FRESH_SAMPLES = 2048;

    /** Six standard deviations of the correlation between unrelated lines. */
    private static final double LIMIT = 6 / Math.sqrt(FRESH_SAMPLES);

    private static final int SUSPECTS = 16;

    /** Only fingerprints that are equal or opposite in one of their bands of this many bits are compared. */
    private static final int BAND_BITS = 14;

    private static final int BANDS = 8;

    private record Pair(int distance, int first, int second) {}

    private LineSearch() {}

    /** Asserts that the most alike of these lines are unrelated. */
    public static void assertUnrelated(List<Line> lines) {
        long[] fingerprints = lines.stream().mapToLong(LineSearch::fingerprint).toArray();
        TreeSet<Pair> suspects = new TreeSet<>(Comparator.comparingInt(Pair::distance)
                .thenComparingInt(Pair::first)
                .thenComparingInt(Pair::second));
        for (int band = 0; band < BANDS; band++) {
            collectSuspects(fingerprints, band * Long.SIZE / BANDS, suspects);
        }
        assertThat(suspects).hasSize(SUSPECTS);
        suspects.forEach(pair -> assertUnrelated(lines.get(pair.first), lines.get(pair.second)));
    }

    public static void assertUnrelated(Line a, Line b) {
        double correlation = correlation(a.sample(Long.SIZE, FRESH_SAMPLES), b.sample(Long.SIZE, FRESH_SAMPLES));
        assertThat(correlation).as("the correlation of %s with %s", a, b).isBetween(-LIMIT, LIMIT);
    }

    /** The steps along each axis, and along two diagonals, one of which falls on every other axis. */
    public static List<int[]> directions(int dimensions) {
        List<int[]> directions = new ArrayList<>();
        for (int axis = 0; axis < dimensions; axis++) {
            directions.add(Line.along(axis, dimensions));
        }
        if (dimensions > 1) {
            directions.add(IntStream.range(0, dimensions).map(_ -> 1).toArray());
            directions.add(
                    IntStream.range(0, dimensions).map(axis -> 1 - axis % 2 * 2).toArray());
        }
        return directions;
    }

    /** Lines parallel to one line, whose starts fill a cube about its start. The cube extends along the given axes. */
    public static List<Line> bundle(Line middle, int count, int... axes) {
        int side = (int) Math.ceil(Math.pow(count, 1.0 / axes.length));
        List<Line> lines = new ArrayList<>(count);
        for (int index = 0; index < count; index++) {
            long[] start = middle.start().clone();
            for (int a = 0, digits = index; a < axes.length; a++, digits /= side) {
                start[axes[a]] += digits % side - side / 2;
            }
            lines.add(new Line(middle.field(), start, middle.step()));
        }
        return lines;
    }

    /** As many distinct lines in one direction as are asked for, as close to the origin as they fit. */
    public static List<Line> parallel(Line.Field field, int[] step, int count) {
        Line middle = new Line(field, new long[step.length], step);
        if (step.length == 1) {
            // In one dimension the lines are stretches that do not overlap.
            return IntStream.range(0, count)
                    .mapToObj(i -> middle.moved(step, 2L * FRESH_SAMPLES * (i + 1)))
                    .toList();
        }
        int crossed = IntStream.range(0, step.length)
                .filter(axis -> step[axis] != 0)
                .findFirst()
                .orElseThrow();
        return bundle(
                middle,
                count,
                IntStream.range(0, step.length).filter(axis -> axis != crossed).toArray());
    }

    /**
     * Lines of every field in every direction, forwards and backwards. So each line's mirror images and transposes are
     * among them, and the same line of the other fields.
     */
    public static List<Line> mixture(List<Line.Field> fields, int dimensions, int count) {
        List<int[]> directions = directions(dimensions);
        int each = count / (2 * fields.size() * directions.size());
        List<Line> lines = new ArrayList<>(count);
        for (Line.Field field : fields) {
            for (int[] step : directions) {
                lines.addAll(parallel(field, step, each));
                lines.addAll(parallel(field, Arrays.stream(step).map(s -> -s).toArray(), each));
            }
        }
        return lines;
    }

    /** Compares a line with those that are 2^from to 2^to steps away in a direction. */
    public static void assertUnrelatedAtPowersOfTwo(Line line, int[] direction, int from, int to) {
        for (int power = from; power <= to; power++) {
            assertUnrelated(line, line.moved(direction, 1L << power));
        }
    }

    private static long fingerprint(Line line) {
        float[] samples = line.sample(0, Long.SIZE);
        double mean = mean(samples);
        long bits = 0;
        for (float sample : samples) {
            bits = bits << 1 | (sample > mean ? 1 : 0);
        }
        return bits;
    }

    /** Sorts the lines by the value of one band, so that each is compared with its neighbours in memory. */
    private static void collectSuspects(long[] fingerprints, int rotation, SortedSet<Pair> suspects) {
        long[] order = new long[fingerprints.length];
        Arrays.setAll(order, i -> {
            long bits = Long.rotateLeft(fingerprints[i], rotation);
            return ((bits < 0 ? ~bits : bits) >>> (Long.SIZE - BAND_BITS)) << Integer.SIZE | i;
        });
        Arrays.sort(order);
        long[] sorted =
                Arrays.stream(order).map(entry -> fingerprints[(int) entry]).toArray();
        int farthest = Long.SIZE;
        for (int i = 0, start = 0; i < sorted.length; i++) {
            start = order[i] >>> Integer.SIZE == order[start] >>> Integer.SIZE ? start : i;
            for (int j = start; j < i; j++) {
                int different = Long.bitCount(sorted[i] ^ sorted[j]);
                int distance = Math.min(different, Long.SIZE - different);
                if (distance < farthest
                        && suspects.add(new Pair(distance, (int) order[j], (int) order[i]))
                        && suspects.size() > SUSPECTS) {
                    farthest = suspects.removeLast().distance;
                }
            }
        }
    }

    public static double correlation(float[] a, float[] b) {
        double meanA = mean(a);
        double meanB = mean(b);
        double ab = 0;
        double aa = 0;
        double bb = 0;
        for (int i = 0; i < a.length; i++) {
            ab += (a[i] - meanA) * (b[i] - meanB);
            aa += (a[i] - meanA) * (a[i] - meanA);
            bb += (b[i] - meanB) * (b[i] - meanB);
        }
        return ab / Math.sqrt(aa * bb);
    }

    private static double mean(float[] samples) {
        double sum = 0;
        for (float sample : samples) {
            sum += sample;
        }
        return sum / samples.length;
    }
}
