package dev.ransu.cli.generate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.cli.Cli;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateTest {
    @TempDir
    Path folder;

    /** From the C++ standard, CPython, NumPy and the files in reference/. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --engine mt19937 --seed 5489 --skip 9999              | 4123659995
            --engine mt19937-64 --seed 5489 --skip 9999           | 9981545732273789042
            --engine minstd-rand --seed 1 --skip 9_999            | 399268537
            --engine lcg:16807,0,2147483647 --seed 1 --skip 9999  | 1043618065
            --engine mt19937 --key 42 --type f64                  | 0.6394267984578837
            --engine mt19937 --seed 0x2a --type f64               | 0.3745401188473625
            --engine mt19937 --seed 5489 --type i32               | -795755684
            --engine xorshift128+ --state 1,2                     | 8388677
            --engine philox4x32-10 --key 20111115,0               | 3587538684
            --engine pcg64 --state 42,109 --skip 1                | 15739853451193713141
            --engine pcg64 --state 0,42,0,109 --skip 2^128+1      | 15739853451193713141
            --engine xorshift128+ --state 1,2 --skip 2^128-1      | 8388677
            """)
    void givesThePublishedValue(String options, String value) {
        Cli.Result result = Cli.line("generate --count 1 " + options);
        assertThat(result.lines()).containsExactly(value);
        assertThat(result.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "18446744073709551615"})
    void aSeedMayBeSignedOrUnsigned(String seed) {
        assertThat(Cli.line("generate --engine splitmix64 --type i64 --count 1 --seed", seed)
                        .lines())
                .containsExactly(Long.toString(new SplittableRandom(-1).nextLong()));
    }

    @Test
    void aStreamIsAPathInTheSeedTree() {
        Seed root = Seed.of(42);
        assertThat(Cli.line("generate --seed 42 --stream /").lines()).isEqualTo(tenWords(root));
        assertThat(Cli.line("generate --seed 42 --stream loot/7").lines())
                .isEqualTo(tenWords(root.child("loot").child(7)));
        assertThat(Cli.line("generate --seed 42 --stream /-3/0x7/@é/").lines())
                .isEqualTo(tenWords(root.child(-3).child("0x7").child("@é")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"generate", "generate --stream loot/7"})
    void aSeedFromTheSystemRepeatsTheRun(String line) {
        Cli.Result first = Cli.line(line);
        assertThat(first.err()).hasLineCount(1);
        String seed = first.err().strip().replaceFirst(".*--seed ", "");
        assertThat(Cli.line(line + " --seed", seed).lines()).isEqualTo(first.lines());
        assertThat(Cli.line(line).lines()).isNotEqualTo(first.lines());
    }

    @ParameterizedTest
    @ValueSource(strings = {"word", "i32", "i64", "f32", "f64"})
    void skippingEqualsDrawingFromAnyPosition(String type) {
        List<String> engines = type.equals("word") || type.equals("f64")
                ? List.of("mt19937", "xoshiro256++", "mrg32k3a", "randu")
                : List.of("mt19937", "xoshiro256++", "mrg32k3a");
        for (String engine : engines) {
            // One float leaves half a word pending on a 64-bit engine.
            String first = engine.equals("randu") ? "word" : "f32";
            Path state = folder.resolve("state");
            Cli.line("generate --seed 1 --count 1 --engine " + engine + " --type " + first + " --save", state)
                    .ok();
            List<String> all = Cli.line("generate --count 9 --type " + type + " --restore", state)
                    .lines();
            for (int skip : new int[] {1, 4, 5}) {
                assertThat(Cli.line("generate --count 3 --type " + type + " --skip " + skip + " --restore", state)
                                .lines())
                        .as("%s, skip %d", engine, skip)
                        .isEqualTo(all.subList(skip, skip + 3));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"word", "i32", "i64", "f32", "f64"})
    void textReadsBackToTheRawBits(String type) {
        String line = "generate --seed 3 --count 70001 --type " + type;
        ByteBuffer raw = Cli.line(line + " --format raw").buffer();
        ByteBuffer parsed = ByteBuffer.allocate(raw.capacity()).order(raw.order());
        for (String text : Cli.line(line + " --threads 3").lines()) {
            switch (type) {
                case "word" -> parsed.putLong(Long.parseUnsignedLong(text));
                case "i32" -> parsed.putInt(Integer.parseInt(text));
                case "i64" -> parsed.putLong(Long.parseLong(text));
                case "f32" -> parsed.putFloat(Float.parseFloat(text));
                default -> parsed.putDouble(Double.parseDouble(text));
            }
        }
        assertThat(parsed.flip()).isEqualTo(raw);
    }

    @Test
    void blocksThreadsAndBackendsChangeNoBit() {
        Rng rng = Rng.ofSeed(Algorithm.MT19937, 7).copy(Backend.SCALAR);
        int[] expected = new int[9_000_001];
        rng.fill(expected);
        Stream<String> backends =
                Arrays.stream(Backend.values()).filter(Backend::isAvailable).map(b -> "--backend " + b);
        Stream.concat(backends, Stream.of("--threads 3")).forEach(options -> {
            Path state = folder.resolve("state");
            ByteBuffer raw = Cli.line(
                            "generate --engine mt19937 --seed 7 --count 9000001 --format raw " + options + " --save",
                            state)
                    .buffer();
            assertThat(raw.asIntBuffer().mismatch(IntBuffer.wrap(expected)))
                    .as(options)
                    .isEqualTo(-1);
            assertThat(state).hasBinaryContent(rng.save());
        });
    }

    @ParameterizedTest
    @CsvSource({
        "pcg32, word, <u4",
        "pcg64, word, <u8",
        "pcg32, i64, <i8",
        "pcg64, i32, <i4",
        "pcg64, f32, <f4",
        "pcg32, f64, <f8"
    })
    void npyIsNumPysHeaderAndThenTheRawValues(String engine, String type, String descr) throws IOException {
        String line = "generate --seed 1 --count 5 --engine " + engine + " --type " + type;
        Path file = folder.resolve("values.npy");
        assertThat(Cli.line(line + " -o", file).ok().bytes()).isEmpty();
        // As numpy.save writes it.
        String header = "\u0093NUMPY\1\0v\0{'descr': '" + descr + "', 'fortran_order': False, 'shape': (5,), }";
        assertThat(Files.readString(file, ISO_8859_1))
                .isEqualTo(String.format("%-127s\n", header)
                        + new String(Cli.line(line + " --format raw").bytes(), ISO_8859_1));
    }

    @Test
    void aSavedStateGoesOnWhereItStopped() {
        Path state = folder.resolve("state");
        List<String> all = Cli.line("generate --engine pcg64 --seed 5 --type i32 --count 9")
                .lines();
        assertThat(Cli.line("generate --engine pcg64 --seed 5 --type i32 --count 3 --save", state)
                        .lines())
                .isEqualTo(all.subList(0, 3));
        assertThat(Cli.line("generate --type i32 --count 4 --restore", state, "--save", state)
                        .lines())
                .isEqualTo(all.subList(3, 7));
        assertThat(Cli.line("generate --engine pcg64 --type i32 --count 2 --restore", state)
                        .lines())
                .isEqualTo(all.subList(7, 9));
        Cli.line("generate --engine pcg32 --restore", state).assertRefused("holds a state of pcg64");
    }

    @Test
    void aDamagedStateIsRefused() throws IOException {
        byte[] saved = Rng.ofSeed(Algorithm.MT19937, 1).save();
        Path state = Files.write(folder.resolve("state"), Arrays.copyOf(saved, saved.length - 1));
        Cli.line("generate --restore", state).assertRefused("cannot restore " + state);
        Cli.line("generate --restore", folder.resolve("missing")).assertRefused("no such file");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --engine mt                          | mt19937
            --seed 2^64                          | 64 bits
            --seed 1.5                           | whole number
            --seed banana                        | banana
            --engine mt19937 --seed 4294967296   | 4294967296
            --seed 1 --key 1                     | only one of
            --state 1,2 --stream a               | only one of
            --engine xorshift128+ --state 0,0    | zero
            --seed 1 --stream a//b               | empty step
            --seed 1 --stream 99999999999999999999 | 64 bits
            --count -1                           | negative
            --count 2^63                         | range
            --skip -1                            | negative
            --threads 0                          | --threads
            --type f16                           | word, i32, i64, f32, f64
            --backend gpu                        | auto, native, vector, scalar
            --format npy                         | --count
            --format raw                         | fill the disk
            --engine randu --type i32            | randu
            """)
    void badInputWritesNothing(String options, String cause) {
        Cli.line("generate " + options + " -o", folder.resolve("values"), "--save", folder.resolve("state"))
                .assertRefused(cause);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aStateThatCannotBeSavedIsRefusedBeforeAnyValue() {
        Path file = folder.resolve("values");
        Cli.line("generate --save", folder.resolve("missing/state")).assertRefused("no such file or folder");
        Cli.line("generate -o", file, "--save", folder.resolve("./values")).assertRefused("another file");
        Cli.line("generate --format raw --save", file).assertRefused("--count");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void binaryDataIsKeptOffTheScreen() {
        Cli.run(new byte[0], true, "generate", "--format", "raw").assertRefused("binary");
        Cli.run(new byte[0], true, Cli.words("generate --save - -o", folder.resolve("values")))
                .assertRefused("give --save FILE");
    }

    private static List<String> tenWords(Seed seed) {
        Rng rng = seed.rng(Algorithm.XOSHIRO256_PLUS_PLUS);
        return Stream.generate(() -> Long.toUnsignedString(rng.nextLong()))
                .limit(10)
                .toList();
    }
}
