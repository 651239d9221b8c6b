package dev.ransu.compat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.internal.seed.Entropy;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Converts each kind of seed to the integer that CPython seeds with. */
final class PythonSeeds {
    /** A 64-bit build hashes a number to its residue modulo this prime. */
    private static final BigInteger HASH_MODULUS = BigInteger.valueOf((1L << 61) - 1);

    private static final long HASH_OF_INFINITY = 314_159;

    private PythonSeeds() {}

    static BigInteger fromTheSystem() {
        return new BigInteger(1, Entropy.bytes(Integer.BYTES * TwisterArrays.LENGTH));
    }

    static BigInteger of(String seed, int version) {
        if (isOld(version)) {
            return oldHash(seed);
        }
        if (!UTF_8.newEncoder().canEncode(seed)) {
            throw new IllegalArgumentException("the seed has an unpaired surrogate");
        }
        return withDigest(seed.getBytes(UTF_8));
    }

    static BigInteger of(byte[] seed, int version) {
        return isOld(version) ? oldHash(new String(seed, ISO_8859_1)) : withDigest(seed);
    }

    /** A float stands for its hash, read as unsigned. */
    static BigInteger of(double seed) {
        if (Double.isNaN(seed)) {
            throw new IllegalArgumentException("the seed is NaN, which Python hashes by its address in memory");
        }
        long magnitude = Double.isInfinite(seed) ? HASH_OF_INFINITY : residue(Math.abs(seed));
        long hash = seed < 0 ? -magnitude : magnitude;
        return unsigned(hash == -1 ? -2 : hash); // CPython keeps -1 for errors
    }

    private static long residue(double value) {
        int exponent = Math.getExponent(value) - 52;
        return BigInteger.valueOf((long) Math.scalb(value, -exponent))
                .shiftLeft(Math.floorMod(exponent, 61)) // 2^61 is 1
                .mod(HASH_MODULUS)
                .longValue();
    }

    private static boolean isOld(int version) {
        if (version != 1 && version != 2) {
            throw new IllegalArgumentException("the version must be 1 or 2, not " + version);
        }
        return version == 1;
    }

    /** Python 2's hash of a string. */
    private static BigInteger oldHash(String seed) {
        int[] characters = seed.codePoints().toArray();
        long hash = characters.length == 0 ? 0 : (long) characters[0] << 7;
        for (int character : characters) {
            hash = (hash * 1_000_003) ^ character;
        }
        return unsigned(hash ^ characters.length);
    }

    /** The big-endian integer of the bytes and then their SHA-512. */
    private static BigInteger withDigest(byte[] seed) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-512").digest(seed);
            return new BigInteger(
                    1,
                    ByteBuffer.allocate(seed.length + digest.length)
                            .put(seed)
                            .put(digest)
                            .array());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("this JVM has no SHA-512", e);
        }
    }

    private static BigInteger unsigned(long value) {
        return new BigInteger(Long.toUnsignedString(value));
    }
}
