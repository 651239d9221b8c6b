package dev.ransu.internal.sobol.fill;

import dev.ransu.Backend;
import dev.ransu.internal.Leaf;
import dev.ransu.internal.Operation;
import dev.ransu.internal.WarmUp;
import dev.ransu.internal.sobol.ColumnKernel;
import dev.ransu.internal.sobol.DirectionNumbers;
import dev.ransu.internal.sobol.ScalarColumnKernel;
import dev.ransu.internal.sobol.SobolSequence;
import dev.ransu.internal.sobol.ffm.NativeColumnKernel;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Scrambled Sobol points a coordinate at a time, which is how a Monte Carlo batch takes them. */
public final class SobolColumns {
    /** About what the definition takes. */
    private static final long NANOS_PER_VALUE = 1;

    static final Operation<ColumnKernel> KERNELS = new Kernels();

    private SobolColumns() {}

    /**
     * Writes one coordinate of {@code count} consecutive points to the start of {@code out}. They are the points of
     * {@code Sobol.scrambled(seed)} if the key is {@code seed.rng().nextLong()}.
     *
     * @param dimension counted from 0
     * @param count a power of two that divides {@code firstPoint}
     * @param backend null for the default
     */
    public static void fill(
            long key, int dimension, long firstPoint, double[] out, int count, @Nullable Backend backend) {
        Objects.checkIndex(dimension, DirectionNumbers.MAX_DIMENSIONS);
        Objects.checkFromIndexSize(0, count, out.length);
        Objects.checkFromIndexSize(firstPoint, count, SobolSequence.LENGTH);
        if (Integer.bitCount(count) != 1 || (firstPoint & (count - 1)) != 0) {
            throw new IllegalArgumentException(count + " is not a power of two that divides " + firstPoint);
        }
        int block = Math.min(count, ColumnKernel.MOST_POINTS);
        for (int done = 0; done < count; done += block) {
            KERNELS.kernelFor(backend, NANOS_PER_VALUE * block)
                    .fill(key, dimension, firstPoint + done, out, done, block);
        }
    }

    private static final class Kernels extends Operation<ColumnKernel> {
        Kernels() {
            super(new ScalarColumnKernel(), new WarmUp());
        }

        @Override
        protected Leaf<ColumnKernel> listKernels(Leaf<ColumnKernel> scalar) {
            return scalar.withNative(() -> new NativeColumnKernel());
        }

        @Override
        protected ObjIntConsumer<ColumnKernel> rehearsal(int most) {
            double[] out = new double[most];
            return (kernel, count) -> kernel.fill(0, 0, 0, out, 0, Integer.highestOneBit(count));
        }
    }
}
