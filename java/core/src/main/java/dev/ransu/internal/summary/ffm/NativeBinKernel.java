package dev.ransu.internal.summary.ffm;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.summary.BinKernel;
import dev.ransu.internal.summary.Bins;
import dev.ransu.internal.summary.Guide;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Objects;

/** Counts samples in bins, in C. */
public final class NativeBinKernel implements BinKernel {
    /** After the instruction set: the guide's four parts, samples, from, count, table and totals. */
    private static final MethodHandle COUNT = NativeLibrary.downcall(
            "ransu_jar_count_in_bins",
            FunctionDescriptor.ofVoid(
                    JAVA_DOUBLE, JAVA_DOUBLE, JAVA_INT, ADDRESS, ADDRESS, JAVA_LONG, JAVA_LONG, ADDRESS, ADDRESS));

    @Override
    public void add(Bins bins, double[] samples, int from, int count, double[] table, long[] totals) {
        Objects.checkFromIndexSize(from, count, samples.length);
        Guide guide = bins.guide();
        try {
            COUNT.invokeExact(
                    guide.centre(),
                    guide.spread(),
                    guide.shift(),
                    MemorySegment.ofArray(guide.bins()),
                    MemorySegment.ofArray(samples),
                    (long) from,
                    (long) count,
                    MemorySegment.ofArray(table),
                    MemorySegment.ofArray(totals));
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
