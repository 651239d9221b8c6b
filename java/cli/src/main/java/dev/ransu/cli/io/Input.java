package dev.ransu.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the files that users name. */
public final class Input {
    private Input() {}

    /**
     * Reads a whole file, or standard input for {@code -}.
     *
     * @throws IllegalArgumentException if it cannot be read or holds more than {@code maxBytes}
     */
    public static byte[] read(Terminal terminal, Path file, int maxBytes) {
        try (InputStream in = file.toString().equals("-") ? terminal.in() : Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes);
            if (in.read() >= 0) {
                throw new IllegalArgumentException(file + " is too large: the limit is " + maxBytes + " bytes");
            }
            return bytes;
        } catch (IOException e) {
            throw new IllegalArgumentException(Reasons.cannot("read", file, e), e);
        }
    }
}
