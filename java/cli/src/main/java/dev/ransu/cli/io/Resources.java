package dev.ransu.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLConnection;
import java.util.Objects;

/** Reads the files that the command's jar holds. */
public final class Resources {
    private Resources() {}

    /** The bytes of a file whose name is relative to a class's package. */
    public static byte[] read(Class<?> beside, String name) {
        try {
            URLConnection file =
                    Objects.requireNonNull(beside.getResource(name), name).openConnection();
            file.setUseCaches(false); // the JVM shares a cached jar, so other code may close it while we read
            try (InputStream in = file.getInputStream()) {
                return in.readAllBytes();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
