package dev.ransu.noise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Follows docs/placement-definition.md word for word, by brute force and on the JDK's SplitMix64. */
class PlacementDefinitionTest {
    private static final Seed SEED = Seed.of(5);
    private static final long KEY = SEED.rng(Algorithm.SPLITMIX64).nextLong();
    private static final long GAMMA = 0x9e3779b97f4a7c15L;

    @Test
    void positionHash() {
        PositionHash actual = PositionHash.of(SEED);
        var random = new SplittableRandom(1);
        for (int i = 0; i < 1000; i++) {
            long x = random.nextLong() >> i;
            long y = random.nextLong() >> i;
            long z = random.nextLong() >> i;
            long plane = hash(derive(KEY, 101), x, y);
            long space = hash(derive(KEY, 101), x, y, z);
            assertThat(actual.at(x, y)).isEqualTo(plane);
            assertThat(actual.at(x, y, z)).isEqualTo(space);
            assertThat(actual.doubleAt(x, y)).isEqualTo((double) scale(plane, 1L << 53) / 0x1p53);
            assertThat(actual.doubleAt(x, y, z)).isEqualTo((double) scale(space, 1L << 53) / 0x1p53);
            assertThat(actual.floatAt(x, y)).isEqualTo((float) scale(plane, 1 << 24) / 0x1p24f);
            assertThat(actual.floatAt(x, y, z)).isEqualTo((float) scale(space, 1 << 24) / 0x1p24f);
            assertThat(actual.ints(-3, 4).at(x, y)).isEqualTo(-3 + scale(plane, 7));
            assertThat(actual.ints(Integer.MIN_VALUE, Integer.MAX_VALUE).at(x, y, z))
                    .isEqualTo(Integer.MIN_VALUE + scale(space, (1L << 32) - 1));
            assertThat(actual.seedAt(x, y)).isEqualTo(SEED.child(plane));
            assertThat(actual.seedAt(x, y, z)).isEqualTo(SEED.child(space));
        }
    }

    /** Throws every dart of a window in order. Its edges are too far from the region to matter for this seed. */
    @ParameterizedTest
    @CsvSource({"2, 0, 12, 7", "2, -700000000000, 12, 7", "3, 0, 6, 4"})
    void poissonDisc(int dimensions, long centre, int window, int margin) {
        double radius = 2.5;
        double side = radius * (1 + 0x1p-10);
        List<Dart> darts = new ArrayList<>();
        int windowZ = dimensions == 3 ? window : 0;
        for (long z = centre - windowZ; z <= centre + windowZ; z++) {
            for (long y = centre - window; y <= centre + window; y++) {
                for (long x = centre - window; x <= centre + window; x++) {
                    addDarts(darts, Arrays.copyOf(new long[] {x, y, z}, dimensions));
                }
            }
        }
        List<Dart> accepted = new ArrayList<>();
        for (Dart dart :
                darts.stream().sorted(Comparator.comparingLong(Dart::order)).toList()) {
            if (!dart.overlapsAny(accepted)) {
                accepted.add(dart);
            }
        }
        double min = (double) (centre - window + margin) * side + 0.7;
        double max = (double) (centre + window - margin) * side + 1.9;
        List<List<Double>> expected = accepted.stream()
                .sorted(Comparator.comparingInt(dart -> dart.number))
                .map(dart -> dart.point(side))
                .filter(point -> point.stream().allMatch(c -> c >= min && c < max))
                .toList();
        assertThat(expected).hasSizeGreaterThan(40);

        PoissonDisc disc = PoissonDisc.of(SEED, radius);
        assertThat(cube(disc, dimensions, min, max)).isEqualTo(expected);
        assertThat(cube(disc.where(Noise.constant(0.75)).where(Noise.constant(0.5)), dimensions, min, max))
                .isEqualTo(expected.stream()
                        .filter(point -> chance(1, point) < 0.75 && chance(2, point) < 0.5)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 13, 16, 19})
    void blueNoise(int size) {
        int n = size * size;
        boolean[] ones = new boolean[n];
        for (int i = 1; members(ones).length < n / 10; i++) {
            ones[(int) scale(derive(derive(KEY, 104), i), n)] = true;
        }
        int from;
        int to;
        do {
            from = tightest(ones, size, 1);
            ones[from] = false;
            to = tightest(complement(ones), size, 1);
            ones[to] = true;
        } while (from != to);

        BlueNoise actual = BlueNoise.of(SEED, size);
        for (boolean ofOnes : List.of(true, false)) {
            boolean[] set = ofOnes ? ones.clone() : complement(ones);
            int scale = 1;
            for (int count = members(set).length; count > 0; count--) {
                scale *= count * 32 * scale * scale <= n ? 2 : 1;
                int pixel = tightest(set, size, scale);
                set[pixel] = false;
                int rank = ofOnes ? count - 1 : n - count;
                assertThat(actual.rank(pixel % size, pixel / size)).isEqualTo(rank);
                assertThat(actual.at(pixel % size, pixel / size)).isEqualTo((float) ((rank + 0.5) / n));
            }
        }
    }

    private static long mix(long z) {
        return new SplittableRandom(z - GAMMA).nextLong();
    }

    private static long derive(long key, long n) {
        return mix(key + n * GAMMA);
    }

    private static long hash(long key, long... at) {
        long a = derive(derive(key, 1), at[0]);
        long b = derive(derive(key, 2), at[1]);
        if (at.length == 2) {
            return mix(mix(a ^ b ^ derive(key, 4)) + a);
        }
        long c = derive(derive(key, 3), at[2]);
        return mix(mix(a ^ b ^ c ^ derive(key, 5)) + (a ^ c << 1 ^ (c >>> 63) * 0x1b));
    }

    private static long scale(long word, long n) {
        return new BigInteger(Long.toUnsignedString(word))
                .multiply(BigInteger.valueOf(n))
                .shiftRight(64)
                .longValueExact();
    }

    private static void addDarts(List<Dart> darts, long[] cell) {
        long key = hash(derive(KEY, 102), cell);
        long time = 0;
        for (int i = 1; ; i++) {
            long word = derive(key, i);
            time += Math.round(-512 * Math.log(((double) (word >>> 56) + 0.5) / 256));
            if (time >= 32768) {
                return;
            }
            darts.add(new Dart(darts.size(), cell, time, word));
        }
    }

    private static double chance(int mask, List<Double> point) {
        long[] bits = point.stream().mapToLong(Double::doubleToLongBits).toArray();
        return (double) (hash(derive(derive(KEY, 103), mask), bits) >>> 40) * 0x1p-24;
    }

    private static List<List<Double>> cube(PoissonDisc disc, int dimensions, double min, double max) {
        return PoissonDiscTest.list(
                dimensions == 2 ? disc.between(min, min, max, max) : disc.between(min, min, min, max, max, max));
    }

    private static final class Dart {
        final int number;
        final long[] cell;
        final long time;
        final long[] offset;

        Dart(int number, long[] cell, long time, long word) {
            this.number = number;
            this.cell = cell;
            this.time = time * 64 + (word >>> 42) % 64;
            this.offset = new long[cell.length];
            Arrays.setAll(offset, axis -> Math.floorMod(word >>> (14 * axis), 16384));
        }

        long order() {
            return time << 42 | (cell.length == 3 ? offset[2] << 28 : 0) | offset[1] << 14 | offset[0];
        }

        boolean overlapsAny(List<Dart> others) {
            for (Dart other : others) {
                if (Math.abs(cell[0] - other.cell[0]) <= 1 && overlaps(other)) {
                    return true;
                }
            }
            return false;
        }

        boolean overlaps(Dart other) {
            long squared = 0;
            for (int axis = 0; axis < cell.length; axis++) {
                long d = (cell[axis] - other.cell[axis]) * 16384 + offset[axis] - other.offset[axis];
                squared += d * d;
            }
            return squared < 1L << 28;
        }

        List<Double> point(double side) {
            return IntStream.range(0, cell.length)
                    .mapToObj(axis -> ((double) cell[axis] + ((double) offset[axis] + 0.5) / 16384) * side)
                    .toList();
        }
    }

    private static int tightest(boolean[] set, int size, int scale) {
        long[] wrapped = new long[size];
        for (int d = -6 * scale; d <= 6 * scale; d++) {
            wrapped[Math.floorMod(d, size)] += Math.round(4096 * Math.exp(-d * d / (4.5 * scale * scale)));
        }
        int[] members = members(set);
        int best = -1;
        long most = -1;
        for (int p : members) {
            long energy = 0;
            for (int q : members) {
                energy += wrapped[Math.floorMod(p - q, size)] * wrapped[Math.floorMod(p / size - q / size, size)];
            }
            if (energy > most) {
                most = energy;
                best = p;
            }
        }
        return best;
    }

    private static int[] members(boolean[] set) {
        return IntStream.range(0, set.length).filter(pixel -> set[pixel]).toArray();
    }

    private static boolean[] complement(boolean[] set) {
        boolean[] rest = new boolean[set.length];
        for (int pixel = 0; pixel < set.length; pixel++) {
            rest[pixel] = !set[pixel];
        }
        return rest;
    }
}
