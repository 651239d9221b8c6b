package dev.ransu.internal.matrix;

/** The inner loops of the matrix factorizations. Each is a method of its own, so that the JIT compiles it early. */
final class RowOperations {
    private RowOperations() {}

    static void addMultiple(double[] row, double multiple, double[] other, int from) {
        for (int i = from; i < row.length; i++) {
            row[i] += multiple * other[i];
        }
    }

    static double dot(double[] a, double[] b, int from) {
        double sum = 0;
        for (int i = from; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** A Givens rotation. */
    static void rotate(double[] upper, double[] lower, double cosine, double sine) {
        for (int i = 0; i < upper.length; i++) {
            double a = upper[i];
            double b = lower[i];
            upper[i] = cosine * a + sine * b;
            lower[i] = cosine * b - sine * a;
        }
    }
}
