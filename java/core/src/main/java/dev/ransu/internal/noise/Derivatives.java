package dev.ransu.internal.noise;

/**
 * Analytic gradients. Perlin and simplex noise are both sums over a cell's corners of a weight times a ramp, which is
 * the dot product of the corner's gradient and the offset from it. So the product rule differentiates both.
 */
public final class Derivatives {
    private final int dimensions;
    private final double[] total = new double[3];

    // The point's place in the current octave's lattice.
    private final int[] cell = new int[3];
    private final double[] fraction = new double[3];
    // The offset from the current corner, and the partial derivatives of that corner's weight.
    private final double[] offset = new double[3];
    private final double[] weightSlope = new double[3];

    private Derivatives(int dimensions) {
        this.dimensions = dimensions;
    }

    /** The partial derivatives along x, y and z at a point that has been checked. */
    public static double[] at(NoiseField field, int dimensions, double x, double y, double z) {
        NoiseSettings settings = field.settings();
        if ((settings.kind() != NoiseKind.PERLIN && settings.kind() != NoiseKind.SIMPLEX)
                || settings.fractal().shape() != OctaveShape.FBM
                || settings.warp() != null) {
            throw new UnsupportedOperationException(
                    "only Perlin and simplex noise and their fBm have gradients, without a warp; this is " + settings);
        }
        Derivatives derivatives = new Derivatives(dimensions);
        double[] point = {field.wrap(0, x), field.wrap(1, y), field.wrap(2, z)};
        for (int i = 0; i < field.sum().octaveCount(); i++) {
            derivatives.add(field.sum().octave(i), point);
        }
        return derivatives.total;
    }

    private void add(Octave octave, double[] point) {
        boolean simplex = octave.kind() == NoiseKind.SIMPLEX;
        locate(octave, point, !simplex ? 0 : dimensions == 2 ? SimplexNoise.SKEW_2D : SimplexNoise.SKEW_3D);
        double scale = (double) octave.weight() * (simplex ? simplexScale() : perlinScale());
        for (int corner = 0; corner < 1 << dimensions; corner++) {
            int key = 0;
            for (int a = 0; a < dimensions; a++) {
                LatticeAxis axis = octave.axis(a);
                int side = corner >> a & 1;
                key ^= axis.key(side == 0 ? cell[a] : axis.next(cell[a]));
                offset[a] = fraction[a] - side;
            }
            double weight = simplex ? simplexWeight() : perlinWeight(corner);
            double ramp = 0;
            for (int a = 0; a < dimensions; a++) {
                ramp += gradient(key, a) * offset[a];
            }
            for (int a = 0; a < dimensions; a++) {
                total[a] += (weight * gradient(key, a) + weightSlope[a] * ramp)
                        * (scale * octave.axis(a).frequency());
            }
        }
    }

    private void locate(Octave octave, double[] point, double skew) {
        double sum = 0;
        for (int a = 0; a < dimensions; a++) {
            sum += octave.axis(a).position(point[a]);
        }
        for (int a = 0; a < dimensions; a++) {
            double position = octave.axis(a).position(point[a]) + sum * skew;
            cell[a] = octave.axis(a).cell(position);
            fraction[a] = position - Math.floor(position);
        }
    }

    /** Returns the corner's weight, and sets {@link #weightSlope}. */
    private double perlinWeight(int corner) {
        double weight = 1;
        for (int a = 0; a < dimensions; a++) {
            double t = fraction[a];
            boolean far = (corner >> a & 1) == 1;
            double fade = t * t * t * (t * (t * 6 - 15) + 10);
            double factor = far ? fade : 1 - fade;
            for (int earlier = 0; earlier < a; earlier++) {
                weightSlope[earlier] *= factor;
            }
            weightSlope[a] = weight * (far ? 30 : -30) * (t * (t - 1)) * (t * (t - 1));
            weight *= factor;
        }
        return weight;
    }

    /**
     * Returns the corner's weight, which is 0 if it is not a corner of the point's simplex. Unskews {@link #offset} and
     * sets {@link #weightSlope}.
     */
    private double simplexWeight() {
        double unskew = dimensions == 2 ? SimplexNoise.UNSKEW_2D : SimplexNoise.UNSKEW_3D;
        double back = (offset[0] + offset[1] + offset[2]) * unskew;
        double base = SimplexNoise.RADIUS_SQUARED;
        for (int a = 0; a < dimensions; a++) {
            offset[a] -= back;
            base -= offset[a] * offset[a];
        }
        base = Math.max(base, 0);
        double cubed = base * base * base;
        for (int a = 0; a < dimensions; a++) {
            weightSlope[a] = -8 * cubed * offset[a];
        }
        return cubed * base;
    }

    private float gradient(int key, int axis) {
        return switch (dimensions) {
            case 1 -> LatticeHash.value(key);
            case 2 -> LatticeHash.gradient2(key, axis);
            default -> LatticeHash.gradient3(key, axis);
        };
    }

    private float perlinScale() {
        return dimensions == 1 ? PerlinNoise.SCALE_1D : dimensions == 2 ? PerlinNoise.SCALE_2D : PerlinNoise.SCALE_3D;
    }

    private float simplexScale() {
        return dimensions == 2 ? SimplexNoise.SCALE_2D : SimplexNoise.SCALE_3D;
    }
}
