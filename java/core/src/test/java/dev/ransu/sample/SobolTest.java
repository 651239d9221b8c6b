package dev.ransu.sample;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.ransu.Backend;
import dev.ransu.ChildJvm;
import dev.ransu.Seed;
import dev.ransu.Threads;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The values of the definition. Each digest is the SHA-256 of little-endian doubles from SciPy 1.17.1, where
 * {@code sobol = scipy.stats.qmc.Sobol(21201, scramble=False, bits=64)}.
 */
class SobolTest {
    private static final Sobol WIDEST = Sobol.of(21_201).backend(Backend.SCALAR);
    private static final Seed SEED = Seed.of(42);

    /** {@code sobol.random(16)}, and with SciPy's default bits, {@code sobol.fast_forward(12345).random(3)}. */
    @ParameterizedTest
    @CsvSource({
        "0, 16, 35a41600b96aafb2ca9ce1bb6f1d4eabe57d96f43b23480208088e10b733b172",
        "12345, 3, b94cb0852cafd9dfd62dad463c0d4566ccd2abb1429421ecb95124ede9aedec7"
    })
    void pointsAreSciPys(long first, int count, String sha256) throws Exception {
        assertThat(sha256(points(WIDEST, first, count))).isEqualTo(sha256);
    }

    /** Point 2^(k + 1) - 1 is direction number k. The digest is of {@code (sobol._sv[:, :52] >> 12).T * 2.0**-52}. */
    @Test
    void everyDirectionNumberIsSciPys() throws Exception {
        int dimensions = WIDEST.dimension();
        double[] numbers = new double[52 * dimensions];
        for (int k = 0; k < 52; k++) {
            WIDEST.fill((2L << k) - 1, numbers, k * dimensions, dimensions);
        }
        assertThat(sha256(numbers)).isEqualTo("f1f106845947fbca83f65caea3de4ca47604ecb140c9044508c10df00972e1fb");
    }

    /** SciPy cannot skip this far. The values come from its table, by Joe and Kuo's recurrence in Python's integers. */
    @ParameterizedTest
    @CsvSource({
        "4294967296, 1, 0x1.fffffffe00000p-2",
        "4294967301, 2, 0x1.1b01aaab00000p-1",
        "1000000000000, 63, 0x1.4d7fd761d4000p-2",
        "1000000000000000, 999, 0x1.bc12772204008p-1",
        "4503599627370494, 21200, 0x1.21b852001fcd2p-1",
        "4503599627370495, 0, 0x1.0p-52"
    })
    void farPointsAreReachedDirectlyAndByStepping(long point, int dimension, double expected) {
        assertThat(points(WIDEST, point, 1)[dimension]).isEqualTo(expected);
        assertThat(points(WIDEST, point - 2, 3)[2 * WIDEST.dimension() + dimension])
                .isEqualTo(expected);
    }

    /** Follows docs/sobol.md digit by digit, with the JDK's SplitMix64. */
    @ParameterizedTest
    @ValueSource(longs = {0, 1, 1000, 4_294_967_301L, Sobol.POINTS - 1})
    void theScrambleIsAsDocumented(long point) {
        long[] random =
                new SplittableRandom(SEED.rng().nextLong()).longs(64 * 5).toArray();
        double[] plain = points(Sobol.of(5), point, 1);
        double[] scrambled = points(Sobol.of(5).scrambled(SEED), point, 1);
        for (int j = 0; j < 5; j++) {
            long word = random[64 * j] >>> 12;
            for (int digit = 0; digit < 52; digit++) {
                if ((long) Math.scalb(plain[j], digit + 1) % 2 == 1) {
                    word ^= (random[64 * j + 1 + digit] | 1L << 63) >>> (12 + digit);
                }
            }
            assertThat(scrambled[j]).isEqualTo((word + 0.5) * 0x1p-52);
        }
    }

    /** The first two dimensions are a (0, 2)-sequence, and each dimension alone is a (0, 1)-sequence. */
    @ParameterizedTest
    @ValueSource(longs = {0, 3 << 10, 1L << 40, Sobol.POINTS - 1024})
    void scrambledPointsAreStillANet(long first) {
        double[] points = points(Sobol.of(40).scrambled(SEED), first, 1024);
        for (int bits = 0; bits <= 10; bits++) {
            assertThat(occupiedBoxes(points, 0, 1 << bits, 1024 >> bits)).isEqualTo(1024);
        }
        for (int dimension = 0; dimension < 40; dimension++) {
            assertThat(occupiedBoxes(points, dimension, 1024, 1)).isEqualTo(1024);
        }
    }

    /** Of 1,024 points in 40 dimensions, on a grid over one dimension and dimension 1. */
    private static long occupiedBoxes(double[] points, int dimension, int columns, int rows) {
        return IntStream.range(0, 1024)
                .map(i -> rows * (int) (points[40 * i + dimension] * columns) + (int) (points[40 * i + 1] * rows))
                .distinct()
                .count();
    }

    @Test
    void scrambledCoordinatesAreOddMultiplesOfTwoToTheMinus53InsideTheUnitInterval() {
        assertThat(Arrays.stream(points(Sobol.of(8).scrambled(SEED), 0, 512)))
                .allMatch(x -> x > 0 && x < 1 && x * 0x1p53 % 2 == 1);
    }

    @Test
    void overSeedsAPointIsUniformInItsFirstAndLastDigits() {
        long[] first = new long[16];
        long[] last = new long[16];
        for (int seed = 0; seed < 1600; seed++) {
            double[] point = points(Sobol.of(2).scrambled(Seed.of(seed)), 5, 1);
            first[4 * (int) (4 * point[0]) + (int) (4 * point[1])]++;
            last[4 * (int) (point[0] * 0x1p52 % 4) + (int) (point[1] * 0x1p52 % 4)]++;
        }
        assertThat(ChiSquareTest.withDefaults().test(first).getPValue()).isGreaterThan(0.001);
        assertThat(ChiSquareTest.withDefaults().test(last).getPValue()).isGreaterThan(0.001);
    }

    @Test
    void fewerDimensionsAreAProjection() {
        assertThat(points(Sobol.of(64).scrambled(SEED), 777, 1))
                .startsWith(points(Sobol.of(8).scrambled(SEED), 777, 1));
    }

    @Test
    void badArgumentsAreRefusedBeforeAnythingIsWritten() {
        assertThatIllegalArgumentException().isThrownBy(() -> Sobol.of(0)).withMessageContaining("not 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sobol.of(21_202))
                .withMessage("Sobol points have 1 to 21201 dimensions, not 21202");

        Sobol sobol = Sobol.of(3).scrambled(SEED);
        double[] out = new double[6];
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sobol.fill(-1, out))
                .withMessageContaining("negative");
        for (long first : new long[] {Sobol.POINTS - 1, Long.MAX_VALUE}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> sobol.fill(first, out))
                    .withMessageContaining("2^52 - 1");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sobol.fill(0, out, 0, 5))
                .withMessage("5 values are not a whole number of points of 3 dimensions");
        assertThatIndexOutOfBoundsException().isThrownBy(() -> sobol.fill(0, out, 1, 6));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sobol.fill(0, MemorySegment.ofArray(out).asReadOnly(), JAVA_DOUBLE))
                .withMessageContaining("read-only");
        assertThat(out).containsOnly(0);

        MemorySegment confined;
        try (Arena arena = Arena.ofConfined()) {
            confined = arena.allocate(JAVA_DOUBLE, 6);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> sobol.fill(0, confined, JAVA_DOUBLE, Threads.of(2)))
                    .withMessageContaining("confined");
        }
        assertThatIllegalStateException().isThrownBy(() -> sobol.fill(0, confined, JAVA_DOUBLE));
    }

    @Test
    void isAValueThatSerializesWithoutItsTables() throws Exception {
        Sobol plain = Sobol.of(64);
        Sobol scrambled = plain.scrambled(SEED);
        assertThat(scrambled)
                .isEqualTo(plain.scrambled(Seed.of(1)).backend(Backend.SCALAR).scrambled(SEED))
                .hasSameHashCodeAs(plain.scrambled(SEED))
                .isNotIn(plain, plain.scrambled(Seed.of(1)), Sobol.of(63).scrambled(SEED))
                .hasToString("Sobol.of(64).scrambled(" + SEED + ")");
        for (Sobol sobol : new Sobol[] {plain, scrambled}) {
            var bytes = new ByteArrayOutputStream();
            try (var out = new ObjectOutputStream(bytes)) {
                out.writeObject(sobol);
            }
            assertThat(bytes.size()).isLessThan(300);
            Sobol copy = (Sobol) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
            assertThat(copy).isEqualTo(sobol);
            assertThat(points(copy, 99, 2)).isEqualTo(points(sobol, 99, 2));
        }
    }

    /** The direction numbers of all the dimensions take 9 MB. */
    @Test
    void aFewDimensionsLoadLittleOfTheTable() throws Exception {
        assertThat(ChildJvm.run(FewDimensions.class, "-Xmx8m").strip()).isEqualTo("0.5");
    }

    static final class FewDimensions {
        private FewDimensions() {}

        static void main() {
            double[] point = new double[100];
            Sobol.of(100).fill(1, point);
            IO.println(point[99]);
        }
    }

    private static double[] points(Sobol sobol, long first, int count) {
        double[] points = new double[count * sobol.dimension()];
        sobol.fill(first, points);
        return points;
    }

    private static String sha256(double[] values) throws NoSuchAlgorithmException {
        ByteBuffer bytes = ByteBuffer.allocate(8 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asDoubleBuffer().put(values);
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.array()));
    }
}
