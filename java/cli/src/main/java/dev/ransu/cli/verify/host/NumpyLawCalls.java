package dev.ransu.cli.verify.host;

import dev.ransu.cli.verify.host.Results.Libm;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** The laws that both NumPy hosts have. Each takes a size as an optional last argument, and then gives a list. */
record NumpyLawCalls(
        TwoReals normal,
        TwoReals lognormal,
        OneReal exponential,
        TwoReals gamma,
        TwoReals beta,
        Poisson poisson,
        Binomial binomial)
        implements Host {

    interface OneReal {
        double[] draw(double parameter, int size);
    }

    interface TwoReals {
        double[] draw(double first, double second, int size);
    }

    interface Poisson {
        long[] draw(double lam, int size);
    }

    interface Binomial {
        long[] draw(long n, double p, int size);
    }

    @Override
    public Supplier<?> prepare(Call call) {
        DoubleFunction<Libm> near = value -> new Libm(value, 0);
        DoubleFunction<Libm> magnified = value -> Libm.magnified(value, 0);
        return switch (call.name()) {
            case "standard_normal" -> sized(call, 0, n -> each(normal.draw(0, 1, n), near));
            case "normal" -> ofTwo(call, normal, value -> new Libm(value, call.float64(0)));
            case "lognormal" -> ofTwo(call, lognormal, magnified);
            case "standard_exponential" -> sized(call, 0, n -> each(exponential.draw(1, n), near));
            case "exponential" -> sized(call, 1, n -> each(exponential.draw(call.float64(0), n), near));
            case "standard_gamma" -> sized(call, 1, n -> each(gamma.draw(call.float64(0), 1, n), magnified));
            case "gamma" -> ofTwo(call, gamma, magnified);
            case "beta" -> ofTwo(call, beta, magnified);
            case "poisson" -> sized(call, 1, n -> boxed(poisson.draw(call.float64(0), n)));
            case "binomial" -> sized(call, 2, n -> boxed(binomial.draw(call.int64(0), call.float64(1), n)));
            default -> throw call.unknown();
        };
    }

    private static Supplier<?> ofTwo(Call call, TwoReals law, DoubleFunction<Libm> tolerance) {
        return sized(call, 2, n -> each(law.draw(call.float64(0), call.float64(1), n), tolerance));
    }

    private static Supplier<?> sized(Call call, int parameters, IntFunction<List<?>> draw) {
        return switch (call.argumentCount() - parameters) {
            case 0 -> () -> draw.apply(1).getFirst();
            case 1 -> () -> draw.apply(call.size(parameters));
            default -> throw call.unknown();
        };
    }

    private static List<Libm> each(double[] values, DoubleFunction<Libm> tolerance) {
        return Arrays.stream(values).mapToObj(tolerance).toList();
    }

    private static List<Long> boxed(long[] values) {
        return Arrays.stream(values).boxed().toList();
    }
}
