package dev.ransu.internal.noise.fastnoise;

import dev.ransu.internal.noise.NoiseLimits;
import dev.ransu.internal.seed.SplitMix;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The settings of one FastNoiseLite object, and the moves that come before its noise: an offset, and then some warps. The
 * enums are in the library's order, which C relies on, and their names are those of a noise's text.
 */
public record FastNoiseSettings(
        int seed,
        float frequency,
        NoiseType noiseType,
        Rotation rotation,
        FractalType fractalType,
        int octaves,
        float lacunarity,
        float gain,
        float weightedStrength,
        float pingPongStrength,
        CellDistance cellDistance,
        CellResult cellResult,
        float jitter,
        WarpType warpType,
        float warpAmplitude,
        Port port,
        Offset offset,
        List<FastNoiseSettings> warps) {

    public static final int MAX_OCTAVES = 64;
    private static final int MAX_WARPS = 16;

    public static final FastNoiseSettings DEFAULT = new FastNoiseSettings(
            1337,
            0.01f,
            NoiseType.OPEN_SIMPLEX_2,
            Rotation.NONE,
            FractalType.NONE,
            3,
            2,
            0.5f,
            0,
            2,
            CellDistance.EUCLIDEAN_SQ,
            CellResult.DISTANCE,
            1,
            WarpType.OPEN_SIMPLEX_2,
            1,
            Port.JAVA,
            Offset.NONE,
            List.of());

    public enum NoiseType {
        OPEN_SIMPLEX_2,
        OPEN_SIMPLEX_2S,
        CELLULAR,
        PERLIN,
        VALUE_CUBIC,
        VALUE;

        public boolean isSimplex() {
            return this == OPEN_SIMPLEX_2 || this == OPEN_SIMPLEX_2S;
        }
    }

    public enum Rotation {
        NONE,
        IMPROVE_XY_PLANES,
        IMPROVE_XZ_PLANES
    }

    /** A noise ignores the last two, and a warp the others. */
    public enum FractalType {
        NONE,
        FBM,
        RIDGED,
        PING_PONG,
        DOMAIN_WARP_PROGRESSIVE,
        DOMAIN_WARP_INDEPENDENT;

        public boolean sumsNoises() {
            return this == FBM || this == RIDGED || this == PING_PONG;
        }

        public boolean sumsWarps() {
            return this == DOMAIN_WARP_PROGRESSIVE || this == DOMAIN_WARP_INDEPENDENT;
        }
    }

    public enum CellDistance {
        EUCLIDEAN,
        EUCLIDEAN_SQ,
        MANHATTAN,
        HYBRID
    }

    public enum CellResult {
        CELL_VALUE,
        DISTANCE,
        DISTANCE_2,
        DISTANCE_2_ADD,
        DISTANCE_2_SUB,
        DISTANCE_2_MUL,
        DISTANCE_2_DIV
    }

    public enum WarpType {
        OPEN_SIMPLEX_2,
        OPEN_SIMPLEX_2_REDUCED,
        BASIC_GRID
    }

    /** Whose rounding to follow, in the one sum where the library's ports differ. */
    public enum Port {
        JAVA,
        CPP
    }

    /** What is added to each coordinate. */
    public record Offset(float x, float y, float z) {
        /** Adding a positive zero would change a coordinate that is a negative one. */
        public static final Offset NONE = new Offset(-0f, -0f, -0f);

        public Offset {
            NoiseLimits.toFloat("the offset's x", x);
            NoiseLimits.toFloat("the offset's y", y);
            NoiseLimits.toFloat("the offset's z", z);
        }

        public float get(int axis) {
            return axis == 0 ? x : axis == 1 ? y : z;
        }
    }

    public FastNoiseSettings {
        NoiseLimits.toFloat("the frequency", frequency);
        NoiseLimits.check("the number of octaves", octaves, 1, MAX_OCTAVES);
        NoiseLimits.toFloat("the lacunarity", lacunarity);
        NoiseLimits.toFloat("the gain", gain);
        NoiseLimits.toFloat("the weighted strength", weightedStrength);
        NoiseLimits.toFloat("the ping-pong strength", pingPongStrength);
        NoiseLimits.toFloat("the jitter", jitter);
        NoiseLimits.toFloat("the warp's amplitude", warpAmplitude);
        NoiseLimits.check("the number of warps", warps.size(), 0, MAX_WARPS);
    }

    /** A copy with the changes that are made to a draft of it. */
    public FastNoiseSettings with(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return draft.settings();
    }

    /** A copy with one more warp, after the others. */
    public FastNoiseSettings warpedBy(FastNoiseSettings warp) {
        if (warp.isMoved()) {
            throw new IllegalArgumentException(
                    "a warp cannot have an offset or warps of its own; give them to the noise that it moves");
        }
        return with(draft ->
                draft.warps = Stream.concat(warps.stream(), Stream.of(warp)).toList());
    }

    /** The same settings for the n-th of a series of unrelated noises. */
    public FastNoiseSettings reseeded(long n) {
        return with(draft -> {
            draft.seed = (int) SplitMix.derive(seed, n);
            draft.warps = warps.stream().map(warp -> warp.reseeded(n)).toList();
        });
    }

    public boolean isMoved() {
        return !warps.isEmpty() || !offset.equals(Offset.NONE);
    }

    public int noiseOctaves() {
        return fractalType.sumsNoises() ? octaves : 1;
    }

    public int warpOctaves() {
        return fractalType.sumsWarps() ? octaves : 1;
    }

    /** The octaves that one value takes, with those of the warps. */
    public int allOctaves() {
        int count = noiseOctaves();
        for (FastNoiseSettings warp : warps) {
            count += warp.warpOctaves();
        }
        return count;
    }

    /** The first octave's amplitude, with which those of all the octaves add up to 1. It scales a single warp too. */
    public float firstAmplitude() {
        float total = 1;
        float amplitude = 1;
        for (int octave = 1; octave < octaves; octave++) {
            amplitude *= Math.abs(gain);
            total += amplitude;
        }
        return 1 / total;
    }

    /** Settings that are being changed. They start as those of the enclosing record. */
    public final class Draft {
        public int seed = seed();
        public float frequency = frequency();
        public NoiseType noiseType = noiseType();
        public Rotation rotation = rotation();
        public FractalType fractalType = fractalType();
        public int octaves = octaves();
        public float lacunarity = lacunarity();
        public float gain = gain();
        public float weightedStrength = weightedStrength();
        public float pingPongStrength = pingPongStrength();
        public CellDistance cellDistance = cellDistance();
        public CellResult cellResult = cellResult();
        public float jitter = jitter();
        public WarpType warpType = warpType();
        public float warpAmplitude = warpAmplitude();
        public Port port = port();
        public Offset offset = offset();
        private List<FastNoiseSettings> warps = warps();

        private FastNoiseSettings settings() {
            return new FastNoiseSettings(
                    seed,
                    frequency,
                    noiseType,
                    rotation,
                    fractalType,
                    octaves,
                    lacunarity,
                    gain,
                    weightedStrength,
                    pingPongStrength,
                    cellDistance,
                    cellResult,
                    jitter,
                    warpType,
                    warpAmplitude,
                    port,
                    offset,
                    warps);
        }
    }
}
