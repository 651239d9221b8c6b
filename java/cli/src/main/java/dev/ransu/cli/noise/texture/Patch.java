package dev.ransu.cli.noise.texture;

/** A rectangle of the pixels of one page. */
public record Patch(int page, int x, int y, int width, int height) {
    int size() {
        return width * height;
    }

    /** With one more pixel on every side. */
    Patch withBorder() {
        return new Patch(page, x - 1, y - 1, width + 2, height + 2);
    }
}
