package dev.ransu.compat;

/**
 * libstdc++'s {@code std::normal_distribution<double>}. It makes values in pairs and keeps the spare itself, so a port
 * must create, keep and save one of these wherever the C++ code has one.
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

    /** {@code normal_distribution<double>(mean, stddev)}, for a positive deviation. */
    public static CppNormalDistribution of(double mean, double stddev) {
        return new CppNormalDistribution(mean, stddev, Double.NaN);
    }

    /** {@code operator()(engine)}. Libm-dependent. */
    public double next(CppMt19937 engine) {
        return normals.next(engine::canonical) * stddev + mean;
    }

    /** {@code reset()}: drops the spare value. */
    public void reset() {
        normals.dropSpare();
    }

    /** Returns an independent distribution with the same spare value. */
    public CppNormalDistribution copy() {
        return new CppNormalDistribution(mean, stddev, normals.spare());
    }

    /** Returns the parameters and any spare value as bytes for {@link #restore}. */
    public byte[] save() {
        return HostStateFormat.write(HOST)
                .real(mean)
                .real(stddev)
                .real(normals.spare())
                .finish();
    }

    /** Returns the distribution that {@link #save} described; any other bytes are refused. */
    public static CppNormalDistribution restore(byte[] saved) {
        return HostStateFormat.read(saved, HOST, in -> new CppNormalDistribution(in.real(), in.real(), in.real()));
    }
}
