package dev.ransu.internal.sample;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.stream.BitStream;
import java.lang.foreign.MemorySegment;

/** Trials, as bytes of 0 or 1: the top 62 bits of a word against a threshold. */
public final class Bernoulli extends KernelDraws<long[], byte[]> {
    private static final NativeKernel KERNEL = new NativeKernel("ransu_bernoulli");

    private final double probability;
    private final long threshold;

    /** Takes a probability that the caller has checked. */
    public Bernoulli(double probability) {
        super(Raw.WORDS, Element.BYTE, 1);
        this.probability = probability;
        threshold = (long) (probability * 0x1p62);
    }

    public double probability() {
        return probability;
    }

    @Override
    public long nextInteger(BitStream stream) {
        return draw(stream.nextLong());
    }

    @Override
    int scalar(long[] words, int from, int to, byte[] out, int at) {
        for (int i = from; i < to; i++) {
            out[at + i - from] = draw(words[i]);
        }
        return to - from;
    }

    @Override
    int vector(long[] words, int count, byte[] out, int at) {
        VectorRanges.trials(words, count, out, at, threshold);
        return count;
    }

    @Override
    int callNative(MemorySegment in, MemorySegment out, int count) {
        try {
            NativeKernel.OneDouble.CALL.invokeExact(
                    KERNEL.address(NativeKernel.OneDouble.SHAPE), in, out, (long) count, probability);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
        return count;
    }

    private byte draw(long word) {
        return (byte) (((word >>> 2) - threshold) >>> 63);
    }
}
