package dev.ransu.internal.seed;

import java.security.SecureRandom;

/** Random bytes from the operating system. */
public final class Entropy {
    private Entropy() {}

    /** Returns {@code count} new bytes. */
    public static byte[] bytes(int count) {
        SecureRandom source = new SecureRandom();
        if (source.getAlgorithm().equals("DRBG")) {
            // The default on Windows. Its nextBytes first lists the network adapters, which aborts under Wine 8.
            return source.generateSeed(count);
        }
        byte[] bytes = new byte[count];
        source.nextBytes(bytes); // generateSeed would read /dev/random, which can block
        return bytes;
    }
}
