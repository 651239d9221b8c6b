package dev.ransu.montecarlo;

import static java.util.Objects.requireNonNull;

import dev.ransu.Seed;
import dev.ransu.internal.statistics.Student;
import dev.ransu.internal.summary.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Converts a version 1 checkpoint into a tally. That version has neither {@link Witnesses} nor a {@link Shape}, so some
 * batches are recomputed. They are used to check the kernel, as far as the saved sums allow, and to supply the missing
 * witnesses and an estimate of the shape. Its correlations stay unknown.
 */
final class Migration {
    private static final int MAX_EXACT_BATCHES = 4096;

    private static final int SCATTERED_BATCHES = 64;
    /** If batches are small, more of them are picked, until they hold this many samples. */
    private static final int SCATTERED_SAMPLES = 4096;

    /**
     * This many batches are recomputed even past the time limit, provided that they are a small part of the saved ones.
     */
    private static final int SLOW_BATCHES = 16;

    /**
     * The confidence level of the t test. It is very high, as refusing the right kernel is worse than missing a change.
     */
    private static final double CONFIDENCE = 1 - 1e-12;

    private final JobDefinition job;
    private final Subtree saved;
    private final KernelCheck kernelCheck;

    /** The merged statistics of the recomputed batches, in the order computed. */
    private @Nullable Subtree probe;

    private @Nullable Witnesses witnesses;

    private Migration(Checkpoint checkpoint, JobDefinition job, Subtree saved) {
        this.job = job;
        this.saved = saved;
        this.kernelCheck = new KernelCheck(checkpoint, job, saved);
    }

    /** Converts the subtrees before the first whose sums overflowed or underflowed. The run recomputes the rest. */
    static @Nullable Tally ofVersion1(Checkpoint checkpoint, JobDefinition job, List<Subtree> subtrees) {
        List<Subtree> sound = subtrees.stream()
                .takeWhile(subtree -> IntStream.range(0, job.outputs()).allMatch(subtree.moments()::neededNoScale))
                .toList();
        return sound.isEmpty() ? null : new Migration(checkpoint, job, Subtree.rootOf(sound)).migrate(sound);
    }

    private Tally migrate(List<Subtree> subtrees) {
        List<Subtree> shaped = new ArrayList<>(subtrees);
        int unchecked = shaped.size();
        while (unchecked > 0 && !isProbeTypical()) {
            Subtree subtree = shaped.get(unchecked - 1);
            Subtree again = computeIfCheap(subtree);
            if (again == null) {
                compareScatteredBatches();
                break;
            }
            kernelCheck.expect(again, subtree.moments());
            shaped.set(--unchecked, subtree.with(again.samples().keptShape()));
        }
        shaped.subList(0, unchecked).replaceAll(subtree -> subtree.with(estimateShape(subtree.moments())));
        return new Tally(shaped, witnesses, new Summary[0]);
    }

    private boolean isProbeTypical() {
        Subtree seen = probe;
        return seen != null
                && IntStream.range(0, job.outputs())
                        .filter(saved.moments()::hasVaried)
                        .allMatch(output ->
                                kernelCheck.showsVariation(seen.moments(), output) && seen.knowsVariance(output));
    }

    private @Nullable Subtree computeIfCheap(Subtree subtree) {
        if (saved.end() - subtree.first() > MAX_EXACT_BATCHES) {
            return null;
        }
        Tally again = compute(subtree.first());
        while (again.end() < subtree.end()) {
            if (!mayGoOn(saved.end() - subtree.end() + again.end() - again.first())) {
                return null;
            }
            again = again.followedBy(compute(again.end()));
        }
        return again.root();
    }

    /**
     * Runs a t test of the saved means against those of batches picked at random. It takes the larger of two standard
     * errors. The one from the picked batches is too small if they lack a rare event, and the one from the saved
     * variance is too small if they contain one.
     */
    private void compareScatteredBatches() {
        kernelCheck.restartClock();
        long most = Math.min(saved.batches(), Math.max(SCATTERED_BATCHES, SCATTERED_SAMPLES / job.batchSize()));
        var indices = Seed.of(0).rng().longs(0, saved.batches()).distinct().iterator();
        Moments batchMeans = asOneSample(compute(indices.nextLong()));
        while (batchMeans.samples() < most && mayGoOn(batchMeans.samples())) {
            batchMeans = batchMeans.followedBy(asOneSample(compute(indices.nextLong())));
        }
        long count = batchMeans.samples();
        if (count == 1) {
            return;
        }
        double critical = Student.criticalValue(CONFIDENCE, count - 1);
        for (int output = 0; output < job.outputs(); output++) {
            double mean = saved.moments().mean(output);
            double savedError = saved.moments().deviation(output) / Math.sqrt((double) count * job.batchSize());
            double tolerance = critical * Math.max(savedError, batchMeans.standardError(output))
                    + kernelCheck.tolerance(output, mean, 0);
            kernelCheck.expectWithin(
                    tolerance, "mean", output, count + " of the same batches", mean, batchMeans.mean(output));
        }
    }

    private Moments asOneSample(Tally batch) {
        return new Moments(1, batch.root().moments().means(), new double[job.outputs()], new int[job.outputs()]);
    }

    /**
     * Estimates the kurtosis of a saved subtree. The part of its variance that the recomputed batches explain gets
     * their kurtosis. The rest is attributed to a single sample, which is the worst case, so that a run with a target
     * error does not trust the variance too soon.
     */
    private Shape estimateShape(Moments moments) {
        Subtree seen = requireNonNull(probe);
        Shape shape = new Shape(job.outputs());
        for (int output = 0; output < job.outputs(); output++) {
            if (moments.deviation(output) > 0) {
                double ratio = seen.moments().deviation(output) / moments.deviation(output);
                double known = Math.min(1, 2 * ratio * ratio);
                shape.kurtosis()[output] = known
                                * known
                                * seen.samples().keptShape().kurtosis()[output]
                        + (1 - known) * (1 - known) * (double) moments.samples();
            }
        }
        return shape;
    }

    private Tally compute(long index) {
        Tally batch = job.run(index);
        probe = probe == null ? batch.root() : probe.followedBy(batch.root());
        witnesses = witnesses == null ? batch.witnesses() : witnesses.followedBy(batch.witnesses());
        return batch;
    }

    private boolean mayGoOn(long batchesDone) {
        return batchesDone < Math.min(SLOW_BATCHES, saved.batches() / SLOW_BATCHES) || !kernelCheck.isOverdue();
    }
}
