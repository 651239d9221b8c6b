package dev.ransu.cli.generate;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Threads;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;

/** The generator's own ints, longs, floats or doubles. */
record PlainSource(ValueType type) implements Source {
    @Override
    public void skip(Rng rng, BigInteger draws) {
        Algorithm algorithm = rng.algorithm();
        int drawBits = type.bytes() * Byte.SIZE;
        if (!algorithm.hasFullWords()) {
            // A double takes one word. MRG32k3a gives the other types too, and takes two words for each 32 bits.
            rng.skipWords(
                    type == ValueType.F64 ? draws : draws.multiply(BigInteger.valueOf(2L * drawBits / Integer.SIZE)));
        } else if (drawBits < algorithm.wordBits()) {
            rng.skipWords(draws.shiftRight(1));
            if (draws.testBit(0)) {
                rng.nextInt();
            }
        } else if (drawBits == Integer.SIZE) {
            rng.skipWords(draws);
        } else if (draws.signum() > 0) {
            rng.nextLong(); // Drops a pending half word, as a draw does and skipWords does not.
            rng.skipWords(draws.subtract(BigInteger.ONE).multiply(BigInteger.valueOf(drawBits / algorithm.wordBits())));
        }
    }

    @Override
    public void fill(Rng rng, MemorySegment block, Threads threads) {
        rng.fill(block, type.layout(), threads);
    }
}
