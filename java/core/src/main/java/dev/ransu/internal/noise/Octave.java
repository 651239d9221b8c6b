package dev.ransu.internal.noise;

/**
 * One term of a fractal sum.
 *
 * @param key all the randomness of white noise; the other kinds have theirs in the axes
 * @param adds whether earlier octaves have already been written
 */
record Octave(Kind kind, long key, Axis x, Axis y, Axis z, Fold fold, float weight, boolean adds) {

    /** Creases noise at the middle of its range. A slope of 0 leaves it as it is. */
    record Fold(float middle, float slope, float base) {
        static Fold of(Fractal fractal, Kind kind) {
            float middle = (kind.min + kind.max) / 2;
            return switch (fractal) {
                case FBM -> new Fold(0, 0, 0);
                case RIDGED -> new Fold(middle, -2, kind.max);
                case BILLOW -> new Fold(middle, 2, kind.min);
            };
        }
    }

    Axis axis(int index) {
        return index == 0 ? x : index == 1 ? y : z;
    }

    /** The noise before it is folded and weighed. Coordinates beyond {@code dimensions} are ignored. */
    float noise(int dimensions, double cx, double cy, double cz) {
        double px = x.position(cx);
        double py = y.position(cy);
        double pz = z.position(cz);
        return switch (kind) {
            case PERLIN -> PerlinNoise.at(this, dimensions, px, py, pz);
            case VALUE -> ValueNoise.at(this, dimensions, px, py, pz);
            case SIMPLEX -> dimensions == 2 ? SimplexNoise.at(this, px, py) : SimplexNoise.at(this, px, py, pz);
            case NEAREST, SECOND_NEAREST, EDGE, CELL_VALUE -> CellularNoise.at(this, dimensions, px, py, pz);
            case WHITE -> WhiteNoise.at(key, dimensions, cx, cy, cz);
        };
    }

    /** The sum of the octaves up to this one. */
    float addTo(float sum, float noise) {
        float term = (fold.slope == 0 ? noise : Math.abs(noise - fold.middle) * fold.slope + fold.base) * weight;
        return adds ? sum + term : term;
    }

    /** Whether {@link #addTo} gives back its noise. */
    boolean isPlain() {
        return !adds && fold.slope == 0 && weight == 1;
    }
}
