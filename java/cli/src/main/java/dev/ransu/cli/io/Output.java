package dev.ransu.cli.io;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a command's data goes. A file appears whole or not at all, on {@link #commit()}; a file descriptor, a pipe or a
 * device is written in place. No output opens on a file that the run also reads or writes.
 */
public final class Output implements Closeable {
    /** Writes the content of an output. */
    @FunctionalInterface
    public interface Content {
        /** Writes all of it. */
        void writeTo(Sink stream) throws IOException;
    }

    private final Claims claims;
    private final Place place;
    private final Sink sink;

    /** What this output has opened, and so must close. */
    private final @Nullable Closeable resource;

    private Output(Terminal terminal, Place place) throws IOException {
        this.claims = terminal.claims();
        this.place = place;
        switch (place) {
            case Place.Descriptor descriptor -> {
                sink = terminal.sink(descriptor);
                resource = null;
            }
            case Place.File file -> {
                Draft draft = Draft.of(file.path());
                sink = new Sink(draft.channel(), place);
                resource = draft;
            }
            case Place.Special special -> {
                FileChannel channel = FileChannel.open(special.path(), place.isRegular() ? APPEND : WRITE);
                sink = new Sink(channel, place);
                resource = channel;
            }
            case Place.Nul _ -> {
                sink = new Sink(Channels.newChannel(OutputStream.nullOutputStream()), place);
                resource = null;
            }
        }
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
     * @throws IllegalArgumentException if the file cannot be written, or is one of the run's inputs or other outputs
     */
    public static Output open(Terminal terminal, @Nullable Path file) {
        return open(terminal, file, false);
    }

    private static Output open(Terminal terminal, @Nullable Path file, boolean mayReplaceInput) {
        Place place = Place.ofOutput(terminal, file);
        terminal.claims().write(place, mayReplaceInput);
        try {
            return new Output(terminal, place);
        } catch (IOException e) {
            terminal.claims().release(place);
            throw new IllegalArgumentException(Reasons.cannot("write", place.name(), e), e);
        }
    }

    /** Like {@link #open}, for a file that may replace an input, as a saved state does the one that was restored. */
    public static Output openUpdate(Terminal terminal, Path file) {
        return open(terminal, file, true);
    }

    /** Whether {@code file} is one that the run has read. */
    public static boolean isInput(Terminal terminal, Path file) {
        return terminal.claims().isInput(Place.ofOutput(terminal, file));
    }

    /** Whether {@code file} is or would become a file on a disk. Standard output does not count. */
    public static boolean isRegular(Terminal terminal, @Nullable Path file) {
        Place place = Place.ofOutput(terminal, file);
        return !place.equals(terminal.stream(Terminal.STDOUT)) && place.isRegular();
    }

    /** Refuses to pour binary data over a person's screen. */
    public static void refuseScreen(Terminal terminal, String option, @Nullable Path file) {
        if (terminal.isScreen(Place.ofOutput(terminal, file))) {
            throw new IllegalArgumentException(
                    "this output is binary: give " + option + " FILE, or pipe it into a program");
        }
    }

    /** The stream to write to. */
    public Sink sink() {
        return sink;
    }

    /** Puts the finished file in its place. */
    public void commit() throws IOException {
        if (resource instanceof Draft draft) {
            draft.commit();
        }
    }

    /** Discards the file, unless it was committed. */
    @Override
    public void close() throws IOException {
        claims.release(place);
        if (resource != null) {
            resource.close();
        }
    }
}
