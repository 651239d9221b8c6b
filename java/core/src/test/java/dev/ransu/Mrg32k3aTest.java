package dev.ransu;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.montecarlo.Estimate;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.inference.KolmogorovSmirnovTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import umontreal.ssj.rng.MRG32k3a;

/** MRG32k3a beside SSJ's. {@link ReferenceCasesTest} has R's seeding. */
class Mrg32k3aTest {
    private static final long M1 = 4294967087L;
    private static final long M2 = 4294944443L;
    private static final long[] STATE = {M1 - 1, 0, 12345, 1, M2 - 1, 0};

    private final Rng rng = Rng.ofState(Algorithm.MRG32K3A, STATE);

    private static MRG32k3a ssj(long... state) {
        MRG32k3a stream = new MRG32k3a();
        stream.setSeed(state);
        return stream;
    }

    private static double[] doubles(MRG32k3a stream, int count) {
        return DoubleStream.generate(stream::nextDouble).limit(count).toArray();
    }

    /** The unit that docs/streams.md makes of SSJ's next two words. */
    private static int unit(MRG32k3a stream) {
        BigInteger first = BigInteger.valueOf(Math.round(stream.nextDouble() * (M1 + 1)));
        BigInteger second = BigInteger.valueOf(Math.round(stream.nextDouble() * (M1 + 1)));
        return first.multiply(BigInteger.valueOf(M1)).add(second).intValue();
    }

    @Test
    @Tag("parity")
    void fillsOfEveryTypeFollowSsjOnEachKernel() {
        for (Rng ours : TestEngines.onEachKernel(rng)) {
            MRG32k3a theirs = ssj(STATE);
            for (int count : new int[] {0, 1, 63, 64, 65, 128, 129, 255, 256, 257, 511, 512, 513, 1024, 70_001}) {
                double[] doubles = new double[count];
                int[] ints = new int[count];
                float[] floats = new float[count];
                long[] longs = new long[count];
                MemorySegment unaligned =
                        MemorySegment.ofArray(new byte[8 * count + 3]).asSlice(3);
                ours.fill(doubles);
                ours.fill(ints);
                ours.fill(floats);
                ours.fill(longs);
                ours.fill(unaligned, JAVA_DOUBLE_UNALIGNED);
                assertThat(doubles).isEqualTo(doubles(theirs, count));
                assertThat(IntStream.range(0, count).filter(i -> ints[i] != unit(theirs)))
                        .isEmpty();
                assertThat(IntStream.range(0, count).filter(i -> floats[i] != (unit(theirs) >>> 8) / 0x1p24f))
                        .isEmpty();
                assertThat(longs)
                        .isEqualTo(LongStream.generate(() -> (unit(theirs) & 0xffffffffL) | (long) unit(theirs) << 32)
                                .limit(count)
                                .toArray());
                assertThat(unaligned.toArray(JAVA_DOUBLE_UNALIGNED)).isEqualTo(doubles(theirs, count));
                assertThat(ours.save())
                        .isEqualTo(Rng.ofState(Algorithm.MRG32K3A, theirs.getState())
                                .save());
            }
        }
    }

    /** Both components give 0 next, which is the one case where a word is the modulus. */
    @Test
    @Tag("parity")
    void equalComponentsGiveTheLargestWord() {
        long[] state = {0, 0, 1, 0, 1, 0};
        for (Rng ours : TestEngines.onEachKernel(Rng.ofState(Algorithm.MRG32K3A, state))) {
            assertThat(ours.copy().nextWord()).isEqualTo(M1);
            double[] doubles = new double[300];
            ours.fill(doubles);
            assertThat(doubles).isEqualTo(doubles(ssj(state), 300));
        }
    }

    @Test
    void leapsAreSsjsStreamsAndJumpsItsSubstreams() {
        MRG32k3a.setPackageSeed(STATE);
        for (int i = 0; i < 4; i++) {
            MRG32k3a theirs = new MRG32k3a();
            Rng stream = rng.copyAndLeap();
            for (int j = 0; j < 4; j++, theirs.resetNextSubstream()) {
                assertThat(stream.copyAndJump().doubles(5).toArray()).isEqualTo(doubles(theirs, 5));
            }
        }
    }

    @Test
    void threadsAndSkipsCountTheWordsOfEachKindOfDraw() {
        int count = 200_001;
        for (RealSampler sampler : List.of(Samplers.uniform(0, 1), Samplers.normal(0, 1), Samplers.gamma(2, 1))) {
            Rng shared = rng.copy();
            Rng skipping = rng.copy();
            double[][] doubles = new double[2][count];
            float[][] floats = new float[2][count];
            sampler.fill(rng, doubles[0]);
            sampler.skip(skipping, count);
            assertThat(skipping.save()).isEqualTo(rng.save());
            sampler.fill(rng, floats[0]);
            sampler.fill(shared, doubles[1], Threads.of(3));
            sampler.fill(shared, floats[1], Threads.of(3));
            assertThat(doubles[1]).isEqualTo(doubles[0]);
            assertThat(floats[1]).isEqualTo(floats[0]);
            assertThat(shared.save()).isEqualTo(rng.save());
        }
    }

    @Test
    void itsNormalsAreNormal() {
        double[] normals = new double[200_000];
        Samplers.normal(0, 1).fill(rng, normals);
        assertThat(KolmogorovSmirnovTest.withDefaults()
                        .test(normals, NormalDistribution.of(0, 1)::cumulativeProbability)
                        .getPValue())
                .isGreaterThan(0.001);
    }

    @Test
    void aSkipOfThePeriodChangesNothing() {
        byte[] before = rng.save();
        rng.skipWords(new BigInteger(Algorithm.MRG32K3A.period()));
        assertThat(rng.nextDouble()).isEqualTo(Rng.restore(before).nextDouble());
    }

    @Test
    void aSeedMayBeSignedOrNot() {
        assertThat(Rng.ofSeed(Algorithm.MRG32K3A, 0xffffffffL).save())
                .isEqualTo(Rng.ofSeed(Algorithm.MRG32K3A, -1).save());
    }

    @Test
    void aMonteCarloRunTakesIt() {
        Estimate square = MonteCarlo.of(Seed.of(1), 100_000, batch -> {
                    double[] z = batch.output();
                    batch.normals(z);
                    Arrays.setAll(z, i -> z[i] * z[i]);
                })
                .algorithm(Algorithm.MRG32K3A)
                .run()
                .estimate(means -> means[0]);
        assertThat(square.value()).isCloseTo(1, within(4 * Math.sqrt(2 / 1e5)));
    }

    @Test
    void badStatesAndSeedsAreRefused() {
        for (long[] state : new long[][] {
            {0, 0, 0, 1, 1, 1}, {1, 1, 1, 0, 0, 0}, {M1, 1, 1, 1, 1, 1}, {1, 1, 1, 1, 1, M2}, {1, -1, 1, 1, 1, 1}, {1}
        }) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Rng.ofState(Algorithm.MRG32K3A, state))
                    .withMessageContaining("state");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rng.ofSeed(Algorithm.MRG32K3A, 1L << 32))
                .withMessageContaining("4294967295");
    }
}
