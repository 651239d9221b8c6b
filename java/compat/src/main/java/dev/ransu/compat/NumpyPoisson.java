package dev.ransu.compat;

import static dev.ransu.compat.RoundedMath.log;

import java.util.function.LongSupplier;

/**
 * NumPy's Poisson values, which are the same for both generators: a product of uniform values for a mean below 10, and
 * otherwise the algorithm PTRS, whose names the fields have.
 *
 * <p>PTRS is from W. Hörmann, "The Transformed Rejection Method for Generating Poisson Random Variables", Insurance:
 * Mathematics and Economics 12(1), 1993.
 */
final class NumpyPoisson implements LongSupplier {
    /** Ten standard deviations below the largest long. */
    private static final double MAX_MEAN = 0x1p63 - 10 * Math.sqrt(0x1p63);

    private final NumpyBits bits;
    private final double mean;
    private final double a;
    private final double b;
    private final double vr;

    private NumpyPoisson(NumpyBits bits, double mean) {
        this.bits = bits;
        this.mean = mean;
        this.b = 0.931 + 2.53 * Math.sqrt(mean);
        this.a = -0.059 + 0.02483 * b;
        this.vr = 0.9277 - 3.6224 / (b - 2);
    }

    static LongSupplier of(NumpyBits bits, double lam) {
        if (!(lam >= 0 && lam <= MAX_MEAN)) {
            throw new IllegalArgumentException("lam must be from 0 to " + MAX_MEAN + ", not " + lam);
        }
        if (lam == 0) {
            return () -> 0;
        }
        if (lam >= 10) {
            return new NumpyPoisson(bits, lam);
        }
        double floor = RoundedMath.exp(-lam);
        return () -> factorsAbove(bits, floor);
    }

    private static long factorsAbove(NumpyBits bits, double floor) {
        long count = 0;
        for (double product = bits.nextDouble(); product > floor; product *= bits.nextDouble()) {
            count++;
        }
        return count;
    }

    @Override
    public long getAsLong() {
        while (true) {
            double u = bits.nextDouble() - 0.5;
            double v = bits.nextDouble();
            double us = 0.5 - Math.abs(u);
            double k = Math.floor((2 * a / us + b) * u + mean + 0.43);
            if (us >= 0.07 && v <= vr) {
                return (long) k;
            }
            if (k >= 0 && k < 0x1p63 && (us >= 0.013 || v <= us) && isUnderTheLaw(k, us, v)) {
                return (long) k;
            }
        }
    }

    private boolean isUnderTheLaw(double k, double us, double v) {
        double inverseAlpha = 1.1239 + 1.1328 / (b - 3.4);
        double logHeight = log(v) + log(inverseAlpha) - log(a / (us * us) + b);
        return logHeight <= -mean + k * log(mean) - LogGamma.stirling(k + 1);
    }
}
