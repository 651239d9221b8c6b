package dev.ransu.internal.noise;

import dev.ransu.internal.noise.NoiseSettings.FractalSettings;

/**
 * A weighted sum of one or more octaves of one kind of noise, without wrapping or warping. This is the unit of work of
 * a {@link NoiseKernel}. Immutable.
 *
 * <p>See F. Kenton Musgrave, Craig E. Kolb and Robert S. Mace, "The Synthesis and Rendering of Eroded Fractal
 * Terrains", SIGGRAPH 1989.
 */
public final class FractalSum {
    /** Shrinks the weights by more than rounding can add, so that the sum stays within the range of one octave. */
    private static final double MARGIN = 1 - 0x1p-18;

    private final Octave[] octaves;

    FractalSum(NoiseSettings settings) {
        FractalSettings fractal = settings.fractal();
        octaves = new Octave[fractal.octaves()];
        double total = 0;
        double strength = 1;
        for (int i = 0; i < octaves.length; i++, strength *= fractal.gain()) {
            total += strength;
        }
        long familyKey = KeyDerivation.derive(settings.key(), settings.kind().family);
        Octave.Fold fold = Octave.Fold.of(fractal.shape(), settings.kind());
        double scale = 1;
        strength = 1;
        for (int i = 0; i < octaves.length; i++, scale *= fractal.lacunarity(), strength *= fractal.gain()) {
            long key = KeyDerivation.derive(familyKey, i + 1);
            float weight = octaves.length == 1 ? 1 : (float) (strength / total * MARGIN);
            LatticeAxis x = axisOf(settings, 0, key, scale);
            LatticeAxis y = axisOf(settings, 1, key, scale);
            LatticeAxis z = axisOf(settings, 2, key, scale);
            octaves[i] = new Octave(settings.kind(), key, x, y, z, fold, weight, i > 0);
        }
    }

    public NoiseKind kind() {
        return octaves[0].kind();
    }

    public int octaveCount() {
        return octaves.length;
    }

    /** An octave, counting from the coarsest. */
    public Octave octave(int index) {
        return octaves[index];
    }

    /** The sum at a point. Coordinates beyond {@code dimensions} are ignored. */
    float at(int dimensions, double x, double y, double z) {
        float sum = 0;
        for (Octave octave : octaves) {
            sum = octave.addTo(sum, octave.noise(dimensions, x, y, z));
        }
        return sum;
    }

    /** On an axis that tiles, the frequency is rounded so that a whole number of cells fits the tile. */
    private static LatticeAxis axisOf(NoiseSettings settings, int axis, long octaveKey, double scale) {
        long bits = KeyDerivation.derive(octaveKey, axis + 1);
        double offset = ((bits >>> 48) + 0.5) * 0x1p-16;
        double frequency = settings.frequency().get(axis) * scale;
        checkCells("an octave's frequency would be", frequency);
        double period = settings.period().get(axis);
        if (period == 0 || settings.kind() == NoiseKind.WHITE) {
            return new LatticeAxis(frequency, offset, (int) bits, 0);
        }
        double cells = Math.max(settings.kind().fewestCells(), Math.floor(frequency * period + 0.5));
        checkCells("the number of an octave's cells across the tile would be", cells);
        return new LatticeAxis(cells / period, offset, (int) bits, (int) cells);
    }

    private static void checkCells(String what, double cells) {
        if (cells > NoiseLimits.MAX_CELLS) {
            throw new IllegalArgumentException(what + " " + NoiseLimits.text(cells) + ", above the limit of "
                    + NoiseLimits.text(NoiseLimits.MAX_CELLS) + "; lower the frequency, the lacunarity or the octaves");
        }
    }
}
