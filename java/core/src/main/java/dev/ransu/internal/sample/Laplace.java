package dev.ransu.internal.sample;

import dev.ransu.internal.math.MathFunction;

/**
 * The Laplace distribution, by inversion (Devroye, "Non-Uniform Random Variate Generation", Springer, 1986, section II.2):
 * {@code location - scale * sign(t) * log(1 - |t|)}, where t is uniform on (-1, 1).
 */
public final class Laplace extends RealComposition {
    private final double location;
    private final double scale;

    public Laplace(double location, double scale) {
        super(Uniform.SYMMETRIC, 1);
        this.location = location;
        this.scale = scale;
    }

    @Override
    public void compose(Leaves leaves, double[] t, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = 1 - Math.abs(t[i]);
        }
        leaves.apply(MathFunction.LOG, out, count);
        for (int i = 0; i < count; i++) {
            out[i] = location - scale * Math.signum(t[i]) * out[i];
        }
    }
}
