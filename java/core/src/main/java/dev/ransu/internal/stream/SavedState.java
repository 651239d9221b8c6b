package dev.ransu.internal.stream;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ransu.internal.engine.Engine;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Function;
import java.util.zip.CRC32;

/**
 * Writes a {@link Position} as bytes, and reads it back. docs/state.md gives the format, every version of which must
 * stay readable.
 */
public final class SavedState {
    private static final byte[] MAGIC = "RansuRng".getBytes(US_ASCII);
    private static final int VERSION = 1;
    /** The magic bytes, the version, the half-word flag, the length of the id and the number of longs in the state. */
    private static final int HEADER_BYTES = MAGIC.length + 2 + 1 + 1 + 2;

    private SavedState() {}

    public static byte[] write(Position position) {
        byte[] id = position.engine().id().getBytes(US_ASCII);
        long[] state = position.state();
        ByteBuffer out = ByteBuffer.allocate(size(id.length, state.length)).order(LITTLE_ENDIAN);
        out.put(MAGIC).putShort((short) VERSION).put((byte) (position.halfUsed() ? 1 : 0));
        out.put((byte) id.length).putShort((short) state.length).put(id);
        for (long word : state) {
            out.putLong(word);
        }
        return out.putInt(checksum(out.array())).array();
    }

    /** Throws {@link IllegalArgumentException}, with the cause, for anything that {@link #write} cannot have made. */
    public static Position read(byte[] saved, Function<String, Engine> engines) {
        int present = Math.min(saved.length, MAGIC.length);
        require(
                Arrays.equals(saved, 0, present, MAGIC, 0, present),
                "is not an Rng's: it does not start with RansuRng");
        require(saved.length >= HEADER_BYTES, "is truncated: it has only " + saved.length + " bytes");
        ByteBuffer in = ByteBuffer.wrap(saved).order(LITTLE_ENDIAN).position(MAGIC.length);
        int version = Short.toUnsignedInt(in.getShort());
        require(version <= VERSION, "has format version " + version + ", and needs a newer release of Ransu");
        int half = in.get();
        byte[] id = new byte[Byte.toUnsignedInt(in.get())];
        long[] state = new long[Short.toUnsignedInt(in.getShort())];
        int size = size(id.length, state.length);
        require(saved.length >= size, "is truncated: it has " + saved.length + " of " + size + " bytes");
        require(saved.length == size, "is damaged: it has " + saved.length + " bytes in place of " + size);
        require(in.getInt(size - Integer.BYTES) == checksum(saved), "is damaged: its checksum does not match");

        in.get(id).asLongBuffer().get(state);
        Engine engine = engines.apply(new String(id, US_ASCII));
        boolean canHalve = engine.wordBits() == 64 && engine.hasFullWords();
        require(
                version > 0 && state.length == engine.stateLongs() && (half == 0 || (half == 1 && canHalve)),
                "does not fit " + engine.id());
        return new Position(engine, engine.checked(state), half == 1);
    }

    private static int size(int idBytes, int words) {
        return HEADER_BYTES + idBytes + words * Long.BYTES + Integer.BYTES;
    }

    private static int checksum(byte[] saved) {
        CRC32 crc = new CRC32();
        crc.update(saved, 0, saved.length - Integer.BYTES);
        return (int) crc.getValue();
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException("the saved state " + problem);
        }
    }
}
