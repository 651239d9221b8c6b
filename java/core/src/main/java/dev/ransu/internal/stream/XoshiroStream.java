package dev.ransu.internal.stream;

import dev.ransu.Backend;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.engine.Xoshiro256;
import dev.ransu.internal.engine.fill.EngineKernels;
import org.jspecify.annotations.Nullable;

/**
 * The stream of the default engine, xoshiro256++. A draw steps the state in this object's fields, which the JIT can keep
 * in registers through a loop of draws.
 *
 * <p>The fields hold the next value of s1 in place of s2. That saves one of the five XORs in {@link Xoshiro256}'s step.
 */
public final class XoshiroStream extends BitStream {
    /** A loop of draws makes fewer units than this in less time than a kernel and the call to it. */
    private static final int MIN_KERNEL_UNITS = 128;

    private static final long NONE = -1;

    private long s0;
    private long s1;
    private long nextS1;
    private long s3;

    /** If only the low half of a word has been drawn, its high half, unsigned. The state is already past that word. */
    private long pendingHalf;

    XoshiroStream(EngineKernels kernels, long[] state, @Nullable Backend backend) {
        super(kernels, state, backend);
        restart();
    }

    @Override
    public int nextInt() {
        long half = pendingHalf;
        if (half != NONE) {
            pendingHalf = NONE;
            return (int) half;
        }
        long word = step();
        pendingHalf = word >>> Integer.SIZE;
        return (int) word;
    }

    @Override
    public long nextLong() {
        pendingHalf = NONE;
        return step();
    }

    @Override
    public double nextDouble() {
        return Bits.wordToDouble(nextLong());
    }

    /** The commonest short fill skips the planning of parts, which would take as long as four draws. */
    @Override
    public void fill(double[] out, int at, int count) {
        if (count > 0 && count < MIN_KERNEL_UNITS / 2) {
            pendingHalf = NONE;
            draw(out, at, count);
        } else {
            super.fill(out, at, count);
        }
    }

    private long step() {
        long first = s0;
        long second = s1;
        long last = s3;
        long change = last ^ second;
        s0 = first ^ change;
        s1 = nextS1;
        nextS1 = first ^ (last ^ second << 17);
        s3 = Long.rotateLeft(change, 45);
        return Xoshiro256.scramble(false, first, second, last);
    }

    @Override
    int nextPart(long count, int width) {
        if (width == 2) {
            pendingHalf = NONE;
        }
        return pendingHalf != NONE ? 1 : wholeWords(count, width);
    }

    /** A loop of draws also stands in for the scalar kernel, which would convert the words in a second pass. */
    @Override
    @Nullable
    EngineKernel kernelFor(int units) {
        if (units < MIN_KERNEL_UNITS) {
            return null;
        }
        EngineKernel kernel = kernels.forUnits(backend(), units);
        if (kernels.isDefinition(kernel)) {
            return null;
        }
        store(state);
        return kernel;
    }

    @Override
    void afterKernel() {
        restart();
    }

    @Override
    void draw(int[] out, int at, int count) {
        if (count == 1) {
            out[at] = nextInt();
        }
        for (int i = at; i < at + count - 1; i += 2) {
            long word = step();
            out[i] = (int) word;
            out[i + 1] = (int) (word >>> Integer.SIZE);
        }
    }

    @Override
    void draw(long[] out, int at, int count) {
        for (int i = at; i < at + count; i++) {
            out[i] = step();
        }
    }

    @Override
    void draw(float[] out, int at, int count) {
        if (count == 1) {
            out[at] = nextFloat();
        }
        for (int i = at; i < at + count - 1; i += 2) {
            long word = step();
            out[i] = Bits.toFloat((int) word);
            out[i + 1] = Bits.toFloat((int) (word >>> Integer.SIZE));
        }
    }

    @Override
    void draw(double[] out, int at, int count) {
        for (int i = at; i < at + count; i++) {
            out[i] = Bits.wordToDouble(step());
        }
    }

    @Override
    long[] copyOfMark() {
        long[] mark = new long[state.length];
        store(mark);
        if (pendingHalf != NONE) {
            Xoshiro256.stepBack(mark);
        }
        return mark;
    }

    @Override
    int unitsSinceMark() {
        return pendingHalf != NONE ? 1 : 0;
    }

    @Override
    void restart() {
        s0 = state[0];
        s1 = state[1];
        nextS1 = state[2] ^ s0 ^ s1;
        s3 = state[3];
        pendingHalf = NONE;
    }

    private void store(long[] engineState) {
        engineState[0] = s0;
        engineState[1] = s1;
        engineState[2] = nextS1 ^ s0 ^ s1;
        engineState[3] = s3;
    }
}
