package dev.ransu.compat;

import static dev.ransu.compat.RoundedMath.log;

/**
 * The logarithm of the gamma function at a positive whole number, as each host computes it. Rejection tests subtract
 * such values, so for large parameters the host's rounding errors decide which draws are accepted.
 */
final class LogGamma {
    private static final double LOG_TWO_PI = 1.8378770664093453;

    /** B(2k) / (2k (2k - 1)) for the Bernoulli numbers B, to as many digits as NumPy has. */
    private static final double[] STIRLING = {
        8.333333333333333e-2,
        -2.777777777777778e-3,
        7.936507936507937e-4,
        -5.952380952380952e-4,
        8.417508417508418e-4,
        -1.917526917526918e-3,
        6.41025641025641e-3,
        -2.955065359477124e-2,
        1.796443723688307e-1,
        -1.3924322169059
    };

    // CPython's constants, lowest power first: see NOTICE.
    private static final double LANCZOS_G = 6.02468004077673;
    private static final double[] NUMERATOR = {
        23531376880.41076,
        42919803642.6491,
        35711959237.35567,
        17921034426.03721,
        6039542586.352028,
        1439720407.3117216,
        248874557.86205417,
        31426415.585400194,
        2876370.6289353725,
        186056.26539522348,
        8071.672002365816,
        210.82427775157936,
        2.5066282746310002
    };
    private static final double[] DENOMINATOR = {
        0, 39916800, 120543840, 150917976, 105258076, 45995730, 13339535, 2637558, 357423, 32670, 1925, 66, 1
    };

    private LogGamma() {}

    /** NumPy's: Stirling's series from 7 up, and the recurrence below that. */
    static double stirling(double x) {
        if (x <= 2) {
            return 0;
        }
        double start = Math.max(x, 7);
        double series = polynomial(STIRLING, (1 / start) * (1 / start));
        double result = series / start + 0.5 * LOG_TWO_PI + (start - 0.5) * log(start) - start;
        for (int factor = 6; factor >= x; factor--) {
            result -= log(factor);
        }
        return result;
    }

    /**
     * CPython's, from C. Lanczos, "A Precision Approximation of the Gamma Function", SIAM Journal on Numerical Analysis
     * 1(1), 1964.
     */
    static double lanczos(double x) {
        if (x <= 2) {
            return 0;
        }
        double ratio = x < 5
                ? polynomial(NUMERATOR, x) / polynomial(DENOMINATOR, x)
                : overTopPower(NUMERATOR, x) / overTopPower(DENOMINATOR, x);
        return log(ratio) - LANCZOS_G + (x - 0.5) * (log(x + LANCZOS_G - 0.5) - 1);
    }

    private static double polynomial(double[] coefficients, double x) {
        double sum = 0;
        for (int i = coefficients.length - 1; i >= 0; i--) {
            sum = sum * x + coefficients[i];
        }
        return sum;
    }

    /** The polynomial divided by its highest power of x, which cannot overflow. */
    private static double overTopPower(double[] coefficients, double x) {
        double sum = 0;
        for (double coefficient : coefficients) {
            sum = sum / x + coefficient;
        }
        return sum;
    }
}
