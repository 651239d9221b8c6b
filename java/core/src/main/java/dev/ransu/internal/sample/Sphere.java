package dev.ransu.internal.sample;

/** Points on the unit sphere: normals, scaled to length 1. */
public final class Sphere extends FromNormals {
    /** Takes a dimension that the caller has checked. */
    public Sphere(int dimension) {
        super(dimension);
    }

    @Override
    void transform(double[] normals, double[] out, int offset, int length) {
        // With a constant dimension, the JIT unrolls the loops over the coordinates.
        switch (dimension()) {
            case 1 -> signs(normals, out, offset, length);
            case 2 -> normalize(2, normals, out, offset, length);
            case 3 -> normalize(3, normals, out, offset, length);
            default -> normalize(dimension(), normals, out, offset, length);
        }
    }

    /** Scaling would miss 1 by a rounding. */
    private static void signs(double[] normals, double[] out, int offset, int length) {
        for (int i = 0; i < length; i++) {
            out[offset + i] = Math.copySign(1, normals[i]);
        }
    }

    private static void normalize(int dimension, double[] normals, double[] out, int offset, int length) {
        for (int first = 0; first < length; first += dimension) {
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
                out[offset + first + i] = normals[first + i] * factor;
            }
        }
    }
}
