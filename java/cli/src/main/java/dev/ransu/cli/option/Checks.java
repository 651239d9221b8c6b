package dev.ransu.cli.option;

/** Refusals of bad input, which end the command with status 2. */
public final class Checks {
    private Checks() {}

    /** Throws an {@link IllegalArgumentException} with {@code message} unless {@code condition} holds. */
    public static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }
}
