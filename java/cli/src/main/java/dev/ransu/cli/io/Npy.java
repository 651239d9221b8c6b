package dev.ransu.cli.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The header of NumPy's {@code .npy} format, version 1.0. Raw values in row-major order follow it. */
public final class Npy {
    private static final byte[] MAGIC_AND_VERSION = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0};
    private static final int PREFIX_BYTES = MAGIC_AND_VERSION.length + Short.BYTES;
    private static final int ALIGNMENT = 64;

    private Npy() {}

    /** The header for an array of the given shape, whose type is named as NumPy does, such as {@code <f8}. */
    public static ByteBuffer header(String type, long... shape) {
        String tuple = Arrays.stream(shape).mapToObj(Long::toString).collect(joining(", "));
        String fields = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + tuple
                + (shape.length == 1 ? ",), }" : "), }");
        String text = fields + " ".repeat(Math.floorMod(-(PREFIX_BYTES + fields.length() + 1), ALIGNMENT)) + "\n";
        return ByteBuffer.allocate(PREFIX_BYTES + text.length())
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(MAGIC_AND_VERSION)
                .putShort((short) text.length())
                .put(text.getBytes(US_ASCII))
                .flip();
    }
}
