package dev.ransu.montecarlo;

import dev.ransu.internal.BackendSetting;
import dev.ransu.internal.summary.Summary;
import dev.ransu.internal.summary.fill.Collector;
import java.util.Arrays;
import java.util.List;

/** Computes some batches of one stage on one thread, and keeps what outlives a batch: scratch arrays and distributions. */
final class Worker {
    private static final Summary[] NO_DISTRIBUTIONS = {};

    private final JobDefinition job;
    private final Stage stage;
    private final Scratch scratch = new Scratch();

    /** Empty until there has been a batch. */
    private Collector[] collectors = {};

    Worker(JobDefinition job, Stage stage) {
        this.job = job;
        this.stage = stage;
    }

    /** Returns a batch's tally, whose distributions are left in {@link #distributions}. */
    Tally run(long index) {
        double[][] outputs = new double[job.outputs()][job.sizeOf(index)];
        scratch.reclaim(outputs[0].length);
        Batch batch = new Batch(job, index, outputs, scratch);
        job.kernel().run(batch);
        // Only the first, so that a kernel which seldom needs no coordinate cannot fail late in a long run.
        if (index == 0) {
            batch.checkCoordinatesWereTaken();
        }

        Sampling sampling = job.sampling();
        Keeping keeping = job.keeping();
        Statistics samples = Statistics.of(outputs, index, keeping);
        Statistics pairs = sampling.isPaired() ? Statistics.of(meansOfPairs(outputs), index, keeping) : null;
        Replicates replicates = sampling.isQuasi()
                ? Replicates.ofBatch(
                        sampling.replicates(), sampling.replicateOf(index), samples.moments(), Jumps.of(outputs))
                : null;
        collect(index, outputs);
        return new Tally(
                List.of(new Subtree(index, 1, samples, pairs, replicates)),
                keeping.detail() == Keeping.Detail.WITNESSES ? Witnesses.of(index, samples.moments()) : null,
                NO_DISTRIBUTIONS);
    }

    /** Those of all this worker's batches. Run none afterwards. */
    Summary[] distributions() {
        return Arrays.stream(collectors).map(Collector::summary).toArray(Summary[]::new);
    }

    private void collect(long index, double[][] outputs) {
        Sampling sampling = job.sampling();
        if (collectors.length < stage.bins().length) {
            collectors = new Collector[stage.bins().length];
            Arrays.setAll(collectors, i -> Collector.of(stage.bins()[i], sampling.groups(), BackendSetting.named()));
        }
        for (int i = 0; i < collectors.length; i++) {
            double[] samples = outputs[job.keeping().distributions()[i]];
            if (sampling.isPaired()) {
                collectPairs(collectors[i], samples);
            } else {
                collectors[i].add(sampling.isQuasi() ? sampling.replicateOf(index) : 0, samples);
            }
        }
    }

    private static void collectPairs(Collector collector, double[] samples) {
        double[] lesser = Arrays.copyOf(samples, samples.length / 2);
        double[] greater = Arrays.copyOfRange(samples, samples.length / 2, samples.length);
        for (int i = 0; i < lesser.length; i++) {
            double first = lesser[i];
            lesser[i] = Math.min(first, greater[i]);
            greater[i] = Math.max(first, greater[i]);
        }
        collector.add(0, lesser);
        collector.add(1, greater);
    }

    private static double[][] meansOfPairs(double[][] outputs) {
        double[][] means = new double[outputs.length][];
        for (int output = 0; output < outputs.length; output++) {
            double[] samples = outputs[output];
            double[] mirrored = Arrays.copyOfRange(samples, samples.length / 2, samples.length);
            for (int i = 0; i < mirrored.length; i++) {
                mirrored[i] = samples[i] * 0.5 + mirrored[i] * 0.5;
            }
            means[output] = mirrored;
        }
        return means;
    }
}
