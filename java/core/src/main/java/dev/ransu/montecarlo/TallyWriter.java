package dev.ransu.montecarlo;

import static java.util.Objects.requireNonNull;

import dev.ransu.internal.summary.BinnedLayer;
import dev.ransu.internal.summary.ExactLayer;
import dev.ransu.internal.summary.Layer;
import dev.ransu.internal.summary.Summary;
import dev.ransu.montecarlo.Witnesses.Extreme;
import java.io.DataOutputStream;
import java.io.IOException;

/** Writes the statistics in a checkpoint. {@link TallyReader} reads them. */
record TallyWriter(DataOutputStream out) {

    void write(Tally tally) throws IOException {
        for (Subtree subtree : tally.subtrees()) {
            write(subtree.samples());
            if (subtree.pairs() != null) {
                write(requireNonNull(subtree.pairs()));
            }
            if (subtree.replicates() != null) {
                write(requireNonNull(subtree.replicates()));
            }
        }
        write(tally.witnesses());
        for (Summary distribution : tally.distributions()) {
            for (Layer layer : distribution.layers()) {
                switch (layer) {
                    case ExactLayer exact -> write(exact);
                    case BinnedLayer binned -> write(binned);
                }
            }
        }
    }

    private void write(Statistics statistics) throws IOException {
        write(statistics.moments());
        write(statistics.keptShape().skewness());
        write(statistics.keptShape().kurtosis());
        Correlations correlations = statistics.correlations();
        out.writeBoolean(correlations != null);
        if (correlations != null) {
            write(correlations.values());
        }
    }

    private void write(Moments moments) throws IOException {
        write(moments.means());
        write(moments.squaredDeviations());
        for (int scale : moments.scales()) {
            out.writeInt(scale);
        }
    }

    private void write(Replicates replicates) throws IOException {
        for (int i = 0; i < replicates.batches().length; i++) {
            out.writeLong(replicates.batches()[i]);
            write(replicates.means()[i]);
        }
        for (boolean hasZero : replicates.jumps().hasZero()) {
            out.writeBoolean(hasZero);
        }
        write(replicates.jumps().least());
    }

    private void write(Witnesses witnesses) throws IOException {
        out.writeInt(witnesses.leads().length);
        for (Moments lead : witnesses.leads()) {
            out.writeLong(lead.samples());
            write(lead);
        }
        write(witnesses.lowest());
        write(witnesses.highest());
    }

    private void write(Extreme[] extremes) throws IOException {
        for (Extreme extreme : extremes) {
            out.writeLong(extreme.batch());
            out.writeDouble(extreme.mean());
            out.writeDouble(extreme.deviation());
        }
    }

    private void write(ExactLayer layer) throws IOException {
        for (double[] group : layer.values()) {
            out.writeInt(group.length);
            write(group);
        }
    }

    private void write(BinnedLayer layer) throws IOException {
        out.writeInt(layer.edges().length);
        write(layer.edges());
        write(layer.steps());
        write(layer.ranges());
        for (long[] group : layer.totals()) {
            out.writeInt(group.length);
            for (long total : group) {
                out.writeLong(total);
            }
        }
    }

    private void write(double[] values) throws IOException {
        for (double value : values) {
            out.writeDouble(value);
        }
    }
}
