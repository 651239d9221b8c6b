package dev.ransu.compat;

import static dev.ransu.compat.Script.filled;
import static dev.ransu.compat.Script.range;
import static dev.ransu.compat.Script.shuffled;

import dev.ransu.compat.Script.Libm;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random calls, bad ones among them, on the installed CPython and NumPy. */
class LivePythonTest {
    @Test
    void python(@TempDir Path folder) throws Exception {
        PythonHost host = new PythonHost(folder, "import sys; assert sys.version_info >= (3, 9)");
        var script = new Script<>(PythonRandom.of(0), PythonRandom::copy, r -> PythonRandom.restore(r.save()));
        for (int i = 0; i < Script.CALLS; i++) {
            addPythonCall(script);
        }
        host.compare(script, "import random\nr = random.Random(0)\n");
    }

    @Test
    void numpyRandomState(@TempDir Path folder) throws Exception {
        PythonHost host = new PythonHost(folder, "import numpy");
        var script =
                new Script<>(NumpyRandomState.of(0), NumpyRandomState::copy, r -> NumpyRandomState.restore(r.save()));
        for (int i = 0; i < Script.CALLS; i++) {
            addRandomStateCall(script);
        }
        host.compare(script, "from numpy.random import *\nr = RandomState(0)\n");
    }

    @Test
    void numpyGenerator(@TempDir Path folder) throws Exception {
        PythonHost host = new PythonHost(folder, "import numpy; numpy.random.Generator.spawn");
        var script =
                new Script<>(NumpyGenerator.defaultRng(0), NumpyGenerator::copy, r -> NumpyGenerator.restore(r.save()));
        for (int i = 0; i < Script.CALLS; i++) {
            addGeneratorCall(script);
        }
        // Enough normals to reach the ziggurat's wedges and its tail.
        for (int i = 0; i < 3 * Script.CALLS; i++) {
            script.call("r.standard_normal()", r -> normal(r.standardNormal(), 0, 1));
        }
        host.compare(script, "from numpy.random import *\nr = default_rng(0)\n");
    }

    private static void addPythonCall(Script<PythonRandom> s) {
        long a = s.integer(64);
        long b = s.integer(64);
        long step = s.integer(40);
        BigInteger big = BigInteger.valueOf(a).pow(1 + s.below(5));
        int n = s.below(120);
        int k = s.below(s.below(2) == 0 ? 8 : 30) - 1;
        double x = s.real();
        double y = s.real();
        double[] weights = DoubleStream.generate(s::real).limit(s.below(6)).toArray();
        String text = List.of("", "level 7", "乱数 é 🎲").get(s.below(3));
        switch (s.below(19)) {
            case 0 -> s.run("r.seed(%d)".formatted(big), r -> r.seed(big));
            case 1 -> s.run("r.seed('%s')".formatted(text), r -> r.seed(text));
            case 2 -> s.replace("use(random.Random(%d))".formatted(a), r -> PythonRandom.of(a));
            case 3 -> s.call("r.random()", PythonRandom::random);
            case 4 -> s.call("scaled(r.random() for _ in range(%d))".formatted(n), r -> filled(n, r::random));
            case 5 -> s.call("r.getrandbits(%d)".formatted(n - 1), r -> r.getrandbits(n - 1));
            case 6 -> s.call("r.randrange(%d)".formatted(a), r -> r.randrange(a));
            case 7 -> s.call("r.randrange(%d, %d)".formatted(a, b), r -> r.randrange(a, b));
            case 8 -> s.call("r.randrange(%d, %d, %d)".formatted(a, b, step), r -> r.randrange(a, b, step));
            case 9 ->
                s.call(
                        "r.randrange(%d, %d, %d)".formatted(b, big, step),
                        r -> r.randrange(BigInteger.valueOf(b), big, BigInteger.valueOf(step)));
            case 10 -> s.call("r.randint(%d, %d)".formatted(a, b), r -> r.randint(a, b));
            case 11 -> s.call("r.choice(range(%d))".formatted(k), r -> r.choice(range(k)));
            case 12 -> s.call("r.choices(range(%d), k=%d)".formatted(n % 9, k), r -> r.choices(range(n % 9), k));
            case 13 ->
                s.call(
                        "r.choices(range(%d), %s, k=%d)".formatted(weights.length, Arrays.toString(weights), k),
                        r -> r.choices(range(weights.length), weights, k));
            case 14 -> s.call("r.sample(range(%d), %d)".formatted(n, k), r -> r.sample(range(n), k));
            case 15 -> s.call("shuffled(%d)".formatted(n), r -> shuffled(n, r::shuffle));
            case 16 -> s.call("r.uniform(%s, %s)".formatted(x, y), r -> r.uniform(x, y));
            case 17 -> s.call("r.normalvariate(%s, %s)".formatted(x, y), r -> r.normalvariate(x, y));
            default -> s.call("r.expovariate(%s)".formatted(x), r -> new Libm(r.expovariate(x), 0));
        }
        if (s.below(4) == 0) {
            s.call("r.gauss(%s, %s)".formatted(x, y), r -> new Libm(r.gauss(x, y), x));
        }
    }

    private static void addRandomStateCall(Script<NumpyRandomState> s) {
        long a = s.integer(64);
        long b = s.integer(64);
        long[] key = LongStream.generate(() -> s.integer(34)).limit(s.below(4)).toArray();
        int n = s.below(60);
        double x = s.real();
        double y = s.real();
        switch (s.below(13)) {
            case 0 -> s.run("r.seed(%d)".formatted(a), r -> r.seed(a));
            case 1 -> s.run("r.seed(%s)".formatted(Arrays.toString(key)), r -> r.seed(key));
            case 2 -> s.replace("use(RandomState(%s))".formatted(Arrays.toString(key)), r -> NumpyRandomState.of(key));
            case 3 -> s.call("r.random_sample()", NumpyRandomState::randomSample);
            case 4 -> s.call("scaled(r.random_sample(%d))".formatted(n), r -> filled(n, r::randomSample));
            case 5 -> s.call("r.randint(%d, dtype='int64')".formatted(a), r -> r.randint(a));
            case 6 -> s.call("r.randint(%d, %d, dtype='int64')".formatted(a, b), r -> r.randint(a, b));
            case 7 -> s.call("r.randint(%d, %d + 1, dtype='int64')".formatted(a, b), r -> r.randomIntegers(a, b));
            case 8 -> s.call("r.uniform(%s, %s)".formatted(x, y), r -> r.uniform(x, y));
            case 9 -> s.call("r.standard_normal()", r -> new Libm(r.standardNormal(), 0));
            case 10 -> s.call("r.normal(%s, %s)".formatted(x, y), r -> new Libm(r.normal(x, y), x));
            case 11 -> s.call("r.permutation(%d)".formatted(n - 2), r -> r.permutation(n - 2));
            default -> s.call("shuffled(%d)".formatted(n), r -> shuffled(n, r::shuffle));
        }
    }

    private static void addGeneratorCall(Script<NumpyGenerator> s) {
        long a = s.integer(64);
        long b = s.integer(64);
        int n = s.below(60);
        double x = s.real();
        double y = s.real();
        switch (s.below(11)) {
            case 0 -> addGeneratorChange(s);
            case 1 -> s.call("r.bit_generator.random_raw()", r -> Long.toUnsignedString(r.randomRaw()));
            case 2 -> s.call("r.random()", NumpyGenerator::random);
            case 3 -> s.call("scaled(r.random(%d))".formatted(n), r -> filled(n, r::random));
            case 4 -> s.call("r.integers(%d)".formatted(a), r -> r.integers(a));
            case 5 -> s.call("r.integers(%d, %d)".formatted(a, b), r -> r.integers(a, b));
            case 6 -> s.call("r.integers(%d, %d, endpoint=True)".formatted(a, b), r -> r.integers(a, b, true));
            case 7 -> s.call("r.uniform(%s, %s)".formatted(x, y), r -> r.uniform(x, y));
            case 8 -> s.call("r.normal(%s, %s)".formatted(x, y), r -> normal(r.normal(x, y), x, y));
            case 9 -> s.call("r.permutation(%d)".formatted(n - 2), r -> r.permutation(n - 2));
            default -> s.call("shuffled(%d)".formatted(n), r -> shuffled(n, r::shuffle));
        }
    }

    private static void addGeneratorChange(Script<NumpyGenerator> s) {
        long seed = s.integer(64);
        BigInteger big = BigInteger.valueOf(seed).pow(1 + s.below(5));
        long[] list = LongStream.generate(() -> Math.abs(s.integer(62)))
                .limit(s.below(6))
                .toArray();
        int children = 1 + s.below(3);
        switch (s.below(6)) {
            case 0 -> s.replace("use(default_rng(%d))".formatted(seed), r -> NumpyGenerator.defaultRng(seed));
            case 1 ->
                s.replace(
                        "use(default_rng(%d))".formatted(big),
                        r -> NumpyGenerator.defaultRng(NumpySeedSequence.of(big)));
            case 2 ->
                s.replace(
                        "use(Generator(MT19937(%s)))".formatted(Arrays.toString(list)),
                        r -> NumpyGenerator.mt19937(NumpySeedSequence.of(list)));
            case 3 ->
                s.replace(
                        "use(r.spawn(%d)[-1])".formatted(children),
                        r -> r.spawn(children).getLast());
            default ->
                s.call(
                        "r.spawn(%d)[0].random()".formatted(children),
                        r -> r.spawn(children).getFirst().random());
        }
    }

    /** The ziggurat is exact up to its tail. */
    private static Object normal(double value, double mean, double deviation) {
        return Math.abs(value - mean) > 3.654 * deviation ? new Libm(value, mean) : value;
    }
}
