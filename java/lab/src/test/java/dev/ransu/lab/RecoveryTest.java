package dev.ransu.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecoveryTest {
    private final int[] stream = next(Rng.ofSeed(Algorithm.MT19937, 5489), 10_000);

    @ParameterizedTest
    @CsvSource({"0, 624", "1, 624", "227, 624", "623, 625", "624, 624", "1000, 3000"})
    void predictsFromAnywhereInTheStream(int start, int given) {
        int end = start + given;
        int[] predicted = next(Recovery.mt19937(Arrays.copyOfRange(stream, start, end)), stream.length - end);

        assertThat(predicted).isEqualTo(Arrays.copyOfRange(stream, end, stream.length));
        assertThat(Integer.toUnsignedLong(predicted[predicted.length - 1])).isEqualTo(4123659995L);
    }

    @Test
    void acceptsEveryWindow() {
        for (int start = 0; start < 700; start++) {
            assertThat(Recovery.mt19937(Arrays.copyOfRange(stream, start, start + 624))
                            .nextInt())
                    .isEqualTo(stream[start + 624]);
        }
    }

    @Test
    void saysHowManyValuesAreMissing() {
        assertRefused(Arrays.copyOf(stream, 623), "624 consecutive outputs, and there are 623");
    }

    @Test
    void namesAFurtherValueThatDoesNotFit() {
        int[] altered = Arrays.copyOf(stream, 700);
        altered[650]++;
        assertRefused(altered, "value 651 does not fit");
    }

    @Test
    void namesTheEarlierValuesThatMayBeTheWrongOne() {
        int[] altered = Arrays.copyOf(stream, 700);
        altered[400]++;
        assertRefused(altered, "values 4, 5 and 401");
    }

    @Test
    void aCheckedListHidesNoChangeToAnyBitOfAnyStateWord() {
        int given = 624 + Recovery.outputsNeededToCheck(624);
        assertThat(Recovery.outputsNeededToCheck(given)).isZero();
        // The recurrence is linear, and reads a word's top bit, the next one, its lowest and the rest in four ways.
        for (int bit : new int[] {31, 30, 12, 0}) {
            assertThat(IntStream.range(0, given).filter(i -> isAccepted(changed(given, i, bit))))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {624, 630, 851, 1019})
    void anUncheckedListCanHideAChangeThatSpoilsTheFirstPrediction(int given) {
        assertThat(Recovery.outputsNeededToCheck(given)).isEqualTo(1020 - given);
        assertThat(Recovery.mt19937(changed(given, given - 624, 31)).nextInt()).isNotEqualTo(stream[given]);
    }

    /** The first outputs, with one bit changed in the state word behind one of them. */
    private int[] changed(int count, int index, int bit) {
        int change = 1 << bit;
        change ^= change >>> 11;
        change ^= change << 7 & 0x9d2c5680;
        change ^= change << 15 & 0xefc60000;
        int[] outputs = Arrays.copyOf(stream, count);
        outputs[index] ^= change ^ change >>> 18;
        return outputs;
    }

    private static boolean isAccepted(int[] outputs) {
        try {
            Recovery.mt19937(outputs);
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    @Test
    void seesThatABare624AreNotConsecutiveOutputs() {
        assertRefused(new Random(1).ints(624).toArray(), "do not fit");
        assertRefused(new int[624], "do not fit");
        assertRefused(
                IntStream.range(0, 625)
                        .filter(i -> i != 100)
                        .map(i -> stream[i])
                        .toArray(),
                "do not fit");
    }

    private static void assertRefused(int[] outputs, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Recovery.mt19937(outputs))
                .withMessageContaining(reason);
    }

    private static int[] next(Rng rng, int count) {
        return IntStream.generate(rng::nextInt).limit(count).toArray();
    }
}
