package dev.ransu.internal.noise;

import dev.ransu.internal.noise.Recipe.Layers;
import dev.ransu.internal.noise.Recipe.Warp;

/** A recipe worked out into octaves, and the definition of its value at a point. Immutable. */
public final class Field {
    /** Takes more off a sum's weights than rounding can add, so that the sum stays in its octaves' range. */
    private static final double MARGIN = 1 - 0x1p-18;
    /** The keys of a warp's axes follow those of the kinds. */
    private static final int FIRST_WARP_KEY = 16;

    final Octave[] octaves;
    /** The octaves as the C library takes them. */
    final long[][] structs;
    /** One field for each axis, or none. */
    final Field[] warps;

    final double amplitude;

    private final Recipe recipe;
    private final double[] limits = new double[3];
    private final int fewestDimensions;

    public Field(Recipe recipe) {
        this.recipe = recipe;
        octaves = octavesOf(recipe);
        structs = new long[octaves.length][];
        for (int i = 0; i < octaves.length; i++) {
            structs[i] = OctaveStruct.of(octaves[i]);
        }
        Warp warp = recipe.warp();
        warps = warp == null ? new Field[0] : warpsOf(warp.field(), recipe.period());
        amplitude = warp == null ? 0 : warp.amplitude();
        fewestDimensions = !recipe.kind().hasOneDimension() ? 2 : warp == null ? 1 : warps[0].fewestDimensions;
        for (int axis = 0; axis < 3; axis++) {
            limits[axis] = limitOf(axis);
        }
    }

    public Recipe recipe() {
        return recipe;
    }

    public double frequency(int octave, int axis) {
        return octaves[octave].axis(axis).frequency();
    }

    /** The value at a point, which is checked. Coordinates beyond {@code dimensions} must be 0. */
    public float at(int dimensions, double x, double y, double z) {
        checkDimensions(dimensions);
        checkCoordinate(0, x);
        checkCoordinate(1, y);
        checkCoordinate(2, z);
        return valueAt(dimensions, x, y, z);
    }

    private float valueAt(int dimensions, double cx, double cy, double cz) {
        double x = wrap(0, cx);
        double y = wrap(1, cy);
        double z = wrap(2, cz);
        if (warps.length == 0) {
            return sum(dimensions, x, y, z);
        }
        return sum(
                dimensions,
                move(0, x, warps[0].valueAt(dimensions, x, y, z)),
                dimensions > 1 ? move(1, y, warps[1].valueAt(dimensions, x, y, z)) : 0,
                dimensions > 2 ? move(2, z, warps[2].valueAt(dimensions, x, y, z)) : 0);
    }

    float sum(int dimensions, double x, double y, double z) {
        float sum = 0;
        for (Octave octave : octaves) {
            sum = octave.addTo(sum, octave.noise(dimensions, x, y, z));
        }
        return sum;
    }

    private double move(int axis, double coordinate, float warp) {
        return wrap(axis, coordinate + amplitude * warp);
    }

    boolean tiles() {
        return tiles(0) || tiles(1) || tiles(2);
    }

    boolean tiles(int axis) {
        return recipe.period().get(axis) != 0;
    }

    /** Brings a coordinate into the first tile, so that all tiles round alike. */
    double wrap(int axis, double coordinate) {
        double period = recipe.period().get(axis);
        if (period == 0 || (coordinate >= 0 && coordinate < period)) {
            return coordinate;
        }
        double wrapped = coordinate - Math.floor(coordinate / period) * period;
        return wrapped >= 0 && wrapped < period ? wrapped : 0;
    }

    void checkDimensions(int dimensions) {
        if (dimensions < fewestDimensions) {
            throw new UnsupportedOperationException(
                    "only Perlin and white noise have one dimension; give two or three coordinates to " + recipe);
        }
    }

    double limit(int axis) {
        return limits[axis];
    }

    void checkCoordinate(int axis, double coordinate) {
        if (!(Math.abs(coordinate) <= limits[axis])) {
            Limits.check("for this noise, " + "xyz".charAt(axis), coordinate, -limits[axis], limits[axis]);
        }
    }

    private double limitOf(int axis) {
        double limit = Limits.COORDINATE / Math.max(1, frequency(octaves.length - 1, axis));
        if (warps.length > 0) {
            limit = Math.min(limit - amplitude * warps[axis].recipe.kind().max, warps[axis].limits[axis]);
            if (limit < 0) {
                throw new IllegalArgumentException("a warp of amplitude " + Limits.text(amplitude)
                        + " would move points past the limit on coordinates; lower it, the frequency or the octaves");
            }
        }
        return limit;
    }

    /** A tiling noise stays seamless only if its warp tiles with it. */
    private static Field[] warpsOf(Recipe field, Triple period) {
        Recipe tiled = field.withPeriod(period.orElse(field.period()));
        Field[] warps = new Field[3];
        for (int axis = 0; axis < 3; axis++) {
            warps[axis] = new Field(tiled.withKey(Keys.derive(field.key(), FIRST_WARP_KEY + axis)));
        }
        return warps;
    }

    private static Octave[] octavesOf(Recipe recipe) {
        Layers layers = recipe.layers();
        Octave[] octaves = new Octave[layers.octaves()];
        double total = 0;
        double strength = 1;
        for (int i = 0; i < octaves.length; i++, strength *= layers.gain()) {
            total += strength;
        }
        long kindKey = Keys.derive(recipe.key(), recipe.kind().family);
        Octave.Fold fold = Octave.Fold.of(layers.fractal(), recipe.kind());
        double scale = 1;
        strength = 1;
        for (int i = 0; i < octaves.length; i++, scale *= layers.lacunarity(), strength *= layers.gain()) {
            long key = Keys.derive(kindKey, i + 1);
            float weight = octaves.length == 1 ? 1 : (float) (strength / total * MARGIN);
            Axis x = axisOf(recipe, 0, key, scale);
            Axis y = axisOf(recipe, 1, key, scale);
            Axis z = axisOf(recipe, 2, key, scale);
            octaves[i] = new Octave(recipe.kind(), key, x, y, z, fold, weight, i > 0);
        }
        return octaves;
    }

    private static Axis axisOf(Recipe recipe, int axis, long octaveKey, double scale) {
        long bits = Keys.derive(octaveKey, axis + 1);
        double offset = ((bits >>> 48) + 0.5) * 0x1p-16;
        double frequency = recipe.frequency().get(axis) * scale;
        checkFineness("an octave's frequency would be", frequency);
        double period = recipe.period().get(axis);
        if (period == 0 || recipe.kind() == Kind.WHITE) {
            return new Axis(frequency, offset, (int) bits, 0);
        }
        double cells = Math.max(recipe.kind().fewestCells(), Math.floor(frequency * period + 0.5));
        checkFineness("the number of an octave's cells across the tile would be", cells);
        return new Axis(cells / period, offset, (int) bits, (int) cells);
    }

    private static void checkFineness(String what, double cells) {
        if (cells > Limits.CELLS) {
            throw new IllegalArgumentException(what + " " + Limits.text(cells) + ", above the limit of "
                    + Limits.text(Limits.CELLS) + "; lower the frequency, the lacunarity or the octaves");
        }
    }
}
