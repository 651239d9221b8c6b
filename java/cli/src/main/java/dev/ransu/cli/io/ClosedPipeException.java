package dev.ransu.cli.io;

import java.io.IOException;

/** The reader of our output has gone, as {@code head} does: a reason to stop, but no failure. */
public final class ClosedPipeException extends IOException {
    private static final long serialVersionUID = 1;

    ClosedPipeException(IOException cause) {
        super("the reader closed the pipe", cause);
    }
}
