package dev.ransu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.stream.LongStream;
import org.apache.commons.rng.JumpableUniformRandomProvider;
import org.apache.commons.rng.LongJumpableUniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SkipTest {
    private static final BigInteger FAR = BigInteger.ONE.shiftLeft(70).add(BigInteger.valueOf(12345));

    @ParameterizedTest
    @MethodSource("dev.ransu.TestEngines#all")
    void aSkipLeavesTheStateThatDrawingLeaves(Algorithm algorithm) {
        // The last distance is just too long to be covered by drawing.
        for (long words : new long[] {0, 1, 1000, algorithm.engine().jumpCost() + 4099}) {
            Rng drawn = Seed.of(3).rng(algorithm);
            drawn.nextWord();
            Rng skipped = drawn.copy();
            skipped.skipWords(words);
            draw(drawn, words);
            assertThat(skipped.save()).as("%d words", words).isEqualTo(drawn.save());
        }
    }

    @ParameterizedTest
    @MethodSource("dev.ransu.TestEngines#all")
    void drawingAndJumpingCommute(Algorithm algorithm) {
        Rng jumped = Seed.of(4).rng(algorithm);
        jumped.skipWords(FAR);
        for (int words : new int[] {1, 623, 624, 625}) {
            Rng jumpFirst = jumped.copy();
            draw(jumpFirst, words);
            Rng drawFirst = Seed.of(4).rng(algorithm);
            draw(drawFirst, words);
            drawFirst.skipWords(FAR);
            assertThat(drawFirst.save()).as("%d words", words).isEqualTo(jumpFirst.save());
        }
    }

    @Test
    void aPendingHalfStaysPending() {
        Rng half = Seed.of(5).rng(Algorithm.XOSHIRO256_PLUS_PLUS);
        Rng whole = half.copy();
        half.nextInt();
        half.skipWords(FAR);
        whole.skipWords(FAR);
        assertThat(half.nextInt()).isEqualTo((int) (whole.nextLong() >>> 32));
    }

    @ParameterizedTest
    @CsvSource({
        "xorshift32, 32, 1",
        "xorshift64, 64, 1",
        "xorshift128, 128, 1",
        "xorshift128+, 128, 1",
        "xorshift128+v2, 128, 1",
        "xoshiro256++, 256, 1",
        "pcg32, 64, 0",
        "pcg64, 128, 0",
        "pcg64-dxsm, 128, 0",
        "splitmix64, 64, 0",
        "philox4x32-10, 130, 0",
        "minstd-rand, 31, 2",
        "randu, 29, 0"
    })
    void skippingThePublishedPeriodGoesNowhere(String id, int power, int less) {
        Rng rng = Seed.of(6).rng(Algorithm.named(id));
        byte[] before = rng.save();
        rng.skipWords(BigInteger.ONE.shiftLeft(power).subtract(BigInteger.valueOf(less)));
        assertThat(rng.save()).isEqualTo(before);
    }

    @Test
    void xoshirosJumpsAreThoseOfCommonsRng() {
        long[] state = {1, 2, 3, 4};
        var theirs = (LongJumpableUniformRandomProvider) RandomSource.XO_SHI_RO_256_PP.create(state);
        Rng ours = Rng.ofState(Algorithm.XOSHIRO256_PLUS_PLUS, state);
        theirs.jump();
        ours.skipWords(BigInteger.ONE.shiftLeft(128));
        assertSameWords(ours, theirs);
        theirs.longJump();
        ours.skipWords(BigInteger.ONE.shiftLeft(192));
        assertSameWords(ours, theirs);
    }

    @Test
    void skippingBackwardsIsRefused() {
        Rng rng = Seed.of(7).rng(Algorithm.PCG32);
        assertThatIllegalArgumentException().isThrownBy(() -> rng.skipWords(-1)).withMessageContaining("backwards");
    }

    private static void assertSameWords(Rng ours, JumpableUniformRandomProvider theirs) {
        assertThat(ours.longs(8).toArray())
                .isEqualTo(LongStream.generate(theirs::nextLong).limit(8).toArray());
    }

    private static void draw(Rng rng, long words) {
        for (long i = 0; i < words; i++) {
            rng.nextWord();
        }
    }
}
