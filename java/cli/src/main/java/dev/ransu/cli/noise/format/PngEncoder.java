package dev.ransu.cli.noise.format;

import static dev.ransu.cli.option.BadInput.require;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ransu.cli.io.Sink;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Writes a PNG whose bands are compressed apart, so that threads can share the work; Java's PNG libraries use one. Each
 * band is a run of deflate blocks that ends on a byte boundary, so together they are one zlib stream.
 */
public final class PngEncoder implements Encoder {
    /** The most that libpng, and so most programs, will read by default. */
    private static final int MAX_SIDE = 1_000_000;

    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    private static final byte[] ZLIB_HEADER = {0x78, 0x01};
    private static final byte[] EMPTY_LAST_BLOCK = {0x03, 0x00};
    private static final byte GRAY = 0;
    private static final byte RGB = 2;
    private static final byte RGBA = 6;
    private static final int LEVEL = 4;

    /** A chunk's length, type and checksum. */
    private static final int CHUNK_OVERHEAD = 12;

    private final int width;
    private final int height;
    private final Shades shades;
    private final Adler32 checksum = new Adler32();

    public PngEncoder(int width, long height, Shades shades) {
        require(
                width <= MAX_SIDE && height <= MAX_SIDE,
                "most programs read a PNG of up to " + MAX_SIDE + " pixels a side, and this is " + width + "x" + height
                        + "; use r16, raw or npy");
        this.width = width;
        this.height = (int) height;
        this.shades = shades;
    }

    @Override
    public boolean needsRows() {
        return true;
    }

    @Override
    public void begin(Sink sink) throws IOException {
        sink.write(SIGNATURE);
        ByteBuffer header = ByteBuffer.allocate(13) // It ends with zeros: the one compression, filtering, no interlace.
                .putInt(width)
                .putInt(height)
                .put((byte) shades.bits())
                .put(shades.samples() == 1 ? GRAY : shades.samples() == 3 ? RGB : RGBA);
        sink.write(chunk("IHDR", header.clear()));
        sink.write(chunk("IDAT", ByteBuffer.wrap(ZLIB_HEADER)));
    }

    @Override
    public Band encode(float[][] planes) {
        byte[] rows = PngRows.filtered(planes, width, shades);
        ByteBuffer chunk = chunk("IDAT", deflate(rows));
        return sink -> {
            checksum.update(rows);
            sink.write(chunk);
        };
    }

    @Override
    public void end(Sink sink) throws IOException {
        ByteBuffer trailer = ByteBuffer.allocate(EMPTY_LAST_BLOCK.length + Integer.BYTES)
                .put(EMPTY_LAST_BLOCK)
                .putInt((int) checksum.getValue());
        sink.write(chunk("IDAT", trailer.flip()));
        sink.write(chunk("IEND", ByteBuffer.allocate(0)));
    }

    private static ByteBuffer deflate(byte[] rows) {
        // More than zlib's worst case, so that one call takes everything.
        ByteBuffer packed = ByteBuffer.allocate(rows.length + rows.length / 4 + 64);
        try (var deflater = new Deflater(LEVEL, true)) {
            // The search for repeats takes most of zlib's time, and finds few in noise.
            if (!PngRows.isMostlyFlat(rows)) {
                deflater.setStrategy(Deflater.HUFFMAN_ONLY);
                deflater.deflate(packed); // This call does no more than change the strategy.
            }
            deflater.setInput(rows);
            deflater.deflate(packed, Deflater.SYNC_FLUSH);
            if (!deflater.needsInput() || !packed.hasRemaining()) {
                throw new IllegalStateException("zlib did not compress a whole band of the picture");
            }
        }
        return packed.flip();
    }

    private static ByteBuffer chunk(String type, ByteBuffer data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.remaining() + CHUNK_OVERHEAD)
                .putInt(data.remaining())
                .put(type.getBytes(US_ASCII))
                .put(data);
        var crc = new CRC32();
        crc.update(chunk.array(), Integer.BYTES, chunk.position() - Integer.BYTES);
        return chunk.putInt((int) crc.getValue()).flip();
    }
}
