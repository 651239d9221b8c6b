package dev.ransu.examples.games;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntToDoubleFunction;
import javax.imageio.ImageIO;

/** The canvas that the examples draw on. */
final class Picture {
    static final Color NIGHT = new Color(0x161b26);
    static final Color PAPER = new Color(0xf5f2ea);
    static final Color GREY = new Color(0x465066);
    static final Color BLUE = new Color(0x5cb8ff);
    static final Color ORANGE = new Color(0xffa94d);

    static {
        System.setProperty("java.awt.headless", "true");
    }

    final BufferedImage image;
    final Graphics2D pen;

    Picture(int width, int height, Color background) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        pen = image.createGraphics();
        pen.setBackground(background);
        pen.clearRect(0, 0, width, height);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    /** Draws a line through the points (x(i), y(i)) for i from 0 to count - 1. */
    void curve(Color color, float thickness, int count, IntToDoubleFunction x, IntToDoubleFunction y) {
        Path2D path = new Path2D.Double();
        path.moveTo(x.applyAsDouble(0), y.applyAsDouble(0));
        for (int i = 1; i < count; i++) {
            path.lineTo(x.applyAsDouble(i), y.applyAsDouble(i));
        }
        pen.setColor(color);
        pen.setStroke(new BasicStroke(thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(path);
    }

    /** Writes a PNG file under the first command-line argument, or else under the default name. */
    void save(String[] args, String defaultName) throws IOException {
        Path file = Path.of(args.length > 0 ? args[0] : defaultName);
        try (OutputStream out = Files.newOutputStream(file)) {
            ImageIO.write(image, "png", out);
        }
        System.out.println("wrote " + file);
    }
}
