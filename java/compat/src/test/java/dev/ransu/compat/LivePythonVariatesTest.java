package dev.ransu.compat;

import static dev.ransu.compat.PythonHost.call;
import static dev.ransu.compat.PythonHost.literal;
import static dev.ransu.compat.Script.range;

import dev.ransu.compat.Script.Magnified;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random calls of the distributions, seeds, states and keyword arguments, bad ones among them, on the installed CPython. */
class LivePythonVariatesTest {
    private static final String SET_UP = "import random\nr = random.Random(0)\n";

    private PythonHost host;

    @BeforeEach
    void findPython(@TempDir Path folder) throws InterruptedException {
        host = new PythonHost(folder, "import sys; assert sys.version_info >= (3, 9)");
    }

    @Test
    void calls() throws Exception {
        boolean since310 = host.says("import sys", "sys.version_info >= (3, 10)");
        boolean since312 = host.says("import sys", "sys.version_info >= (3, 12)");
        var s = new Script<>(PythonRandom.of(0), PythonRandom::copy, r -> PythonRandom.restore(r.save()));
        for (int i = 0; i < 2 * Script.CALLS; i++) {
            switch (s.below(since312 ? 12 : 8)) {
                case 0 -> addSeed(s);
                case 1, 2 -> addChoice(s);
                case 3 -> addDefaults(s, since312);
                case 4, 5, 6, 7 -> addVariate(s, since310);
                default -> addBinomial(s);
            }
        }
        host.compare(s, SET_UP);
    }

    /** The tuple must be Python's own wherever the generator is in its array, and however it got there. */
    @Test
    void states() throws Exception {
        var s = new Script<>(PythonRandom.of(0), PythonRandom::copy, LivePythonVariatesTest::throughText);
        for (int i = 0; i < Script.CALLS / 20; i++) {
            int n = (int) s.oneOf(0, 1, 311, 312, s.below(1000));
            switch (s.below(7)) {
                case 0 -> s.run(call("seed", n), r -> r.seed(n));
                case 1 -> s.call(call("getrandbits", n), r -> r.getrandbits(n));
                case 2 ->
                    s.call(call("randbytes", n) + ".hex()", r -> HexFormat.of().formatHex(r.randbytes(n)));
                case 3 -> s.run(skip(n), r -> r.random(new double[n]));
                case 4 -> s.run(skip(n), r -> r.random(MemorySegment.ofArray(new double[n])));
                case 5 -> s.call("r.gauss(0, 1)", r -> Magnified.of(r.gauss()));
                default -> addArbitraryState(s);
            }
            s.call("list(r.getstate()[1])", r -> r.getstate().internalState());
            s.call(
                    "[g for g in r.getstate()[2:] if g is not None]",
                    r -> Magnified.of(Stream.ofNullable(r.getstate().gaussNext())
                            .mapToDouble(g -> g)
                            .toArray()));
        }
        host.compare(s, SET_UP);
    }

    private static String skip(int fractions) {
        return "[r.random() for _ in range(%d)].clear()".formatted(fractions);
    }

    private static PythonRandom throughText(PythonRandom random) {
        PythonRandom other = PythonRandom.of();
        other.setstate(PythonState.parse(random.getstate().repr()));
        return other;
    }

    private static void addArbitraryState(Script<PythonRandom> s) {
        long[] words = LongStream.generate(() -> s.integer(32) & 0xffff_ffffL)
                .limit(625)
                .toArray();
        words[624] = (long) s.oneOf(1, 623, 624, 1 + s.below(624));
        PythonState state = new PythonState(words, s.below(2) == 0 ? null : s.real() * 1e-7);
        s.run(call("setstate", state.repr()), r -> r.setstate(state));
    }

    private static void addSeed(Script<PythonRandom> s) {
        double real = s.oneOf(s.real(), -1, Double.NEGATIVE_INFINITY, s.magnitude(-320, 308), (double) s.integer(64));
        byte[] bytes = Arrays.copyOf(BigInteger.valueOf(s.integer(64)).toByteArray(), s.below(10));
        String text = List.of("", "level 7", "乱数 é 🎲").get(s.below(3));
        int version = 1 + s.below(2);
        switch (s.below(6)) {
            case 0 -> s.run(call("seed", real), r -> r.seed(real));
            case 1 -> s.replace("use(random.Random(%s))".formatted(real), r -> PythonRandom.of(real));
            case 2 -> s.run(call("seed", (Object) bytes), r -> r.seed(bytes));
            case 3 -> s.replace("use(random.Random(%s))".formatted(literal(bytes)), r -> PythonRandom.of(bytes));
            case 4 -> s.run(call("seed", bytes, version), r -> r.seed(bytes, version));
            default -> s.run(call("seed", "'" + text + "'", version), r -> r.seed(text, version));
        }
    }

    private static void addChoice(Script<PythonRandom> s) {
        int n = 1 + s.below(6);
        int k = s.below(12) - 1;
        int length = s.below(10) == 0 ? 3 : n;
        String items = "range(%d)".formatted(n);
        double[] sums = DoubleStream.generate(s::real).limit(length).sorted().toArray();
        long most = (long) s.oneOf(3, 30, 1e12);
        long[] counts = LongStream.generate(() -> s.below(2) * most + s.below(6) - 1)
                .limit(length)
                .toArray();
        counts[0] += Arrays.stream(counts).sum() == 0 ? 1 : 0; // versions differ on a total of 0
        BigInteger big = BigInteger.valueOf(s.integer(64)).pow(1 + s.below(3));
        BigInteger other = BigInteger.valueOf(s.integer(64));
        String cumulative = "cum_weights=" + literal(sums);
        switch (s.below(10)) {
            case 0, 1 -> s.call(call("choices", items, cumulative, "k=" + k), r -> r.choices(range(n), null, sums, k));
            case 2 -> s.call(call("choices", items, sums, cumulative), r -> r.choices(range(n), sums, sums, 1));
            case 3 -> s.call(call("choices", items, sums), r -> r.choices(range(n), sums));
            case 4 -> s.call(call("choices", items), r -> r.choices(range(n)));
            case 5 -> s.call(call("randint", other, big), r -> r.randint(other, big));
            case 6 -> s.call(call("randrange", big), r -> r.randrange(big));
            case 7 ->
                s.call(call("randbytes", k) + ".hex()", r -> HexFormat.of().formatHex(r.randbytes(k)));
            default ->
                s.call(call("sample", items, k, "counts=" + literal(counts)), r -> r.sample(range(n), k, counts));
        }
    }

    private static void addDefaults(Script<PythonRandom> s, boolean since312) {
        s.call("[r.triangular(), r.triangular(-2)]", r -> Magnified.of(r.triangular(), r.triangular(-2)));
        if (since312) {
            s.call(
                    "[r.gauss(), r.gauss(2), r.normalvariate(), r.normalvariate(2), r.expovariate()]",
                    r -> Magnified.of(r.gauss(), r.gauss(2), r.normalvariate(), r.normalvariate(2), r.expovariate()));
            s.call(
                    "[r.binomialvariate(), r.binomialvariate(50)]",
                    r -> List.of(r.binomialvariate(), r.binomialvariate(50)));
        }
    }

    private static void addVariate(Script<PythonRandom> s, boolean since310) {
        double x = s.real();
        double y = s.below(10) == 0 ? x : s.real();
        double any = s.orSpecial(s.magnitude(-3, 3));
        double shape = s.below(6) == 0 ? s.oneOf(0, 1, 1, -2) : s.magnitude(-3, 3);
        double other = s.below(6) == 0 ? s.oneOf(0, 1, 1, -2) : s.magnitude(-2, 2);
        double kappa = s.below(8) == 0 ? s.oneOf(0, -1, 1e-6) : s.magnitude(-7, 7);
        switch (s.below(since310 ? 10 : 9)) {
            case 0 -> s.call(call("triangular", x, y), r -> r.triangular(x, y));
            case 1 -> s.call(call("triangular", x, y, any), r -> Magnified.of(r.triangular(x, y, any)));
            case 2 -> s.call(call("lognormvariate", x, any), r -> Magnified.of(r.lognormvariate(x, any)));
            case 3, 4 ->
                s.call(
                        call("vonmisesvariate", x, kappa),
                        r -> new Magnified(new double[] {r.vonmisesvariate(x, kappa)}, x));
            case 5, 6 -> s.call(call("gammavariate", shape, any), r -> Magnified.of(r.gammavariate(shape, any)));
            case 7 -> s.call(call("betavariate", shape, other), r -> Magnified.of(r.betavariate(shape, other)));
            case 8 -> s.call(call("weibullvariate", x, any), r -> Magnified.of(r.weibullvariate(x, any)));
            default -> s.call(call("paretovariate", any), r -> Magnified.of(r.paretovariate(any)));
        }
    }

    private static void addBinomial(Script<PythonRandom> s) {
        long n = (long) (s.below(10) == 0 ? s.oneOf(-1, 0, 1, 20) : s.magnitude(0, s.oneOf(3, 3, 12)));
        double rarer = s.below(10) == 0 ? 0.5 : s.magnitude(s.oneOf(-1, -3, -18), 0);
        double p = s.orSpecial(s.below(3) == 0 ? 1 - rarer : rarer);
        s.call(call("binomialvariate", n, p), r -> r.binomialvariate(n, p));
    }
}
