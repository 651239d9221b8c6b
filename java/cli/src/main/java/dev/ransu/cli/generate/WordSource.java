package dev.ransu.cli.generate;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Threads;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;

/** The engine's own words, unsigned. */
record WordSource(Algorithm algorithm) implements Source {
    @Override
    public ValueType type() {
        return algorithm.wordBits() <= Integer.SIZE ? ValueType.U32 : ValueType.U64;
    }

    @Override
    public void skip(Rng rng, BigInteger draws) {
        rng.skipWords(draws);
    }

    @Override
    public void fill(Rng rng, MemorySegment block, Threads threads) {
        ValueType type = type();
        if (algorithm.hasFullWords()) {
            rng.fill(block, type.layout(), threads);
            return;
        }
        for (long at = 0; at < block.byteSize(); at += type.bytes()) {
            if (type == ValueType.U32) {
                block.set(JAVA_INT, at, (int) rng.nextWord());
            } else {
                block.set(JAVA_LONG, at, rng.nextWord());
            }
        }
    }
}
