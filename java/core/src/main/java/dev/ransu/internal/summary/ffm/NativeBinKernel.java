package dev.ransu.internal.summary.ffm;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.summary.BinKernel;
import dev.ransu.internal.summary.Bins;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Objects;

/** Counts samples in bins, in C. */
public final class NativeBinKernel implements BinKernel {
    /** After the instruction set: the six parts of the bins, samples, from, count, ranges and totals. */
    private static final MethodHandle COUNT = NativeLibrary.downcall(
            "ransu_jar_count_in_bins",
            FunctionDescriptor.ofVoid(
                    JAVA_DOUBLE,
                    JAVA_DOUBLE,
                    JAVA_LONG,
                    ADDRESS,
                    ADDRESS,
                    ADDRESS,
                    ADDRESS,
                    JAVA_LONG,
                    JAVA_LONG,
                    ADDRESS,
                    ADDRESS));

    @Override
    public void add(Bins bins, double[] samples, int from, int count, double[] ranges, long[] totals) {
        Objects.checkFromIndexSize(from, count, samples.length);
        Objects.checkFromIndexSize(0, 2 * bins.count(), Math.min(ranges.length, totals.length));
        try {
            COUNT.invokeExact(
                    bins.slots().centre(),
                    bins.slots().spread(),
                    (long) bins.slots().shift(),
                    MemorySegment.ofArray(bins.firstBins()),
                    MemorySegment.ofArray(bins.edges()),
                    MemorySegment.ofArray(bins.scales()),
                    MemorySegment.ofArray(samples),
                    (long) from,
                    (long) count,
                    MemorySegment.ofArray(ranges),
                    MemorySegment.ofArray(totals));
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
