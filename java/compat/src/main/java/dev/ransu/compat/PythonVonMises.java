package dev.ransu.compat;

/** CPython's von Mises angles. {@link PythonVariates#vonmisesvariate} cites the method. */
final class PythonVonMises {
    /** Up to this concentration, Python takes the law to be uniform. */
    private static final double FLAT = 1e-6;

    private PythonVonMises() {}

    static double next(PythonBits bits, double mean, double concentration) {
        if (Double.isNaN(concentration)) {
            throw new IllegalArgumentException("kappa must not be NaN"); // Python never returns
        }
        if (concentration <= FLAT) {
            return Math.TAU * bits.nextDouble();
        }
        double spread = 0.5 / concentration;
        double r = spread + Math.sqrt(1 + spread * spread);
        double cosine = acceptedCosine(bits, r);
        boolean ahead = bits.nextDouble() > 0.5;
        double deviation = PythonMath.acos((1 / r + cosine) / (1 + 1 / r * cosine));
        return PythonMath.wrap(ahead ? mean + deviation : mean - deviation);
    }

    /** Rejection from a wrapped Cauchy law, whose width r gives. */
    private static double acceptedCosine(PythonBits bits, double r) {
        while (true) {
            double cosine = RoundedMath.cos(Math.PI * bits.nextDouble());
            double d = PythonMath.divide(cosine, "the rounded denominator for this kappa", r + cosine);
            double u = bits.nextDouble();
            if (u < 1 - d * d || u <= (1 - d) * RoundedMath.exp(d)) {
                return cosine;
            }
        }
    }
}
