package dev.ransu.acceptance.frozen;

import dev.ransu.sample.Ends;
import dev.ransu.sample.Sampler;
import dev.ransu.sample.Samplers;
import java.beans.Expression;
import java.util.Arrays;
import java.util.List;

/** A call of a factory in {@link Samplers}. */
record SamplerCall(String factory, List<Object> arguments) {
    /** Every factory, once for each method that its parameters can select. */
    static final List<SamplerCall> ALL = List.of(
            of("uniform", -1.0, 3.0),
            of("uniform", 0.1, 0.7, Ends.OPEN_CLOSED),
            of("uniform", 0.0, 1.0, Ends.OPEN),
            of("uniform", 1.0, 2.0, Ends.CLOSED),
            of("uniform", 0.0, 1.0),
            of("normal", 1.5, 3.0),
            of("normal", 0.0, 1.0),
            of("normalInverseCdf", 1.5, 3.0),
            of("boxMuller", 1.5, 3.0),
            of("lognormal", 0.25, 0.5),
            of("exponential", 3.0),
            of("gamma", 2.5, 3.0),
            of("gamma", 0.3, 3.0),
            of("gamma", 1.0, 1.0),
            of("gamma", 1e15, 1.0),
            of("beta", 2.0, 3.0),
            of("beta", 0.2, 0.5),
            of("beta", 1e-4, 2.0),
            of("beta", 5000.0, 1.0),
            of("triangular", -1.0, 0.5, 4.0),
            of("irwinHall", 12),
            of("sphere", 2),
            of("sphere", 1),
            of("sphere", 3),
            of("disc"),
            of("multivariateNormal", new double[] {1, 2, 3}, new double[][] {{4, 3, 1}, {3, 5, 2}, {1, 2, 6}}),
            of("multivariateNormal", new double[] {0, 0}, new double[][] {{1, 2}, {2, 4}}),
            of("multivariateNormal", new double[] {0, 0}, new double[][] {{1, 1 + 1e-12}, {1 + 1e-12, 1}}),
            of("multivariateNormal", new double[] {0, 0}, new double[][] {{1, 1 + 2e-11}, {1 + 2e-11, 1}}),
            of("multivariateNormal", new double[3], new double[][] {
                {1, 0, 0.707107}, {0, 1, 0.707107}, {0.707107, 0.707107, 1}
            }),
            of("ints", -5, 995),
            of("ints", 0, 10_000_000),
            of("ints", 0, 3 << 29),
            of("intsInclusive", Integer.MIN_VALUE, Integer.MAX_VALUE),
            of("longs", -5L, 995L),
            of("longs", 0L, 3L << 61),
            of("longsInclusive", Long.MIN_VALUE, Long.MAX_VALUE),
            of("weighted", (Object) new double[] {1, 0, 2.5, 7, 0.125}),
            of("permutation", 5),
            of("withoutReplacement", 20, 3),
            of("withoutReplacement", 3 << 29, 3),
            of("poisson", 4.0),
            of("poisson", 1024.0),
            of("poisson", 1024.5),
            of("poisson", 5000.5),
            of("poisson", 1e15),
            of("binomial", 40L, 0.3),
            of("binomial", 40L, 0.8),
            of("binomial", 4096L, 0.5),
            of("binomial", 4097L, 0.5),
            of("binomial", 100_000L, 0.8),
            of("binomial", 1_000_000_000_000_000L, 1e-14),
            of("bernoulli", 0.3),
            of("event", 0.5, 0.25),
            of("event", 1e-3, 1.0 / 60));

    private static SamplerCall of(String factory, Object... arguments) {
        return new SamplerCall(factory, List.of(arguments));
    }

    Sampler make() {
        try {
            return (Sampler) new Expression(Samplers.class, factory, arguments.toArray()).getValue();
        } catch (Exception e) {
            throw new IllegalStateException(toString(), e);
        }
    }

    @Override
    public String toString() {
        return factory + Arrays.deepToString(arguments.toArray()).replaceFirst("\\[(.*)]", "($1)");
    }
}
