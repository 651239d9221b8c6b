package dev.ransu.internal.summary.fill;

import dev.ransu.Backend;
import dev.ransu.internal.summary.Bins;
import dev.ransu.internal.summary.ExactLayer;
import dev.ransu.internal.summary.Summary;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Gathers the samples that one thread computes within one stage. */
public sealed interface Collector {
    /**
     * Makes the collector for a stage.
     *
     * @param bins null in the first stage
     * @param backend null for the default
     */
    static Collector of(@Nullable Bins bins, int groups, @Nullable Backend backend) {
        return bins == null ? new Keeping(groups) : new Counting(bins, groups, backend);
    }

    /** Takes finite samples. */
    void add(int group, double[] samples);

    /** Add nothing afterwards. */
    Summary summary();

    /** Keeps the samples themselves. */
    final class Keeping implements Collector {
        private final DoubleStream.Builder[] groups;

        private Keeping(int count) {
            groups = new DoubleStream.Builder[count];
            Arrays.setAll(groups, _ -> DoubleStream.builder());
        }

        @Override
        public void add(int group, double[] samples) {
            Arrays.stream(samples).forEach(groups[group]);
        }

        @Override
        public Summary summary() {
            return Summary.of(ExactLayer.of(
                    Arrays.stream(groups).map(group -> group.build().toArray()).toArray(double[][]::new)));
        }
    }

    /** Counts the samples in bins. */
    final class Counting implements Collector {
        /** About what the definition takes. */
        private static final long NANOS_PER_SAMPLE = 8;

        /** Keeps a downcall, which holds up garbage collection, to tens of microseconds. */
        private static final int MOST_FOR_KERNEL = 1 << 13;

        private final Bins bins;
        private final @Nullable Backend backend;
        private final double[] ranges;
        private final long[][] totals;

        private Counting(Bins bins, int groups, @Nullable Backend backend) {
            this.bins = bins;
            this.backend = backend;
            ranges = bins.newRanges();
            totals = new long[groups][0];
        }

        @Override
        public void add(int group, double[] samples) {
            if (totals[group].length == 0) {
                totals[group] = new long[2 * bins.count()];
            }
            for (int from = 0; from < samples.length; from += MOST_FOR_KERNEL) {
                int count = Math.min(MOST_FOR_KERNEL, samples.length - from);
                BinKernels.INSTANCE
                        .kernelFor(backend, NANOS_PER_SAMPLE * count)
                        .add(bins, samples, from, count, ranges, totals[group]);
            }
        }

        @Override
        public Summary summary() {
            return Summary.of(bins.layer(ranges, totals));
        }
    }
}
