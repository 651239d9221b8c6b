package dev.ransu.compat;

import static dev.ransu.compat.RoundedMath.log;
import static dev.ransu.compat.RoundedMath.log2;

/** CPython's binomial values. {@link PythonVariates#binomialvariate(long, double)} cites the methods. */
final class PythonBinomial {
    private PythonBinomial() {}

    static long next(PythonBits bits, long n, double p) {
        HostChecks.notNegative("n", n);
        if (n == 1 && !(p <= 0 || p >= 1)) { // only here does Python accept NaN
            return bits.nextDouble() < p ? 1 : 0;
        }
        HostChecks.probability("p", p);
        return p > 0.5 ? n - rarer(bits, n, 1 - p) : rarer(bits, n, p);
    }

    private static long rarer(PythonBits bits, long n, double p) {
        return n * p < 10 ? byWaiting(bits, n, p) : btrs(bits, n, p);
    }

    /** Counts the geometric waits for a success that fit into n trials. */
    private static long byWaiting(PythonBits bits, long n, double p) {
        double logOfFailure = log2(1 - p);
        if (logOfFailure == 0) {
            return 0;
        }
        long successes = 0;
        for (long trialsLeft = n; ; ) {
            double u = bits.nextDouble();
            if (u > 0) {
                trialsLeft -= (long) (log2(u) / logOfFailure) + 1;
                if (trialsLeft < 0) {
                    return successes;
                }
                successes++;
            }
        }
    }

    /** Transformed rejection with a squeeze. The names are the paper's. */
    private static long btrs(PythonBits bits, long n, double p) {
        double deviation = Math.sqrt(n * p * (1 - p));
        double b = 1.15 + 2.53 * deviation;
        double a = -0.0873 + 0.0248 * b + 0.01 * p;
        double alpha = (2.83 + 5.1 / b) * deviation;
        while (true) {
            double u = bits.nextDouble() - 0.5;
            double us = 0.5 - Math.abs(u);
            double x = (2 * a / us + b) * u + (n * p + 0.5);
            long k = (long) x;
            if (x >= 0 && x < 0x1p63 && k <= n) {
                double v = bits.nextDouble();
                if ((us >= 0.07 && v <= 0.92 - 4.2 / b)
                        || log(v * (alpha / (a / (us * us) + b))) <= logRatioToTheMode(n, p, k)) {
                    return k;
                }
            }
        }
    }

    private static double logRatioToTheMode(long n, double p, long k) {
        long mode = (long) (successor(n) * p);
        return logFactorial(mode)
                + logFactorial(n - mode)
                - logFactorial(k)
                - logFactorial(n - k)
                + (double) (k - mode) * log(p / (1 - p));
    }

    private static double logFactorial(long n) {
        return LogGamma.lanczos(successor(n));
    }

    /** Python adds before it rounds to a float, and cannot overflow. */
    private static double successor(long n) {
        return n == Long.MAX_VALUE ? 0x1p63 : (double) (n + 1);
    }
}
