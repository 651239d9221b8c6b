package dev.ransu.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.InaccessibleObjectException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** File descriptors by number. */
final class Descriptors {
    private Descriptors() {}

    /** A path that leads to the descriptor's file. Windows has one only for a file on a disk. */
    static @Nullable Path path(int number) {
        if (Os.IS_WINDOWS) {
            return WindowsStreams.canBeAsked() ? WindowsStreams.file(number) : null;
        }
        return Path.of("/dev/fd/" + number);
    }

    /**
     * Throws unless the descriptor is open for writing, which the permissions of its entry show. A number that the
     * caller never opened is likely to be one of the JVM's own files.
     */
    static void requireWritable(Path entry) throws IOException {
        if (!Files.exists(entry, NOFOLLOW_LINKS)
                || !Files.getPosixFilePermissions(entry, NOFOLLOW_LINKS).contains(OWNER_WRITE)) {
            throw new FileSystemException(entry.toString(), null, "that file descriptor is not open for writing");
        }
    }

    /**
     * A channel on the descriptor itself. Opening its path would give a new one with an offset of its own, and what the
     * shell writes next would land on our data. Java has no public way to do this, so the jar opens {@code java.io}.
     */
    static FileChannel channel(int number) throws IOException {
        try {
            var constructor = FileDescriptor.class.getDeclaredConstructor(int.class);
            constructor.setAccessible(true);
            return new FileOutputStream(constructor.newInstance(number)).getChannel();
        } catch (ReflectiveOperationException | InaccessibleObjectException e) {
            throw new IOException("the JVM needs --add-opens java.base/java.io=ALL-UNNAMED", e);
        }
    }
}
