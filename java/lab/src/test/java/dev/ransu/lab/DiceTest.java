package dev.ransu.lab;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ransu.lab.Dice.Method;
import java.math.BigInteger;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DiceTest {
    @ParameterizedTest
    @EnumSource
    void agreesWithRollingEveryValue(Method method) {
        for (int space = 2; space <= 40; space++) {
            for (int sides = 2; sides <= space; sides++) {
                int[] counts = new int[sides + 1];
                for (int x = 0; x < space; x++) {
                    counts[roll(method, x, space, sides)]++;
                }
                Dice dice = Dice.of(BigInteger.valueOf(space), BigInteger.valueOf(sides));
                for (int face = 0; face < sides; face++) {
                    assertThat(dice.count(method, BigInteger.valueOf(face))).isEqualTo(counts[face]);
                }
                int least = Arrays.stream(counts, 0, sides).min().orElseThrow();
                assertThat(dice.unused(method)).isEqualTo(counts[sides]);
                assertThat(dice.leastCount(method)).isEqualTo(least);
                assertThat(dice.favoured(method))
                        .isEqualTo(Arrays.stream(counts, 0, sides)
                                .filter(n -> n > least)
                                .count());
            }
        }
    }

    /** The face, or {@code sides} for none. */
    private static int roll(Method method, int x, int space, int sides) {
        return switch (method) {
            case MODULO -> x % sides;
            case MULTIPLY_AND_FLOOR -> x * sides / space;
            case CLOSED_INTERVAL -> x * sides / (space - 1);
            case REJECTION -> x < space - space % sides ? x % sides : sides;
        };
    }

    @Test
    void aHugeRangeMakesTheBiasHuge() {
        Dice dice = Dice.of(ONE.shiftLeft(32), BigInteger.valueOf(3L << 29));

        assertThat(dice.favoured(Method.MODULO)).isEqualTo(1 << 30);
        assertThat(dice.bias(Method.MODULO)).isEqualTo(0.5);
        assertThat(dice.bias(Method.REJECTION)).isZero();
    }

    @Test
    void refusesMoreSidesThanValues() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Dice.of(BigInteger.TWO, BigInteger.TEN))
                .withMessageContaining("10 sides");
    }
}
