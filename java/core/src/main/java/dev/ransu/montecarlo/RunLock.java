package dev.ransu.montecarlo;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * An operating-system lock on an empty file, which is released when its process ends, even by a crash. The checkpoint
 * itself cannot carry the lock, because every save replaces that file.
 */
final class RunLock implements Closeable {
    /**
     * The files locked in this process. POSIX releases a process's lock when any of its descriptors for the file is
     * closed, so a second run in this process must be refused before it opens one.
     */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private RunLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Locks the file at a real path, or returns null if another run has it. */
    static @Nullable RunLock tryAcquire(Path file) throws IOException {
        if (!HELD.add(file)) {
            return null;
        }
        RunLock lock = null;
        try {
            lock = tryLock(file);
            return lock;
        } finally {
            if (lock == null) {
                HELD.remove(file);
            }
        }
    }

    private static @Nullable RunLock tryLock(Path file) throws IOException {
        try {
            Files.createFile(file);
        } catch (FileAlreadyExistsException _) {
            // A live run or a killed one made it. Trying the lock shows which.
        }
        FileChannel channel = null;
        RunLock lock = null;
        try {
            Object identity = identityOf(file);
            channel = FileChannel.open(file, StandardOpenOption.WRITE, NOFOLLOW_LINKS);
            // A run that ends deletes its file, and a lock on a deleted file keeps nobody out.
            if (channel.tryLock() != null && Objects.equals(identity, identityOf(file))) {
                lock = new RunLock(file, channel);
            }
            return lock;
        } catch (NoSuchFileException | OverlappingFileLockException _) {
            return null; // a run that is just ending, or one under another class loader
        } finally {
            if (lock == null && channel != null) {
                channel.close();
            }
        }
    }

    private static @Nullable Object identityOf(Path file) throws IOException {
        return Files.readAttributes(file, BasicFileAttributes.class, NOFOLLOW_LINKS)
                .fileKey();
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(file);
        } finally {
            HELD.remove(file);
        }
    }
}
