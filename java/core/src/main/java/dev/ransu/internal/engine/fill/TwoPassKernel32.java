package dev.ransu.internal.engine.fill;

import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.engine.FormatConverter;
import dev.ransu.internal.engine.Generator32;
import dev.ransu.internal.memory.WorkArea;

/**
 * Fills arrays from a Java generator of 32-bit words. It writes ints directly. For the other types it generates a block
 * of words, and converts them while they are still in cache.
 */
public record TwoPassKernel32(Generator32 generator, FormatConverter converter) implements EngineKernel {
    /** 16 KiB, which stays in the L1 cache between the two passes. */
    private static final int BLOCK_WORDS = 4096;

    @Override
    public void fill(long[] state, int[] out, int at, int count) {
        generator.generate(state, out, at, count);
    }

    @Override
    public void fill(long[] state, long[] out, int at, int count) {
        try (WorkArea work = WorkArea.open()) {
            int[] block = work.ints(2 * Math.min(count, BLOCK_WORDS / 2));
            for (int done = 0, n; done < count; done += n) {
                n = Math.min(count - done, BLOCK_WORDS / 2);
                generator.generate(state, block, 0, 2 * n);
                converter.toLongs(block, 0, out, at + done, n);
            }
        }
    }

    @Override
    public void fill(long[] state, float[] out, int at, int count) {
        try (WorkArea work = WorkArea.open()) {
            int[] block = work.ints(Math.min(count, BLOCK_WORDS));
            for (int done = 0, n; done < count; done += n) {
                n = Math.min(count - done, BLOCK_WORDS);
                generator.generate(state, block, 0, n);
                converter.toFloats(block, 0, out, at + done, n);
            }
        }
    }

    @Override
    public void fill(long[] state, double[] out, int at, int count) {
        try (WorkArea work = WorkArea.open()) {
            int[] block = work.ints(2 * Math.min(count, BLOCK_WORDS / 2));
            for (int done = 0, n; done < count; done += n) {
                n = Math.min(count - done, BLOCK_WORDS / 2);
                generator.generate(state, block, 0, 2 * n);
                converter.toDoubles(block, 0, out, at + done, n);
            }
        }
    }
}
