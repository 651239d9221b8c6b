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

/** Computes some saved batches again, and refuses the checkpoint if today's kernel gives other values. */
final class KernelCheck {
    /**
     * Two figures agree within these shares of the samples' deviation and mean. That is far above what the last bits of
     * {@code Math.exp} can do, and far below the bump for a finite difference.
     */
    private static final double DEVIATION_TOLERANCE = 1e-10;

    private static final double MEAN_TOLERANCE = 1e-12;

    /** Past this, only the batches that a check cannot do without are computed. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** Beyond those, each check computes at most one in this many of the saved batches. */
    private static final int SAVED_PER_REPLAYED = 8;

    private static final int EXTREMES_ALWAYS_CHECKED = 16;

    private final Checkpoint checkpoint;
    private final JobDefinition job;
    /** All that the checkpoint holds. */
    private final Subtree saved;

    private long startNanos = System.nanoTime();

    KernelCheck(Checkpoint checkpoint, JobDefinition job, Subtree saved) {
        this.checkpoint = checkpoint;
        this.job = job;
        this.saved = saved;
    }

    /** Checks the first batches and the extreme ones. Those matter most where the first showed little variation. */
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

    /** Whether some of the samples have at least half the variance of all the saved ones. */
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
