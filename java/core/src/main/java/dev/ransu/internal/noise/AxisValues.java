package dev.ransu.internal.noise;

/** A setting that has a value for each axis, such as the frequency or the period. */
public record AxisValues(double x, double y, double z) {
    static final AxisValues ZERO = new AxisValues(0, 0, 0);

    double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    /** Replaces each zero with the other's value for that axis. */
    AxisValues orElse(AxisValues other) {
        return new AxisValues(x == 0 ? other.x : x, y == 0 ? other.y : y, z == 0 ? other.z : z);
    }

    @Override
    public String toString() {
        return x + ", " + y + ", " + z;
    }
}
