package dev.ransu.internal.sobol.fill;

import dev.ransu.internal.Leaf;
import dev.ransu.internal.Operation;
import dev.ransu.internal.WarmUp;
import dev.ransu.internal.sobol.PointKernel;
import dev.ransu.internal.sobol.SobolSequence;
import dev.ransu.internal.sobol.ffm.NativePointKernel;
import java.util.function.ObjIntConsumer;

/** The kernels that write the points of one sequence. */
public final class SobolKernels extends Operation<PointKernel> {
    private static final WarmUp WARM_UP = new WarmUp();

    private final SobolSequence sequence;

    public SobolKernels(SobolSequence sequence) {
        super(sequence, WARM_UP);
        this.sequence = sequence;
    }

    public int dimensions() {
        return sequence.dimensions();
    }

    @Override
    protected Leaf<PointKernel> listKernels(Leaf<PointKernel> scalar) {
        return scalar.withNative(() -> new NativePointKernel(sequence));
    }

    @Override
    protected ObjIntConsumer<PointKernel> rehearsal(int most) {
        double[] out = new double[most + dimensions()];
        return (kernel, count) -> kernel.fill(0, out, 0, Math.ceilDiv(count, dimensions()));
    }
}
