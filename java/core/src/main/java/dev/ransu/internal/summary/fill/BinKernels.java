package dev.ransu.internal.summary.fill;

import dev.ransu.internal.Leaf;
import dev.ransu.internal.Operation;
import dev.ransu.internal.WarmUp;
import dev.ransu.internal.summary.BinKernel;
import dev.ransu.internal.summary.Bins;
import dev.ransu.internal.summary.ExactLayer;
import dev.ransu.internal.summary.ScalarBinKernel;
import dev.ransu.internal.summary.Summary;
import dev.ransu.internal.summary.ffm.NativeBinKernel;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** The kernels that count samples in bins. */
final class BinKernels extends Operation<BinKernel> {
    static final BinKernels INSTANCE = new BinKernels();

    private BinKernels() {
        super(new ScalarBinKernel(), new WarmUp());
    }

    @Override
    protected Leaf<BinKernel> listKernels(Leaf<BinKernel> scalar) {
        return scalar.withNative(() -> new NativeBinKernel());
    }

    @Override
    protected ObjIntConsumer<BinKernel> rehearsal(int most) {
        double[] samples = new double[most];
        Arrays.setAll(samples, i -> i);
        Bins bins = Summary.of(ExactLayer.of(new double[][] {samples})).binsOf(1);
        double[] table = bins.newTable();
        long[] totals = new long[2 * bins.count()];
        return (kernel, count) -> kernel.add(bins, samples, 0, count, table, totals);
    }
}
