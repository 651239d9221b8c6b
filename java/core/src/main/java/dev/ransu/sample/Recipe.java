package dev.ransu.sample;

import java.io.InvalidObjectException;
import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The factory call that made a sampler. It is the sampler's identity and its serialized form, so a
 * sampler that is read back passes the factory's checks again and no internal class is frozen.
 */
final class Recipe implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    private final String factory;
    private final Serializable[] arguments;

    /** Arrays among the arguments must be private copies. */
    Recipe(String factory, Serializable... arguments) {
        this.factory = factory;
        this.arguments = arguments;
    }

    @Serial
    private Object readResolve() throws InvalidObjectException {
        try {
            return make();
        } catch (RuntimeException e) {
            throw new InvalidObjectException("not a valid sampler: " + e.getMessage(), e);
        }
    }

    private Sampler make() {
        return switch (factory) {
            case "uniform" -> Samplers.uniform(real(0), real(1), (Ends) arguments[2]);
            case "normal" -> Samplers.normal(real(0), real(1));
            case "normalInverseCdf" -> Samplers.normalInverseCdf(real(0), real(1));
            case "boxMuller" -> Samplers.boxMuller(real(0), real(1));
            case "lognormal" -> Samplers.lognormal(real(0), real(1));
            case "exponential" -> Samplers.exponential(real(0));
            case "gamma" -> Samplers.gamma(real(0), real(1));
            case "beta" -> Samplers.beta(real(0), real(1));
            case "triangular" -> Samplers.triangular(real(0), real(1), real(2));
            case "irwinHall" -> Samplers.irwinHall((int) arguments[0]);
            case "sphere" -> Samplers.sphere((int) arguments[0]);
            case "disc" -> Samplers.disc();
            case "multivariateNormal" ->
                Samplers.multivariateNormal((double[]) arguments[0], (double[][]) arguments[1]);
            case "intsInclusive" -> Samplers.intsInclusive((int) arguments[0], (int) arguments[1]);
            case "longsInclusive" -> Samplers.longsInclusive((long) arguments[0], (long) arguments[1]);
            case "weighted" -> Samplers.weighted((double[]) arguments[0]);
            case "withoutReplacement" -> Samplers.withoutReplacement((int) arguments[0], (int) arguments[1]);
            case "poisson" -> Samplers.poisson(real(0));
            case "binomial" -> Samplers.binomial((long) arguments[0], real(1));
            case "bernoulli" -> Samplers.bernoulli(real(0));
            default -> throw new IllegalArgumentException("this version has no sampler " + factory);
        };
    }

    private double real(int index) {
        return (double) arguments[index];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Recipe that
                && factory.equals(that.factory)
                && Arrays.deepEquals(arguments, that.arguments);
    }

    @Override
    public int hashCode() {
        return 31 * factory.hashCode() + Arrays.deepHashCode(arguments);
    }

    @Override
    public String toString() {
        String list = Arrays.deepToString(arguments);
        return factory + "(" + list.substring(1, list.length() - 1) + ")";
    }
}
