package dev.ransu.acceptance.frozen;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.Xxh32;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Digests of every engine's seeding, fills and skips, of the draws of an {@link Rng}, and of the tree of seeds. */
final class EngineValues {
    /** Every listed engine, and a congruential one for each kind of modulus. */
    static final List<Algorithm> ENGINES = Stream.concat(
                    Algorithm.all().stream(),
                    Stream.of(
                                    "lcg:1664525,1013904223,2^32",
                                    "lcg:6364136223846793005,1442695040888963407,2^64",
                                    "lcg:25214903917,11,2^48",
                                    "lcg:13891176665706064842,0,18446744073709551557")
                            .map(Algorithm::named))
            .toList();

    /** Long enough for the lanes' long runs, and odd, to leave a tail. */
    private static final int LENGTH = 40_003;

    private static final Seed SEED = Seed.of(1);

    private EngineValues() {}

    static List<String> digests() {
        var lines = new ArrayList<String>();
        ENGINES.forEach(engine -> lines.addAll(ofEngine(engine)));
        lines.addAll(ofDraws(SEED.rng(Algorithm.MT19937)));
        lines.addAll(ofDraws(SEED.rng(Algorithm.XOSHIRO256_PLUS_PLUS)));
        lines.add(ofShortFills(SEED.rng(Algorithm.MT19937_64)));
        lines.addAll(ofSeeds());
        lines.addAll(ofOtherGenerators());
        return lines;
    }

    private static List<String> ofEngine(Algorithm engine) {
        Rng rng = SEED.rng(engine);
        double[] doubles = new double[LENGTH];
        rng.fill(doubles);
        var lines = new ArrayList<>(List.of(Digest.of(engine.id() + " doubles", doubles)));
        if (engine.hasFullWords() || engine.equals(Algorithm.MRG32K3A)) {
            int[] ints = new int[LENGTH];
            long[] longs = new long[LENGTH];
            float[] floats = new float[LENGTH];
            rng.fill(ints);
            rng.fill(longs);
            rng.fill(floats);
            lines.add(Digest.of(engine.id() + " then ints, longs and floats", ints, longs, floats));
        }
        rng.skipWords(BigInteger.valueOf(1_000_000_007));
        lines.add(Digest.ofCalls(engine.id() + " words after a skip", 100, rng::nextWord));
        lines.add(Digest.ofCalls(engine.id() + " words of ofSeed(5489)", 100, Rng.ofSeed(engine, 5489)::nextWord));
        return lines;
    }

    /** These convert the words in a twister's buffer. */
    private static String ofShortFills(Rng rng) {
        float[] floats = new float[101];
        double[] doubles = new double[101];
        rng.copy().fill(floats);
        rng.fill(doubles);
        return Digest.of(rng.algorithm().id() + " short fills", floats, doubles);
    }

    /** Each kind of draw in turn, so that the units that it takes count too. */
    private static List<String> ofDraws(Rng rng) {
        String id = rng.algorithm().id();
        byte[] bytes = new byte[101];
        rng.nextBytes(bytes);
        return List.of(
                Digest.of(id + " nextBytes", bytes),
                Digest.ofCalls(
                        id + " single draws",
                        1000,
                        () -> List.<Object>of(
                                rng.nextBoolean(),
                                rng.nextInt(),
                                rng.nextLong(),
                                rng.nextFloat(),
                                rng.nextDouble(),
                                rng.nextInt(3 << 29),
                                rng.nextInt(-5, 995),
                                rng.nextLong(3L << 61),
                                rng.nextLong(-5, 995),
                                rng.nextFloat(3),
                                rng.nextFloat(-1, 3),
                                rng.nextDouble(3),
                                rng.nextDouble(-1, 3),
                                rng.nextGaussian(),
                                rng.nextGaussian(1.5, 3),
                                rng.nextExponential())),
                Digest.of(
                        id + " streams",
                        rng.ints(99).toArray(),
                        rng.ints(99, -5, 995).toArray(),
                        rng.longs(99).toArray(),
                        rng.longs(99, -5, 995).toArray(),
                        rng.doubles(99).toArray(),
                        rng.doubles(99, -1, 3).toArray(),
                        rng.equiDoubles(-1, 3, true, false).limit(99).toArray()));
    }

    private static List<String> ofOtherGenerators() {
        Rng rng = SEED.rng();
        return List.of(
                Digest.ofCalls(
                        "splits",
                        20,
                        () -> List.of(
                                rng.split().nextLong(),
                                rng.rngs(3).toList().getLast().nextLong())),
                Digest.of(
                        "distances of jumps and leaps",
                        Stream.of("mt19937", "xorshift128+", "xoshiro256++", "pcg64", "philox4x32-10", "mrg32k3a")
                                .map(id -> SEED.rng(Algorithm.named(id)))
                                .flatMapToDouble(each -> DoubleStream.of(each.jumpDistance(), each.leapDistance()))
                                .toArray()));
    }

    private static List<String> ofSeeds() {
        int[] hashes = new int[1000];
        Xxh32.fill(7, -500, hashes);
        List<Seed> seeds = List.of(
                Seed.of(0),
                Seed.of(-1),
                SEED.child(7),
                SEED.child(Long.MIN_VALUE),
                SEED.child("7"),
                SEED.child(""),
                SEED.child("乱数 🎲, and longer than a block of the hash"),
                SEED.child("loot").child(7).child("drop"));
        return List.of(
                Digest.of("seeds as text", seeds.stream().map(Seed::toString).toList()),
                Digest.ofCalls("a seed's default engine", 100, SEED.rng()::nextWord),
                Digest.of("Xxh32", hashes));
    }
}
