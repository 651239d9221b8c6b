package dev.ransu.internal.noise.text;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.ransu.internal.spelling.Suggestions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The calls that a text may make, each with the name and the overloads of its Java method. {@link Builder} gives them
 * their meaning, and {@link Call} chooses the ones that spell a node. Saved files use them, so none may change.
 */
enum Builtin {
    SEED(Place.FIRST, "seed", "number"),
    CHILD(Place.AFTER_DOT, "child", "name or index"),

    PERLIN(Place.FIRST, "perlin", "seed"),
    SIMPLEX(Place.FIRST, "simplex", "seed"),
    VALUE(Place.FIRST, "value", "seed"),
    CELLULAR(Place.FIRST, "cellular", "seed", "seed, feature"),
    WHITE(Place.FIRST, "white", "seed"),
    FAST_NOISE_LITE(Place.FIRST, "fastNoiseLite", "seed"),
    CONSTANT(Place.FIRST, "constant", "number"),
    COORDINATE(Place.FIRST, "coordinate", "axis"),

    FREQUENCY(Place.AFTER_DOT, "frequency", "frequency", "x, y", "x, y, z", "x, y, z, w"),
    FBM(Place.AFTER_DOT, "fbm", "octaves"),
    RIDGED(Place.AFTER_DOT, "ridged", "octaves"),
    BILLOW(Place.AFTER_DOT, "billow", "octaves"),
    LACUNARITY(Place.AFTER_DOT, "lacunarity", "ratio"),
    GAIN(Place.AFTER_DOT, "gain", "ratio"),
    JITTER(Place.AFTER_DOT, "jitter", "jitter"),
    METRIC(Place.AFTER_DOT, "metric", "metric"),

    NOISE_TYPE(Place.AFTER_DOT, "noiseType", "type"),
    ROTATION_TYPE_3D(Place.AFTER_DOT, "rotationType3D", "type"),
    FRACTAL_TYPE(Place.AFTER_DOT, "fractalType", "type"),
    FRACTAL_OCTAVES(Place.AFTER_DOT, "fractalOctaves", "octaves"),
    FRACTAL_LACUNARITY(Place.AFTER_DOT, "fractalLacunarity", "ratio"),
    FRACTAL_GAIN(Place.AFTER_DOT, "fractalGain", "ratio"),
    FRACTAL_WEIGHTED_STRENGTH(Place.AFTER_DOT, "fractalWeightedStrength", "strength"),
    FRACTAL_PING_PONG_STRENGTH(Place.AFTER_DOT, "fractalPingPongStrength", "strength"),
    CELLULAR_DISTANCE_FUNCTION(Place.AFTER_DOT, "cellularDistanceFunction", "function"),
    CELLULAR_RETURN_TYPE(Place.AFTER_DOT, "cellularReturnType", "type"),
    CELLULAR_JITTER(Place.AFTER_DOT, "cellularJitter", "jitter"),
    DOMAIN_WARP_TYPE(Place.AFTER_DOT, "domainWarpType", "type"),
    DOMAIN_WARP_AMP(Place.AFTER_DOT, "domainWarpAmp", "amplitude"),
    PORT(Place.AFTER_DOT, "port", "port"),
    OFFSET(Place.AFTER_DOT, "offset", "x, y, z"),
    WARPED_BY(Place.AFTER_DOT, "warpedBy", "warp"),

    PLUS(Place.AFTER_DOT, "plus", "other"),
    MINUS(Place.AFTER_DOT, "minus", "other"),
    TIMES(Place.AFTER_DOT, "times", "other"),
    DIVIDED_BY(Place.AFTER_DOT, "dividedBy", "other"),
    MIN(Place.AFTER_DOT, "min", "other"),
    MAX(Place.AFTER_DOT, "max", "other"),
    ABS(Place.AFTER_DOT, "abs", ""),
    SQRT(Place.AFTER_DOT, "sqrt", ""),
    POW(Place.AFTER_DOT, "pow", "exponent"),
    CLAMP(Place.AFTER_DOT, "clamp", "low, high"),
    BLEND(Place.AFTER_DOT, "blend", "other, mask"),
    SELECT(Place.AFTER_DOT, "select", "other, mask, threshold"),
    SPLINE(Place.AFTER_DOT, "spline", "[inputs], [outputs]"),
    TERRACE(Place.AFTER_DOT, "terrace", "height, ramp"),

    TILE(Place.AFTER_DOT, "tile", "x", "x, y", "x, y, z", "x, y, z, w"),
    WARP(Place.AFTER_DOT, "warp", "by, amplitude"),
    TRANSLATE(Place.AFTER_DOT, "translate", "dx, dy", "dx, dy, dz", "dx, dy, dz, dw"),
    SCALE(Place.AFTER_DOT, "scale", "factor", "x, y", "x, y, z", "x, y, z, w"),
    ROTATE(Place.AFTER_DOT, "rotate", "degrees", "from, to, degrees"),
    EXTRUDE(Place.AFTER_DOT, "extrude", "axis"),
    AT_CELL_CENTRE(Place.AFTER_DOT, "atCellCentre", "cells");

    /** Where in a chain of calls this one stands. */
    private enum Place {
        FIRST,
        AFTER_DOT
    }

    private static final Map<String, Builtin> BY_WORD =
            Arrays.stream(values()).collect(toUnmodifiableMap(builtin -> builtin.word, Function.identity()));

    final String word;
    private final Place place;

    /** The parameters of each overload. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> overloads;

    Builtin(Place place, String word, String... overloads) {
        this.place = place;
        this.word = word;
        this.overloads = List.of(overloads);
    }

    /** The call with this name, which must suit its place: after a dot, or not. */
    static Builtin named(Token name, boolean followsDot) {
        Builtin builtin = BY_WORD.get(name.text());
        if (builtin == null) {
            List<String> known = Arrays.stream(values())
                    .filter(other -> other.followsDot() == followsDot)
                    .map(other -> other.word)
                    .toList();
            throw name.error("unknown " + (followsDot ? "operator " : "source ") + name
                    + Suggestions.forTypo(name.text(), known));
        }
        if (builtin.followsDot() != followsDot) {
            throw name.error(
                    followsDot
                            ? name + " starts an expression, and cannot follow a dot"
                            : name + " must follow a dot, as in a." + builtin.usage(builtin.overloads.getFirst()));
        }
        return builtin;
    }

    boolean followsDot() {
        return place == Place.AFTER_DOT;
    }

    void checkArgumentCount(Token name, int count) {
        if (overloads.stream().noneMatch(parameters -> countOf(parameters) == count)) {
            throw name.error("expected " + overloads.stream().map(this::usage).collect(joining(" or ")) + ", but found "
                    + count + (count == 1 ? " argument" : " arguments"));
        }
    }

    private String usage(String parameters) {
        return word + "(" + parameters + ")";
    }

    private static int countOf(String parameters) {
        return parameters.isEmpty() ? 0 : parameters.split(",", -1).length;
    }
}
