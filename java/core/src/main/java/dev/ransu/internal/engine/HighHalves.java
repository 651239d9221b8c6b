package dev.ransu.internal.engine;

import dev.ransu.internal.memory.WorkArea;
import java.math.BigInteger;

/** The high half of each word of a 64-bit engine, which is how the JDK makes its ints. */
public final class HighHalves extends DerivedEngine implements Generator32 {
    /** The lane method pays its set-up once for each block, so this is longer than the L1 cache alone would suggest. */
    private static final int BLOCK_WORDS = 8192;

    private final Generator32 definition;

    public <E extends Engine & Generator64> HighHalves(E source) {
        super("high halves", source, 32);
        definition = from(source);
    }

    /** This engine, on a kernel for the source's words. */
    public Generator32 from(Generator64 words) {
        return (state, out, at, count) -> {
            try (WorkArea work = WorkArea.open()) {
                long[] block = work.longs(Math.min(count, BLOCK_WORDS));
                for (int done = 0, n; done < count; done += n) {
                    n = Math.min(count - done, BLOCK_WORDS);
                    words.generate(state, block, 0, n);
                    narrow(block, out, at + done, n);
                }
            }
        };
    }

    private static void narrow(long[] words, int[] out, int at, int count) {
        for (int i = 0; i < count; i++) {
            out[at + i] = (int) (words[i] >>> 32);
        }
    }

    @Override
    public long nextWord(long[] state) {
        return source.nextWord(state) >>> 32;
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        definition.generate(state, out, at, count);
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        source.jump(state, words);
    }
}
