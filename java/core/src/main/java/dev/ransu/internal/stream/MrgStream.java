package dev.ransu.internal.stream;

import dev.ransu.Backend;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.engine.Mrg32k3a;
import dev.ransu.internal.engine.fill.EngineKernels;
import org.jspecify.annotations.Nullable;

/** The stream of MRG32k3a, where a double takes one word and a unit two. */
final class MrgStream extends BitStream {
    /** The C kernel starts with about a hundred scalar steps, which a shorter fill would not repay. */
    private static final int MIN_KERNEL_UNITS = 128;

    private final Mrg32k3a mrg;

    MrgStream(EngineKernels kernels, long[] state, @Nullable Backend backend) {
        super(kernels, state, backend);
        mrg = (Mrg32k3a) engine;
    }

    @Override
    public long nextWord() {
        return mrg.nextWord(state);
    }

    @Override
    public int nextInt() {
        return mrg.nextUnit(state);
    }

    @Override
    public long nextLong() {
        return Bits.join(nextInt(), nextInt());
    }

    @Override
    public double nextDouble() {
        return mrg.fraction(nextWord());
    }

    @Override
    int nextPart(long count, int width) {
        return wholeWords(count, width);
    }

    /** A loop of draws stands in for the scalar kernel, which would make its doubles from units. */
    @Override
    @Nullable
    EngineKernel kernelFor(int units) {
        if (units < MIN_KERNEL_UNITS) {
            return null;
        }
        EngineKernel kernel = kernels.forUnits(backend(), units);
        return kernels.isDefinition(kernel) ? null : kernel;
    }

    @Override
    long[] copyOfMark() {
        return state.clone();
    }

    @Override
    int unitsSinceMark() {
        return 0;
    }

    @Override
    void restart() {}
}
