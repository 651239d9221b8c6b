package dev.ransu.internal.stream;

import dev.ransu.Backend;
import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.engine.fill.EngineKernels;
import org.jspecify.annotations.Nullable;

/** The stream of an engine with a state of at most four longs, which each draw steps. */
final class SteppedStream extends BitStream {
    /** Single draws make fewer units than this in less time than a kernel and the call to it. */
    private static final int MIN_KERNEL_UNITS = 40;

    /** The last word whose low half was drawn as an int, and the state before it. */
    private long splitWord;

    private final long[] mark;

    /** Whether the high half of that word is still to be drawn. */
    private boolean halfPending;

    SteppedStream(EngineKernels kernels, long[] state, @Nullable Backend backend) {
        super(kernels, state, backend);
        mark = new long[state.length];
    }

    @Override
    public int nextInt() {
        engine.requireUnits();
        if (halfMask == 0) {
            return (int) engine.nextWord(state);
        }
        if (halfPending) {
            halfPending = false;
            return (int) (splitWord >>> Integer.SIZE);
        }
        copyStateToMark();
        halfPending = true;
        splitWord = engine.nextWord(state);
        return (int) splitWord;
    }

    @Override
    public long nextLong() {
        engine.requireUnits();
        return halfMask == 0 ? engine.nextWord(state) | engine.nextWord(state) << Integer.SIZE : nextWord();
    }

    @Override
    public double nextDouble() {
        return engine.hasFullWords() ? toDouble(nextLong()) : engine.fraction(nextWord());
    }

    @Override
    public long nextWord() {
        halfPending = false;
        return engine.nextWord(state);
    }

    /** These four copies cover a state of one to four longs, in far less time than a loop or {@code arraycopy}. */
    private void copyStateToMark() {
        int last = state.length - 1;
        mark[0] = state[0];
        mark[last >> 1] = state[last >> 1];
        mark[(last + 1) >> 1] = state[(last + 1) >> 1];
        mark[last] = state[last];
    }

    @Override
    int nextPart(long count, int width) {
        halfPending &= width == 1;
        return halfPending ? 1 : wholeWords(count, width);
    }

    @Override
    @Nullable
    EngineKernel kernelFor(int units) {
        return units < MIN_KERNEL_UNITS || !engine.hasFullWords() ? null : kernels.forUnits(backend(), units);
    }

    @Override
    long[] copyOfMark() {
        return (halfPending ? mark : state).clone();
    }

    @Override
    int unitsSinceMark() {
        return halfPending ? 1 : 0;
    }

    @Override
    void restart() {
        halfPending = false;
    }
}
