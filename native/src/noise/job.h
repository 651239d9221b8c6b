/* The arguments of a call, and the way from an octave's noise to its output. */
#ifndef RANSU_NOISE_JOB_H
#define RANSU_NOISE_JOB_H

#include "masks.h"
#include "ransu/noise.h"

typedef struct {
    const double *x;
    const double *y;
    const double *z;
    size_t count;
    float *out;
} points_job;

typedef struct {
    const double *x;
    size_t width;
    const double *y;
    size_t height;
    const double *z;
    size_t depth;
    float *out;
    size_t stride;
    size_t layer_stride;
    ransu_noise_workspace *workspace;
} grid_job;

/* At most `most` of a grid's columns, from the first given. */
INLINE grid_job some_columns(grid_job job, size_t first, size_t most) {
    job.x += first;
    job.out += first;
    job.width = min_size(job.width - first, most);
    return job;
}

/* The same for the rows of each layer. */
INLINE grid_job some_rows(grid_job job, size_t first, size_t most) {
    job.y += first;
    job.out += first * job.stride;
    job.height = min_size(job.height - first, most);
    return job;
}

INLINE grid_job one_layer(grid_job job, size_t layer) {
    job.z += layer;
    job.out += layer * job.layer_stride;
    job.depth = 1;
    return job;
}

/*
 * A point's instructions form one long chain, and a CPU looks too little ahead to overlap several such chains. So the
 * loops are pipelines: each turn runs every stage once, the last first, each on what the stage before left in the turn
 * before. This tells whether a stage has one of `count` items to work on.
 */
INLINE bool is_busy(size_t stage, size_t turn, size_t count) {
    return __builtin_expect(turn - stage < count, 1);
}

INLINE size_t vectors_for(size_t count) {
    return (count + LANES32 - 1) / LANES32;
}

/* For loops that go down columns, whose next step to the right the CPU does not foresee. Any address is safe. */
INLINE void prefetch_beyond(const float *out) {
    __builtin_prefetch((const void *)((uintptr_t)out + 128), 1); /* NOLINT(performance-no-int-to-ptr) */
}

/* Tests the bits, which leaves the vector units free. */
INLINE bool folds(const ransu_noise_octave *octave) {
    return load_u32(&octave->fold_slope) << 1 != 0;
}

/* Folds and weighs the noise, and stores or adds the first `count` lanes, or all of them. */
INLINE void emit(const ransu_noise_octave *octave, f32v noise, float *out, size_t count) {
    if (__builtin_expect(folds(octave), 0)) {
        noise = magnitude(noise - octave->fold_middle) * octave->fold_slope + octave->fold_base;
    }
    f32v term = noise * octave->weight;
    if (__builtin_expect(count >= LANES32, 1)) {
        store_f32v(out, octave->adds ? load_f32v(out) + term : term);
    } else {
        size_t bytes = count * sizeof(float);
        store_part(out, (u32v)(octave->adds ? (f32v)load_part(out, bytes) + term : term), bytes);
    }
}

#endif
