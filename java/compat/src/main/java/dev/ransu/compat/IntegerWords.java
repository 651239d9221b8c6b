package dev.ransu.compat;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Converts non-negative integers to and from 32-bit words, least significant first, as Python and NumPy do. */
final class IntegerWords {
    private IntegerWords() {}

    /** Returns the fewest words that hold {@code value}; zero has one. */
    static long[] split(BigInteger value) {
        int count = Math.max(1, Math.ceilDiv(value.bitLength(), Integer.SIZE));
        byte[] bytes = value.toByteArray();
        // The bytes are big-endian. An extra word makes room for BigInteger's sign byte.
        ByteBuffer padded = ByteBuffer.allocate(Integer.BYTES * (count + 1));
        padded.put(padded.capacity() - bytes.length, bytes);
        return IntStream.range(0, count)
                .mapToLong(i -> Integer.toUnsignedLong(padded.getInt(Integer.BYTES * (count - i))))
                .toArray();
    }

    static BigInteger join(int[] words) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * words.length);
        for (int i = words.length - 1; i >= 0; i--) {
            bytes.putInt(words[i]);
        }
        return new BigInteger(1, bytes.array());
    }
}
