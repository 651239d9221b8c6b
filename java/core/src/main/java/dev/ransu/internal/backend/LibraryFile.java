package dev.ransu.internal.backend;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * Gets the library out of the jar. Each JVM loads a private copy, so none ever sees a file that another is writing. It
 * deletes the copy at once, and does not exit until it has.
 */
final class LibraryFile {
    private static final String PREFIX = "ransu-native-";

    private LibraryFile() {}

    @SuppressWarnings("restricted")
    static SymbolLookup open(Platform platform) throws IOException {
        String suffix = platform.librarySuffix();
        URL resource = LibraryFile.class.getResource(platform.name() + "/libransu" + suffix);
        if (resource == null) {
            throw new FileNotFoundException("this build has no library for " + platform.name());
        }
        URLConnection connection = resource.openConnection();
        connection.setUseCaches(false); // the JVM shares a cached jar, so other code may close it while we read
        try (InputStream library = connection.getInputStream();
                var _ = new ExitDelay()) {
            Path copy = Files.createTempFile(PREFIX, suffix);
            try {
                try (OutputStream out = Files.newOutputStream(copy)) {
                    library.transferTo(out);
                }
                return SymbolLookup.libraryLookup(copy, Arena.global());
            } finally {
                if (!copy.toFile().delete()) {
                    deleteOldCopies(copy.resolveSibling(""));
                }
            }
        }
    }

    /** Windows cannot delete a loaded library, so there each JVM clears up after those that have ended. */
    static void deleteOldCopies(Path folder) throws IOException {
        long cutoff = System.currentTimeMillis() - Duration.ofMinutes(1).toMillis();
        try (DirectoryStream<Path> copies = Files.newDirectoryStream(folder, PREFIX + "*")) {
            for (Path copy : copies) {
                if (copy.toFile().lastModified() < cutoff) {
                    copy.toFile().delete();
                }
            }
        }
    }
}
