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
import org.jspecify.annotations.Nullable;

/** A file in the sole use of one run. It always holds one whole checkpoint, whenever the process dies. */
final class CheckpointFile implements Closeable {
    /** Linux's limit on a chain of symbolic links. */
    private static final int MAX_LINKS = 40;

    /** As the caller named it, for messages. */
    private final Path name;
    /** Where that name leads. */
    private final Path file;

    private @Nullable RunLock lock;
    /** A place that takes no lock takes no saves, but a finished run's checkpoint can still be read there. */
    private @Nullable IOException whyUnlocked;

    /**
     * Takes the file, which need not exist yet.
     *
     * @throws IllegalStateException if another run has it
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

    /** The first bytes of the file, or none if there is no file. */
    byte[] read(int most) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(most);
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
            // A channel would close itself on an interrupted thread, which is just when the last save is made.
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
        // That leaves the permissions to the umask when it cannot give the copy to the source's owner.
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
            // The lock is released. Its empty file stays, and hinders nobody.
        }
    }
}
