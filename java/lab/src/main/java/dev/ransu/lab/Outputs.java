package dev.ransu.lab;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.math.BigInteger;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;

/** Reads a generator's outputs, as the package documentation defines them, and scales them by their range. */
final class Outputs {
    private static final BigInteger INT_RANGE = BigInteger.ONE.shiftLeft(32);
    private static final BigInteger MRG32K3A_RANGE = BigInteger.valueOf(4294967088L);

    private final LongSupplier words;
    private final BigInteger range;
    private final double size;
    private final int bits;
    private final boolean powerOfTwo;

    private Outputs(LongSupplier words, BigInteger range) {
        this.words = words;
        this.range = range;
        this.size = range.doubleValue();
        this.bits = range.subtract(BigInteger.ONE).bitLength();
        this.powerOfTwo = range.bitCount() == 1;
    }

    static Outputs of(RandomGenerator generator) {
        if (generator instanceof Rng rng) {
            return new Outputs(rng::nextWord, rangeOf(rng.algorithm()));
        }
        return new Outputs(() -> Integer.toUnsignedLong(generator.nextInt()), INT_RANGE);
    }

    private static BigInteger rangeOf(Algorithm algorithm) {
        if (algorithm.hasFullWords()) {
            return BigInteger.ONE.shiftLeft(algorithm.wordBits());
        }
        return algorithm.equals(Algorithm.MRG32K3A)
                ? MRG32K3A_RANGE
                : LcgRecurrence.behind(algorithm).orElseThrow().m();
    }

    /** How many values an output can take. */
    BigInteger range() {
        return range;
    }

    /** The number of bits needed to hold an output. */
    int bits() {
        return bits;
    }

    long nextWord() {
        return words.getAsLong();
    }

    /** Which of n equal parts of the range holds the next output, for n up to 2^32. */
    long nextPart(long n) {
        long word = nextWord();
        if (powerOfTwo) {
            return Math.unsignedMultiplyHigh(word << (Long.SIZE - bits), n);
        }
        if (bits <= Integer.SIZE) {
            return Long.divideUnsigned(word * n, range.longValue());
        }
        return LcgRecurrence.unsigned(word)
                .multiply(BigInteger.valueOf(n))
                .divide(range)
                .longValue();
    }

    /** The next output divided by the size of the range, to 53 bits. */
    double nextFraction() {
        long word = nextWord();
        return ((word >>> 1) * 2.0 + (word & 1)) / size;
    }
}
