package dev.ransu.internal.engine.fill;

import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.engine.FormatConverter;
import dev.ransu.internal.engine.Generator64;
import dev.ransu.internal.memory.WorkArea;

/**
 * Fills arrays from a Java generator of 64-bit words. It writes longs directly. For the other types it generates a
 * block of words, and converts them while they are still in cache.
 */
public record TwoPassKernel64(Generator64 generator, FormatConverter converter) implements EngineKernel {
    /** The lane method pays its set-up once for each block, so this is longer than the L1 cache alone would suggest. */
    private static final int BLOCK_WORDS = 8192;

    @Override
    public void fill(long[] state, long[] out, int at, int count) {
        generator.generate(state, out, at, count);
    }

    @Override
    public void fill(long[] state, int[] out, int at, int count) {
        try (WorkArea work = WorkArea.open()) {
            long[] block = work.longs(Math.min(count / 2, BLOCK_WORDS));
            for (int done = 0, n; done < count; done += n) {
                n = Math.min(count - done, 2 * BLOCK_WORDS);
                generator.generate(state, block, 0, n / 2);
                converter.toInts(block, 0, out, at + done, n);
            }
        }
    }

    @Override
    public void fill(long[] state, float[] out, int at, int count) {
        try (WorkArea work = WorkArea.open()) {
            long[] block = work.longs(Math.min(count / 2, BLOCK_WORDS));
            for (int done = 0, n; done < count; done += n) {
                n = Math.min(count - done, 2 * BLOCK_WORDS);
                generator.generate(state, block, 0, n / 2);
                converter.toFloats(block, 0, out, at + done, n);
            }
        }
    }

    @Override
    public void fill(long[] state, double[] out, int at, int count) {
        try (WorkArea work = WorkArea.open()) {
            long[] block = work.longs(Math.min(count, BLOCK_WORDS));
            for (int done = 0, n; done < count; done += n) {
                n = Math.min(count - done, BLOCK_WORDS);
                generator.generate(state, block, 0, n);
                converter.toDoubles(block, 0, out, at + done, n);
            }
        }
    }
}
