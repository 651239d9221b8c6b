package dev.ransu.montecarlo;

import static java.util.Objects.requireNonNull;

import dev.ransu.montecarlo.Witnesses.Extreme;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Recomputes some of a checkpoint's batches, and refuses the checkpoint if the kernel gives different values. */
final class KernelCheck {
    /**
     * Two statistics agree if they differ by at most these fractions of the samples' standard deviation and mean, added
     * together. That is far more than a last-bit difference in {@code Math.exp} causes, and far less than the change in
     * a parameter that a finite difference makes.
     */
    private static final double DEVIATION_TOLERANCE = 1e-10;

    private static final double MEAN_TOLERANCE = 1e-12;

    /** The time limit, after which only the mandatory batches are recomputed. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** Apart from the mandatory batches, each check recomputes at most one in this many of the saved ones. */
    private static final int SAVED_PER_REPLAYED = 8;

    private static final int EXTREMES_ALWAYS_CHECKED = 16;

    private final Checkpoint checkpoint;
    private final JobDefinition job;
    /** The merged statistics of all the saved batches. */
    private final Subtree saved;

    private long startNanos = System.nanoTime();

    KernelCheck(Checkpoint checkpoint, JobDefinition job, Subtree saved) {
        this.checkpoint = checkpoint;
        this.job = job;
        this.saved = saved;
    }

    /**
     * Checks the first batches, then the extreme ones, starting with outputs that varied little in the first batches.
     */
    void check(Witnesses witnesses) {
        Moments seen = checkLeads(witnesses.leads());
        Map<Boolean, List<Integer>> outputs = IntStream.range(0, job.outputs())
                .boxed()
                .collect(Collectors.partitioningBy(output -> seen != null && showsVariation(seen, output)));
        checkExtremes(witnesses, requireNonNull(outputs.get(false)), EXTREMES_ALWAYS_CHECKED);
        checkExtremes(witnesses, requireNonNull(outputs.get(true)), 0);
    }

    private void checkExtremes(Witnesses witnesses, List<Integer> outputs, int leastBatches) {
        Map<Long, List<Integer>> outputsByBatch = new LinkedHashMap<>();
        for (int output : outputs) {
            for (Extreme extreme : extremes(witnesses, output)) {
                outputsByBatch
                        .computeIfAbsent(extreme.batch(), _ -> new ArrayList<>())
                        .add(output);
            }
        }
        int batches = 0;
        for (var entry : outputsByBatch.entrySet()) {
            if (++batches > leastBatches && !isAffordable(batches)) {
                break;
            }
            Subtree again = job.run(entry.getKey()).root();
            for (int output : entry.getValue()) {
                extremes(witnesses, output).stream()
                        .filter(extreme -> extreme.batch() == again.first())
                        .forEach(extreme -> expect(again, output, extreme.mean(), extreme.deviation()));
            }
        }
    }

    private static List<Extreme> extremes(Witnesses witnesses, int output) {
        return List.of(witnesses.highest()[output], witnesses.lowest()[output]);
    }

    /** Returns the longest lead that was checked. */
    private @Nullable Moments checkLeads(Moments[] leads) {
        Moments longest = null;
        Tally again = null;
        for (Moments lead : leads) {
            long batches = lead.samples() / job.batchSize();
            if (batches > 1 && !isAffordable(batches)) {
                break;
            }
            while (again == null || again.end() < batches) {
                again = again == null ? job.run(0) : again.followedBy(job.run(again.end()));
            }
            expect(again.root(), lead);
            longest = lead;
        }
        return longest;
    }

    /** Whether a subset of the samples has at least half the variance of all the saved ones. */
    boolean showsVariation(Moments some, int output) {
        return some.deviation(output) >= saved.moments().deviation(output) * Math.sqrt(0.5);
    }

    void expect(Subtree again, Moments expected) {
        for (int output = 0; output < job.outputs(); output++) {
            expect(again, output, expected.mean(output), expected.deviation(output));
        }
    }

    private void expect(Subtree again, int output, double mean, double deviation) {
        double tolerance = tolerance(output, mean, deviation);
        String where = again.batches() == 1
                ? "batch " + again.first()
                : "batches " + again.first() + " to " + (again.end() - 1);
        expectWithin(tolerance, "mean", output, where, mean, again.moments().mean(output));
        expectWithin(
                tolerance,
                "deviation",
                output,
                where,
                deviation,
                again.moments().deviation(output));
    }

    double tolerance(int output, double mean, double deviation) {
        return DEVIATION_TOLERANCE * Math.max(deviation, saved.moments().deviation(output))
                + MEAN_TOLERANCE * Math.abs(mean);
    }

    void expectWithin(double tolerance, String figure, int output, String where, double was, double is) {
        if (Math.abs(is - was) > tolerance) {
            throw checkpoint.refusal("the kernel has changed: output " + output + " had a " + figure + " of " + was
                    + " and has one of " + is + " in " + where + ". Give each model a file of its own");
        }
    }

    private boolean isAffordable(long batches) {
        return batches <= saved.batches() / SAVED_PER_REPLAYED && !isOverdue();
    }

    boolean isOverdue() {
        return System.nanoTime() - startNanos > PATIENCE.toNanos();
    }

    void restartClock() {
        startNanos = System.nanoTime();
    }
}
