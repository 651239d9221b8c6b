package dev.ransu.internal.spelling;

import java.util.Collection;
import java.util.Locale;

/** Finds the word that a typo was meant to be. */
public final class Suggestions {
    /** Bounds the time that a search of many long names takes. */
    private static final int MAX_LENGTH = 40;

    private Suggestions() {}

    /** The end of a message, which offers the nearest of the known words. It is empty if none is near. */
    public static String forTypo(String typo, Collection<String> known) {
        String suggestion = "";
        int tooFar = 1 + Math.clamp(typo.length() / 3, 1, 3);
        for (String word : known) {
            if (word.length() <= MAX_LENGTH && Math.abs(word.length() - typo.length()) < tooFar) {
                int distance = distance(typo.toLowerCase(Locale.ROOT), word.toLowerCase(Locale.ROOT));
                if (distance < tooFar) {
                    tooFar = distance;
                    suggestion = "; did you mean '" + word + "'?";
                }
            }
        }
        return suggestion;
    }

    /** The optimal string alignment distance: insertions, deletions, substitutions and swaps of neighbours. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int least = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                least = Math.min(least, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    least = Math.min(least, 1 + edits[i - 2][j - 2]);
                }
                edits[i][j] = least;
            }
        }
        return edits[a.length()][b.length()];
    }
}
