package dev.ransu.internal.noise.fastnoise.ffm;

import dev.ransu.internal.backend.CStruct;
import dev.ransu.internal.noise.fastnoise.Cells;
import dev.ransu.internal.noise.fastnoise.DomainWarp;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.FractalType;
import dev.ransu.internal.noise.fastnoise.FractalNoise;
import dev.ransu.internal.noise.fastnoise.Gradients;
import dev.ransu.internal.noise.fastnoise.Orientation;
import dev.ransu.internal.noise.fastnoise.UnitVectors;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** Builds the structs of {@code jar_fastnoise.h}. */
@SuppressWarnings("EnumOrdinal")
final class Structs {
    // Where the parts of fastnoise_tables start, in floats.
    private static final int GRADIENTS = 1024;
    private static final int DIRECTIONS = GRADIENTS + 256;
    private static final int MOST_DIRECTIONS = 32;

    private static final MemorySegment TABLES_2D = tables(UnitVectors.IN_2D, Gradients.IN_2D, 2, 24);
    private static final MemorySegment TABLES_3D = tables(UnitVectors.IN_3D, Gradients.IN_3D, 4, 12);

    private Structs() {}

    static MemorySegment tables(int dimensions) {
        return dimensions == 2 ? TABLES_2D : TABLES_3D;
    }

    static MemorySegment of(FractalNoise noise, int dimensions) {
        FastNoiseSettings settings = noise.settings();
        FractalType fractal = settings.fractalType().sumsNoises() ? settings.fractalType() : FractalType.NONE;
        Orientation orientation = noise.orientation(dimensions);
        return octaves(settings, dimensions, orientation, settings.noiseOctaves(), settings.firstAmplitude())
                .addInt(settings.noiseType().ordinal())
                .addInt(fractal.ordinal())
                .addFloat(settings.weightedStrength())
                .addFloat(settings.pingPongStrength())
                .addInt(settings.cellDistance().ordinal())
                .addInt(settings.cellResult().ordinal())
                .addFloat(Cells.radius(settings, dimensions))
                .toSegment();
    }

    static MemorySegment of(DomainWarp warp, int dimensions) {
        FastNoiseSettings settings = warp.settings();
        Orientation orientation = warp.orientation(dimensions);
        return octaves(settings, dimensions, orientation, settings.warpOctaves(), warp.firstAmplitude())
                .addInt(settings.warpType().ordinal())
                .addInt(warp.isProgressive() ? 1 : 0)
                .addFloat(warp.scale(dimensions))
                .toSegment();
    }

    private static CStruct octaves(
            FastNoiseSettings settings, int dimensions, Orientation orientation, int count, float amplitude) {
        return new CStruct()
                .addInt(dimensions)
                .addInt(orientation.ordinal())
                .addInt(settings.port().ordinal())
                .addInt(count)
                .addInt(settings.seed())
                .addFloat(settings.frequency())
                .addFloat(settings.lacunarity())
                .addFloat(settings.gain())
                .addFloat(amplitude);
    }

    /** Each gradient takes {@code size} floats, and there are {@code round} directions. */
    private static MemorySegment tables(float[] unitVectors, float[] gradients, int size, int round) {
        float[] tables = Arrays.copyOf(unitVectors, DIRECTIONS + 3 * MOST_DIRECTIONS);
        System.arraycopy(gradients, 0, tables, GRADIENTS, gradients.length);
        for (int axis = 0; axis < Math.min(size, 3); axis++) {
            for (int i = 0; i < round + round / 3; i++) {
                int gradient = i < round ? i : i + 4 * round;
                tables[DIRECTIONS + axis * MOST_DIRECTIONS + i] = gradients[size * gradient + axis];
            }
        }
        return MemorySegment.ofArray(tables);
    }
}
