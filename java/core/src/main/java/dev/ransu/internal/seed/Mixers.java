package dev.ransu.internal.seed;

/** The output functions of the JDK's generators, apart from {@link SplitMix#mix}. */
public final class Mixers {
    public static final long LEA_64 = 0xdaba0b6eb09322e3L;
    private static final int LEA_32 = 0xd36d884b;

    private Mixers() {}

    /** Doug Lea's mixing function, as Steele and Vigna's LXM paper gives it. */
    public static long lea64(long z) {
        z = (z ^ z >>> 32) * LEA_64;
        z = (z ^ z >>> 32) * LEA_64;
        return z ^ z >>> 32;
    }

    public static int lea32(int z) {
        z = (z ^ z >>> 16) * LEA_32;
        z = (z ^ z >>> 16) * LEA_32;
        return z ^ z >>> 16;
    }

    /** The finaliser of Austin Appleby's MurmurHash3. */
    public static long murmur64(long z) {
        z = (z ^ z >>> 33) * 0xff51afd7ed558ccdL;
        z = (z ^ z >>> 33) * 0xc4ceb9fe1a85ec53L;
        return z ^ z >>> 33;
    }

    public static int murmur32(int z) {
        z = (z ^ z >>> 16) * 0x85ebca6b;
        z = (z ^ z >>> 13) * 0xc2b2ae35;
        return z ^ z >>> 16;
    }

    /** The high half of David Stafford's variant 4 of MurmurHash3's finaliser. */
    public static int stafford4(long z) {
        z = (z ^ z >>> 33) * 0x62a9d9ed799705f5L;
        return (int) (((z ^ z >>> 28) * 0xcb24d0a5c88c35b3L) >>> 32);
    }
}
