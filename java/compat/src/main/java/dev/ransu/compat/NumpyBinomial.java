package dev.ransu.compat;

import java.util.function.LongSupplier;

/**
 * NumPy's binomial values. It counts the rarer outcome: by inversion if at most 30 are expected, and otherwise by
 * {@link Btpe}.
 */
final class NumpyBinomial implements LongSupplier {
    private final NumpyBits bits;
    private final long n;
    private final double p;
    private final double probabilityOfNone;

    /** The search starts again if rounding errors take it past this count. */
    private final long limit;

    private NumpyBinomial(NumpyBits bits, boolean legacy, long n, double p) {
        this.bits = bits;
        this.n = n;
        this.p = p;
        this.probabilityOfNone = RoundedMath.exp(n * (legacy ? RoundedMath.log(1 - p) : StrictMath.log1p(-p)));
        double mean = n * p;
        this.limit = Math.min(n, (long) (mean + 10 * Math.sqrt(mean * (1 - p) + 1)));
    }

    static LongSupplier of(NumpyBits bits, boolean legacy, long n, double p) {
        HostChecks.notNegative("n", n);
        HostChecks.probability("p", p);
        if (!legacy && (n == 0 || p == 0)) {
            return () -> 0; // RandomState draws even here
        }
        double rarer = p <= 0.5 ? p : 1 - p;
        LongSupplier count = rarer * n <= 30 ? new NumpyBinomial(bits, legacy, n, rarer) : new Btpe(bits, n, rarer);
        return p <= 0.5 ? count : () -> n - count.getAsLong();
    }

    @Override
    public long getAsLong() {
        while (true) {
            double u = bits.nextDouble();
            double probability = probabilityOfNone;
            for (long k = 0; k <= limit; k++) {
                if (u <= probability) {
                    return k;
                }
                u -= probability;
                probability = (n - k) * p * probability / ((k + 1) * (1 - p));
            }
        }
    }
}
