package dev.ransu.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import java.awt.image.BufferedImage;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ReseedingTest {
    @Test
    void theJdksRandomStartsAlikeFromNeighbouringSeeds() {
        assertThat(Reseeding.of(Random::new, 1, 4096, 1).verdict(10)).isEqualTo(Verdict.TOO_UNEVEN);
    }

    @Test
    void theSeedTreeShowsNoPatternOnTheWeakestEngine() {
        Reseeding result = Reseeding.of(i -> Seed.of(0).child(i).rng(Algorithm.XORSHIFT32), 1, 4096, 1);
        assertThat(result.verdict(10)).isEqualTo(Verdict.PLAUSIBLE);
    }

    @Test
    void neighboursShowStripesThatLeaveTheHistogramLevel() {
        // Seeds 2k and 2k + 1 give the same output.
        Reseeding result = Reseeding.of(i -> Seed.of(i / 2).rng(Algorithm.PCG32), 0, 4096, 1);

        assertThat(result.uniformity(10).verdict()).isEqualTo(Verdict.PLAUSIBLE);
        assertThat(result.verdict(10)).isEqualTo(Verdict.TOO_UNEVEN);
    }

    @Test
    void tooFewSeedsToTestNeighboursAreInconclusive() {
        Reseeding result = Reseeding.of(i -> Seed.of(i / 2).rng(Algorithm.PCG32), 0, 100, 1);

        assertThat(result.uniformity(10).verdict()).isEqualTo(Verdict.PLAUSIBLE);
        assertThat(result.verdict(10)).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void aPixelIsTheTopBitOfItsSeedsKthOutput() {
        BufferedImage bitmap = Reseeding.of(Random::new, 500, 1000, 3).bitmap();

        assertThat(bitmap.getWidth()).isEqualTo(32);
        for (int i = 0; i < 1000; i++) {
            int third = new Random(500 + i).ints().skip(2).findFirst().orElseThrow();
            assertThat(bitmap.getRGB(i % 32, i / 32)).isEqualTo(third < 0 ? 0xffffffff : 0xff000000);
        }
    }

    @Test
    void refusesWorkPastItsLimits() {
        assertThatIllegalArgumentException().isThrownBy(() -> Reseeding.of(Random::new, 0, 1 << 20, 2000));
        assertThatIllegalArgumentException().isThrownBy(() -> Reseeding.of(Random::new, Long.MAX_VALUE, 2, 1));
    }

    @Test
    void chiSquareIsTwoSidedButForgivesAPerfectFitOfFewCells() {
        // With two degrees of freedom the tail is exp(-statistic / 2).
        ChiSquare test = ChiSquare.ofEqualCells(new long[] {10, 20, 30});
        assertThat(test.statistic()).isEqualTo(10);
        assertThat(test.pValue()).isCloseTo(Math.exp(-5), within(1e-15));

        assertThat(ChiSquare.ofEqualCells(new long[] {500, 500}).verdict()).isEqualTo(Verdict.PLAUSIBLE);
        assertThat(ChiSquare.ofEqualCells(new long[] {4, 0}).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(Tuples.of(Lcgs.rng("37,1,4096", 0), 1, 4096)
                        .equidistribution(16)
                        .verdict())
                .isEqualTo(Verdict.TOO_EVEN);
    }

    @Test
    void aValueOnACellsEdgeFallsInTheUpperCell() {
        for (int m = 2; m <= 300; m++) {
            Rng counter = Lcgs.rng("1,1," + m, 0);
            assertThat(Tuples.of(counter, 1, m).cells(m)).containsOnly(1);
        }
    }
}
