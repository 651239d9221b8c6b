package dev.ransu.internal.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Seed;
import dev.ransu.TestBackends;
import dev.ransu.internal.access.Streams;
import java.lang.foreign.MemorySegment;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Calls each kernel by name, on raw values that a generator would take years to give. */
@Tag("parity")
class KernelParityTest {
    private static final int COUNT = 1 << 14;

    @ParameterizedTest
    @EnumSource(names = {"VECTOR", "NATIVE"})
    void doublesMatchTheDefinition(Backend backend) {
        SplittableRandom random = new SplittableRandom(1);
        long[] words = LongStream.range(0, COUNT)
                .map(i -> i % 3 == 0 ? ZigguratTest.slowWord(NormalZiggurat.INSTANCE, random) : rare(random, 64))
                .toArray();
        for (double location : new double[] {1.5, -0.0}) {
            for (ScaledDoubles draws : List.of(
                    new Normal(location, 3),
                    new InvertedNormal.Doubles(location, 3),
                    new BoxMuller.Doubles(location, 3),
                    new Lognormal.Doubles(location, 3),
                    new Exponential.Doubles(3))) {
                assertMatches(backend, draws, words, double[]::new);
            }
        }
        assertMatches(backend, new Bernoulli(0.25), words, byte[]::new);
        assertMatches(backend, new BoundedLongs(-5, 994), words, long[]::new);
    }

    @ParameterizedTest
    @EnumSource(names = {"VECTOR", "NATIVE"})
    void floatsMatchTheDefinition(Backend backend) {
        SplittableRandom random = new SplittableRandom(2);
        int[] units = IntStream.range(0, COUNT).map(_ -> (int) rare(random, 32)).toArray();
        for (float location : new float[] {1.5f, -0f}) {
            for (ScaledFloats draws : List.of(
                    new InvertedNormal.Floats(location, 3),
                    new BoxMuller.Floats(location, 3),
                    new Lognormal.Floats(location, 3),
                    new Exponential.Floats(3))) {
                assertMatches(backend, draws, units, float[]::new);
            }
        }
        assertMatches(backend, new BoundedInts(-5, 994), units, int[]::new);
    }

    @Test
    void aFillRunsTheKernelOfItsGeneratorsBackend() {
        for (Backend backend : TestBackends.available()) {
            Witness witness = new Witness();
            witness.fill(Streams.of(Seed.of(1).rng(Algorithm.PCG32).copy(backend)), new int[COUNT], 0, COUNT);
            assertThat(witness.ran).containsExactly(backend);
        }
    }

    /** A value on or near a whole number of eighths of the range, where the functions change their case. */
    private static long rare(SplittableRandom random, int bits) {
        return (random.nextLong(8) << (bits - 3)) + (random.nextLong() >> random.nextInt(64 - bits, 64));
    }

    private static <R, A> void assertMatches(Backend backend, KernelDraws<R, A> draws, R raw, IntFunction<A> newArray) {
        assumeTrue(backend.isAvailable(), backend::status);
        A expected = newArray.apply(COUNT);
        A out = newArray.apply(COUNT);
        int written = draws.scalar(raw, 0, COUNT, expected, 0);
        assertThat(
                        backend == Backend.VECTOR
                                ? draws.vector(raw, COUNT, out, 0)
                                : draws.callNative(Element.segment(raw), Element.segment(out), COUNT))
                .isEqualTo(written);
        // The places of rejected values may hold anything.
        System.arraycopy(expected, written, out, written, COUNT - written);
        assertThat(Objects.deepEquals(out, expected))
                .as(draws.getClass().getName())
                .isTrue();
    }

    private static final class Witness extends KernelDraws<int[], int[]> {
        final Set<Backend> ran = EnumSet.noneOf(Backend.class);

        Witness() {
            super(Raw.UNITS, Element.INT, 1);
        }

        @Override
        int scalar(int[] in, int from, int to, int[] out, int at) {
            return note(Backend.SCALAR, to - from);
        }

        @Override
        int vector(int[] in, int count, int[] out, int at) {
            return note(Backend.VECTOR, count);
        }

        @Override
        int callNative(MemorySegment in, MemorySegment out, int count) {
            return note(Backend.NATIVE, count);
        }

        private int note(Backend backend, int count) {
            if (count > 0) {
                ran.add(backend);
            }
            return count;
        }
    }
}
