package dev.ransu.acceptance.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.acceptance.LocalSpark;
import dev.ransu.montecarlo.Kernel;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** What a snippet may use without declaring it. Each snippet becomes the {@link #run} of a subclass. */
public abstract class Given {
    protected final Seed seed = Seed.of(42);
    protected final Rng rng = seed.rng(Algorithm.XOSHIRO256_PLUS_PLUS);

    protected final double[] values = new double[1000];
    protected final double[] doubles = new double[1000];
    protected final double[] source = rng.doubles(1000).toArray();
    protected final double[] target = new double[1000];
    protected final float[] floats = new float[1000];
    protected final int[] cards = IntStream.range(0, 52).toArray();
    protected final MemorySegment segment = Arena.ofAuto().allocate(8000);
    protected final int offset = 3;

    protected final Noise noise = Noise.perlin(seed);
    protected final int width = 30;
    protected final int height = 20;
    protected final int frame = 7;
    protected final double x = 12.5;
    protected final double y = -3;
    protected final Grid points = Grid.of(0, 0, width, height);
    protected final float[] picture = new float[width * height];
    protected final double secondsSinceLastFrame = 1.0 / 60;

    protected final long samples = 100_000;
    protected final Kernel kernel = batch -> batch.rng().fill(batch.output());
    protected final MonteCarlo simulation = MonteCarlo.of(seed, samples, kernel);

    /** For snippets that mention Spark, which takes seconds to start. */
    public abstract static class WithSpark extends Given {
        protected final SparkSession spark = LocalSpark.SPARK;
        protected final Dataset<Row> orders = orders();

        static Dataset<Row> orders() {
            return LocalSpark.SPARK.range(10).toDF("order_id");
        }
    }

    public abstract void run() throws Exception;

    protected static void strikeLightning() {}

    /** In a shown value, "..." stands for any text, and "about" allows an error of one in the last digit. */
    protected static void assertShown(Object actual, String shown) {
        if (shown.startsWith("about ")) {
            BigDecimal estimate = new BigDecimal(shown.substring("about ".length()));
            assertThat(new BigDecimal(actual.toString())).isCloseTo(estimate, within(estimate.ulp()));
        } else {
            String text = Arrays.deepToString(new Object[] {actual}); // Handles arrays of any type.
            assertThat(text).matches(Shell.pattern("[" + shown.replace('{', '[').replace('}', ']') + "]"));
        }
    }
}
