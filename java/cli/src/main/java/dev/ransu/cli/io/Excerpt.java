package dev.ransu.cli.io;

/** Keeps users' text short in messages. */
public final class Excerpt {
    private static final String GAP = "...";

    private Excerpt() {}

    /** The text, with its middle left out if it is longer than {@code maxLength}. */
    public static String of(String text, int maxLength) {
        if (text.length() <= maxLength) {
            return text;
        }
        int end = (maxLength - GAP.length()) / 2;
        return text.substring(0, end) + GAP + text.substring(text.length() - end);
    }
}
