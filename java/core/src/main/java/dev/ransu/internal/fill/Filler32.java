package dev.ransu.internal.fill;

import dev.ransu.Backend;
import dev.ransu.internal.Scratch;

/** A 32-bit engine's Java kernel. It writes ints directly, and other types through a block that stays in cache. */
public record Filler32(Kernel kernel, Conversions conversions) implements Filler {
    private static final Scratch BLOCK = new Scratch(16 * 1024);

    /** Writes the next {@code count} words at {@code out[at]}. */
    @FunctionalInterface
    public interface Kernel {
        void generate(long[] state, int[] out, int at, int count);
    }

    public static Filler scalar(Kernel kernel) {
        return new Filler32(kernel, Conversions.SCALAR);
    }

    public static Filler vector(Kernel kernel) {
        return new Filler32(kernel, Conversions.vector());
    }

    @Override
    public Backend backend() {
        return conversions.backend();
    }

    @Override
    public long next(long[] state) {
        int[] word = new int[1];
        kernel.generate(state, word, 0, 1);
        return Integer.toUnsignedLong(word[0]);
    }

    @Override
    public void fill(long[] state, int[] out, int at, int count) {
        kernel.generate(state, out, at, count);
    }

    @Override
    public void fill(long[] state, long[] out, int at, int count) {
        int[] block = BLOCK.ints();
        for (int done = 0, n; done < count; done += n) {
            n = Math.min(count - done, block.length / 2);
            kernel.generate(state, block, 0, 2 * n);
            conversions.toLongs(block, 0, out, at + done, n);
        }
    }

    @Override
    public void fill(long[] state, float[] out, int at, int count) {
        int[] block = BLOCK.ints();
        for (int done = 0, n; done < count; done += n) {
            n = Math.min(count - done, block.length);
            kernel.generate(state, block, 0, n);
            conversions.toFloats(block, 0, out, at + done, n);
        }
    }

    @Override
    public void fill(long[] state, double[] out, int at, int count) {
        int[] block = BLOCK.ints();
        for (int done = 0, n; done < count; done += n) {
            n = Math.min(count - done, block.length / 2);
            kernel.generate(state, block, 0, 2 * n);
            conversions.toDoubles(block, 0, out, at + done, n);
        }
    }
}
