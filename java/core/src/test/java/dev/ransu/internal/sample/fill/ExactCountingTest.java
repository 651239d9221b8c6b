package dev.ransu.internal.sample.fill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Backend;
import dev.ransu.TestBackends;
import dev.ransu.internal.sample.BoundedInts;
import dev.ransu.internal.sample.BoundedLongs;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bounded integers are unbiased if the same number of raw values gives each result. This counts them. */
class ExactCountingTest {
    private static final int BLOCK = 1 << 12;

    /** Rising units give rising results, so result k must be k over the number of units for each value. */
    @Tag("exhaustive")
    @ParameterizedTest
    @ValueSource(ints = {1000, 1_000_003})
    void allUnitsTogetherGiveEachValueEquallyOften(int span) {
        BoundedInts range = new BoundedInts(0, span - 1);
        long each = (1L << 32) / span;
        int[] units = new int[BLOCK];
        int[] out = new int[BLOCK];
        long results = 0;
        int wrong = 0;
        for (long first = 0; first < 1L << 32; first += BLOCK) {
            for (int i = 0; i < BLOCK; i++) {
                units[i] = (int) first + i;
            }
            int written = SamplerKernels.of(range).on(Backend.preferred()).apply(units, 0, out, 0, BLOCK);
            for (int from = 0, run; from < written; from += run, results += run) {
                run = (int) Math.min(written - from, each - results % each);
                wrong |= differences(out, from, from + run, (int) (results / each));
            }
        }
        assertThat(wrong).isZero();
        assertThat(results).isEqualTo(each * span);
    }

    @Tag("parity")
    @ParameterizedTest
    @ValueSource(longs = {1_000_003, 3L << 29, (1L << 31) + 1, (1L << 32) - 1, 1L << 31})
    void theUnitsOfSomeIntsAreCounted(long span) {
        BoundedInts range = new BoundedInts(Integer.MIN_VALUE, (int) (Integer.MIN_VALUE + span - 1));
        long each = (1L << 32) / span;
        int values = (int) (20_000 / each);
        for (long first : new long[] {0, span / 3, span - values}) {
            int[] units = LongStream.range(
                            firstRaw(first, unsigned(span), 32), firstRaw(first + values, unsigned(span), 32))
                    .mapToInt(unit -> (int) unit)
                    .toArray();
            int[] expected = IntStream.range(0, values * (int) each)
                    .map(k -> (int) (Integer.MIN_VALUE + first + k / each))
                    .toArray();
            for (Backend backend : TestBackends.available()) {
                int[] out = new int[units.length];
                assertThat(Arrays.copyOf(
                                out, SamplerKernels.of(range).on(backend).apply(units, 0, out, 0, units.length)))
                        .as("%s", backend)
                        .isEqualTo(expected);
            }
        }
    }

    /** The spans are unsigned. */
    @Tag("parity")
    @ParameterizedTest
    @ValueSource(longs = {(1L << 54) + 12_345, 3L << 61, Long.MIN_VALUE + 1, -1, 0x1234_5678_9abc_def1L})
    void theWordsOfSomeLongsAreCounted(long span) {
        BoundedLongs range = new BoundedLongs(Long.MIN_VALUE, Long.MIN_VALUE + span - 1);
        BigInteger size = unsigned(span);
        int each = BigInteger.ONE.shiftLeft(64).divide(size).intValueExact();
        int values = 20_000 / each;
        for (long first : new long[] {0, span >>> 2, span - values}) {
            long start = firstRaw(first, size, 64);
            long[] words = LongStream.range(0, firstRaw(first + values, size, 64) - start)
                    .map(i -> start + i)
                    .toArray();
            long[] expected = IntStream.range(0, values * each)
                    .mapToLong(k -> Long.MIN_VALUE + first + k / each)
                    .toArray();
            for (Backend backend : TestBackends.available()) {
                long[] out = new long[words.length];
                assertThat(Arrays.copyOf(
                                out, SamplerKernels.of(range).on(backend).apply(words, 0, out, 0, words.length)))
                        .as("%s", backend)
                        .isEqualTo(expected);
            }
        }
    }

    /** The least raw value that scales to this result or more. */
    private static long firstRaw(long result, BigInteger span, int bits) {
        return unsigned(result)
                .shiftLeft(bits)
                .add(span)
                .subtract(BigInteger.ONE)
                .divide(span)
                .longValue();
    }

    private static BigInteger unsigned(long value) {
        return new BigInteger(Long.toUnsignedString(value));
    }

    private static int differences(int[] values, int from, int to, int expected) {
        int bits = 0;
        for (int i = from; i < to; i++) {
            bits |= values[i] ^ expected;
        }
        return bits;
    }
}
