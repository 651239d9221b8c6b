package dev.ransu.internal.noise;

/** One setting for each axis. */
public record Triple(double x, double y, double z) {
    static final Triple ZERO = new Triple(0, 0, 0);

    double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    /** This, with the other's value in place of each zero. */
    Triple orElse(Triple other) {
        return new Triple(x == 0 ? other.x : x, y == 0 ? other.y : y, z == 0 ? other.z : z);
    }

    @Override
    public String toString() {
        return x + ", " + y + ", " + z;
    }
}
