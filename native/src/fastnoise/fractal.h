/* Sums of octaves, as in FractalNoise.java. */
#ifndef RANSU_FASTNOISE_FRACTAL_H
#define RANSU_FASTNOISE_FRACTAL_H

#include "batch.h"

typedef struct {
    f32v sums[BATCH];
    f32v amplitudes[BATCH]; /* only with a weighted strength; otherwise all points have the same one */
    f32v octave[BATCH];
    float amplitude;
} partial_sums;

/* Adds an octave, and returns the wildness of what it converts to ints. */
INLINE u32v add_octave(int fractal, bool is_weighted, const fastnoise_fractal *noise, size_t count,
                       partial_sums *state) {
    const float gain = noise->octaves.gain;
    const float amplitude = state->amplitude;
    const f32v strength = splat_float(noise->weighted_strength);
    const float bounces = noise->ping_pong_strength;
    const f32v cap = splat_float(noise->octaves.dimensions == 2 ? 2 : __builtin_inff());
    u32v wild = {0};
    for (size_t i = 0; i < count; i++) {
        f32v term = state->octave[i];
        f32v height = lesser(term + 1, cap) * 0.5F;
        if (fractal == RIDGED) {
            height = 1 - magnitude(term);
            term = magnitude(term) * -2 + 1;
        } else if (fractal == PING_PONG) {
            f32v travel = (term + 1) * bounces;
            f32v phase = travel - signed_to_float(to_int(travel * 0.5F) << 1);
            wild |= wildness(travel);
            height = choose_float(where_less(phase, splat_float(1)), phase, 2 - phase);
            term = (height - 0.5F) * 2;
        }
        if (is_weighted) {
            state->sums[i] += term * state->amplitudes[i];
            state->amplitudes[i] = state->amplitudes[i] * lerp(splat_float(1), height, strength) * gain;
        } else {
            state->sums[i] += term * amplitude;
        }
    }
    state->amplitude *= gain;
    return wild;
}

static u32v add_any_octave(const fastnoise_fractal *noise, size_t count, partial_sums *state) {
    bool is_weighted = noise->weighted_strength != 0;
#define EITHER_WAY(fractal)                                                                                            \
    (is_weighted ? add_octave(fractal, true, noise, count, state) : add_octave(fractal, false, noise, count, state))
    return noise->fractal == FBM      ? EITHER_WAY(FBM)
           : noise->fractal == RIDGED ? EITHER_WAY(RIDGED)
                                      : EITHER_WAY(PING_PONG);
}

/* Scales a batch in place, and returns its wildness. */
static u32v scale_batch(int dimensions, float factor, batch *points) {
    u32v wild = {0};
    for (int axis = 0; axis < dimensions; axis++) {
        for (size_t i = 0, end = points->filled[axis]; i < end; i++) {
            points->axes[axis][i] *= factor;
            wild |= wildness(points->axes[axis][i]);
        }
    }
    return wild;
}

/* Leaves a batch's noise in the state's sums, and returns the wildness that it met on the way. */
static u32v sum_octaves(const fastnoise_fractal *noise, const fastnoise_tables *tables, octave_kernel *kernel,
                        batch *points, partial_sums *state) {
    const fastnoise_octaves *octaves = &noise->octaves;
    u32v wild = {0};
    if (noise->fractal == ONE_OCTAVE) {
        kernel(noise, tables, octaves->seed, points, state->sums);
        return wild;
    }
    state->amplitude = octaves->amplitude;
    for (size_t i = 0, end = points->count; i < end; i++) {
        state->sums[i] = (f32v){0};
        state->amplitudes[i] = splat_float(octaves->amplitude);
    }
    for (int32_t octave = 0; octave < octaves->count; octave++) {
        if (octave > 0) {
            wild |= scale_batch(octaves->dimensions, octaves->lacunarity, points);
        }
        kernel(noise, tables, octaves->seed + (uint32_t)octave, points, state->octave);
        wild |= add_any_octave(noise, points->count, state);
    }
    return wild;
}

#endif
