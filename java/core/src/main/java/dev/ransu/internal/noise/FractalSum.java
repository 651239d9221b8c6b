package dev.ransu.internal.noise;

import dev.ransu.internal.noise.SourceSettings.Fractal;
import dev.ransu.internal.seed.SplitMix;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A weighted sum of one or more octaves of one kind of noise, in a fixed number of dimensions. This is the unit of work
 * of a {@link NoiseKernel}. Its coordinates must be within their limits, and in the first tile. Immutable.
 *
 * <p>See F. Kenton Musgrave, Craig E. Kolb and Robert S. Mace, "The Synthesis and Rendering of Eroded Fractal
 * Terrains", SIGGRAPH 1989.
 */
public final class FractalSum implements NoiseSource {
    /** Shrinks the weights by more than rounding can add, so that the sum stays within the range of one octave. */
    private static final double MARGIN = 1 - 0x1p-18;

    private final Octave[] octaves;

    /** The only octave, if its noise is the sum. A single point would notice the loop. */
    private final @Nullable Octave plain;

    /** The period is the size of a tile along each axis, or 0 where the noise does not tile. */
    public FractalSum(SourceSettings settings, AxisValues period, int dimensions) {
        Fractal fractal = settings.fractal();
        octaves = new Octave[fractal.octaves()];
        double total = 0;
        for (int i = 0; i < octaves.length; i++) {
            total += fractal.strength(i);
        }
        long familyKey = SplitMix.derive(settings.key(), settings.kind().family.number);
        Octave.Fold fold = Octave.Fold.of(fractal.shape(), settings.min(), settings.max());
        SimplexTiling tiling = settings.kind() == NoiseKind.SIMPLEX ? SimplexTiling.of(dimensions, period) : null;
        for (int i = 0; i < octaves.length; i++) {
            long key = SplitMix.derive(familyKey, i + 1);
            float weight = octaves.length == 1 ? 1 : (float) (fractal.strength(i) / total * MARGIN);
            LatticeAxis[] axes = new LatticeAxis[AxisValues.AXES];
            double[] frequencies = new double[AxisValues.AXES];
            for (int axis = 0; axis < axes.length; axis++) {
                double frequency = settings.frequency().get(axis) * fractal.scale(i);
                double length = tiling == null ? 1 : tiling.length(axis);
                axes[axis] = axisOf(settings.kind(), tiling, axis, frequency / length, period.get(axis), key);
                frequencies[axis] = axes[axis].cells() == 0 ? frequency : axes[axis].frequency() * length;
            }
            octaves[i] = new Octave(
                    settings.kind(),
                    settings.cells(),
                    tiling,
                    dimensions,
                    key,
                    axes[0],
                    axes[1],
                    axes[2],
                    axes[3],
                    AxisValues.of(axis -> frequencies[axis]),
                    fold,
                    weight,
                    i > 0);
        }
        plain = octaves.length == 1 && octaves[0].isPlain() ? octaves[0] : null;
    }

    private FractalSum(Octave only) {
        octaves = new Octave[] {only};
        plain = only;
    }

    /** For cellular noise: the sum that tells which {@link Neighbour} is nearest, on the lattice of the first octave. */
    public FractalSum nearestNeighbours() {
        Octave first = octaves[0];
        return new FractalSum(new Octave(
                NoiseKind.NEAREST_NEIGHBOUR,
                first.cells(),
                null,
                first.dimensions(),
                first.key(),
                first.x(),
                first.y(),
                first.z(),
                first.w(),
                first.frequencies(),
                new Octave.Fold(0, 0, 0),
                1,
                false));
    }

    public NoiseKind kind() {
        return octaves[0].kind();
    }

    public int dimensions() {
        return octaves[0].dimensions();
    }

    @Override
    public int octaveCount() {
        return octaves.length;
    }

    /** An octave, counting from the coarsest. */
    public Octave octave(int index) {
        return octaves[index];
    }

    /** The sum at a point. Coordinates beyond its dimensions are ignored. */
    @Override
    public float at(double x, double y, double z, double w) {
        if (plain != null) {
            return plain.noise(x, y, z, w);
        }
        float sum = 0;
        for (Octave octave : octaves) {
            sum = octave.addTo(sum, octave.noise(x, y, z, w));
        }
        return sum;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FractalSum sum && Arrays.equals(octaves, sum.octaves);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(octaves);
    }

    /** On an axis that tiles, the frequency is rounded so that a whole number of cells, or repeats, fits the tile. */
    private static LatticeAxis axisOf(
            NoiseKind kind, @Nullable SimplexTiling tiling, int axis, double frequency, double period, long octaveKey) {
        long bits = SplitMix.derive(octaveKey, axis + 1);
        if (period == 0 || kind == NoiseKind.WHITE) {
            return LatticeAxis.of(axis, frequency, 0, bits);
        }
        double cells = Math.max(kind.fewestCells(), Math.floor(frequency * period + 0.5));
        if (tiling != null) {
            cells = Math.min(cells, tiling.mostRepeats(axis));
        }
        return LatticeAxis.of(axis, cells / period, (int) cells, bits);
    }
}
