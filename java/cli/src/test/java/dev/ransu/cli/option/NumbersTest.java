package dev.ransu.cli.option;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ransu.Algorithm;
import java.math.BigInteger;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "007, 7",
        "-12, -12",
        "+3, 3",
        "1_000, 1000",
        "0xFF, 255",
        "-0x10, -16",
        "0x1e3, 483",
        "1e9, 1000000000",
        "2.5E3, 2500",
        "2^10, 1024",
        "2^64-1, 18446744073709551615",
        "10^3+7, 1007",
        "-2^3, -8",
        "10pow3, 1000",
        "2pow64-1, 18446744073709551615",
        "-2POW3+1, -7"
    })
    void readsWholeNumbers(String text, BigInteger value) {
        assertThat(Numbers.integer(text)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "x", "1.5", "1.25e1", "1e-3", "1,000", "0x", "2^", "--1", "1 2", "1e999999999", "9^999999999"
            })
    void refusesTheRest(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Numbers.integer(text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            from -2^63 to 2^63 - 1, not 2^64 | from -2pow63 to 2pow63 - 1, not 2pow64
            cannot write 2^3.png             | cannot write 2^3.png
            '9^9^9' is not a number          | '9^9^9' is not a number
            """)
    void aMessageLosesItsCaretsButQuotesInputAsItIs(String message, String shown) {
        assertThat(Numbers.withoutCarets(message)).isEqualTo(shown);
    }

    /** The library reads an LCG's name without this class, and the two must not drift apart. */
    @Test
    void anLcgsNameTakesTheSameSpellings() {
        String[] pieces = {"0", "1", "2", "5", "64", "0x", "0X", "f", "e", "E", "^", "pow", "-", "+", ".", "_", " "};
        var random = new SplittableRandom(1);
        int accepted = 0;
        for (int i = 0; i < 20_000; i++) {
            String text = random.ints(random.nextInt(7), 0, pieces.length)
                    .mapToObj(j -> pieces[j])
                    .collect(joining());
            if (text.replace("_", "").matches(".*[eE]\\+?\\d{3}.*")) {
                continue; // Each has its own limit on an exponent, which only a mantissa of 0 can tell apart.
            }
            String expected = idOrRefusal(
                    () -> Algorithm.lcg(BigInteger.ONE, Numbers.integer(text), BigInteger.ONE.shiftLeft(64)));
            assertThat(idOrRefusal(() -> Algorithm.named("lcg:1," + text + ",2^64")))
                    .as(text)
                    .isEqualTo(expected);
            accepted += expected.startsWith("lcg:") ? 1 : 0;
        }
        assertThat(accepted).isGreaterThan(1000);
    }

    private static String idOrRefusal(Supplier<Algorithm> lcg) {
        try {
            return lcg.get().id();
        } catch (IllegalArgumentException e) {
            return "refused";
        }
    }

    @Test
    void neverTruncates() {
        assertThat(Numbers.bits(Numbers.integer("2^64-1"))).isEqualTo(-1);
        assertThat(Numbers.toLong("-2^63")).isEqualTo(Long.MIN_VALUE);
        assertThatIllegalArgumentException().isThrownBy(() -> Numbers.bits(Numbers.integer("2^64")));
        assertThatIllegalArgumentException().isThrownBy(() -> Numbers.bits(Numbers.integer("-2^63-1")));
        assertThatIllegalArgumentException().isThrownBy(() -> Numbers.toLong("2^63"));
        assertThatIllegalArgumentException().isThrownBy(() -> Numbers.toInt("2^31"));
    }

    @ParameterizedTest
    @CsvSource({"-.5, -0.5", "1e-3, 0.001", "3., 3", "2^4, 16", "1_000, 1000", "-1/64, -0.015625"})
    void readsReals(String text, double value) {
        assertThat(Numbers.real(text)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "NaN", "Infinity", "1e999", "1f", "2d", "0,5", "1/0", "1/2/3"})
    void refusesWhatIsNotAFiniteNumber(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Numbers.real(text));
    }
}
