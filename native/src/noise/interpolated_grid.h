/*
 * Perlin and value noise on a grid. All the rows of a layer that lie between the same two lattice lines share
 * everything but the last interpolation.
 */
#ifndef RANSU_NOISE_INTERPOLATED_GRID_H
#define RANSU_NOISE_INTERPOLATED_GRID_H

#include "interpolated.h"

enum { STRIP_WIDTH = 512, STRIP_VECTORS = STRIP_WIDTH / LANES32, STRIP_HEIGHT = 512 };

/* What the rows and layers of a grid share, for up to STRIP_WIDTH columns and STRIP_HEIGHT rows. */
typedef struct __attribute__((may_alias)) {
    span columns[STRIP_VECTORS];
    line lines[2][STRIP_VECTORS];
    /* The rows' spans. */
    float fractions[STRIP_HEIGHT];
    float weights[STRIP_HEIGHT];
    uint32_t low_keys[STRIP_HEIGHT];
    uint32_t high_keys[STRIP_HEIGHT];
} strip;

_Static_assert(sizeof(strip) + VECTOR_BYTES <= sizeof(ransu_noise_workspace), "the workspace holds an aligned strip");

INLINE void place_strip(const ransu_noise_axis *axes, grid_job job, strip *shared) {
    for (size_t v = 0, i = 0; i < job.width; v++, i += LANES32) {
        shared->columns[v] = span_at(&axes[0], positions(&axes[0], job.x + i, job.width - i));
    }
    for (size_t j = 0; j < job.height; j += LANES32) {
        span rows = span_at(&axes[1], positions(&axes[1], job.y + j, job.height - j));
        store_f32v(shared->fractions + j, rows.fraction);
        store_f32v(shared->weights + j, rows.weight);
        store_u32v(shared->low_keys + j, rows.low_key);
        store_u32v(shared->high_keys + j, rows.high_key);
    }
}

INLINE void fill_line(bool perlin, int dimensions, const span *columns, size_t vectors, uint32_t y_key, span z,
                      line *lines) {
    for (size_t v = 0; v < vectors; v++) {
        lines[v] = line_at(perlin, dimensions, columns[v], splat_u32(y_key), z);
    }
}

/* How noise is written to the output. The two common cases get loops without branches. */
typedef enum { STORE, ADD, OTHER } treatment;

INLINE treatment treatment_of(const ransu_noise_octave *octave) {
    return folds(octave) ? OTHER : octave->adds ? ADD : octave->weight == 1 ? STORE : OTHER;
}

INLINE void emit_whole(treatment how, const ransu_noise_octave *octave, f32v noise, float *out) {
    if (how == STORE) {
        store_f32v(out, noise);
    } else if (how == ADD) {
        store_f32v(out, load_f32v(out) + noise * octave->weight);
    } else {
        emit(octave, noise, out, LANES32);
    }
}

/* Consecutive rows that lie between the same two lattice lines. */
typedef struct {
    const line *low;
    const line *high;
    size_t first;
    size_t end;
} row_run;

INLINE void fill_run(bool perlin, int dimensions, treatment how, const ransu_noise_octave *octave, grid_job job,
                     const strip *shared, row_run rows) {
    enum { UNROLLED = 4 };
    size_t whole = job.width / LANES32;
    for (size_t j = rows.first; j < rows.end; j++) {
        f32v fraction = splat_float(shared->fractions[j]);
        f32v weight = splat_float(shared->weights[j]);
        float *out = job.out + j * job.stride;
        size_t v = 0;
        while (v + UNROLLED <= whole) {
            UNROLL
            for (int k = 0; k < UNROLLED; k++, v++) {
                f32v noise = between_lines(perlin, dimensions, fraction, weight, rows.low[v], rows.high[v]);
                emit_whole(how, octave, noise, out + v * LANES32);
            }
        }
        for (size_t i = v * LANES32; i < job.width; v++, i += LANES32) {
            f32v noise = between_lines(perlin, dimensions, fraction, weight, rows.low[v], rows.high[v]);
            emit(octave, noise, out + i, job.width - i);
        }
    }
}

/* Each cell has its own key, so comparing keys tells whether a line that was computed earlier can be reused. */
INLINE void interpolated_layer(bool perlin, int dimensions, const ransu_noise_octave *octave, grid_job job,
                               strip *shared) {
    span z = span_at(&octave->axes[2], same_position(&octave->axes[2], load_f64(job.z)));
    treatment how = treatment_of(octave);
    size_t vectors = vectors_for(job.width);
    line *low = shared->lines[0];
    line *high = shared->lines[1];
    for (size_t j = 0; j < job.height;) {
        uint32_t key = shared->low_keys[j];
        if (j > 0 && key == shared->high_keys[j - 1]) {
            line *spare = low;
            low = high;
            high = spare;
        } else {
            fill_line(perlin, dimensions, shared->columns, vectors, key, z, low);
        }
        fill_line(perlin, dimensions, shared->columns, vectors, shared->high_keys[j], z, high);
        row_run rows = {low, high, j, j + 1};
        while (rows.end < job.height && shared->low_keys[rows.end] == key) {
            rows.end++;
        }
        if (how == STORE) {
            fill_run(perlin, dimensions, STORE, octave, job, shared, rows);
        } else if (how == ADD) {
            fill_run(perlin, dimensions, ADD, octave, job, shared, rows);
        } else {
            fill_run(perlin, dimensions, OTHER, octave, job, shared, rows);
        }
        j = rows.end;
    }
}

INLINE void interpolated_grid(bool perlin, int dimensions, const ransu_noise_octave *octave, grid_job job) {
    strip *shared = (strip *)(job.workspace->bytes + until_aligned(job.workspace, 1));
    for (size_t j = 0; j < job.height; j += STRIP_HEIGHT) {
        for (size_t i = 0; i < job.width; i += STRIP_WIDTH) {
            grid_job part = some_columns(some_rows(job, j, STRIP_HEIGHT), i, STRIP_WIDTH);
            place_strip(octave->axes, part, shared);
            for (size_t k = 0; k < job.depth; k++) {
                interpolated_layer(perlin, dimensions, octave, one_layer(part, k), shared);
            }
        }
    }
}

#endif
