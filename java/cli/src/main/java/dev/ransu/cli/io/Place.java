package dev.ransu.cli.io;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a file name stands for, once its symbolic links are followed. */
sealed interface Place {
    /** Where systems list a process's file descriptors. */
    Pattern DESCRIPTOR = Pattern.compile("/(dev|proc/\\d+(/task/\\d+)?)/fd/\\d{1,9}");

    /** As in Linux. */
    int MAX_LINKS = 40;

    /** What messages call it. */
    String name();

    /** A path that leads to it, if there is one. */
    @Nullable
    Path path();

    /** A regular file, which may be yet to be made. No part of its path is a link. */
    record File(String name, Path path) implements Place {}

    /** A file descriptor of this process. Whoever opened it has chosen between appending and truncating. */
    record Descriptor(String name, int number, boolean isInMemory) implements Place {
        @Override
        public @Nullable Path path() {
            return isInMemory ? null : Descriptors.path(number);
        }
    }

    /** The null device of Windows, which Java's file system takes for a file that is yet to be made. */
    record Nul(String name) implements Place {
        @Override
        public @Nullable Path path() {
            return null;
        }

        @Override
        public boolean isNullDevice() {
            return true;
        }
    }

    /** A named pipe, a device, or another process's file descriptor. */
    record Special(String name, Path path) implements Place {}

    /** The place of an output, which is standard output for null and {@code -}. */
    static Place ofOutput(Terminal terminal, @Nullable Path file) {
        if (file == null || file.toString().equals("-") || file.equals(Path.of("/dev/stdout"))) {
            return terminal.stream(Terminal.STDOUT);
        }
        // On Windows these would otherwise be files in a folder such as C:\dev.
        if (Os.IS_WINDOWS && file.equals(Path.of("/dev/stderr"))) {
            return terminal.stream(Terminal.STDERR);
        }
        if (Os.IS_WINDOWS && (file.equals(Path.of("/dev/null")) || file.endsWith("NUL"))) {
            return new Nul(file.toString());
        }
        try {
            return resolve(terminal, file);
        } catch (IOException e) {
            throw new IllegalArgumentException(Reasons.cannot("write", file, e), e);
        }
    }

    /** The place of an input, which is standard input for {@code -}. */
    static Place ofInput(Terminal terminal, Path file) {
        return file.toString().equals("-") ? terminal.stream(Terminal.STDIN) : new Special(file.toString(), file);
    }

    /** Follows the links one at a time: {@link Path#toRealPath} would pass through a descriptor to its file. */
    private static Place resolve(Terminal terminal, Path file) throws IOException {
        String name = file.toString();
        Path path = file.toAbsolutePath();
        for (int links = 0; links <= MAX_LINKS; links++) {
            Path folder = path.getParent();
            path = folder == null ? path : folder.toRealPath().resolve(path.getFileName());
            if (DESCRIPTOR.matcher(path.toString()).matches()) {
                return descriptor(terminal, name, path);
            }
            if (!Files.isSymbolicLink(path)) {
                return Files.isRegularFile(path) || !Files.exists(path)
                        ? new File(name, path)
                        : new Special(name, path);
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        throw new FileSystemException(name, null, "too many levels of symbolic links");
    }

    private static Place descriptor(Terminal terminal, String name, Path path) throws IOException {
        Descriptors.requireWritable(path);
        int number = Integer.parseInt(path.getFileName().toString());
        // By file and not by process id, so that a shell's /proc/$$/fd/1 is the descriptor that we inherited from it.
        if (!isSameFile(path, Descriptors.path(number))) {
            return new Special(name, path);
        }
        return number == Terminal.STDOUT || number == Terminal.STDERR
                ? terminal.stream(number)
                : new Descriptor(name, number, false);
    }

    /** Whether it is or would become a file on a disk, and not a pipe or a device. */
    default boolean isRegular() {
        Path path = path();
        return this instanceof File || (path != null && Files.isRegularFile(path));
    }

    /** Whether both are one file, pipe or device, under whatever names. */
    default boolean isSame(Place other) {
        return equals(other) || isSameFile(path(), other.path());
    }

    /** Whether it is the device that keeps nothing. */
    default boolean isNullDevice() {
        return isSameFile(path(), Path.of("/dev/null"));
    }

    private static boolean isSameFile(@Nullable Path one, @Nullable Path other) {
        try {
            return one != null && other != null && Files.isSameFile(one, other);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }
}
