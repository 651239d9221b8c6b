package dev.ransu.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the files that users name. No {@link Output} of the run will then replace them. */
public final class Input {
    /** Makes something of a file's bytes. */
    @FunctionalInterface
    public interface Parser<T> {
        /** Reads as much of the stream as it needs. */
        T parse(InputStream in) throws IOException;
    }

    private Input() {}

    /**
     * Reads a whole file, or standard input for {@code -}.
     *
     * @throws IllegalArgumentException if it cannot be read or holds more than {@code maxBytes}
     */
    public static byte[] read(Terminal terminal, Path file, int maxBytes) {
        return parse(terminal, file, maxBytes, InputStream::readAllBytes);
    }

    /** Like {@link #read}, but hands the bytes to {@code parser} as they come. */
    public static <T> T parse(Terminal terminal, Path file, int maxBytes, Parser<T> parser) {
        terminal.claims().read(Place.ofInput(terminal, file));
        try {
            if (file.toString().equals("-")) {
                // Left open: closing it would hide from the outputs which file it is.
                return parser.parse(new Limited(terminal.takeIn(), file, maxBytes));
            }
            try (InputStream in = Files.newInputStream(file)) {
                var limited = new Limited(in, file, maxBytes);
                limited.check(Files.size(file));
                return parser.parse(limited);
            }
        } catch (IOException e) {
            throw new IllegalArgumentException(Reasons.cannot("read", file, e), e);
        }
    }

    /** Refuses an input that standard output is redirected to, and that whatever is printed would spoil. */
    public static void refuseStandardOutput(Terminal terminal, Path file) {
        Place input = Place.ofInput(terminal, file);
        if (input.isRegular() && input.isSame(terminal.stream(Terminal.STDOUT))) {
            throw new IllegalArgumentException(
                    "cannot read " + input.name() + ": it is the same file as standard output; name another file");
        }
    }

    private static final class Limited extends InputStream {
        private final InputStream in;
        private final Path file;
        private final int maxBytes;
        private long count;

        Limited(InputStream in, Path file, int maxBytes) {
            this.in = in;
            this.file = file;
            this.maxBytes = maxBytes;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int read = in.read(bytes, offset, length);
            count += Math.max(0, read);
            check(count);
            return read;
        }

        void check(long size) {
            if (size > maxBytes) {
                throw new IllegalArgumentException(file + " is too large: the limit is " + maxBytes + " bytes");
            }
        }
    }
}
