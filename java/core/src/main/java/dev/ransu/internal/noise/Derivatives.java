package dev.ransu.internal.noise;

/**
 * Analytic gradients. Perlin and simplex noise are both sums, over the corners of a cell, of a weight times the corner's
 * ramp, so the product rule gives the gradient of either.
 */
public final class Derivatives {
    private final int dimensions;
    private final double[] total = new double[3];

    // Of the current octave.
    private final int[] cell = new int[3];
    private final double[] fraction = new double[3];
    // Of the current corner.
    private final double[] offset = new double[3];
    private final double[] weightSlope = new double[3];

    private Derivatives(int dimensions) {
        this.dimensions = dimensions;
    }

    /** The partial derivatives along x, y and z at a point that has been checked. */
    public static double[] at(Field field, int dimensions, double x, double y, double z) {
        Recipe recipe = field.recipe();
        if ((recipe.kind() != Kind.PERLIN && recipe.kind() != Kind.SIMPLEX)
                || recipe.layers().fractal() != Fractal.FBM
                || recipe.warp() != null) {
            throw new UnsupportedOperationException(
                    "only Perlin and simplex noise and their fBm have gradients, without a warp; this is " + recipe);
        }
        Derivatives derivatives = new Derivatives(dimensions);
        double[] point = {field.wrap(0, x), field.wrap(1, y), field.wrap(2, z)};
        for (Octave octave : field.octaves) {
            derivatives.add(octave, point);
        }
        return derivatives.total;
    }

    private void add(Octave octave, double[] point) {
        boolean simplex = octave.kind() == Kind.SIMPLEX;
        locate(octave, point, !simplex ? 0 : dimensions == 2 ? SimplexNoise.SKEW_2D : SimplexNoise.SKEW_3D);
        double scale = (double) octave.weight() * (simplex ? simplexScale() : perlinScale());
        for (int corner = 0; corner < 1 << dimensions; corner++) {
            int key = 0;
            for (int a = 0; a < dimensions; a++) {
                Axis axis = octave.axis(a);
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

    /** The corner's weight; also sets its slopes. */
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

    /** The corner's weight, which is 0 outside the point's simplex; also unskews its offsets and sets its slopes. */
    private double simplexWeight() {
        double unskew = dimensions == 2 ? SimplexNoise.UNSKEW_2D : SimplexNoise.UNSKEW_3D;
        double back = (offset[0] + offset[1] + offset[2]) * unskew;
        double room = SimplexNoise.RADIUS;
        for (int a = 0; a < dimensions; a++) {
            offset[a] -= back;
            room -= offset[a] * offset[a];
        }
        room = Math.max(room, 0);
        double cubed = room * room * room;
        for (int a = 0; a < dimensions; a++) {
            weightSlope[a] = -8 * cubed * offset[a];
        }
        return cubed * room;
    }

    private float gradient(int key, int axis) {
        return switch (dimensions) {
            case 1 -> Lattice.value(key);
            case 2 -> Lattice.gradient2(key, axis);
            default -> Lattice.gradient3(key, axis);
        };
    }

    private float perlinScale() {
        return dimensions == 1 ? PerlinNoise.SCALE_1D : dimensions == 2 ? PerlinNoise.SCALE_2D : PerlinNoise.SCALE_3D;
    }

    private float simplexScale() {
        return dimensions == 2 ? SimplexNoise.SCALE_2D : SimplexNoise.SCALE_3D;
    }
}
