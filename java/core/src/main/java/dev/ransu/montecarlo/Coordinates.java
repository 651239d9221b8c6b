package dev.ransu.montecarlo;

import dev.ransu.BulkFunction;
import dev.ransu.Rng;
import dev.ransu.internal.BackendSetting;
import dev.ransu.internal.sobol.fill.SobolColumns;
import dev.ransu.sample.Ends;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;

/** The points of one batch, a coordinate at a time. Each call writes the first {@code count} elements of an array. */
sealed interface Coordinates {
    static Coordinates of(JobDefinition job, long batch, Rng rng) {
        return job.sampling().isQuasi() ? new Quasi(job, batch) : new PseudoRandom(rng);
    }

    void uniforms(double[] out, int count);

    void normals(double[] out, int count);

    /** Refuses to go on unless there are so many more coordinates. */
    default void require(int dimensions) {}

    /** Draws from the batch's generator. */
    record PseudoRandom(Rng rng) implements Coordinates {
        private static final RealSampler UNIFORM = Samplers.uniform(0, 1, Ends.OPEN);
        private static final RealSampler NORMAL = Samplers.normal(0, 1);

        @Override
        public void uniforms(double[] out, int count) {
            UNIFORM.fill(rng, out, 0, count);
        }

        @Override
        public void normals(double[] out, int count) {
            NORMAL.fill(rng, out, 0, count);
        }
    }

    /** Consecutive points of one replicate's scrambled Sobol sequence. */
    final class Quasi implements Coordinates {
        private final int declared;
        private final long scramble;
        private final long firstPoint;
        private int used;

        private Quasi(JobDefinition job, long batch) {
            Sampling sampling = job.sampling();
            declared = sampling.dimensions();
            scramble = job.seed()
                    .child("replicate")
                    .child(sampling.replicateOf(batch))
                    .rng()
                    .nextLong();
            firstPoint = batch / sampling.replicates() * (job.batchSize() / sampling.samplesPerPoint());
        }

        @Override
        public void uniforms(double[] out, int count) {
            require(1);
            SobolColumns.fill(scramble, used++, firstPoint, out, count, BackendSetting.named());
        }

        @Override
        public void normals(double[] out, int count) {
            uniforms(out, count);
            BulkFunction.INVERSE_NORMAL_CDF.apply(out, 0, out, 0, count);
        }

        @Override
        public void require(int dimensions) {
            if (dimensions > declared - used) {
                throw new IllegalArgumentException("the kernel asks for at least " + ((long) used + dimensions)
                        + " dimensions, but quasi(" + declared + ") declared " + declared);
            }
        }
    }
}
