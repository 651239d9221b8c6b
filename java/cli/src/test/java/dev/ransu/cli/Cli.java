package dev.ransu.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.cli.io.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Runs the command line in this process. */
public final class Cli {
    /** The top of the checkout. */
    public static final Path ROOT = Path.of(System.getProperty("ransu.root"));

    /** How a run ended; {@code out} is {@code bytes} as text. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Result(int status, String out, String err, byte[] bytes) {
        /** This result, once it is checked to be a success. */
        public Result ok() {
            assertThat(status).as("exit status, with the message: %s", err).isZero();
            return this;
        }

        /** The lines of a successful run. */
        public List<String> lines() {
            return ok().out.lines().toList();
        }

        /** The output of a successful run, little-endian. */
        public ByteBuffer buffer() {
            return ByteBuffer.wrap(ok().bytes).order(ByteOrder.LITTLE_ENDIAN);
        }

        /** Checks for bad input's outcome: status 2, no data, and one line that holds {@code cause}. */
        public void assertRefused(String cause) {
            assertThat(err)
                    .startsWith("ransu: ")
                    .contains(cause)
                    .doesNotContain("Exception")
                    .hasLineCount(1);
            assertThat(status).isEqualTo(2);
            assertThat(bytes).isEmpty();
        }
    }

    private Cli() {}

    /** Runs {@code ransu ARGS}. */
    public static Result run(String... args) {
        return run(new byte[0], false, args);
    }

    /** Runs the words of {@code line}, followed by {@code more}, which may hold spaces. */
    public static Result line(String line, Object... more) {
        return run(words(line, more));
    }

    /** Runs with the given standard input, and with or without a person watching. */
    public static Result run(byte[] input, boolean onScreen, String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var terminal = new Terminal(new ByteArrayInputStream(input), Channels.newChannel(out), err, _ -> onScreen);
        int status = Main.run(terminal, args);
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8), out.toByteArray());
    }

    /** The words of {@code line}, followed by {@code more}. */
    public static String[] words(String line, Object... more) {
        return Stream.concat(
                        Arrays.stream(line.strip().split(" +")),
                        Arrays.stream(more).map(Object::toString))
                .toArray(String[]::new);
    }
}
