package dev.ransu.montecarlo;

import dev.ransu.internal.summary.BinnedLayer;
import dev.ransu.internal.summary.ExactLayer;
import dev.ransu.internal.summary.Layer;
import dev.ransu.internal.summary.Summary;
import dev.ransu.montecarlo.CheckpointFormat.Contents;
import dev.ransu.montecarlo.Witnesses.Extreme;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Reads the statistics in a checkpoint of any version, whose checksum and job have been checked. */
record TallyReader(ByteBuffer in, JobDefinition job, int version) {

    Contents read(long batches) {
        Sampling sampling = job.sampling();
        List<Subtree> subtrees = new ArrayList<>();
        for (long first = 0; first < batches; first = subtrees.getLast().end()) {
            long size = Long.highestOneBit(batches - first);
            long samples = size * job.batchSize();
            subtrees.add(new Subtree(
                    first,
                    size,
                    statistics(samples),
                    sampling.isPaired() ? statistics(samples / 2) : null,
                    sampling.isQuasi() ? replicates() : null));
        }
        Witnesses witnesses = version == 1 ? null : witnesses();
        Summary[] distributions = new Summary[job.keeping().distributions().length];
        Arrays.setAll(distributions, _ -> distribution(batches));
        return new Contents(subtrees, witnesses, distributions);
    }

    double[] doubles(int count) {
        return IntStream.range(0, count).mapToDouble(_ -> in.getDouble()).toArray();
    }

    private Statistics statistics(long samples) {
        Moments moments = moments(samples);
        if (version == 1) {
            return new Statistics(moments, null, null);
        }
        Shape shape = new Shape(doubles(job.outputs()), doubles(job.outputs()));
        OutputPairs pairs = job.keeping().covariances();
        return new Statistics(moments, shape, in.get() == 0 ? null : new Correlations(pairs, doubles(pairs.count())));
    }

    private Moments moments(long samples) {
        Moments moments = new Moments(samples, doubles(job.outputs()), doubles(job.outputs()), new int[job.outputs()]);
        if (version > 1) {
            Arrays.setAll(moments.scales(), _ -> in.getInt());
        }
        return moments;
    }

    private Replicates replicates() {
        long[] batches = new long[job.sampling().replicates()];
        double[][] means = new double[batches.length][];
        for (int i = 0; i < batches.length; i++) {
            batches[i] = in.getLong();
            means[i] = doubles(batches[i] == 0 ? 0 : job.outputs());
        }
        boolean[] hasZero = new boolean[job.outputs()];
        for (int output = 0; output < hasZero.length; output++) {
            hasZero[output] = in.get() != 0;
        }
        return new Replicates(batches, means, new Jumps(hasZero, doubles(job.outputs())));
    }

    private Witnesses witnesses() {
        Moments[] leads = IntStream.range(0, in.getInt())
                .mapToObj(_ -> moments(in.getLong()))
                .toArray(Moments[]::new);
        return new Witnesses(leads, extremes(), extremes());
    }

    private Extreme[] extremes() {
        return IntStream.range(0, job.outputs())
                .mapToObj(_ -> new Extreme(in.getLong(), in.getDouble(), in.getDouble()))
                .toArray(Extreme[]::new);
    }

    private Summary distribution(long batches) {
        Layer[] layers = new Layer[Summary.stageOf(batches - 1, job.batchSize()) + 1];
        Arrays.setAll(layers, stage -> stage == 0 ? exactLayer() : binnedLayer(stage));
        return new Summary(layers);
    }

    private Layer exactLayer() {
        double[][] values = new double[job.sampling().groups()][];
        Arrays.setAll(values, _ -> doubles(in.getInt()));
        return new ExactLayer(values);
    }

    private Layer binnedLayer(int stage) {
        double[] edges = doubles(in.getInt());
        double[] steps = doubles(edges.length);
        double[] ranges = doubles(2 * edges.length);
        long[][] totals = new long[job.sampling().groups()][];
        Arrays.setAll(
                totals,
                _ -> IntStream.range(0, in.getInt())
                        .mapToLong(_ -> in.getLong())
                        .toArray());
        return new BinnedLayer(stage, edges, steps, ranges, totals);
    }
}
