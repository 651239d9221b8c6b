package dev.ransu.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The three standard streams, and the files that one run uses. Commands take the streams from here, so that tests can
 * run any command in process.
 */
public final class Terminal {
    static final int STDIN = 0;
    static final int STDOUT = 1;
    static final int STDERR = 2;

    private static final List<String> NAMES = List.of("standard input", "standard output", "standard error");

    /** Room for any message of ours, but not for a huge value that one quotes. */
    private static final int MAX_MESSAGE_LENGTH = 700;

    private final InputStream in;
    private final Sink data;
    private final Sink errorData;
    private final PrintWriter out;
    private final PrintWriter err;
    private final IntPredicate isScreen;
    private final boolean isSystem;
    private final Claims claims;
    private boolean isInTaken;

    /** A terminal on the given streams; {@code isScreen} tells whether a person watches a file descriptor. */
    public Terminal(InputStream in, WritableByteChannel out, OutputStream err, IntPredicate isScreen) {
        this(in, out, err, isScreen, false);
    }

    private Terminal(
            InputStream in, WritableByteChannel out, OutputStream err, IntPredicate isScreen, boolean isSystem) {
        this.in = in;
        this.isSystem = isSystem;
        this.data = new Sink(out, stream(STDOUT));
        this.errorData = new Sink(Channels.newChannel(err), stream(STDERR));
        this.out = new PrintWriter(data, true, UTF_8);
        this.err = new PrintWriter(err, true, UTF_8);
        this.isScreen = isScreen;
        this.claims = new Claims(List.of(stream(STDOUT), stream(STDERR)));
    }

    /** The streams of this process. */
    public static Terminal system() {
        // Not System.out and System.err, which hide write errors and would copy every block.
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out).getChannel(),
                new FileOutputStream(FileDescriptor.err),
                Tty::isTty,
                true);
    }

    /** Standard input, for one file that is named {@code -}. A second would find nothing left. */
    InputStream takeIn() {
        if (isInTaken) {
            throw new IllegalArgumentException("standard input can stand for only one file");
        }
        isInTaken = true;
        return in;
    }

    /** Standard output, for results in text. Bulk data goes through {@link Output}. */
    public PrintWriter out() {
        return out;
    }

    /** Standard error, for everything that is not a result. */
    public PrintWriter err() {
        return err;
    }

    /** Prints a message on standard error, as one short line whatever it holds. */
    public void tell(String message) {
        err.println(
                "ransu: " + Excerpt.of(message, MAX_MESSAGE_LENGTH).replaceAll("\\s*\\p{Cntrl}[\\s\\p{Cntrl}]*", " "));
    }

    /** Starts a progress bar for {@code total} steps. It shows on a screen only, and only if the work lasts. */
    public Progress progress(String label, long total) {
        return new Progress(err, () -> isScreen.test(STDERR), label, total, System::nanoTime);
    }

    /** Likewise for work that writes to {@code output} as it goes: no bar is drawn among values on the screen. */
    public Progress progress(String label, long total, @Nullable Path output) {
        Place place = Place.ofOutput(this, output);
        BooleanSupplier watched = () -> isScreen.test(STDERR) && !isScreen(place);
        return new Progress(err, watched, label, total, System::nanoTime);
    }

    /** Flushes {@link #out()} and throws the write error that it has swallowed, unless its reader just left. */
    public void flush() throws IOException {
        if (out.checkError()) {
            data.rethrowUnlessPipeClosed();
        }
    }

    /** One of the three streams. */
    Place.Descriptor stream(int number) {
        return new Place.Descriptor(NAMES.get(number), number, !isSystem);
    }

    /** The way to write data to a descriptor, after any text that was printed to it. */
    Sink sink(Place.Descriptor descriptor) throws IOException {
        out.flush();
        return switch (descriptor.number()) {
            case STDOUT -> data;
            case STDERR -> errorData;
            default -> new Sink(Descriptors.channel(descriptor.number()), descriptor);
        };
    }

    boolean isScreen(Place place) {
        return place instanceof Place.Descriptor descriptor && isScreen.test(descriptor.number());
    }

    Claims claims() {
        return claims;
    }
}
