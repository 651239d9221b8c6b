package dev.ransu.cli.option;

/** Rejects bad input. The command prints the message and exits with status 2. */
public final class BadInput {
    private BadInput() {}

    /** Throws an {@link IllegalArgumentException} with {@code message} unless {@code condition} holds. */
    public static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }
}
