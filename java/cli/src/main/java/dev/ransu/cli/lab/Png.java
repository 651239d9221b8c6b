package dev.ransu.cli.lab;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes pictures. */
public final class Png {
    private Png() {}

    /** Draws a picture without touching the display, which may be absent or out of reach, and writes it. */
    public static void write(Supplier<BufferedImage> drawing, OutputStream out) throws IOException {
        System.setProperty("java.awt.headless", "true");
        BufferedImage picture = drawing.get();
        try (var stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(picture, "png", stream);
        }
    }
}
