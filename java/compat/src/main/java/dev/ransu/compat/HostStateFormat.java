package dev.ransu.compat;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.zip.CRC32;

/**
 * Writes and reads the saved state of every host's generator.
 *
 * <p>A saved state is a sequence of fields, each either a little-endian 64-bit number or a byte string prefixed by its
 * length. They are, in order: the magic number, the format version, the host's name, the host's own fields, and the
 * CRC-32 of all the preceding bytes. Format 2 differs from format 1 only in allowing {@link V8Formula#SUM_IN_ORDER},
 * and is written only for that formula.
 */
final class HostStateFormat {
    private static final long MAGIC =
            littleEndian("RANSUHST".getBytes(US_ASCII)).getLong();
    private static final long LATEST_VERSION = 2;

    private HostStateFormat() {}

    static Writer write(String host) {
        return write(host, 1);
    }

    static Writer write(String host, long version) {
        return new Writer().number(MAGIC).number(version).bytes(host.getBytes(US_ASCII));
    }

    /** Checks the magic number, checksum, version and host, then calls {@code fields}, which must read all the rest. */
    static <T> T read(byte[] saved, String host, Function<Reader, T> fields) {
        int end = saved.length - Long.BYTES;
        if (end < 2 * Long.BYTES || littleEndian(saved).getLong() != MAGIC) {
            throw new IllegalArgumentException("not a saved state of ransu-compat");
        }
        if (littleEndian(saved).getLong(end) != checksum(saved, end)) {
            throw damaged("its checksum is wrong");
        }
        Reader reader = new Reader(littleEndian(saved).position(Long.BYTES).limit(end));
        try {
            long version = reader.number();
            if (version < 1 || version > LATEST_VERSION) {
                throw new IllegalArgumentException("the saved state has format " + version + ": update Ransu");
            }
            String savedHost = new String(reader.bytes(), US_ASCII);
            if (!savedHost.equals(host)) {
                throw new IllegalArgumentException("the saved state is for " + savedHost + ", not for " + host);
            }
            T generator = fields.apply(reader);
            if (reader.buffer.hasRemaining()) {
                throw damaged("it is too long");
            }
            return generator;
        } catch (BufferUnderflowException e) {
            throw damaged("it is too short");
        }
    }

    private static IllegalArgumentException damaged(String why) {
        return new IllegalArgumentException("the saved state is damaged: " + why);
    }

    private static long checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return crc.getValue();
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static final class Writer {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();

        Writer number(long value) {
            out.writeBytes(littleEndian(new byte[Long.BYTES]).putLong(value).array());
            return this;
        }

        Writer real(double value) {
            return number(Double.doubleToLongBits(value));
        }

        Writer numbers(long[] values) {
            number(values.length);
            Arrays.stream(values).forEach(this::number);
            return this;
        }

        Writer rng(Rng rng) {
            return bytes(rng.save());
        }

        private Writer bytes(byte[] bytes) {
            number(bytes.length);
            out.writeBytes(bytes);
            return this;
        }

        byte[] finish() {
            return number(checksum(out.toByteArray(), out.size())).out.toByteArray();
        }
    }

    static final class Reader {
        private final ByteBuffer buffer;

        private Reader(ByteBuffer buffer) {
            this.buffer = buffer;
        }

        long number() {
            return buffer.getLong();
        }

        long number(long min, long max) {
            long value = number();
            if (value < min || value > max) {
                throw damaged("a field is out of range");
            }
            return value;
        }

        double real() {
            return Double.longBitsToDouble(number());
        }

        long[] numbers(int maxLength) {
            long[] values = new long[(int) number(0, Math.min(maxLength, buffer.remaining() / Long.BYTES))];
            Arrays.setAll(values, i -> number());
            return values;
        }

        Rng rng(Algorithm... expected) {
            Rng rng = Rng.restore(bytes());
            if (!List.of(expected).contains(rng.algorithm())) {
                throw damaged("its engine is " + rng.algorithm().id());
            }
            return rng;
        }

        private byte[] bytes() {
            byte[] bytes = new byte[(int) number(0, buffer.remaining())];
            buffer.get(bytes);
            return bytes;
        }
    }
}
