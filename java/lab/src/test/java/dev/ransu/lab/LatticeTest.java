package dev.ransu.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LatticeTest {
    @ParameterizedTest
    @CsvSource({
        "37, 256, -3, 7, 58, 0.13130643285972254, 9",
        "129, 256, -2, 2, 8, 0.35355339059327373, 3",
        "5, 256, -5, 1, 26, 0.19611613513818404, 5",
        "37, 4096, -37, 1, 1370, 0.02701716134791496, 37"
    })
    void findsTheLinesOfSmallGenerators(int a, int m, long h1, long h2, long squared, double spacing, long lines) {
        Rng rng = Lcgs.rng(a + ",1," + m, 0);
        Lattice lattice = Lattice.of(rng, 2);

        assertThat(Period.of(rng).length()).isEqualTo(m);
        assertThat(lattice.normal()).containsExactly(h1, h2);
        assertThat(squaredLength(lattice)).isEqualTo(squared);
        assertThat(lattice.spacing()).isEqualTo(spacing);
        assertThat(lattice.planes()).isEqualTo(lines);
        assertThat(lattice.isExact()).isTrue();
    }

    @Test
    void countsThePointsOnEachLineAndInEachCell() {
        Rng rng = Lcgs.rng("37,1,256", 0);
        Lattice lattice = Lattice.of(rng, 2);

        // The first line only clips a corner of the square, and holds no point.
        assertThat(lattice.pointsPerPlane(256)).containsExactly(0, 12, 25, 37, 37, 37, 37, 36, 24, 11);
        assertThat(Arrays.stream(lattice.levels(256)).map(level -> level - 7 / 256.0))
                .containsExactly(-2.0, -1.0, 0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0);
        assertThat(Tuples.of(rng, 2, 256).cells(2)).containsExactly(69, 59, 59, 69);
    }

    @Test
    void provesRandusFifteenPlanes() {
        Rng rng = Rng.ofSeed(Algorithm.RANDU, 1);
        rng.skipWords((1 << 29) - 1); // So that the seed comes round as the first output.
        Lattice lattice = Lattice.of(rng, 3);

        assertThat(lattice.normal()).containsExactly(9, -6, 1);
        assertThat(lattice.planes()).isEqualTo(15);
        assertThat(lattice.isExact()).isTrue();
        assertThat(lattice.levels(999_999)).startsWith(-5).endsWith(9);
        assertThat(lattice.pointsPerPlane(999_999))
                .containsExactly(
                        9356, 27948, 46087, 65159, 83371, 101357, 111184, 111654, 110713, 101673, 83327, 64617, 46382,
                        27710, 9461);
        assertThat(rng.nextWord()).isOne();
    }

    /** The squared lengths that Knuth tabulates for these multipliers, in dimensions 2 to 6. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "16807,0,2147483647 282475250,408197,21682,4439,895",
                "48271,0,2147483647 1990735345,1433881,47418,4404,1402",
                "69069,1,4294967296 4243209856,2072544,52804,6990,242",
                "6364136223846793005,1,18446744073709551616 8810664174654508192,6398304806574,4112636266,45662836,1846368"
            })
    void matchesPublishedSpectralTests(String parameters, String squares) {
        String[] expected = squares.split(",", -1);
        for (int dimension = 2; dimension <= 6; dimension++) {
            assertThat(squaredLength(Lattice.of(Lcgs.rng(parameters, 1), dimension)))
                    .isEqualTo(expected[dimension - 2]);
        }
    }

    @Test
    void marksACountThatItCannotProveAsABound() {
        Lattice lattice = Lattice.of(Lcgs.rng("6364136223846793005,1,18446744073709551616", 1), 2);

        assertThat(lattice.isExact()).isFalse();
        long sum = Arrays.stream(lattice.normal()).map(Math::abs).sum();
        assertThat(lattice.planes()).isBetween(sum - 1, sum);
    }

    @Test
    void countsAShortCycleAmongBillionsOfPlanes() {
        // The seed's 54 trailing zeros stay, which leaves a cycle of 256 states.
        Rng rng = Lcgs.rng("6364136223846793005,0,18446744073709551616", 1L << 54);
        Lattice lattice = Lattice.of(rng, 2);

        long[] h = lattice.normal();
        Set<Long> levels = new HashSet<>();
        for (int i = 0; i < 256; i++) {
            levels.add(h[0] * (rng.nextWord() >>> 54) + h[1] * (rng.copy().nextWord() >>> 54));
        }
        assertThat(lattice.isExact()).isTrue();
        assertThat(lattice.planes()).isEqualTo(levels.size());
    }

    @Test
    void findsPlantedVectorsInEightDimensionsOfSixtyFourBits() {
        // With a = 2^32 + 1, (a - 1)^2 = 0; with a = 1, neighbours differ by c alone.
        assertThat(squaredLength(Lattice.of(Lcgs.rng("4294967297,1,18446744073709551616", 0), 8)))
                .isEqualTo(4);
        assertThat(squaredLength(Lattice.of(Lcgs.rng("1,12345,18446744073709551557", 0), 8)))
                .isEqualTo(2);
    }

    @Test
    void ratesALatticeAgainstTheHexagonalOne() {
        Lattice lattice = Lattice.of(Lcgs.rng("37,1,256", 0), 2);
        assertThat(lattice.merit()).isCloseTo(Math.sqrt(58 / (Math.sqrt(4.0 / 3) * 256)), within(1e-12));
    }

    @Provide
    Arbitrary<Lcgs.Small> small() {
        return Lcgs.small(400);
    }

    @Property(tries = 300, seed = "7")
    void agreesWithExhaustiveSearch(
            @ForAll("small") Lcgs.Small lcg, @ForAll @IntRange(min = 2, max = 8) int dimension) {
        Lattice lattice = Lattice.of(lcg.rng(), dimension);
        long[] h = lattice.normal();

        long residue = 0;
        for (int i = dimension - 1; i >= 0; i--) {
            residue = Math.floorMod(residue * lcg.a() + h[i], lcg.m());
        }
        assertThat(residue).isZero();
        assertThat(squaredLength(lattice)).isPositive();
        assertThat(hasShorter(lcg, dimension, 0, 0, squaredLength(lattice).intValueExact()))
                .isFalse();
        assertThat(lattice.merit()).isLessThanOrEqualTo(1);

        Set<Long> levels = new HashSet<>();
        for (int start : lcg.cycle()) {
            long level = 0;
            for (int i = 0, x = start; i < dimension; i++, x = lcg.step(x)) {
                level += h[i] * x;
            }
            levels.add(level);
        }
        assertThat(lattice.planes()).isEqualTo(levels.size());
        assertThat(lattice.isExact()).isTrue();
    }

    /** Tries every vector shorter than the limit, by Horner's rule from the last component down. */
    private static boolean hasShorter(Lcgs.Small lcg, int left, int residue, int squared, int limit) {
        if (left == 0) {
            return residue == 0 && squared > 0;
        }
        int reach = (int) Math.sqrt(limit - 1 - squared);
        for (int h = -reach; h <= reach; h++) {
            if (hasShorter(lcg, left - 1, Math.floorMod(residue * lcg.a() + h, lcg.m()), squared + h * h, limit)) {
                return true;
            }
        }
        return false;
    }

    @Test
    void refusesOtherEnginesAndDimensions() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Lattice.of(Rng.ofSeed(Algorithm.MT19937, 1), 2))
                .withMessageContaining("mt19937");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Lattice.of(Rng.ofSeed(Algorithm.RANDU, 1), 9))
                .withMessageContaining("from 2 to 8");
    }

    private static BigInteger squaredLength(Lattice lattice) {
        return Arrays.stream(lattice.normal())
                .mapToObj(h -> BigInteger.valueOf(h).pow(2))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }
}
