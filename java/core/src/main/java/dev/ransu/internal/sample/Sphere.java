package dev.ransu.internal.sample;

/**
 * Points on the unit sphere: normals, scaled to length 1 (Muller, "A Note on a Method for Generating Points Uniformly on
 * N-Dimensional Spheres", Communications of the ACM 2, 1959).
 */
public final class Sphere extends RealComposition {
    public Sphere(int dimension) {
        super(Normal.STANDARD, dimension);
    }

    @Override
    public void compose(Leaves leaves, double[] normals, double[] out, int count) {
        // With a constant dimension, the JIT unrolls the loops over the coordinates.
        switch (dimension()) {
            case 1 -> signs(normals, out, count);
            case 2 -> normalize(2, normals, out, count);
            case 3 -> normalize(3, normals, out, count);
            default -> normalize(dimension(), normals, out, count);
        }
    }

    /** In one dimension the result must be exactly 1 or -1, which scaling can miss by an ulp. */
    private static void signs(double[] normals, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = Math.copySign(1, normals[i]);
        }
    }

    private static void normalize(int dimension, double[] normals, double[] out, int count) {
        for (int first = 0; first < count; first += dimension) {
            double squares = 0;
            for (int i = 0; i < dimension; i++) {
                squares += normals[first + i] * normals[first + i];
            }
            if (squares == 0) {
                normals[first] = 1;
                squares = 1;
            }
            double factor = 1 / Math.sqrt(squares);
            for (int i = 0; i < dimension; i++) {
                out[first + i] = normals[first + i] * factor;
            }
        }
    }
}
