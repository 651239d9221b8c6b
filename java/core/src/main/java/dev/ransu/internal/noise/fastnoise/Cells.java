package dev.ransu.internal.noise.fastnoise;

import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_X;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Y;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Z;
import static dev.ransu.internal.noise.fastnoise.Lattice.hash;
import static dev.ransu.internal.noise.fastnoise.Lattice.nearestTo;

import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.CellDistance;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.CellResult;

/**
 * Cellular noise. Each lattice point has a site at a fixed distance from it, in a random direction. Only the sites of the
 * nearest lattice point and its neighbours are searched, with x slowest, and the first of equals counts as the nearer.
 */
public final class Cells {
    // A site's distance from its lattice point, at a jitter of 1.
    private static final float RADIUS_2D = 0.43701595f;
    private static final float RADIUS_3D = 0.39614353f;

    private final CellDistance distance;
    private final CellResult result;
    private final float radius2d;
    private final float radius3d;

    Cells(FastNoiseSettings settings) {
        distance = settings.cellDistance();
        result = settings.cellResult();
        radius2d = radius(settings, 2);
        radius3d = radius(settings, 3);
    }

    public static float radius(FastNoiseSettings settings, int dimensions) {
        return (dimensions == 2 ? RADIUS_2D : RADIUS_3D) * settings.jitter();
    }

    float noise(int seed, float x, float y) {
        int i = nearestTo(x);
        int j = nearestTo(y);
        float first = Float.MAX_VALUE;
        float second = Float.MAX_VALUE;
        int winner = 0;
        for (int di = -1, last = isAtEnd(i) || isAtEnd(j) ? -2 : 1; di <= last; di++) {
            for (int dj = -1; dj <= 1; dj++) {
                int hash = hash(seed ^ ((i + di) * PRIME_X) ^ ((j + dj) * PRIME_Y));
                int at = hash & 0x1fe;
                float dx = ((i + di) - x) + UnitVectors.IN_2D[at] * radius2d;
                float dy = ((j + dj) - y) + UnitVectors.IN_2D[at + 1] * radius2d;
                float measure = measure(dx * dx + dy * dy, Math.abs(dx) + Math.abs(dy));
                if (measure < first) {
                    second = first;
                    first = measure;
                    winner = hash;
                } else if (measure < second) {
                    second = measure;
                }
            }
        }
        return report(first, second, winner);
    }

    float noise(int seed, float x, float y, float z) {
        int i = nearestTo(x);
        int j = nearestTo(y);
        int k = nearestTo(z);
        float first = Float.MAX_VALUE;
        float second = Float.MAX_VALUE;
        int winner = 0;
        for (int di = -1, last = isAtEnd(i) || isAtEnd(j) || isAtEnd(k) ? -2 : 1; di <= last; di++) {
            for (int dj = -1; dj <= 1; dj++) {
                int column = seed ^ ((i + di) * PRIME_X) ^ ((j + dj) * PRIME_Y);
                for (int dk = -1; dk <= 1; dk++) {
                    int hash = hash(column ^ ((k + dk) * PRIME_Z));
                    int at = hash & 0x3fc;
                    float dx = ((i + di) - x) + UnitVectors.IN_3D[at] * radius3d;
                    float dy = ((j + dj) - y) + UnitVectors.IN_3D[at + 1] * radius3d;
                    float dz = ((k + dk) - z) + UnitVectors.IN_3D[at + 2] * radius3d;
                    float measure = measure(dx * dx + dy * dy + dz * dz, Math.abs(dx) + Math.abs(dy) + Math.abs(dz));
                    if (measure < first) {
                        second = first;
                        first = measure;
                        winner = hash;
                    } else if (measure < second) {
                        second = measure;
                    }
                }
            }
        }
        return report(first, second, winner);
    }

    /** At either end of the ints, the library's bounds on its search overflow, and it finds no site. */
    private static boolean isAtEnd(int coordinate) {
        return coordinate + 1 < coordinate - 1;
    }

    private float measure(float squares, float magnitudes) {
        return distance == CellDistance.MANHATTAN
                ? magnitudes
                : distance == CellDistance.HYBRID ? magnitudes + squares : squares;
    }

    private float report(float first, float second, int winner) {
        return switch (result) {
            case CELL_VALUE -> winner * 0x1p-31f;
            case DISTANCE -> length(first) - 1;
            case DISTANCE_2 -> length(second) - 1;
            case DISTANCE_2_ADD -> (length(second) + length(first)) * 0.5f - 1;
            case DISTANCE_2_SUB -> length(second) - length(first) - 1;
            case DISTANCE_2_MUL -> length(second) * length(first) * 0.5f - 1;
            case DISTANCE_2_DIV -> length(first) / length(second) - 1;
        };
    }

    private float length(float measure) {
        return distance == CellDistance.EUCLIDEAN ? (float) Math.sqrt(measure) : measure;
    }
}
