package dev.ransu.cli.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a command's data goes: standard output, or a file that appears whole or not at all. A file is written as a
 * hidden draft beside its place, and renamed by {@link #commit()}.
 */
public final class Output implements Closeable {
    /** Writes the content of an output. */
    @FunctionalInterface
    public interface Content {
        /** Writes all of it. */
        void writeTo(Sink stream) throws IOException;
    }

    private record Draft(Path path, Path target) {}

    private final Sink sink;
    private final @Nullable FileChannel channel;
    private final @Nullable Draft draft;

    private Output(Sink sink, @Nullable FileChannel channel, @Nullable Draft draft) {
        this.sink = sink;
        this.channel = channel;
        this.draft = draft;
    }

    /** Opens {@code file}, writes {@code content} and commits it. */
    public static void write(Terminal terminal, @Nullable Path file, Content content) throws IOException {
        try (Output output = open(terminal, file)) {
            content.writeTo(output.sink());
            output.commit();
        }
    }

    /**
     * Opens a file, or standard output for null and {@code -}.
     *
     * @throws IllegalArgumentException if the file cannot be written
     */
    public static Output open(Terminal terminal, @Nullable Path file) {
        if (file == null || isStandard(file)) {
            terminal.out().flush();
            return new Output(terminal.data(), null, null);
        }
        try {
            return isRegular(file) ? draftOf(file) : direct(file);
        } catch (IOException e) {
            throw new IllegalArgumentException(Reasons.cannot("write", file, e), e);
        }
    }

    static boolean isStandard(@Nullable Path file) {
        return file == null || file.toString().equals("-") || file.toString().equals("/dev/stdout");
    }

    /** Whether {@code file} is or would become a file on a disk, and not a pipe or a device. */
    public static boolean isRegular(@Nullable Path file) {
        return file != null && !isStandard(file) && (Files.isRegularFile(file) || !Files.exists(file));
    }

    /** Whether two names, of which null is standard output, would be written to the same place. */
    public static boolean isSame(Path one, @Nullable Path other) {
        if (other == null || isStandard(one) || isStandard(other)) {
            return isStandard(one) && isStandard(other);
        }
        try {
            return isRegular(one)
                    && one.toFile().getCanonicalFile().equals(other.toFile().getCanonicalFile());
        } catch (IOException e) {
            throw new IllegalArgumentException(Reasons.cannot("write", one, e), e);
        }
    }

    /** Refuses an output that would replace the file that {@code option} reads. */
    public static void refuseOverwriting(String option, @Nullable Path input, @Nullable Path output) {
        if (input != null && !isStandard(input) && isSame(input, output)) {
            throw new IllegalArgumentException("-o would replace " + input + ", which " + option + " reads");
        }
    }

    /** Whether the file's name ends in a dot and one of {@code extensions}, in either case. */
    public static boolean hasExtension(@Nullable Path file, String... extensions) {
        String name = file == null ? "" : file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(extensions).anyMatch(extension -> name.endsWith("." + extension));
    }

    /** Refuses to pour binary data over a person's screen. */
    public static void refuseScreen(Terminal terminal, @Nullable Path file) {
        if (isStandard(file) && terminal.outIsScreen()) {
            throw new IllegalArgumentException("this output is binary: give -o FILE, or pipe it into a program");
        }
    }

    /** A named pipe or a device must be written in place: a rename would replace it with a file. */
    private static Output direct(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, WRITE);
        return new Output(new Sink(channel, file.toString()), channel, null);
    }

    private static Output draftOf(Path file) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path target = behindLinks(file);
        Path path = target.resolveSibling(
                ".ransu-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        path.toFile().deleteOnExit(); // For Ctrl-C and SIGTERM.
        FileChannel channel = FileChannel.open(path, CREATE_NEW, WRITE);
        var permissions = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (exists && permissions != null) {
            permissions.setPermissions(Files.getPosixFilePermissions(target));
        }
        return new Output(new Sink(channel, file.toString()), channel, new Draft(path, target));
    }

    /** A symbolic link stays one, even if its file is yet to be made. */
    private static Path behindLinks(Path file) throws IOException {
        try {
            return file.toRealPath();
        } catch (NoSuchFileException e) {
            return Files.isSymbolicLink(file) ? behindLinks(file.resolveSibling(Files.readSymbolicLink(file))) : file;
        }
    }

    /** The stream to write to. */
    public Sink sink() {
        return sink;
    }

    /** Puts the finished file in its place. */
    public void commit() throws IOException {
        if (channel != null && draft != null) {
            try {
                channel.close();
                Files.move(draft.path(), draft.target(), ATOMIC_MOVE);
            } catch (IOException e) {
                throw new IOException(Reasons.cannot("write", draft.target(), e), e);
            }
        }
    }

    /** Discards the file, unless it was committed. */
    @Override
    public void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
        if (draft != null) {
            Files.deleteIfExists(draft.path());
        }
    }
}
