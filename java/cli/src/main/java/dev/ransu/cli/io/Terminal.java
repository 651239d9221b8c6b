package dev.ransu.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The three standard streams. Commands take them from here, so that tests can run any command in process. */
public final class Terminal {
    private static final int STDOUT = 1;
    private static final int STDERR = 2;

    private final InputStream in;
    private final Sink data;
    private final PrintWriter out;
    private final PrintWriter err;
    private final IntPredicate isScreen;

    /** A terminal on the given streams; {@code isScreen} tells whether a person watches a file descriptor. */
    public Terminal(InputStream in, WritableByteChannel out, OutputStream err, IntPredicate isScreen) {
        this.in = in;
        this.data = new Sink(out, "standard output");
        this.out = new PrintWriter(data, true, UTF_8);
        this.err = new PrintWriter(err, true, UTF_8);
        this.isScreen = isScreen;
    }

    /** The streams of this process. */
    public static Terminal system() {
        // Not System.out, which hides write errors and would copy every block.
        return new Terminal(System.in, new FileOutputStream(FileDescriptor.out).getChannel(), System.err, Tty::isTty);
    }

    /** Standard input. */
    public InputStream in() {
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

    /** Prints a message on standard error, as one line whatever it holds. */
    public void tell(String message) {
        err.println("ransu: " + message.replaceAll("\\s*\\p{Cntrl}[\\s\\p{Cntrl}]*", " "));
    }

    /** Starts a progress bar for {@code total} steps. It shows on a screen only, and only if the work lasts. */
    public Progress progress(String label, long total) {
        return new Progress(err, () -> isScreen.test(STDERR), label, total, System::nanoTime);
    }

    /** Likewise for work that writes to {@code output} as it goes: no bar is drawn among values on the screen. */
    public Progress progress(String label, long total, @Nullable Path output) {
        BooleanSupplier watched = () -> isScreen.test(STDERR) && !(Output.isStandard(output) && outIsScreen());
        return new Progress(err, watched, label, total, System::nanoTime);
    }

    /** Flushes {@link #out()} and throws the write error that it has swallowed, unless its reader just left. */
    public void flush() throws IOException {
        if (out.checkError()) {
            data.rethrowUnlessPipeClosed();
        }
    }

    Sink data() {
        return data;
    }

    boolean outIsScreen() {
        return isScreen.test(STDOUT);
    }
}
