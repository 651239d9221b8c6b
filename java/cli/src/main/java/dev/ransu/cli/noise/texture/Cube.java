package dev.ransu.cli.noise.texture;

import dev.ransu.noise.Points;
import java.util.List;

/** A sphere as the six faces of a cube map, in the order and the orientations of OpenGL, Vulkan and Direct3D. */
public record Cube(int width, double radius) implements Pages {
    /** A unit vector along an axis. */
    private record Direction(int axis, int sign) {}

    private record Face(Direction forward, Direction right, Direction down) {}

    private static final Direction PLUS_X = new Direction(0, 1);
    private static final Direction MINUS_X = new Direction(0, -1);
    private static final Direction PLUS_Y = new Direction(1, 1);
    private static final Direction MINUS_Y = new Direction(1, -1);
    private static final Direction PLUS_Z = new Direction(2, 1);
    private static final Direction MINUS_Z = new Direction(2, -1);

    private static final List<Face> ORDER = List.of(
            new Face(PLUS_X, MINUS_Z, MINUS_Y),
            new Face(MINUS_X, PLUS_Z, MINUS_Y),
            new Face(PLUS_Y, PLUS_X, PLUS_Z),
            new Face(MINUS_Y, PLUS_X, MINUS_Z),
            new Face(PLUS_Z, PLUS_X, MINUS_Y),
            new Face(MINUS_Z, MINUS_X, MINUS_Y));

    @Override
    public int height() {
        return width;
    }

    @Override
    public int count() {
        return ORDER.size();
    }

    @Override
    public boolean isSphere() {
        return true;
    }

    @Override
    public Points pointsOf(Patch patch) {
        Face face = ORDER.get(patch.page());
        double[][] axes = new double[3][patch.size()];
        for (int j = 0, at = 0; j < patch.height(); j++) {
            double v = onFace(patch.y() + j);
            for (int i = 0; i < patch.width(); i++, at++) {
                double u = onFace(patch.x() + i);
                double scale = radius / Math.sqrt(1 + u * u + v * v);
                axes[face.forward.axis][at] = face.forward.sign * scale;
                axes[face.right.axis][at] = face.right.sign * u * scale;
                axes[face.down.axis][at] = face.down.sign * v * scale;
            }
        }
        return PointList.pointsOf(axes);
    }

    @Override
    public Points extremes() {
        return PointList.pointsOf(new double[][] {{radius}, {radius}, {radius}});
    }

    @Override
    public Cube thinned(int step) {
        return new Cube(Math.ceilDiv(width, step), radius);
    }

    /** A pixel's middle, from -1 to 1. */
    private double onFace(int pixel) {
        return (2.0 * pixel + 1) / width - 1;
    }
}
