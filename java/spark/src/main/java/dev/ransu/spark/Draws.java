package dev.ransu.spark;

import dev.ransu.Rng;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Sampler;
import dev.ransu.spark.internal.DrawSource;
import dev.ransu.spark.internal.DrawStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * A sampler's draws as a Dataset, in which row i is draw i of the local stream under any partitioning.
 *
 * {@snippet :
 * Rng rng = Seed.of(42).rng();
 * Dataset<Row> normals = Draws.of(Samplers.normal(0, 1), rng, 1_000_000_000).toDataset(spark);
 * }
 *
 * <p>The column {@code id} numbers the draws from 0. The column {@code value} has the sampler's type, or is an array of
 * that type if the sampler's {@linkplain Sampler#dimension() dimension} is above 1. Instances are immutable.
 */
public final class Draws {
    private final DrawStream stream;

    private Draws(DrawStream stream) {
        this.stream = stream;
    }

    /**
     * {@return a sampler's draws: doubles, ints, longs or booleans, according to its type}
     *
     * @param sampler a {@linkplain Sampler#isFixedWidth() fixed-width} sampler, so that each partition can skip to its
     *     first draw
     * @param rng the generator at the first draw; it is copied, and is not advanced
     * @param count the number of draws, 0 or more
     * @throws IllegalArgumentException if the sampler is not fixed-width, or {@code count} is negative
     * @throws UnsupportedOperationException if the sampler needs
     *     {@linkplain dev.ransu.Algorithm#hasFullWords() full words}, and the engine is a congruential one that lacks them
     */
    public static Draws of(Sampler sampler, Rng rng, long count) {
        return new Draws(DrawStream.of(sampler, false, rng, count));
    }

    /**
     * {@return a sampler's draws of floats} They are a separate stream, not its doubles rounded.
     *
     * @param sampler a sampler whose values fit floats
     * @param rng the generator at the first draw; it is copied, and is not advanced
     * @param count the number of draws, 0 or more
     * @throws IllegalArgumentException if the values do not fit floats, or {@code count} is negative
     * @throws UnsupportedOperationException if the engine is a congruential one that lacks
     *     {@linkplain dev.ransu.Algorithm#hasFullWords() full words}
     */
    public static Draws ofFloats(RealSampler sampler, Rng rng, long count) {
        return new Draws(DrawStream.of(sampler, true, rng, count));
    }

    /**
     * {@return the rows, in as many partitions as Spark's default parallelism}
     *
     * @param spark a classic session, not one of Spark Connect, which has no {@code SparkContext} to ask
     */
    public Dataset<Row> toDataset(SparkSession spark) {
        return toDataset(spark, spark.sparkContext().defaultParallelism());
    }

    /**
     * {@return the rows, in partitions of consecutive draws and nearly equal size}
     *
     * @param spark the session that the Dataset belongs to
     * @param partitions the number of partitions, from 1 to 1,000,000; there are fewer if there are fewer rows
     * @throws IllegalArgumentException if {@code partitions} is out of range
     */
    public Dataset<Row> toDataset(SparkSession spark, int partitions) {
        return DrawSource.load(spark, stream, Partitions.check(partitions));
    }
}
