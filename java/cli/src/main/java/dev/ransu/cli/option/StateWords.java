package dev.ransu.cli.option;

import dev.ransu.Algorithm;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;

/** Turns a key or a state, written as the engine's authors write it, into the longs that the library takes. */
public final class StateWords {
    private StateWords() {}

    /** Returns one long for each word. Each 128-bit word of a PCG64 engine becomes two longs, high half first. */
    public static long[] of(Algorithm algorithm, List<BigInteger> words) {
        if (algorithm.id().startsWith("pcg64") && words.size() == 2) {
            return words.stream().flatMapToLong(StateWords::halves).toArray();
        }
        return words.stream().mapToLong(Numbers::bits).toArray();
    }

    private static LongStream halves(BigInteger word) {
        if (word.signum() < 0 || word.bitLength() > 2 * Long.SIZE) {
            throw new IllegalArgumentException(word + " is not an unsigned 128-bit word");
        }
        return LongStream.of(word.shiftRight(Long.SIZE).longValue(), word.longValue());
    }
}
