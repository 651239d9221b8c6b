package dev.ransu.cli.verify.host;

import dev.ransu.Backend;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.compat.FastNoiseLite;
import dev.ransu.compat.FastNoiseLite.CellularDistanceFunction;
import dev.ransu.compat.FastNoiseLite.CellularReturnType;
import dev.ransu.compat.FastNoiseLite.DomainWarpType;
import dev.ransu.compat.FastNoiseLite.FractalType;
import dev.ransu.compat.FastNoiseLite.NoiseType;
import dev.ransu.compat.FastNoiseLite.RotationType3D;
import dev.ransu.compat.GodotNoise;
import java.util.Arrays;

/** The hosts {@code fastnoiselite} and {@code godot-noise}. */
final class NoiseHosts {
    private static final int DEFAULT_SEED = 1337;

    private NoiseHosts() {}

    static Host fastNoiseLite(Case hostCase, Backend backend) {
        if (hostCase.has("seed")) {
            throw new IllegalArgumentException("this host takes its seed as \"Seed\", in \"settings\"");
        }
        FastNoiseLite plain = configured(hostCase.object("settings")).backend(backend);
        FastNoiseLite noise = hostCase.has("warp") ? plain.warpedBy(configured(hostCase.object("warp"))) : plain;
        return call -> switch (call.signature()) {
            case "GetNoise/2" -> new NoisePoints(call).values(p -> noise.getNoise(p[0], p[1]), noise);
            case "GetNoise/3" -> new NoisePoints(call).values(p -> noise.getNoise(p[0], p[1], p[2]), noise);
            case "DomainWarp/2", "DomainWarp/3" -> new NoisePoints(call).moves(plain);
            default -> throw call.unknown();
        };
    }

    static Host godot(Case hostCase, Backend backend) {
        GodotNoise noise = GodotNoise.parse(hostCase.text("tres"));
        FastNoiseLite bulk = noise.toFastNoiseLite().backend(backend);
        return call -> switch (call.signature()) {
            case "get_noise_1d/1" -> new NoisePoints(call).values(p -> noise.getNoise1d(p[0]));
            case "get_noise_2d/2" -> new NoisePoints(call).values(p -> noise.getNoise2d(p[0], p[1]), bulk);
            case "get_noise_3d/3" -> new NoisePoints(call).values(p -> noise.getNoise3d(p[0], p[1], p[2]), bulk);
            default -> throw call.unknown();
        };
    }

    private static FastNoiseLite configured(Case settings) {
        FastNoiseLite noise = FastNoiseLite.of(DEFAULT_SEED);
        for (String name : settings.fields()) {
            noise = switch (name) {
                case "Seed" -> noise.seed(Integers.toInt(settings.integer(name)));
                case "Frequency" -> noise.frequency(real(settings, name));
                case "NoiseType" -> noise.noiseType(constant(settings, name, NoiseType.values()));
                case "RotationType3D" -> noise.rotationType3D(constant(settings, name, RotationType3D.values()));
                case "FractalType" -> noise.fractalType(constant(settings, name, FractalType.values()));
                case "FractalOctaves" -> noise.fractalOctaves(Integers.toInt(settings.integer(name)));
                case "FractalLacunarity" -> noise.fractalLacunarity(real(settings, name));
                case "FractalGain" -> noise.fractalGain(real(settings, name));
                case "FractalWeightedStrength" -> noise.fractalWeightedStrength(real(settings, name));
                case "FractalPingPongStrength" -> noise.fractalPingPongStrength(real(settings, name));
                case "CellularDistanceFunction" ->
                    noise.cellularDistanceFunction(constant(settings, name, CellularDistanceFunction.values()));
                case "CellularReturnType" ->
                    noise.cellularReturnType(constant(settings, name, CellularReturnType.values()));
                case "CellularJitter" -> noise.cellularJitter(real(settings, name));
                case "DomainWarpType" -> noise.domainWarpType(constant(settings, name, DomainWarpType.values()));
                case "DomainWarpAmp" -> noise.domainWarpAmp(real(settings, name));
                default ->
                    throw new IllegalArgumentException(
                            "unknown setting '" + name + "'; name a setter without its Set, as in NoiseType");
            };
        }
        return noise;
    }

    private static float real(Case settings, String name) {
        return (float) Results.real(settings.required(name));
    }

    /** By the library's name for it, which has no underscores. */
    private static <E extends Enum<E>> E constant(Case settings, String name, E[] constants) {
        String word = settings.text(name);
        return Arrays.stream(constants)
                .filter(constant -> constant.name().replace("_", "").equalsIgnoreCase(word))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("'" + word + "' is no " + name));
    }
}
