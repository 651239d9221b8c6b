package dev.ransu.internal.noise.fastnoise;

import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.CellDistance;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.CellResult;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.FractalType;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.NoiseType;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.Offset;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.Rotation;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.WarpType;
import java.util.SplittableRandom;

/** Settings of every kind, with usual numbers and odd ones. Whole frequencies put grids on the cells' borders. */
public final class RandomSettings {
    private final SplittableRandom random;

    public RandomSettings(long seed) {
        random = new SplittableRandom(seed);
    }

    /** With no offset and no warp. */
    public FastNoiseSettings plain() {
        return FastNoiseSettings.DEFAULT.with(draft -> {
            draft.seed = random.nextInt(8) == 0 ? 0 : random.nextInt();
            draft.noiseType = oneOf(NoiseType.values());
            draft.rotation = random.nextBoolean() ? Rotation.NONE : oneOf(Rotation.values());
            draft.fractalType = oneOf(FractalType.values());
            draft.cellDistance = oneOf(CellDistance.values());
            draft.cellResult = oneOf(CellResult.values());
            draft.warpType = oneOf(WarpType.values());
            draft.port = oneOf(FastNoiseSettings.Port.values());
            draft.octaves = random.nextInt(1, 5);
            draft.frequency = oneOf(0.01f, 0.05f, 0.25f, 1f, -0.3f, random.nextFloat());
            draft.lacunarity = oneOf(2f, 1.9f, 6f, 0.5f, -2f);
            draft.gain = oneOf(0.5f, 0.7f, -0.4f, 1.3f, 0f);
            draft.weightedStrength = oneOf(0f, 0f, 1f, 0.3f, -0.5f, 2f);
            draft.pingPongStrength = oneOf(2f, 0.3f, 3.7f, -1.5f);
            draft.jitter = oneOf(1f, 1f, 0f, 0.45f, 2.5f, -1f);
            draft.warpAmplitude = oneOf(1f, 30f, -7f, 0f);
        });
    }

    public FastNoiseSettings any() {
        FastNoiseSettings settings = random.nextInt(4) == 0
                ? plain().with(draft -> draft.offset = new Offset(random.nextFloat(-9, 9), 0, 100))
                : plain();
        while (random.nextInt(4) == 0) {
            settings = settings.warpedBy(plain());
        }
        return settings;
    }

    @SafeVarargs
    private <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
