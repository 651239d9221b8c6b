package dev.ransu.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Backend;
import dev.ransu.cli.Cli;
import dev.ransu.cli.option.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyTest {
    private static final String GOOD =
            "{\"engine\":\"mt19937\",\"seed\":\"5489\",\"skip\":9999,\"values\":[\"4123659995\"]}";

    @Test
    void replaysAFileOfCases() throws IOException {
        Path file = Cli.ROOT.resolve("reference/pcg32.jsonl");
        assertCounts(Cli.line("verify", file), Files.readAllLines(file).size(), 0, 0);
    }

    @Test
    void aMismatchIsNamedAndTheOtherCasesStillRun() {
        Cli.Result result = verify(GOOD + "\n\n" + GOOD.replace("995", "996") + "\n" + GOOD);
        assertCounts(result, 2, 1, 0);
        assertThat(result.err())
                .contains(":3: word 1: expected 4123659996, got 4123659995")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"engine":"mt19937","seed":"1","count":10,"sha256":"00"}           | SHA-256 of 10 words
            {"engine":"mt19937","seed":"5489","values":["7794178908"]}          | expected 7794178908
            {"hash":"xxhash32","seed":"0","inputs":["0"],"values":["148298088"]} | got 148298089
            """)
    void everyKindOfCheckCanFail(String line, String cause) {
        Cli.Result result = verify(line);
        assertCounts(result, 0, 1, 0);
        assertThat(result.err()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"engine":"rot13","seed":"1","values":["1"]}                  | rot13
            {"engine":"mt19937","values":["1"]}                           | exactly one of
            {"engine":"mt19937","seed":"1","key":["1"],"values":["1"]}    | exactly one of
            {"engine":"mt19937","seed":"1"}                               | "values"
            {"engine":"mt19937","seed":"1","values":[]}                   | nothing to check
            {"engine":"mt19937","seed":"1","values":"1"}                  | must be a list
            {"engine":"mt19937","seed":"1","skip":1.8e19,"values":["1"]}  | exact whole numbers
            {"engine":"mt19937","seed":"1","count":"2^60","sha256":"00"}  | "count" must be
            {"hash":"md5"}                                                | md5
            {"name":"x"}                                                  | "engine"
            42                                                            | JSON object
            {"engine":"mt19937",                                          | not JSON
            {"seed":"1","seed":"2"}                                       | Duplicate
            """)
    void aCaseThatCannotRunIsAFailure(String line, String cause) {
        Cli.Result result = verify(GOOD + "\n" + line);
        assertCounts(result, 1, 0, 1);
        assertThat(result.err()).contains(":2: ", cause).hasLineCount(1);
    }

    @Test
    void readsFilesAsEditorsAndToolsSaveThem() {
        assertCounts(verify("\uFEFF" + GOOD + "\r\n\r\n# a note\r\n" + GOOD + "  \r\n"), 2, 0, 0);
        assertCounts(verify("[" + GOOD.replace(",", ",\n  ") + ",\n" + GOOD.replace("9999", "9999.0") + "]"), 2, 0, 0);
        assertCounts(Cli.run(GOOD.getBytes(UTF_16), false, "verify", "-"), 1, 0, 0);
    }

    @Test
    void aHugeValueIsNotEchoed() {
        Cli.Result result = verify(GOOD.replace("mt19937", "a".repeat(900_000)));
        assertCounts(result, 0, 0, 1);
        assertThat(result.err())
                .contains(":1: cannot run", "aaa...", "choose from")
                .hasSizeLessThan(800);
    }

    @Test
    void whatIsPastALimitEndsTheFile() {
        Cli.Result string = verify(GOOD + "\n" + GOOD.replace("mt19937", "a".repeat(3_000_000)));
        assertCounts(string, 1, 0, 1);
        assertThat(string.err()).contains(":2: past a limit", "1000000").hasSizeLessThan(300);

        Cli.Result list = verify(GOOD + "\n{\"values\":[" + "1,".repeat(2_000_000) + "1]}");
        assertCounts(list, 1, 0, 1);
        assertThat(list.err()).contains(":2: past a limit", "2000000 tokens");

        Cli.Result numbers = verify("[" + "1,".repeat(2_000_000) + "1]");
        assertCounts(numbers, 0, 0, 1001);
        assertThat(numbers.err()).hasLineCount(52).contains("values are not cases", "and 950 more");
    }

    @Test
    void anEmptyFileProvesNothing() {
        Cli.Result result = verify("\n");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("no cases");
    }

    @Test
    void aMissingFileIsBadInput() {
        Cli.run("verify", "missing.jsonl").assertRefused("cannot read missing.jsonl");
    }

    private static Cli.Result verify(String text) {
        return Cli.run(text.getBytes(UTF_8), false, "verify", "-");
    }

    private static void assertCounts(Cli.Result result, int passed, int mismatched, int notRun) {
        for (Backend backend : Backend.values()) {
            String counts = passed + " passed, " + mismatched + " mismatched, " + notRun + " could not run";
            assertThat(result.out())
                    .as(result.err())
                    .contains(Names.of(backend) + ": " + (backend.isAvailable() ? counts : "not available"));
        }
        assertThat(result.status()).isEqualTo(mismatched + notRun == 0 ? 0 : 1);
    }
}
