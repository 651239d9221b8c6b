package dev.ransu.cli.option;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuotingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --size         | --size           | --size
            noise.png      | noise.png        | noise.png
            -0.5           | -0.5             | "-0.5"
            lcg:5,1,256    | lcg:5,1,256      | "lcg:5,1,256"
            xoshiro256**   | 'xoshiro256**'   | "xoshiro256**"
            a = perlin(1)  | 'a = perlin(1)'  | "a = perlin(1)"
            it's           | 'it'\\''s'       | "it's"
            """)
    void anArgumentIsQuotedWhereItsShellWouldChangeIt(String word, String posix, String windows) {
        assertThat(Quoting.POSIX.argument(word)).isEqualTo(posix);
        assertThat(Quoting.WINDOWS.argument(word)).isEqualTo(windows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ransu                          | ransu
            C:\\tools\\ransu.cmd           | C:\\tools\\ransu.cmd
            C:\\Program Files\\ransu.cmd   | C:\\"Program Files\\ransu.cmd"
            \\\\host\\R&D\\ransu.cmd       | \\\\"host\\R&D\\ransu.cmd"
            """)
    void aWindowsCommandNeverStartsWithAQuote(String path, String written) {
        assertThat(Quoting.WINDOWS.program(path)).isEqualTo(written);
    }
}
