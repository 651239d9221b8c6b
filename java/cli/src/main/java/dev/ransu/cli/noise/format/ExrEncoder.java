package dev.ransu.cli.noise.format;

import static dev.ransu.cli.option.BadInput.require;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ransu.cli.io.Sink;
import dev.ransu.cli.noise.texture.ShadeRange;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Writes OpenEXR scan lines of 32-bit floats. They are not compressed: the file starts with the offset of every line, which
 * a stream could not otherwise know.
 */
public final class ExrEncoder implements Encoder {
    /** A row must fit in memory, with a few others. */
    private static final int MAX_SIDE = 1_000_000;

    private static final int MAGIC = 20_000_630;
    private static final int VERSION = 2;
    private static final int FLOAT = 2;
    private static final int MAX_HEADER = 512;

    /** A line's y and its length. */
    private static final int LINE_HEADER = 8;

    private final int width;
    private final int height;

    /** In the file's order, which is alphabetical, and so the reverse of a pixel's. */
    private final String names;

    private final List<ShadeRange> ranges;
    private int nextLine;

    /** Each channel's range becomes 0 to 1; if {@code ranges} is empty, the values stay as they are. */
    public ExrEncoder(int width, long height, int channels, List<ShadeRange> ranges) {
        require(
                width <= MAX_SIDE && height <= MAX_SIDE,
                "an EXR may have " + MAX_SIDE + " pixels a side, and this is " + width + "x" + height
                        + "; use raw or npy");
        this.width = width;
        this.height = (int) height;
        this.names = channels == 1 ? "Y" : "ABGR".substring(4 - channels);
        this.ranges = ranges;
    }

    @Override
    public boolean needsRows() {
        return true;
    }

    @Override
    public void begin(Sink sink) throws IOException {
        ByteBuffer header = header();
        long firstLine = header.remaining() + (long) Long.BYTES * height;
        ByteBuffer offsets = allocate(Long.BYTES * height);
        LongStream.range(0, height).forEach(y -> offsets.putLong(firstLine + y * (LINE_HEADER + lineBytes())));
        sink.write(header);
        sink.write(offsets.flip());
    }

    @Override
    public Band encode(float[][] planes) {
        for (int channel = 0; channel < ranges.size(); channel++) {
            ShadeRange range = ranges.get(channel);
            float[] values = planes[channel];
            for (int i = 0; i < values.length; i++) {
                values[i] = range.share(values[i]);
            }
        }
        int rows = planes[0].length / width;
        ByteBuffer lines = allocate(rows * (LINE_HEADER + lineBytes()));
        for (int row = 0; row < rows; row++) {
            lines.putInt(0).putInt(lineBytes());
            for (int channel = planes.length - 1; channel >= 0; channel--) {
                lines.asFloatBuffer().put(planes[channel], row * width, width);
                lines.position(lines.position() + Float.BYTES * width);
            }
        }
        return sink -> {
            for (int row = 0; row < rows; row++) {
                lines.putInt(row * (LINE_HEADER + lineBytes()), nextLine++);
            }
            sink.write(lines.flip());
        };
    }

    private int lineBytes() {
        return Float.BYTES * width * names.length();
    }

    private ByteBuffer header() {
        ByteBuffer channels = allocate(MAX_HEADER);
        // After its type, a channel has four unused bytes, and its sampling across and down.
        names.chars()
                .forEach(name -> putText(channels, Character.toString(name))
                        .putInt(FLOAT)
                        .putInt(0)
                        .putInt(1)
                        .putInt(1));
        ByteBuffer window = allocate(16).putInt(0).putInt(0).putInt(width - 1).putInt(height - 1);

        ByteBuffer header = allocate(MAX_HEADER).putInt(MAGIC).putInt(VERSION);
        putAttribute(header, "channels", "chlist", channels.put((byte) 0));
        putAttribute(header, "compression", "compression", allocate(1).put((byte) 0));
        putAttribute(header, "dataWindow", "box2i", window.duplicate());
        putAttribute(header, "displayWindow", "box2i", window);
        putAttribute(header, "lineOrder", "lineOrder", allocate(1).put((byte) 0));
        putAttribute(header, "pixelAspectRatio", "float", allocate(4).putFloat(1));
        putAttribute(
                header, "screenWindowCenter", "v2f", allocate(8).putFloat(0).putFloat(0));
        putAttribute(header, "screenWindowWidth", "float", allocate(4).putFloat(1));
        return header.put((byte) 0).flip();
    }

    private static void putAttribute(ByteBuffer header, String name, String type, ByteBuffer value) {
        putText(putText(header, name), type).putInt(value.position()).put(value.flip());
    }

    private static ByteBuffer putText(ByteBuffer out, String text) {
        return out.put(text.getBytes(US_ASCII)).put((byte) 0);
    }

    private static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
