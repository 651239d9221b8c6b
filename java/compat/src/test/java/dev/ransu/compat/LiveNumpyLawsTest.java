package dev.ransu.compat;

import static dev.ransu.compat.PythonHost.call;
import static dev.ransu.compat.PythonHost.literal;
import static dev.ransu.compat.Script.range;

import dev.ransu.compat.Script.Magnified;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random calls of the laws, choices and array fills, bad ones among them, on the installed NumPy. */
class LiveNumpyLawsTest {
    private PythonHost host;

    /** Whether extreme parameters are tried. An older {@code Generator} has other methods for them. */
    private boolean extremes;

    /** The most trials of a binomial. */
    private long mostTrials = Long.MAX_VALUE;

    @BeforeEach
    void findNumpy(@TempDir Path folder) throws InterruptedException {
        host = new PythonHost(folder, "import numpy");
    }

    @Test
    void randomState() throws Exception {
        extremes = true;
        var s = new Script<>(NumpyRandomState.of(0), NumpyRandomState::copy, r -> NumpyRandomState.restore(r.save()));
        for (int i = 0; i < Script.CALLS; i++) {
            long a = s.integer(64);
            long b = s.integer(64);
            int size = size(s);
            switch (s.below(12)) {
                case 0 -> s.call(call("randint", a, b, size), r -> r.randint(a, b, size));
                case 1 -> s.call(call("randint", a, b + " + 1", size), r -> r.randomIntegers(a, b, size));
                case 2 -> s.call(call("random_sample", size), r -> Magnified.of(r.randomSample(size)));
                default -> addSharedCall(s);
            }
        }
        host.compare(s, "from numpy.random import *\nr = RandomState(0)\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PCG64", "MT19937"})
    void generator(String engine) throws Exception {
        extremes = isAtLeast("2.4.0");
        if (isAtLeast("2.5.0")) {
            mostTrials = 160; // too few to reach the step of BTPE that 2.5 changed
        }
        NumpyGenerator start = engine.equals("PCG64") ? NumpyGenerator.defaultRng(0) : NumpyGenerator.mt19937(0);
        var s = new Script<>(start, NumpyGenerator::copy, r -> NumpyGenerator.restore(r.save()));
        for (int i = 0; i < Script.CALLS; i++) {
            long a = s.integer(64);
            long b = s.integer(64);
            int size = size(s);
            boolean flag = s.below(2) == 0;
            switch (s.below(14)) {
                case 0 -> s.call(call("integers", a, b, size), r -> r.integers(a, b, size));
                case 1 -> s.call(call("integers", a, b, size, "'int64'", flag), r -> r.integers(a, b, flag, size));
                case 2 -> s.call(call("random", size), r -> Magnified.of(r.random(size)));
                case 3 ->
                    s.call(call("choice", a, size, false, null, 0, flag), r -> r.choice(a, size, false, null, flag));
                case 4 -> addChoiceAtTheSwitch(s, flag);
                default -> addSharedCall(s);
            }
        }
        host.compare(s, "from numpy.random import *\nr = Generator(%s(0))\n".formatted(engine));
    }

    private boolean isAtLeast(String version) throws Exception {
        return host.says("import numpy", "numpy.lib.NumpyVersion(numpy.__version__) >= '" + version + "'");
    }

    /** Beside the population and the sizes at which Floyd's method gives way to a shuffle. */
    private static void addChoiceAtTheSwitch(Script<NumpyGenerator> s, boolean shuffle) {
        int n = 9999 + s.below(4);
        int size = s.below(30) == 0 ? n : (int) s.oneOf(199, 499) + s.below(4);
        s.call(call("choice", n, size, false, null, 0, shuffle), r -> r.choice(range(n), size, false, null, shuffle));
    }

    private void addSharedCall(Script<? extends NumpyLaws> s) {
        switch (s.below(7)) {
            case 0, 1 -> addSimpleLaw(s);
            case 2, 3 -> addGammaOrBeta(s);
            case 4, 5 -> addCount(s);
            default -> addChoice(s);
        }
    }

    private static void addSimpleLaw(Script<? extends NumpyLaws> s) {
        double x = s.real();
        double y = s.orSpecial(s.magnitude(-2, 2.5));
        int size = size(s);
        switch (s.below(13)) {
            case 0 -> s.call(call("standard_normal", size), r -> Magnified.of(r.standardNormal(size)));
            case 1 -> s.call(call("normal", x, y, size), r -> new Magnified(r.normal(x, y, size), x));
            case 2 -> s.call(call("lognormal", x, y), r -> Magnified.of(r.lognormal(x, y)));
            case 3 -> s.call(call("lognormal", x, y, size), r -> Magnified.of(r.lognormal(x, y, size)));
            case 4 -> s.call(call("standard_exponential"), r -> Magnified.of(r.standardExponential()));
            case 5 -> s.call(call("standard_exponential", size), r -> Magnified.of(r.standardExponential(size)));
            case 6 -> s.call(call("exponential", y), r -> Magnified.of(r.exponential(y)));
            case 7 -> s.call(call("exponential", y, size), r -> Magnified.of(r.exponential(y, size)));
            case 8 -> s.call(call("uniform", x, y, size), r -> Magnified.of(r.uniform(x, y, size)));
            default ->
                s.call(
                        "[r.uniform(), r.normal(), r.lognormal(), r.exponential(), r.poisson(), r.gamma(2.5)]",
                        r -> Magnified.of(
                                r.uniform(),
                                r.normal(),
                                r.lognormal(),
                                r.exponential(),
                                (double) r.poisson(),
                                r.gamma(2.5)));
        }
    }

    private void addGammaOrBeta(Script<? extends NumpyLaws> s) {
        // Below about 0.01 the powers of Jöhnk's method underflow, and below 3e-103 Generator skips them.
        double exponent = extremes ? s.oneOf(-1.3, -1.3, -1.3, -4, -104, -320) : -1.3;
        double a = s.orSpecial(s.magnitude(exponent, exponent + 2.6));
        double b = s.orSpecial(s.magnitude(exponent, exponent + 2.6));
        double shape = s.orSpecial(s.magnitude(-2, s.oneOf(1, 12)));
        int size = size(s);
        switch (s.below(7)) {
            case 0 -> s.call(call("standard_gamma", shape), r -> Magnified.of(r.standardGamma(shape)));
            case 1 -> s.call(call("standard_gamma", shape, size), r -> Magnified.of(r.standardGamma(shape, size)));
            case 2 -> s.call(call("gamma", shape, b), r -> Magnified.of(r.gamma(shape, b)));
            case 3 -> s.call(call("gamma", shape, b, size), r -> Magnified.of(r.gamma(shape, b, size)));
            case 4 -> s.call(call("beta", a, b), r -> Magnified.of(r.beta(a, b)));
            default -> s.call(call("beta", a, b, size), r -> Magnified.of(r.beta(a, b, size)));
        }
    }

    private void addCount(Script<? extends NumpyLaws> s) {
        double lam = s.orSpecial(s.below(20) == 0 ? 10 : s.magnitude(-1, s.oneOf(2, 2, 10)));
        double trials = s.below(10) == 0 ? s.oneOf(-1, 0, 1, 60) : s.magnitude(0, s.oneOf(4, 4, extremes ? 12 : 7));
        long n = Math.min((long) trials, mostTrials);
        double rarer = s.below(10) == 0 ? 0.5 : s.magnitude(s.oneOf(-1, -3, extremes ? -17 : -6), 0);
        double p = s.orSpecial(s.below(3) == 0 ? 1 - rarer : rarer);
        int size = size(s);
        switch (s.below(4)) {
            case 0 -> s.call(call("poisson", lam), r -> r.poisson(lam));
            case 1 -> s.call(call("poisson", lam, size), r -> r.poisson(lam, size));
            case 2 -> s.call(call("binomial", n, p), r -> r.binomial(n, p));
            default -> s.call(call("binomial", n, p, size), r -> r.binomial(n, p, size));
        }
    }

    private static void addChoice(Script<? extends NumpyLaws> s) {
        int n = s.below(24) - 1;
        int size = s.below(14) - 1;
        boolean replace = s.below(2) == 0;
        double[] p = probabilities(s, s.below(20) == 0 ? 3 : Math.max(n, 0));
        String list = "range(%d)".formatted(n);
        String keyword = "p=" + literal(p);
        switch (s.below(10)) {
            case 0 -> s.call(call("choice", n), r -> r.choice(n));
            case 1 -> s.call(call("choice", list), r -> r.choice(range(n)));
            case 2 -> s.call(call("choice", n, keyword), r -> r.choice(n, p));
            case 3 -> s.call(call("choice", list, keyword), r -> r.choice(range(n), p));
            case 4 -> s.call(call("choice", n, size), r -> r.choice(n, size));
            case 5 -> s.call(call("choice", list, size, keyword), r -> r.choice(range(n), size, p));
            case 6 -> s.call(call("choice", n, size, replace), r -> r.choice(n, size, replace));
            case 7 -> s.call(call("choice", list, size, replace), r -> r.choice(range(n), size, replace));
            case 8 -> s.call(call("choice", n, size, replace, p), r -> r.choice(n, size, replace, p));
            default -> s.call(call("choice", list, size, replace, p), r -> r.choice(range(n), size, replace, p));
        }
    }

    /** Uneven, with some zeros. Now and then one is bad, or the sum is just inside or outside the tolerance. */
    private static double[] probabilities(Script<?> s, int n) {
        double[] weights = DoubleStream.generate(() -> s.below(5) == 0 ? 0 : s.magnitude(-3, 0))
                .limit(n)
                .toArray();
        double total = Arrays.stream(weights).sum() * s.oneOf(1, 1, 1, 1, 1, 1, 1 + 1.4e-8, 1 - 1.6e-8);
        double[] p = Arrays.stream(weights).map(weight -> weight / total).toArray();
        if (n > 0) {
            p[0] = s.orSpecial(p[0]);
        }
        return p;
    }

    /** Mostly short, and sometimes long enough to reach the rare branches. */
    private static int size(Script<?> s) {
        return s.below(s.below(25) == 0 ? 3000 : 12) - 1;
    }
}
