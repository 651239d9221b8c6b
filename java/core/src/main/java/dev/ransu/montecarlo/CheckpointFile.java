package dev.ransu.montecarlo;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A checkpoint file, locked for one run. Saves are atomic, so it holds a whole checkpoint even if the process is
 * killed.
 */
final class CheckpointFile implements Closeable {
    /** Linux's limit on a chain of symbolic links. */
    private static final int MAX_LINKS = 40;

    /** The path as the caller gave it, for messages. */
    private final Path name;
    /** The real path, with symbolic links resolved. */
    private final Path file;

    private @Nullable RunLock lock;
    /** Why the lock could not be taken. Saving then fails, but a finished run's checkpoint can still be read. */
    private @Nullable IOException whyUnlocked;

    /**
     * Locks the file, which need not exist yet.
     *
     * @throws IllegalStateException if another run holds the lock
     */
    CheckpointFile(Path name) {
        this.name = name;
        try {
            file = followLinks(name);
        } catch (IOException e) {
            throw failure("use", e);
        }
        try {
            lock = RunLock.tryAcquire(sibling(".in-use"));
            if (lock == null) {
                throw new IllegalStateException("another run is using the checkpoint " + name);
            }
        } catch (IOException e) {
            whyUnlocked = e;
        }
    }

    /** Unlike {@code toRealPath}, this follows a link to a file that is yet to be made. */
    private static Path followLinks(Path name) throws IOException {
        Path file = name.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(file); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(name.toString(), null, "too many symbolic links");
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        Path folder = file.getParent();
        if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
            throw new FileSystemException(file.toString(), null, "not a regular file");
        }
        return folder.toRealPath().resolve(file.getFileName());
    }

    /** Returns the bytes, or none if there is no file. Of a file that starts otherwise, which may be huge, only the start. */
    byte[] read(byte[] magic) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(magic.length);
            return Arrays.equals(start, magic) ? Files.readAllBytes(file) : start;
        } catch (NoSuchFileException _) {
            return new byte[0];
        } catch (IOException e) {
            throw failure("read", e);
        }
    }

    void checkWritable() {
        if (whyUnlocked != null) {
            throw failure("lock", whyUnlocked);
        }
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw failure("write", new AccessDeniedException(file.toString()));
        }
    }

    void replace(byte[] bytes) {
        checkWritable();
        Path partial = sibling(".partial");
        try {
            Files.deleteIfExists(partial);
            if (Files.exists(file)) {
                copyWithAccessRights(file, partial);
            }
            // A FileChannel closes itself on an interrupted thread, and the last save often follows an interrupt.
            try (FileOutputStream out = new FileOutputStream(partial.toFile())) {
                out.write(bytes);
                out.getFD().sync();
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw failure("write", e);
        }
    }

    private static void copyWithAccessRights(Path source, Path copy) throws IOException {
        Files.copy(source, copy, StandardCopyOption.COPY_ATTRIBUTES);
        // If Files.copy cannot set the owner, it does not copy the permissions either.
        PosixFileAttributeView view = Files.getFileAttributeView(copy, PosixFileAttributeView.class);
        if (view != null && !view.getOwner().equals(Files.getOwner(source))) {
            view.setPermissions(Files.getPosixFilePermissions(source));
        }
    }

    private Path sibling(String ending) {
        return file.resolveSibling(file.getFileName() + ending);
    }

    private UncheckedIOException failure(String verb, IOException cause) {
        return new UncheckedIOException("cannot " + verb + " the checkpoint " + name + ": " + cause, cause);
    }

    @Override
    public void close() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException _) {
            // The lock is released even so. Its empty file remains, and does not block later runs.
        }
    }
}
