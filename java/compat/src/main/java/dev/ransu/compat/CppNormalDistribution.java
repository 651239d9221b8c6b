package dev.ransu.compat;

/**
 * libstdc++'s {@code std::normal_distribution<double>}. It generates values in pairs, and keeps the spare value in the
 * distribution rather than in the engine. A port must therefore create, keep and save one of these wherever the C++
 * code has one.
 *
 * <p>It uses the polar method of G. Marsaglia and T. A. Bray, "A Convenient Method for Generating Normal Variables",
 * SIAM Review 6(3), 1964.
 */
public final class CppNormalDistribution {
    private static final String HOST = "cpp-normal-distribution";

    private final double mean;
    private final double stddev;
    private final PolarNormal normals;

    private CppNormalDistribution(double mean, double stddev, double spare) {
        HostChecks.positive("stddev", stddev);
        this.mean = mean;
        this.stddev = stddev;
        this.normals = new PolarNormal(1, spare);
    }

    /**
     * {@return the distribution that {@code normal_distribution<double>(mean, stddev)} constructs}
     *
     * @param mean the mean
     * @param stddev the standard deviation, above 0
     * @throws IllegalArgumentException if {@code stddev} is not positive
     */
    public static CppNormalDistribution of(double mean, double stddev) {
        return new CppNormalDistribution(mean, stddev, Double.NaN);
    }

    /**
     * Draws a value, as {@code operator()(engine)} does. The result is libm-dependent.
     *
     * @param engine the source of words; it does not advance when a spare value is returned
     * @return a normal value with this distribution's mean and standard deviation
     */
    public double next(CppMt19937 engine) {
        return normals.next(engine::canonical) * stddev + mean;
    }

    /** Discards the spare value, as {@code reset()} does. */
    public void reset() {
        normals.dropSpare();
    }

    /** {@return an independent distribution with the same parameters and spare value} */
    public CppNormalDistribution copy() {
        return new CppNormalDistribution(mean, stddev, normals.spare());
    }

    /** {@return the parameters and any spare value, as bytes for {@link #restore}} */
    public byte[] save() {
        return HostStateFormat.write(HOST)
                .real(mean)
                .real(stddev)
                .real(normals.spare())
                .finish();
    }

    /**
     * {@return the distribution that {@link #save} recorded}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
    public static CppNormalDistribution restore(byte[] saved) {
        return HostStateFormat.read(saved, HOST, in -> new CppNormalDistribution(in.real(), in.real(), in.real()));
    }
}
