package dev.ransu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigDecimal;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.random.RandomGenerator.LeapableGenerator;
import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.LongJumpableUniformRandomProvider;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@link Rng} as a {@link SplittableGenerator} and a {@link LeapableGenerator}. */
class SplitAndJumpTest {
    private final Rng rng = Seed.of(19).rng();
    private final Rng twin = rng.copy();

    private static long[] firstLongs(Stream<? extends RandomGenerator> generators) {
        return generators.mapToLong(RandomGenerator::nextLong).toArray();
    }

    @ParameterizedTest
    @MethodSource("dev.ransu.TestEngines#withFullWords")
    void aSplitHasTheDocumentedSeedAndItsParentsEngineAndBackend(Algorithm algorithm) {
        Rng parent = Seed.of(1).rng(algorithm).copy(Backend.SCALAR);
        Rng same = parent.copy();
        Rng child = parent.split();
        assertThat(child.save())
                .isEqualTo(Seed.of(same.nextLong())
                        .child(same.nextLong())
                        .rng(algorithm)
                        .save());
        assertThat(child.backend()).isEqualTo(Backend.SCALAR);
        assertThat(parent.save()).isEqualTo(same.save());
    }

    @Test
    void aStreamOfSplitsHasOneSeedsChildrenEvenInParallel() {
        SplittableRandom source = new SplittableRandom(3);
        Seed parent = Seed.of(source.nextLong()).child(source.nextLong());
        long[] expected = firstLongs(
                IntStream.range(0, 5000).mapToObj(i -> parent.child(i).rng()));
        assertThat(firstLongs(rng.splits(5000, new SplittableRandom(3)).parallel()))
                .isEqualTo(expected)
                .doesNotHaveDuplicates();
        assertThat(firstLongs(rng.splits(new SplittableRandom(3)).limit(5000))).isEqualTo(expected);
        assertThat(rng.save()).as("another source leaves it alone").isEqualTo(twin.save());
        assertThat(firstLongs(rng.rngs().limit(9))).isEqualTo(firstLongs(twin.splits(9, twin)));
        assertThat(firstLongs(rng.splits().limit(9))).isEqualTo(firstLongs(twin.splits(9)));
    }

    @Test
    void theDefaultEnginesJumpsAreThoseOfCommonsRng() {
        Rng ours = Rng.ofState(Algorithm.XOSHIRO256_PLUS_PLUS, 1, 2, 3, 4);
        LongJumpableUniformRandomProvider theirs = new XoShiRo256PlusPlus(1, 2, 3, 4);
        assertThat(firstLongs(ours.jumps(2000).parallel()))
                .isEqualTo(theirs.jumps(2000).mapToLong(copy -> copy.nextLong()).toArray());
        assertThat(firstLongs(ours.leaps().limit(5)))
                .isEqualTo(
                        theirs.longJumps(5).mapToLong(copy -> copy.nextLong()).toArray());
        assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
    }

    @ParameterizedTest
    @MethodSource("dev.ransu.TestEngines#all")
    void anEngineJumpsItsStatedDistanceOrHasTooLittleState(Algorithm algorithm) {
        Rng jumping = Seed.of(2).rng(algorithm);
        Rng skipping = jumping.copy();
        if (algorithm.stateBits() >= 128) {
            assertThat(jumping.jumpDistance()).isBetween(0x1p64, jumping.leapDistance() / 0x1p32);
            jumping.jump();
            jumping.leap();
            skipping.skipWords(new BigDecimal(jumping.jumpDistance())
                    .add(new BigDecimal(jumping.leapDistance()))
                    .toBigInteger());
        } else {
            for (Runnable call : List.<Runnable>of(
                    jumping::jump,
                    jumping::copyAndLeap,
                    () -> jumping.jumps().close(),
                    () -> jumping.leaps(1).close())) {
                assertThatExceptionOfType(UnsupportedOperationException.class)
                        .isThrownBy(call::run)
                        .withMessageContaining("bits of state");
            }
        }
        assertThat(jumping.save()).isEqualTo(skipping.save());
    }

    /** After 2^64 steps the low half of the state would be the same, and the words would be related. */
    @Test
    void pcg64JumpsByNoMultipleOfALargePowerOfTwo() {
        double distance = Seed.of(1).rng(Algorithm.PCG64).jumpDistance();
        assertThat(new BigDecimal(distance).toBigInteger().getLowestSetBit()).isLessThan(16);
    }

    @Test
    void aNegativeSizeIsRefusedBeforeTheStateMoves() {
        for (Runnable call : List.<Runnable>of(
                () -> rng.splits(-1).close(),
                () -> rng.rngs(-1).close(),
                () -> rng.jumps(-1).close(),
                () -> rng.leaps(-1).close())) {
            assertThatIllegalArgumentException().isThrownBy(call::run);
        }
        assertThat(rng.save()).isEqualTo(twin.save());
    }
}
