package dev.ransu;

import java.util.Objects;

/**
 * Yann Collet's XXH32 of a 32-bit index, taken as four little-endian bytes.
 *
 * <p>For one seed it is a permutation of the ints, so distinct indices give distinct, well-mixed 32-bit seeds, which
 * seeds drawn at random do not. One index therefore hashes to 0, which {@code xorshift32} refuses. Where 32 bits are
 * not a must, use {@link Seed}.
 */
public final class Xxh32 {
    private static final int PRIME_2 = 0x85ebca77;
    private static final int PRIME_3 = 0xc2b2ae3d;
    private static final int PRIME_4 = 0x27d4eb2f;
    private static final int PRIME_5 = 0x165667b1;

    private Xxh32() {}

    /** Returns the hash of {@code index}. */
    public static int hash(int seed, int index) {
        int h = Integer.rotateLeft(seed + PRIME_5 + Integer.BYTES + index * PRIME_3, 17) * PRIME_4;
        h = (h ^ h >>> 15) * PRIME_2;
        h = (h ^ h >>> 13) * PRIME_3;
        return h ^ h >>> 16;
    }

    /** Sets {@code out[i]} to the hash of {@code firstIndex + i}. Indices wrap round. */
    public static void fill(int seed, int firstIndex, int[] out) {
        fill(seed, firstIndex, out, 0, out.length);
    }

    /**
     * Sets {@code out[offset + i]} to the hash of {@code firstIndex + i}, for {@code length} indices.
     *
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    public static void fill(int seed, int firstIndex, int[] out, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, out.length);
        for (int i = 0; i < length; i++) {
            out[offset + i] = hash(seed, firstIndex + i);
        }
    }
}
