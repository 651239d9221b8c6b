package dev.ransu.bench;

import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;

/** Draws normals, up to a million at a time, and prints the nanoseconds that took with all the loading that it set off. */
final class FirstJob {
    private FirstJob() {}

    /** The arguments are {@code jdk} or {@code ransu}, and the count. */
    public static void main(String[] arguments) {
        long count = Long.parseLong(arguments[1]);
        long start = System.nanoTime();
        double[] values = new double[(int) Math.min(count, 1_000_000)];
        if (arguments[0].equals("jdk")) {
            RandomGenerator jdk =
                    RandomGeneratorFactory.of("Xoshiro256PlusPlus").create(1);
            for (long done = 0; done < count; done += values.length) {
                for (int i = 0; i < values.length; i++) {
                    values[i] = jdk.nextGaussian();
                }
            }
        } else {
            Rng rng = Seed.of(1).rng();
            RealSampler normal = Samplers.normal(0, 1);
            for (long done = 0; done < count; done += values.length) {
                normal.fill(rng, values);
            }
        }
        long nanos = System.nanoTime() - start;
        Suite.require(values[values.length - 1] != 0, "the values were written");
        System.out.println(nanos);
    }
}
