package dev.ransu;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.DiscreteUniformSampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link Rng} as a {@link RandomGenerator}. */
class RandomGeneratorTest {
    private final Rng rng = Seed.of(12).rng(Algorithm.MT19937);
    private final Rng twin = rng.copy();

    @Test
    void noValueIsLeftToADefaultOfTheJdk() {
        List<Method> inherited = Arrays.stream(Rng.class.getMethods())
                .filter(method -> method.getDeclaringClass().getName().startsWith(RandomGenerator.class.getName()))
                .toList();
        assertThat(inherited).isEmpty();
    }

    @Test
    void boundedIntsAreThoseOfCommonsRngsLemireSampler() {
        UniformRandomProvider units = new UniformRandomProvider() {
            @Override
            public int nextInt() {
                return twin.nextInt();
            }

            @Override
            public long nextLong() {
                throw new AssertionError("only ints are drawn");
            }
        };
        for (int bound : new int[] {3, 1000, 3 << 29}) {
            assertThat(rng.ints(1000, 0, bound).toArray())
                    .isEqualTo(DiscreteUniformSampler.of(units, 0, bound - 1)
                            .samples(1000)
                            .toArray());
        }
    }

    @Test
    void booleansAreTopBitsAndBytesAreUnitsLowestFirst() {
        for (int i = 0; i < 50; i++) {
            assertThat(rng.nextBoolean()).isEqualTo(twin.nextInt() >>> 31 == 1);
            byte[] bytes = new byte[i];
            rng.nextBytes(bytes);
            ByteBuffer units = ByteBuffer.allocate(i + 3).order(LITTLE_ENDIAN);
            while (units.position() < i) {
                units.putInt(twin.nextInt());
            }
            assertThat(bytes).isEqualTo(Arrays.copyOf(units.array(), i));
        }
    }

    @Test
    void streamsAreSingleDraws() {
        assertThat(rng.ints(9).toArray())
                .isEqualTo(IntStream.generate(twin::nextInt).limit(9).toArray());
        assertThat(rng.longs(9, -5, 1L << 40).toArray())
                .isEqualTo(LongStream.generate(() -> twin.nextLong(-5, 1L << 40))
                        .limit(9)
                        .toArray());
        assertThat(rng.doubles(9, 2, 5).toArray())
                .isEqualTo(DoubleStream.generate(() -> 2 + 3 * twin.nextDouble())
                        .limit(9)
                        .toArray());
        assertThat(rng.save()).isEqualTo(twin.save());
    }

    @Test
    void aWordOfAllOnesStaysBelowTheBound() {
        Algorithm constant = Algorithm.named("lcg:1,0,2^64");
        Rng ones = Rng.ofSeed(constant, -1);
        assertThat(ones.nextDouble()).isEqualTo(Math.nextDown(1.0));
        assertThat(ones.nextFloat()).isEqualTo(Math.nextDown(1f));
        assertThat(ones.nextDouble(1, 2)).isEqualTo(Math.nextDown(2.0));
        assertThat(ones.nextFloat(1, 2)).isEqualTo(Math.nextDown(2f));
    }

    @Test
    void theWidestRangesAreAboutHalfNegative() {
        assertThat(rng.ints(10_000, Integer.MIN_VALUE, Integer.MAX_VALUE).filter(x -> x < 0))
                .hasSizeBetween(4800, 5200);
        assertThat(rng.longs(10_000, Long.MIN_VALUE, Long.MAX_VALUE).filter(x -> x < 0))
                .hasSizeBetween(4800, 5200);
        assertThat(rng.doubles(10_000, -Double.MAX_VALUE, Double.MAX_VALUE).filter(x -> x < 0 && Double.isFinite(x)))
                .hasSizeBetween(4800, 5200);
    }

    @Test
    void badRangesAreRefusedBeforeTheStateMoves() {
        List<Runnable> draws = List.of(
                () -> rng.nextInt(0),
                () -> rng.nextLong(5, 5),
                () -> rng.nextFloat(0),
                () -> rng.nextDouble(1, 1),
                () -> rng.nextGaussian(0, -1),
                () -> rng.nextGaussian(0, Double.MAX_VALUE),
                () -> rng.ints(-1).close(),
                () -> rng.longs(-1, 0, 1).close(),
                () -> rng.ints(1, 3, 3).close(),
                () -> rng.longs(4, 3).close(),
                () -> rng.equiDoubles(1, 1, true, false).close(),
                () -> rng.doubles(2, 1).close());
        assertRefused(draws);
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY})
    void everyRealParameterMustBeFinite(float bad) {
        assertRefused(List.of(
                () -> rng.nextFloat(bad),
                () -> rng.nextFloat(bad, 1),
                () -> rng.nextFloat(0, bad),
                () -> rng.nextDouble(bad),
                () -> rng.nextDouble(bad, 1),
                () -> rng.nextDouble(0, bad),
                () -> rng.nextGaussian(bad, 1),
                () -> rng.nextGaussian(0, bad),
                () -> rng.doubles(bad, 1).close(),
                () -> rng.doubles(1, 0, bad).close(),
                () -> rng.equiDoubles(bad, 1, false, false).close(),
                () -> rng.equiDoubles(0, bad, false, false).close()));
    }

    private void assertRefused(List<Runnable> draws) {
        for (Runnable draw : draws) {
            assertThatIllegalArgumentException().isThrownBy(draw::run);
        }
        assertThat(rng.save()).isEqualTo(twin.save());
    }
}
