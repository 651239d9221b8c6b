package dev.ransu.internal.seed;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * SipHash-1-3 with a 128-bit result. One instance hashes one message.
 *
 * <p>See J.-P. Aumasson and D. J. Bernstein, "SipHash: A Fast Short-Input PRF", INDOCRYPT 2012. The 128-bit variant is
 * that of the authors' reference implementation.
 */
public final class SipHash {
    private long v0;
    private long v1;
    private long v2;
    private long v3;

    /** Starts a hash. The arguments are the key's first eight bytes and its last eight, each little-endian. */
    public SipHash(long key0, long key1) {
        v0 = key0 ^ 0x736f6d6570736575L;
        v1 = key1 ^ 0x646f72616e646f6dL ^ 0xee;
        v2 = key0 ^ 0x6c7967656e657261L;
        v3 = key1 ^ 0x7465646279746573L;
    }

    /** Takes a message of nine bytes: {@code value}, little-endian, then {@code tag}. */
    public void absorb(long value, byte tag) {
        compress(value);
        compress(9L << 56 | Byte.toUnsignedLong(tag));
    }

    /** Takes a message of {@code bytes}, then {@code tag}. */
    public void absorb(byte[] bytes, byte tag) {
        int length = bytes.length + 1;
        byte[] padded = Arrays.copyOf(bytes, (length & -8) + 8);
        padded[bytes.length] = tag;
        padded[padded.length - 1] = (byte) length;
        ByteBuffer blocks = ByteBuffer.wrap(padded).order(ByteOrder.LITTLE_ENDIAN);
        while (blocks.hasRemaining()) {
            compress(blocks.getLong());
        }
    }

    /** Returns the first eight bytes of the result. Call it once, before {@link #secondHalf()}. */
    public long firstHalf() {
        v2 ^= 0xee;
        return squeeze();
    }

    /** Returns the last eight bytes of the result. Call it once, after {@link #firstHalf()}. */
    public long secondHalf() {
        v1 ^= 0xdd;
        return squeeze();
    }

    private void compress(long block) {
        v3 ^= block;
        round();
        v0 ^= block;
    }

    private long squeeze() {
        round();
        round();
        round();
        return v0 ^ v1 ^ v2 ^ v3;
    }

    private void round() {
        v0 += v1;
        v2 += v3;
        v1 = Long.rotateLeft(v1, 13) ^ v0;
        v3 = Long.rotateLeft(v3, 16) ^ v2;
        v0 = Long.rotateLeft(v0, 32) + v3;
        v2 += v1;
        v1 = Long.rotateLeft(v1, 17) ^ v2;
        v3 = Long.rotateLeft(v3, 21) ^ v0;
        v2 = Long.rotateLeft(v2, 32);
    }
}
