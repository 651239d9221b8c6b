package dev.ransu.internal.backend;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/**
 * Gets the library out of the jar. Each JVM loads a private copy, so none ever sees a file that another is writing. It
 * deletes the copy at once, and does not exit until it has.
 */
final class LibraryFile {
    private static final String PREFIX = "ransu-native-";
    private static final int MAX_TRIES = 100;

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
            Path folder = Path.of(System.getProperty("java.io.tmpdir"));
            Path copy = createPrivateFile(folder, suffix, ThreadLocalRandom.current());
            try {
                try (OutputStream out = Files.newOutputStream(copy, WRITE, NOFOLLOW_LINKS)) {
                    library.transferTo(out);
                }
                return SymbolLookup.libraryLookup(copy, Arena.global());
            } finally {
                if (!copy.toFile().delete()) {
                    deleteOldCopies(folder);
                }
            }
        }
    }

    /**
     * Does the job of {@link Files#createTempFile} without its {@code SecureRandom}, which is slow to start, and aborts
     * under Wine 8. The name need not be secret, since a name that is taken is never used. On Windows the file has the
     * folder's access list, as that method's files do.
     */
    static Path createPrivateFile(Path folder, String suffix, RandomGenerator names) throws IOException {
        boolean isPosix = folder.getFileSystem().supportedFileAttributeViews().contains("posix");
        for (int tries = 1; ; tries++) {
            Path file = folder.resolve(PREFIX + Long.toHexString(names.nextLong()) + suffix);
            try {
                return isPosix
                        ? Files.createFile(file, PosixFilePermissions.asFileAttribute(Set.of(OWNER_READ, OWNER_WRITE)))
                        : Files.createFile(file);
            } catch (FileAlreadyExistsException taken) {
                if (tries == MAX_TRIES) {
                    throw taken;
                }
            }
        }
    }

    /** Windows cannot delete a loaded library, so there each JVM clears up after those that have ended. */
    static void deleteOldCopies(Path folder) {
        long cutoff = System.currentTimeMillis() - Duration.ofMinutes(1).toMillis();
        try (DirectoryStream<Path> copies = Files.newDirectoryStream(folder, PREFIX + "*")) {
            for (Path copy : copies) {
                if (copy.toFile().lastModified() < cutoff) {
                    copy.toFile().delete();
                }
            }
        } catch (IOException | DirectoryIteratorException _) {
            // A service may write to the system's temporary folder but not list it. The library has loaded even so.
        }
    }
}
