package dev.ransu.cli.noise.texture;

import java.util.ArrayList;
import java.util.List;

/** Pages laid out as one picture: from left to right in so many columns, and then downwards. */
public record Atlas(Pages pages, int columns) {
    /** A patch, and the index of its first pixel in a band. */
    private record Piece(Patch patch, int offset) {}

    public int width() {
        return columns * pages.width();
    }

    public long height() {
        return (long) (pages.count() / columns) * pages.height();
    }

    public long size() {
        return width() * height();
    }

    /** Each channel's values for {@code count} pixels, from pixel number {@code first} on. */
    public float[][] band(Texture texture, long first, int count) {
        List<Piece> pieces = cut(first, count);
        if (pieces.size() == 1) {
            return texture.planes(pages, pieces.getFirst().patch);
        }
        float[][] band = new float[texture.channels()][count];
        for (Piece piece : pieces) {
            Patch patch = piece.patch;
            float[][] planes = texture.planes(pages, patch);
            for (int channel = 0; channel < band.length; channel++) {
                for (int row = 0; row < patch.height(); row++) {
                    System.arraycopy(
                            planes[channel],
                            row * patch.width(),
                            band[channel],
                            piece.offset + row * width(),
                            patch.width());
                }
            }
        }
        return band;
    }

    /** Takes whole rows where it can, since they share most of the work. */
    private List<Piece> cut(long first, int count) {
        var pieces = new ArrayList<Piece>();
        for (int done = 0; done < count; ) {
            int column = (int) ((first + done) % width());
            long row = (first + done) / width();
            int top = (int) (row % pages.height());
            int firstPage = (int) (row / pages.height()) * columns;
            int length = Math.min(width() - column, count - done);
            int rows = length < width() ? 1 : Math.min(pages.height() - top, (count - done) / width());
            for (int x = column; x < column + length; ) {
                int left = x % pages.width();
                int part = Math.min(pages.width() - left, column + length - x);
                pieces.add(
                        new Piece(new Patch(firstPage + x / pages.width(), left, top, part, rows), done + x - column));
                x += part;
            }
            done += rows * length;
        }
        return pieces;
    }
}
