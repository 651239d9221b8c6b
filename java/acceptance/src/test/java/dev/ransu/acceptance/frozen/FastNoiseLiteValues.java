package dev.ransu.acceptance.frozen;

import dev.ransu.Seed;
import dev.ransu.compat.FastNoiseLite;
import dev.ransu.compat.FastNoiseLite.CellularDistanceFunction;
import dev.ransu.compat.FastNoiseLite.CellularReturnType;
import dev.ransu.compat.FastNoiseLite.DomainWarpType;
import dev.ransu.compat.FastNoiseLite.FractalType;
import dev.ransu.compat.FastNoiseLite.NoiseType;
import dev.ransu.compat.FastNoiseLite.Port;
import dev.ransu.compat.FastNoiseLite.RotationType3D;
import dev.ransu.compat.GodotNoise;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Digests of FastNoiseLite's noises and warps, and of what Ransu adds to them: ranges and reseeding. */
final class FastNoiseLiteValues {
    private static final FastNoiseLite BASE = FastNoiseLite.of(42).frequency(0.11f);

    private FastNoiseLiteValues() {}

    static List<String> digests() {
        var digests = new ArrayList<String>();
        variants().forEach((name, noise) -> digests.add(digest(name, noise.toNoise())));
        Noise warped = BASE.warpedBy(BASE).toNoise();
        digests.add(digest("reseed", warped.reseed(Seed.of(7))));
        digests.add(digest("as a warp", Noise.perlin(Seed.of(7)).warp(warped, 30)));
        digests.add(digest("Godot", GodotNoise.of(42).domainWarpEnabled(true).toNoise()));
        return digests;
    }

    /** A noise whose text has every setting, and the word for every constant. */
    static Noise everyWord() {
        return variants().values().stream()
                .map(FastNoiseLite::toNoise)
                .reduce(Noise::plus)
                .orElseThrow();
    }

    private static Map<String, FastNoiseLite> variants() {
        var variants = new LinkedHashMap<String, FastNoiseLite>();
        for (NoiseType type : NoiseType.values()) {
            variants.put("noise " + type, BASE.noiseType(type));
        }
        for (RotationType3D rotation : RotationType3D.values()) {
            variants.put("rotation " + rotation, BASE.noiseType(NoiseType.VALUE).rotationType3D(rotation));
        }
        FastNoiseLite octaves = BASE.fractalOctaves(4)
                .fractalLacunarity(1.9f)
                .fractalGain(0.6f)
                .fractalWeightedStrength(0.3f)
                .fractalPingPongStrength(2.5f)
                .domainWarpAmp(20);
        for (FractalType fractal : FractalType.values()) {
            variants.put("fractal " + fractal, octaves.fractalType(fractal).warpedBy(octaves.fractalType(fractal)));
        }
        FastNoiseLite cells = BASE.noiseType(NoiseType.CELLULAR).cellularJitter(0.8f);
        for (CellularDistanceFunction distance : CellularDistanceFunction.values()) {
            variants.put("distance " + distance, cells.cellularDistanceFunction(distance));
        }
        for (CellularReturnType result : CellularReturnType.values()) {
            variants.put("return " + result, cells.cellularReturnType(result));
        }
        for (DomainWarpType warp : DomainWarpType.values()) {
            variants.put("warp " + warp, BASE.offset(0.5f, 0, -7).warpedBy(octaves.domainWarpType(warp)));
        }
        for (Port port : Port.values()) {
            variants.put("port " + port, BASE.port(port).warpedBy(octaves.port(port)));
        }
        return variants;
    }

    private static String digest(String name, Noise noise) {
        float[] plane = new float[37 * 9];
        float[] solid = new float[19 * 5 * 3];
        noise.fill(plane, Grid.of(-20, 1000, 37, 9));
        noise.fill(solid, Grid.of(-9, -2, 77, 19, 5, 3));
        return Digest.of(name, plane, solid, noise.min(), noise.max());
    }
}
