package dev.ransu.cli.noise.format;

/** Rows of pixels as PNG compresses them: each byte less a guess at it from its neighbours. */
final class PngRows {
    private static final byte SUB = 1;
    private static final byte PAETH = 4;

    /** A prime, so that the sample takes every byte of a pixel alike. */
    private static final int SAMPLE_STEP = 61;

    private PngRows() {}

    /** A band's rows, each after the byte that names its filter. The first does not look at the band above. */
    static byte[] filtered(float[][] planes, int width, Shades shades) {
        int step = shades.pixelBytes();
        int rows = planes[0].length / width;
        byte[] above = new byte[width * step];
        byte[] row = new byte[width * step];
        byte[] out = new byte[rows * (1 + row.length)];
        for (int r = 0; r < rows; r++) {
            shades.paint(planes, r * width, row);
            int at = r * (1 + row.length);
            // Beneath a row of zeros, Paeth's guess is the left neighbour, as Sub's is.
            out[at] = r == 0 ? SUB : PAETH;
            paeth(above, row, step, out, at + 1);
            byte[] spare = above;
            above = row;
            row = spare;
        }
        return out;
    }

    /** Whether over three quarters of the bytes were guessed exactly, going by a sample. */
    static boolean isMostlyFlat(byte[] filtered) {
        int balance = 0;
        for (int i = 0; i < filtered.length; i += SAMPLE_STEP) {
            balance += filtered[i] == 0 ? 1 : -3;
        }
        return balance > 0;
    }

    private static void paeth(byte[] above, byte[] row, int step, byte[] out, int at) {
        for (int i = 0; i < step; i++) {
            out[at + i] = (byte) (row[i] - above[i]);
        }
        for (int i = step; i < row.length; i++) {
            out[at + i] = (byte) (row[i] - guess(row[i - step] & 0xff, above[i] & 0xff, above[i - step] & 0xff));
        }
    }

    /** The neighbour nearest to {@code left + up - corner}. Masks choose it, since on noise branches are mispredicted. */
    private static int guess(int left, int up, int corner) {
        int leftError = Math.abs(up - corner);
        int upError = Math.abs(left - corner);
        int cornerError = Math.abs(left + up - 2 * corner);
        int other = up ^ ((up ^ corner) & ((cornerError - upError) >> 31));
        return left ^ ((left ^ other) & ((Math.min(upError, cornerError) - leftError) >> 31));
    }
}
