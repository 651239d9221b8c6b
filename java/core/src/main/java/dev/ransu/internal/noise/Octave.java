package dev.ransu.internal.noise;

/**
 * One term of a {@link FractalSum}.
 *
 * @param key seeds white noise; the other kinds are seeded through their axes
 * @param adds false for the first octave, whose term is stored, and true for the rest, whose terms are added
 */
public record Octave(
        NoiseKind kind, long key, LatticeAxis x, LatticeAxis y, LatticeAxis z, Fold fold, float weight, boolean adds) {

    /** Maps noise n to {@code |n - middle| * slope + base}, for ridges and billows. A slope of 0 means no folding. */
    public record Fold(float middle, float slope, float base) {
        static Fold of(OctaveShape shape, NoiseKind kind) {
            float middle = (kind.min + kind.max) / 2;
            return switch (shape) {
                case FBM -> new Fold(0, 0, 0);
                case RIDGED -> new Fold(middle, -2, kind.max);
                case BILLOW -> new Fold(middle, 2, kind.min);
            };
        }
    }

    public LatticeAxis axis(int index) {
        return index == 0 ? x : index == 1 ? y : z;
    }

    /** The noise before it is folded and weighted. Coordinates beyond {@code dimensions} are ignored. */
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

    /** Folds and weights the noise, and adds it to the sum of the earlier octaves. */
    public float addTo(float sum, float noise) {
        float term = (fold.slope == 0 ? noise : Math.abs(noise - fold.middle) * fold.slope + fold.base) * weight;
        return adds ? sum + term : term;
    }

    /** Whether {@link #addTo} returns the noise unchanged. */
    public boolean isPlain() {
        return !adds && fold.slope == 0 && weight == 1;
    }
}
