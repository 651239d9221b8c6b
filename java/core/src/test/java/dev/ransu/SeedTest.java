package dev.ransu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Locale;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The hashes expected here come from OpenSSL 3.0's SipHash, with one and three rounds and 16 bytes of output. */
class SeedTest {
    private static final Seed ROOT = Seed.of(42);

    @ParameterizedTest
    @CsvSource({
        "0, 43022d8470b3852bf5b3b8ffe70fd8f2",
        "42, b9d4c53061a35cabf3051dcb443e7689",
        "-1, b259ec71e8830690248ac5f424df9514"
    })
    void roots(long value, String hash) {
        assertThat(Seed.of(value)).hasToString("seed:" + hash);
    }

    @Test
    void theDefaultEngineNeverChanges() {
        assertThat(ROOT.rng().save())
                .isEqualTo(ROOT.rng(Algorithm.named("xoshiro256++")).save());
    }

    @ParameterizedTest
    @CsvSource({"7, 81927de0fc3c8c59e6317815db77075c", "-1, 6cf2d41c36422a27554683be74c79bc1"})
    void numberedChildren(long index, String hash) {
        assertThat(ROOT.child(index)).hasToString("seed:" + hash);
    }

    @ParameterizedTest
    @CsvSource({
        "'', 1, 7fa47648af09fc829d22b2c1aa98da89",
        "7, 1, d98c204fa705b38165bd76929b0fddd2",
        "loot, 1, 39a000f7c96e133928d8134e6fc31bb1",
        "1234567, 1, ac485b6db46af01ed118488e8b851c61",
        "12345678, 1, df7d5b4e83f682936f55dead6c0ff0a7",
        "乱数 🎲, 1, 20d69b6eea7e851e13cecf344b95ecab",
        "x, 300, dcdb094ff285c606f8505a71c3880ea4"
    })
    void namedChildren(String part, int repeats, String hash) {
        assertThat(ROOT.child(part.repeat(repeats))).hasToString("seed:" + hash);
    }

    @Test
    void theHashIsStretchedIntoAState() {
        Seed seed = ROOT.child("loot").child(7);
        assertThat(seed).hasToString("seed:a775df4f3680b6fae56c07c55bcbc48a");
        Rng expected = Rng.ofState(
                Algorithm.XOSHIRO256_PLUS_PLUS,
                0xfea650a561a8aaf0L,
                0x5f1899906a069533L,
                0x4db870f126ca5c90L,
                0xd9df4103d76f1604L);
        assertThat(seed.rng(Algorithm.XOSHIRO256_PLUS_PLUS).save()).isEqualTo(expected.save());
    }

    @ParameterizedTest
    @MethodSource("dev.ransu.TestEngines#all")
    void neighboursAreUnrelatedFromTheirFirstDraw(Algorithm algorithm) {
        assertUnrelated(i -> Seed.of(i).rng(algorithm));
        assertUnrelated(i -> ROOT.child(i).rng(algorithm));
        assertUnrelated(i -> ROOT.child("stage " + i).rng(algorithm));
    }

    @Test
    void theSameCheckRejectsRawSeeding() {
        assertThat(pValueOfNeighbours(i -> Rng.ofSeed(Algorithm.MINSTD_RAND, 1 + i)))
                .isLessThan(1e-100);
    }

    @Test
    void pathsDoNotAddUp() {
        assertThat(Seed.of(42).child(1)).isNotEqualTo(Seed.of(43).child(0)).isNotEqualTo(Seed.of(43));
        assertThat(ROOT.child("a").child("b")).isNotEqualTo(ROOT.child("ab")).isNotEqualTo(ROOT.child("a/b"));
    }

    @Test
    void aRandomSeedReadsBack() {
        Seed seed = Seed.random();
        assertThat(seed).isNotEqualTo(Seed.random());
        assertThat(Seed.parse(" " + seed.toString().toUpperCase(Locale.ROOT) + "\r\n"))
                .isEqualTo(seed)
                .hasSameHashCodeAs(seed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "42", "seed:", "seed:43022d8470b3852bf5b3b8ffe70fd8f", "43022d8470b3852bf5b3b8ffe70fd8f2"})
    void otherTextIsRefused(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Seed.parse(text)).withMessageContaining("32 hexadecimal");
    }

    @Test
    void aNameThatUtf8CannotSpellIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> ROOT.child("\ud83c"));
    }

    @Test
    void xxh32InBulkIsXxh32OneByOne() {
        int first = Integer.MAX_VALUE - 500;
        int[] hashes = new int[1002];
        Xxh32.fill(9, first, hashes, 1, 1000);
        assertThat(hashes)
                .isEqualTo(IntStream.rangeClosed(-1, 1000)
                        .map(i -> i < 0 || i == 1000 ? 0 : Xxh32.hash(9, first + i))
                        .toArray());
    }

    private static void assertUnrelated(LongFunction<Rng> streams) {
        assertThat(pValueOfNeighbours(streams)).isGreaterThan(1e-5);
    }

    /** Tests pairs of neighbours' first draws for being even over a 4 by 4 grid. */
    private static double pValueOfNeighbours(LongFunction<Rng> streams) {
        long[] counts = new long[16];
        for (long i = 0; i < 1600; i += 2) {
            counts[
                    4 * (int) (4 * streams.apply(i).nextDouble())
                            + (int) (4 * streams.apply(i + 1).nextDouble())]++;
        }
        return ChiSquareTest.withDefaults().test(counts).getPValue();
    }
}
