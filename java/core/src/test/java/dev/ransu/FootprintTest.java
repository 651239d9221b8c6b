package dev.ransu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import dev.ransu.sample.Samplers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

/** Measures what stays on the heap of a new JVM after a full collection. */
class FootprintTest {
    private static final String[] FLAGS = {
        "-Xmx512m", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB", "--enable-native-access=ALL-UNNAMED"
    };

    @Test
    void aMuchUsedGeneratorTakesAtMost256BytesUnlessItIsATwister() throws Exception {
        assertThat(ChildJvm.run(Generators.class, FLAGS).lines())
                .hasSize(Algorithm.all().size() - 3)
                .allSatisfy(line -> assertThat(Integer.parseInt(line.split(" ", -1)[1]))
                        .as(line)
                        .isBetween(64, 256));
    }

    /** A thread's own scratch for this fill would take 48 KB. */
    @Test
    void virtualThreadsShareTheirScratchMemory() throws Exception {
        assertThat(Integer.parseInt(ChildJvm.run(VirtualThreads.class, FLAGS).strip()))
                .isLessThan(4000);
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static final class Generators {
        private static final int COUNT = 500;

        private static final Rng[] RNGS = new Rng[COUNT];

        private Generators() {}

        static void main() {
            for (Algorithm algorithm : Algorithm.all()) {
                if (algorithm.stateBits() < 19937) {
                    for (int i = 0; i < COUNT; i++) {
                        RNGS[i] = use(Seed.of(i).rng(algorithm).copy(Backend.SCALAR));
                    }
                    long with = usedHeap();
                    Arrays.fill(RNGS, null);
                    long without = usedHeap();
                    IO.println(algorithm + " " + Math.round((double) (with - without) / COUNT));
                }
            }
        }

        private static Rng use(Rng rng) {
            for (int i = 0; i < 3000; i++) {
                rng.nextDouble();
                if (rng.algorithm().hasFullWords()) {
                    rng.nextInt();
                }
            }
            for (int count : new int[] {3, 300, 3}) {
                rng.fill(new double[count]);
                if (rng.algorithm().hasFullWords()) {
                    Samplers.normal(0, 1).fill(rng, new float[count]);
                }
            }
            return rng;
        }
    }

    /** Prints the bytes for each of many threads that have made noise and are still alive. */
    static final class VirtualThreads {
        private static final int COUNT = 10_000;

        private VirtualThreads() {}

        static void main() throws InterruptedException {
            Noise noise = Noise.perlin(Seed.of(1)).frequency(0.1).backend(Backend.preferred());
            Grid grid = Grid.of(0, 0, 16, 16);
            float[] expected = new float[256];
            noise.fill(expected, grid);
            var right = new CountDownLatch(COUNT);
            var end = new Semaphore(0);
            List<Thread> threads = new ArrayList<>();
            long before = usedHeap();
            for (int i = 0; i < COUNT; i++) {
                threads.add(Thread.startVirtualThread(() -> {
                    float[] values = new float[256];
                    noise.fill(values, grid);
                    if (!Arrays.equals(values, expected)) {
                        Runtime.getRuntime().halt(1);
                    }
                    right.countDown();
                    end.acquireUninterruptibly();
                }));
            }
            right.await();
            IO.println((usedHeap() - before) / threads.size());
        }
    }
}
