package dev.ransu;

import java.util.Objects;

/**
 * The XXH32 hash of a 32-bit index, taken as four little-endian bytes.
 *
 * <p>For a fixed seed the hash is a permutation of the ints. Distinct indices therefore give distinct, well-mixed
 * 32-bit seeds, whereas seeds drawn at random can collide. It also follows that one index hashes to 0, which
 * {@code xorshift32} refuses as a seed. Unless you need seeds of 32 bits, use {@link Seed}.
 *
 * <p>The algorithm is defined in Y. Collet, "xxHash fast digest algorithm", {@code doc/xxhash_spec.md} in the xxHash
 * distribution.
 */
public final class Xxh32 {
    private static final int PRIME_2 = 0x85ebca77;
    private static final int PRIME_3 = 0xc2b2ae3d;
    private static final int PRIME_4 = 0x27d4eb2f;
    private static final int PRIME_5 = 0x165667b1;

    private Xxh32() {}

    /**
     * {@return the hash of an index}
     *
     * @param seed XXH32's seed, which selects the permutation
     * @param index the value to hash
     */
    public static int hash(int seed, int index) {
        int h = Integer.rotateLeft(seed + PRIME_5 + Integer.BYTES + index * PRIME_3, 17) * PRIME_4;
        h = (h ^ h >>> 15) * PRIME_2;
        h = (h ^ h >>> 13) * PRIME_3;
        return h ^ h >>> 16;
    }

    /**
     * Sets each {@code out[i]} to the hash of {@code firstIndex + i}.
     *
     * @param seed XXH32's seed, which selects the permutation
     * @param firstIndex the first value to hash; later ones wrap around on overflow
     * @param out the array to fill
     */
    public static void fill(int seed, int firstIndex, int[] out) {
        fill(seed, firstIndex, out, 0, out.length);
    }

    /**
     * Sets {@code out[offset + i]} to the hash of {@code firstIndex + i}, for each i below {@code length}.
     *
     * @param seed XXH32's seed, which selects the permutation
     * @param firstIndex the first value to hash; later ones wrap around on overflow
     * @param out the array to write to
     * @param offset the index of the first element to write
     * @param length the number of elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    public static void fill(int seed, int firstIndex, int[] out, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, out.length);
        for (int i = 0; i < length; i++) {
            out[offset + i] = hash(seed, firstIndex + i);
        }
    }
}
