package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.LANES;
import static jdk.incubator.vector.VectorOperators.F2I;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;

import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.FractalType;
import dev.ransu.internal.noise.fastnoise.FractalNoise;
import dev.ransu.internal.noise.fastnoise.Interpolated;
import dev.ransu.internal.noise.fastnoise.Simplex;
import dev.ransu.internal.noise.fastnoise.SmoothSimplex;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Adds up octaves as {@link FractalNoise} does. Immutable. */
final class OctaveSum {
    private final FastNoiseSettings settings;
    private final float firstAmplitude;

    /** Brings the noise's extremes to -1 and 1. */
    private final float scale;

    /** Clears the sign in a ridged sum. */
    private final int foldMask;

    // One formula serves all the fractals, since adding -0 and multiplying by 1 change nothing.
    // A term is (folded + termShift) * termSlope + termBase.
    private final float termShift;
    private final float termSlope;
    private final float termBase;

    // A height is folded * heightSlope + heightBase, up to the cap.
    private final float heightSlope;
    private final float heightBase;
    private final float heightCap;

    OctaveSum(FastNoiseSettings settings, int dimensions) {
        this.settings = settings;
        firstAmplitude = settings.firstAmplitude();
        scale = switch (settings.noiseType()) {
            case OPEN_SIMPLEX_2 -> dimensions == 2 ? Simplex.SCALE_2D : Simplex.SCALE_3D;
            case OPEN_SIMPLEX_2S -> dimensions == 2 ? SmoothSimplex.SCALE_2D : SmoothSimplex.SCALE_3D;
            case PERLIN -> dimensions == 2 ? Interpolated.PERLIN_SCALE_2D : Interpolated.PERLIN_SCALE_3D;
            case VALUE_CUBIC -> dimensions == 2 ? Interpolated.CUBIC_SCALE_2D : Interpolated.CUBIC_SCALE_3D;
            case CELLULAR, VALUE -> 1;
        };
        boolean isFbm = settings.fractalType() == FractalType.FBM;
        boolean isRidged = settings.fractalType() == FractalType.RIDGED;
        foldMask = isRidged ? Integer.MAX_VALUE : -1;
        termShift = isFbm || isRidged ? -0f : -0.5f;
        termSlope = isFbm ? 1 : isRidged ? -2 : 2;
        termBase = isRidged ? 1 : -0f;
        heightSlope = isFbm ? 0.5f : isRidged ? -1 : 1;
        heightBase = isFbm ? 0.5f : isRidged ? 1 : -0f;
        heightCap = isFbm && dimensions == 2 ? 1 : Float.POSITIVE_INFINITY;
    }

    /** Adds an unscaled octave, and may overwrite it. The first octave sets the sums and amplitudes. */
    void add(int octave, float[] noise, float[] amplitudes, float[] sums, int count) {
        if (!settings.fractalType().sumsNoises()) {
            Passes.scale(noise, 0, scale, sums, count);
            return;
        }
        if (octave == 0) {
            Passes.fill(sums, 0, count);
            Passes.fill(amplitudes, firstAmplitude, count);
        }
        boolean isPingPong = settings.fractalType() == FractalType.PING_PONG;
        if (isPingPong) {
            bounce(noise, count);
        }
        accumulate(noise, isPingPong ? 1 : scale, amplitudes, sums, count);
    }

    private void bounce(float[] noise, int count) {
        float strength = settings.pingPongStrength();
        for (int i = 0; i < count; i += LANES) {
            FloatVector travel =
                    FloatVector.fromArray(FLOATS, noise, i).mul(scale).add(1).mul(strength);
            IntVector laps = (IntVector) travel.mul(0.5f).convertShape(F2I, INTS, 0);
            FloatVector phase = travel.sub((FloatVector) laps.add(laps).convertShape(I2F, FLOATS, 0));
            FloatVector.broadcast(FLOATS, 2)
                    .sub(phase)
                    .blend(phase, phase.lt(1))
                    .intoArray(noise, i);
        }
    }

    private void accumulate(float[] noise, float factor, float[] amplitudes, float[] sums, int count) {
        float strength = settings.weightedStrength();
        float gain = settings.gain();
        for (int i = 0; i < count; i += LANES) {
            FloatVector folded = FloatVector.fromArray(FLOATS, noise, i)
                    .mul(factor)
                    .reinterpretAsInts()
                    .and(foldMask)
                    .reinterpretAsFloats();
            FloatVector amplitude = FloatVector.fromArray(FLOATS, amplitudes, i);
            folded.add(termShift)
                    .mul(termSlope)
                    .add(termBase)
                    .mul(amplitude)
                    .add(FloatVector.fromArray(FLOATS, sums, i))
                    .intoArray(sums, i);
            FloatVector height = folded.mul(heightSlope).add(heightBase);
            height.blend(heightCap, height.compare(GT, heightCap))
                    .sub(1)
                    .mul(strength)
                    .add(1)
                    .mul(amplitude)
                    .mul(gain)
                    .intoArray(amplitudes, i);
        }
    }
}
