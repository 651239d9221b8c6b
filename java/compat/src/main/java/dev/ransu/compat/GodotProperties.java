package dev.ransu.compat;

import static dev.ransu.compat.TresEntry.fault;
import static dev.ransu.compat.TresEntry.shown;
import static dev.ransu.internal.noise.fastnoise.FastNoiseSettings.MAX_OCTAVES;
import static java.util.Map.entry;

import dev.ransu.compat.FastNoiseLite.CellularDistanceFunction;
import dev.ransu.compat.FastNoiseLite.CellularReturnType;
import dev.ransu.compat.FastNoiseLite.DomainWarpType;
import dev.ransu.compat.FastNoiseLite.FractalType;
import dev.ransu.compat.FastNoiseLite.NoiseType;
import dev.ransu.internal.spelling.Suggestions;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;

/** The properties that Godot 4 saves for a noise and its textures. Names, numbers and defaults are from its noise module. */
final class GodotProperties {

    // In Godot's order, which for the other enums is the library's.
    private static final List<FractalType> FRACTALS =
            List.of(FractalType.NONE, FractalType.FBM, FractalType.RIDGED, FractalType.PING_PONG);
    private static final List<FractalType> WARP_FRACTALS =
            List.of(FractalType.NONE, FractalType.DOMAIN_WARP_PROGRESSIVE, FractalType.DOMAIN_WARP_INDEPENDENT);

    private static final Map<String, BiFunction<GodotNoise, TresEntry, GodotNoise>> SETTERS = Map.ofEntries(
            entry("noise_type", (n, e) -> n.noiseType(e.oneOf(List.of(NoiseType.values())))),
            // Godot keeps the low 32 bits too.
            entry("seed", (n, e) -> n.seed((int) e.whole())),
            entry("frequency", (n, e) -> n.frequency(e.real())),
            entry("offset", (n, e) -> offset(n, e.vector3())),
            entry("fractal_type", (n, e) -> n.fractalType(e.oneOf(FRACTALS))),
            entry("fractal_octaves", (n, e) -> n.fractalOctaves(e.whole(1, MAX_OCTAVES))),
            entry("fractal_lacunarity", (n, e) -> n.fractalLacunarity(e.real())),
            entry("fractal_gain", (n, e) -> n.fractalGain(e.real())),
            entry("fractal_weighted_strength", (n, e) -> n.fractalWeightedStrength(e.real())),
            entry("fractal_ping_pong_strength", (n, e) -> n.fractalPingPongStrength(e.real())),
            entry(
                    "cellular_distance_function",
                    (n, e) -> n.cellularDistanceFunction(e.oneOf(List.of(CellularDistanceFunction.values())))),
            entry("cellular_jitter", (n, e) -> n.cellularJitter(e.real())),
            entry(
                    "cellular_return_type",
                    (n, e) -> n.cellularReturnType(e.oneOf(List.of(CellularReturnType.values())))),
            entry("domain_warp_enabled", (n, e) -> n.domainWarpEnabled(e.flag())),
            entry("domain_warp_type", (n, e) -> n.domainWarpType(e.oneOf(List.of(DomainWarpType.values())))),
            entry("domain_warp_amplitude", (n, e) -> n.domainWarpAmplitude(e.real())),
            entry("domain_warp_frequency", (n, e) -> n.domainWarpFrequency(e.real())),
            entry("domain_warp_fractal_type", (n, e) -> n.domainWarpFractalType(e.oneOf(WARP_FRACTALS))),
            entry("domain_warp_fractal_octaves", (n, e) -> n.domainWarpFractalOctaves(e.whole(1, MAX_OCTAVES))),
            entry("domain_warp_fractal_lacunarity", (n, e) -> n.domainWarpFractalLacunarity(e.real())),
            entry("domain_warp_fractal_gain", (n, e) -> n.domainWarpFractalGain(e.real())));

    private static final Map<String, String> OF_ALL_TEXTURES = Map.of(
            "invert", "false",
            "normalize", "true",
            "seamless", "false",
            "seamless_blend_skirt", "0.1",
            "color_ramp", "null");
    private static final Map<String, String> OF_FLAT_TEXTURES = Map.of(
            "width", "512",
            "height", "512",
            "in_3d_space", "false",
            "generate_mipmaps", "true",
            "as_normal_map", "false",
            "bump_strength", "8.0");
    private static final Map<String, String> OF_VOLUMES = Map.of("width", "64", "height", "64", "depth", "64");

    private static final Set<String> OF_ALL_RESOURCES =
            Set.of("resource_name", "resource_local_to_scene", "resource_path", "resource_scene_unique_id", "script");

    private GodotProperties() {}

    /** As in Godot, the last value of a property counts. */
    static GodotNoise noise(List<TresEntry> properties) {
        GodotNoise noise = GodotNoise.of(0);
        for (TresEntry property : properties) {
            BiFunction<GodotNoise, TresEntry, GodotNoise> setter = SETTERS.get(property.name());
            if (setter != null) {
                noise = setter.apply(noise, property);
            } else {
                requireHarmless(property, "FastNoiseLite", SETTERS.keySet());
            }
        }
        return noise;
    }

    static Map<String, String> texture(String type, List<TresEntry> properties) {
        var values = new TreeMap<>(OF_ALL_TEXTURES);
        values.putAll(type.equals("NoiseTexture3D") ? OF_VOLUMES : OF_FLAT_TEXTURES);
        values.put("noise", "null");
        for (TresEntry property : properties) {
            if (values.containsKey(property.name())) {
                values.put(property.name(), textOf(property));
            } else {
                requireHarmless(property, type, values.keySet());
            }
        }
        values.remove("noise");
        return Collections.unmodifiableMap(values);
    }

    private static String textOf(TresEntry property) {
        return switch (property.name()) {
            case "width", "height", "depth" -> Integer.toString(property.whole(1, Integer.MAX_VALUE));
            case "seamless_blend_skirt", "bump_strength" -> Float.toString(property.real());
            case "noise", "color_ramp" -> resource(property);
            default -> Boolean.toString(property.flag());
        };
    }

    private static String resource(TresEntry property) {
        if (property.isNull()) {
            return "null";
        }
        if (property.reference("SubResource").isEmpty()
                && property.reference("ExtResource").isEmpty()) {
            throw property.mustBe("a SubResource or an ExtResource");
        }
        return property.value();
    }

    private static GodotNoise offset(GodotNoise noise, float[] by) {
        return noise.offset(by[0], by[1], by[2]);
    }

    private static void requireHarmless(TresEntry property, String type, Set<String> known) {
        String name = property.name();
        if (name.equals("script") && !property.isNull()) {
            throw fault(
                    property.line(),
                    "the " + type + " has a script, which could change the noise; if it does not, remove this line"
                            + " and the script's own properties");
        }
        if (!OF_ALL_RESOURCES.contains(name) && !name.startsWith("metadata/")) {
            throw fault(property.line(), type + " has no property " + shown(name) + suggestion(name, known));
        }
    }

    /** A name may be misspelled, or lack its group's prefix. */
    private static String suggestion(String name, Set<String> known) {
        var words = new TreeSet<>(known);
        words.addAll(OF_ALL_RESOURCES);
        String meant = words.stream()
                .filter(word -> word.endsWith("_" + name))
                .min(Comparator.comparingInt(String::length))
                .orElse(name);
        return Suggestions.forTypo(meant, words);
    }
}
