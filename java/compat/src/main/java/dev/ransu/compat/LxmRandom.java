package dev.ransu.compat;

/**
 * How the JDK's LXM generators split. A child's congruential increment comes from a number called its <em>brine</em>. In
 * a stream of splits that is the child's index, under a random <em>salt</em>, so no two of them share an increment.
 *
 * <p>G. L. Steele Jr. and S. Vigna, "LXM: better splittable pseudorandom number generators (and almost as fast)",
 * Proceedings of the ACM on Programming Languages 5 (OOPSLA), 2021.
 */
abstract sealed class LxmRandom extends SplittableJavaRandom permits L64X128MixRandom, L32X64MixRandom {
    private static final int DIGIT_BITS = 4;
    /** The salt's lowest digit, which marks where the index ends. The others are all less. */
    private static final long MARK = (1 << DIGIT_BITS) - 1;

    LxmRandom(JdkGenerator generator) {
        super(generator);
    }

    abstract LxmRandom child(SplittableGenerator source, long brine);

    @Override
    public final SplittableJavaRandom split(SplittableGenerator source) {
        return related(child(source, source.nextLong()));
    }

    @Override
    final Splits.Children children() {
        long salt = saltOf(nextLong());
        return (source, index) -> related(child(source, above(salt, index) | index));
    }

    /** Writes the bits, as a fraction, in base 15 above the mark. */
    private static long saltOf(long bits) {
        long salt = MARK;
        for (int place = DIGIT_BITS; place < Long.SIZE; place += DIGIT_BITS, bits *= MARK) {
            salt |= Math.unsignedMultiplyHigh(bits, MARK) << place;
        }
        return salt;
    }

    /** Shifts the salt up by as many digits as the index has. */
    private static long above(long salt, long index) {
        int shift = DIGIT_BITS * Math.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros(index), DIGIT_BITS);
        return shift < Long.SIZE ? salt << shift : 0;
    }
}
