package dev.ransu.cli.lab;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ransu.cli.Cli;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.core.source32.MersenneTwister;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RecoverTest {
    private static final int GIVEN = 624;

    /** From another library's Mersenne Twister, and not from the start of a block. */
    private static final int[] OUTPUTS = IntStream.generate(new MersenneTwister(new int[] {42})::nextInt)
            .skip(1000)
            .limit(1030)
            .toArray();

    private static String list(int count, IntFunction<String> item, String separator) {
        return IntStream.range(0, count).mapToObj(item).collect(joining(separator));
    }

    private static String decimal(int index) {
        return Integer.toUnsignedString(OUTPUTS[index]);
    }

    private static String lines(int count) {
        return list(count, RecoverTest::decimal, "\n");
    }

    private static Cli.Result recover(String text) {
        return Cli.run(text.getBytes(UTF_8), false, "lab", "recover", "-", "--count", "3");
    }

    static Stream<String> savedLists() {
        return Stream.of(
                lines(GIVEN),
                "\uFEFF" + list(GIVEN, RecoverTest::decimal, "\r\n") + "\r\n",
                "\uFEFFvalue\r\n\r\n" + list(GIVEN, RecoverTest::decimal, "\r\n\r\n"),
                "MT19937 outputs, seed 42\nrun 2\n" + list(GIVEN, RecoverTest::decimal, " "),
                "# 1 2 3\n" + list(GIVEN, i -> decimal(i) + " # note " + i, "\r"),
                "```text\n" + lines(GIVEN) + "\n```\n",
                "[" + list(GIVEN, RecoverTest::decimal, ", ") + "]",
                list(GIVEN, i -> '"' + decimal(i) + '"', ";"),
                list(GIVEN, i -> decimal(i) + (i % 8 == 7 ? ",\n" : "\t"), ""),
                list(GIVEN, i -> Integer.toString(OUTPUTS[i]), ","),
                list(GIVEN, i -> "0x%X".formatted(OUTPUTS[i]), ", "),
                "hex\n" + list(GIVEN, i -> Integer.toHexString(OUTPUTS[i]), "\n"),
                list(GIVEN, i -> decimal(i) + ".0", "\n"),
                list(GIVEN, i -> String.format(Locale.ROOT, "%.18e", new BigDecimal(decimal(i))), "\n"),
                "index,value\n" + list(GIVEN, i -> (i + 1) + "," + decimal(i), "\n"),
                "value,index\n" + list(GIVEN, i -> decimal(i) + "," + (i + 1000), "\n"),
                list(GIVEN, i -> i + ".0 " + decimal(i) + ".0", "\n"),
                ",value\n" + list(GIVEN, i -> i + "," + decimal(i), "\n"));
    }

    @ParameterizedTest(name = "form {index}")
    @MethodSource("savedLists")
    void readsAListAsPeopleSaveIt(String text) {
        Cli.Result result = recover(text);
        assertThat(result.lines()).containsExactly(decimal(GIVEN), decimal(GIVEN + 1), decimal(GIVEN + 2));
        assertThat(result.err()).contains("Never guard a secret");
    }

    @ParameterizedTest
    @CsvSource({
        "624, unchecked, 396",
        "630, unchecked, 390",
        "1019, unchecked, 1",
        "1020, recovered, 0",
        "1029, recovered, 0"
    })
    void vouchesOnlyWhenEveryValueIsChecked(int given, String verdict, int needed, @TempDir Path folder)
            throws IOException {
        JsonNode result = Lab.json("recover --count 1", Files.writeString(folder.resolve("a list.txt"), lines(given)));
        assertThat(result.get("verdict").asText()).isEqualTo(verdict);
        assertThat(result.get("needed").asInt()).isEqualTo(needed);
        assertThat(result.get("checked").asInt()).isEqualTo(given - 624);
        assertThat(Lab.longs(result.get("next"))).containsExactly(Long.parseLong(decimal(given)));
        assertThat(recover(lines(given)).err())
                .contains(
                        needed == 0 ? "every one of them is checked" : "is unchecked",
                        needed == 0 ? "" : needed + " more");
    }

    @Test
    void aTypoIsCaughtOrTheResultIsUnchecked() {
        assertThat(recover(lines(630).replace(decimal(7), "12345")).ok().err()).contains("unchecked");
        recover(lines(1020).replace(decimal(7), "12345")).assertRefused("values 7, 8 and 404");
    }

    @Test
    void refusesHugeListsAndFieldsInFewWords() {
        recover("1\n".repeat(8_000_000)).assertRefused("none of the first 1000");
        recover("1 ".repeat(8_000_000)).assertRefused("none of the first 1000");
        recover("x\n".repeat(8_000_000)).assertRefused("all hold words");
        recover("1000 ".repeat(2_000_001)).assertRefused("the limit is 2000000 values");
        Cli.Result field = recover(lines(GIVEN) + "\n" + "7".repeat(3_000_000));
        field.assertRefused("line 625: '777");
        assertThat(field.err()).hasSizeLessThan(100);
    }

    @Test
    void saysThatThereAreTooFew() {
        recover("").assertRefused("too few values");
        recover(lines(623)).assertRefused("there are 623");
    }

    @Test
    void saysThatTheValuesDoNotFit() {
        recover(lines(GIVEN) + "\n7").assertRefused("value 625 does not fit");
        recover(lines(700).replace(decimal(100) + "\n", "")).assertRefused("do not fit");
        recover("1\n4294967296\n").assertRefused("line 2: '4294967296' does not fit in 32 bits");
        recover("-2147483649").assertRefused("does not fit in 32 bits");
        recover("0.6394267984578837").assertRefused("not fractions");
        recover(list(GIVEN, i -> String.format(Locale.ROOT, "%,d", Long.parseLong(decimal(i))), "\n"))
                .assertRefused("thousands");
    }

    @Test
    void namesTheLineWhereATableBreaks() {
        recover(list(700, i -> i == 9 ? "" : i + "," + decimal(i), "\n")).assertRefused("line 11: the row numbers");
        recover(list(700, i -> i + "," + (i == 9 ? "" : decimal(i)), "\n")).assertRefused("line 10: expected a row");
    }

    @Test
    void namesWhatIsNotAListOfNumbers() {
        recover("1\n2\n\n12x4\n").assertRefused("line 4: '12x4' is not a number");
        recover(list(GIVEN, i -> decimal(i) + ",ok", "\n")).assertRefused("only the column of values");
        recover("1, 2, oops, 4").assertRefused("line 1: 'oops'");
        Cli.run(lines(GIVEN).getBytes(UTF_16), false, "lab", "recover", "-").assertRefused("UTF-16");
        Lab.run("recover absent.txt").assertRefused("no such file");
        Lab.run("recover - --count -1").assertRefused("--count");
    }
}
