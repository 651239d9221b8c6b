package dev.ransu.compat;

/** The operations on floats for which Python raises an error where IEEE arithmetic gives an infinity or NaN. */
final class PythonMath {
    private PythonMath() {}

    /** Divides by the parameter called {@code name}. */
    static double divide(double value, String name, double parameter) {
        if (parameter == 0) {
            throw new IllegalArgumentException(name + " must not be 0");
        }
        return value / parameter;
    }

    static double exp(double x) {
        return checked(RoundedMath.exp(x), Double.isFinite(x));
    }

    static double pow(double x, double y) {
        return checked(RoundedMath.pow(x, y), Double.isFinite(x) && Double.isFinite(y));
    }

    static double acos(double x) {
        if (Math.abs(x) > 1) {
            throw new IllegalArgumentException("rounding errors gave a cosine of " + x + ", as they do in Python");
        }
        return RoundedMath.acos(x);
    }

    /** Computes {@code angle % tau}, which in Python is never negative. */
    static double wrap(double angle) {
        double remainder = angle % Math.TAU;
        return remainder < 0 ? remainder + Math.TAU : Math.abs(remainder);
    }

    private static double checked(double result, boolean fromFinite) {
        if (fromFinite && Double.isInfinite(result)) {
            throw new IllegalArgumentException("the value that was drawn is too large for a double");
        }
        return result;
    }
}
