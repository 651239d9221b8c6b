package dev.ransu.internal.noise;

/**
 * Distances to points, one of which lies anywhere in each cell. The two nearest are always less than two cells away, so
 * five cells along each axis hold them. Skipping the cells that are too far away to matter changes no result.
 */
final class CellularNoise {
    static final int REACH = 5;
    /** Squared, and beyond any second-nearest point. */
    static final float FAR = 4;

    // A cell's key times these gives its point's place along each axis, and its value.
    static final int X_MULTIPLIER = Lattice.HASH_MULTIPLIER;
    static final int Y_MULTIPLIER = 0x85ebca6b;
    static final int Z_MULTIPLIER = 0xc2b2ae35;
    static final int VALUE_MULTIPLIER = 0x27d4eb2f;

    private static final float[] CENTRES = {0.5f, -0.5f, 1.5f, -1.5f, 2.5f};

    private CellularNoise() {}

    static float at(Octave octave, int dimensions, double px, double py, double pz) {
        boolean needsSecond = needsSecond(octave.kind());
        int cellX = octave.x().cell(px);
        int cellY = octave.y().cell(py);
        int cellZ = octave.z().cell(pz);
        float fx = Axis.fraction(px);
        float fy = Axis.fraction(py);
        float fz = Axis.fraction(pz);
        float nearest = FAR;
        float second = FAR;
        float bound = FAR;
        int nearestKey = 0;
        for (int k = 0; k < (dimensions == 3 ? REACH : 1); k++) {
            float layerGap = gap(k, fz);
            if (layerGap >= bound) {
                continue;
            }
            int layerKey = dimensions == 3 ? neighbourKey(octave.z(), cellZ, k) : 0;
            for (int j = 0; j < REACH; j++) {
                float rowGap = gap(j, fy) + layerGap;
                if (rowGap >= bound) {
                    continue;
                }
                int rowKey = neighbourKey(octave.y(), cellY, j) ^ layerKey;
                for (int i = 0; i < REACH; i++) {
                    if (gap(i, fx) + rowGap >= bound) {
                        continue;
                    }
                    int key = neighbourKey(octave.x(), cellX, i) ^ rowKey;
                    float depth = dimensions == 3 ? squaredOffset(k, fz, key * Z_MULTIPLIER) : 0;
                    float distance = squaredOffset(i, fx, key * X_MULTIPLIER)
                            + (squaredOffset(j, fy, key * Y_MULTIPLIER) + depth);
                    if (distance < nearest) {
                        second = nearest;
                        nearest = distance;
                        nearestKey = key;
                    } else if (distance < second) {
                        second = distance;
                    }
                    bound = needsSecond ? second : nearest;
                }
            }
        }
        return switch (octave.kind()) {
            case NEAREST -> distance(nearest, Kind.NEAREST);
            case SECOND_NEAREST -> distance(second, Kind.SECOND_NEAREST);
            case EDGE ->
                Math.min(distance(second, Kind.SECOND_NEAREST) - distance(nearest, Kind.SECOND_NEAREST), Kind.EDGE.max);
            default -> (float) (nearestKey * VALUE_MULTIPLIER) * 0x1p-31f;
        };
    }

    static boolean needsSecond(Kind kind) {
        return kind == Kind.SECOND_NEAREST || kind == Kind.EDGE;
    }

    /** The middle of the cell that the search visits in the given turn. It goes 0, -1, 1, -2, 2 cells away. */
    static float centre(int turn) {
        return CENTRES[turn];
    }

    private static int neighbourKey(Axis axis, int cell, int turn) {
        return axis.key(
                switch (turn) {
                    case 0 -> cell;
                    case 1 -> axis.previous(cell);
                    case 2 -> axis.next(cell);
                    case 3 -> axis.previous(axis.previous(cell));
                    default -> axis.next(axis.next(cell));
                });
    }

    /** No more than {@link #squaredOffset} for any hash, rounding included. */
    private static float gap(int turn, float fraction) {
        float gap = turn == 0 ? 0 : Math.abs(centre(turn) - fraction) - 0.5f;
        return gap * gap;
    }

    private static float squaredOffset(int turn, float fraction, int hash) {
        float offset = centre(turn) - fraction + (float) hash * 0x1p-32f;
        return offset * offset;
    }

    private static float distance(float squared, Kind cap) {
        return Math.min((float) Math.sqrt(squared), cap.max);
    }
}
