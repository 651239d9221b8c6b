/*
 * Simplex noise on a grid, with the hashing shared between rows.
 *
 * Going down a column, the skewed position increases on every axis, and over a short run of rows it increases by less
 * than one cell. So during a run a column stays within a window of two cells on each axis, and the window's corners are
 * hashed only once. A point is in the second cell exactly if its fraction is less than the one in the run's top row.
 */
#ifndef RANSU_NOISE_SIMPLEX_GRID_H
#define RANSU_NOISE_SIMPLEX_GRID_H

#include "simplex.h"

/*
 * The most that y's position increases in a run. Skewing stretches this to 0.875 of a cell, and rounding near 2^46 to
 * 0.95.
 */
#define RUN_REACH 0.64

enum {
    BAND_ROWS = 64,
    SHORTEST_RUN = 6, /* the average rows in a run that repay the hashing of its window */
    LAG = 2           /* the iterations between finding a row's corners and writing the row */
};

/* Up to BAND_ROWS rows, divided into runs. The last row is repeated, so that the pipeline can drain. */
typedef struct {
    double positions[BAND_ROWS + LAG + 1];
    uint8_t run_ends[BAND_ROWS];
    size_t runs;
} band;

/*
 * A window of two cells on each axis. Bit a of a cell's number is its side along axis a, and a cell's corners are
 * numbered likewise. picks[cell] holds the gradient index of corner c in bits 4c to 4c + 3.
 */
typedef struct {
    f32v start[3];
    u32v picks[8];
} window;

INLINE void find_runs(const ransu_noise_axis *axis, const double *y, size_t height, band *rows) {
    double top = 0;
    rows->runs = 0;
    for (size_t j = 0; j <= height + LAG; j++) {
        double position = load_f64(y + min_size(j, height - 1)) * axis->frequency + axis->offset;
        if (j == 0 || position < top || position > top + RUN_REACH) {
            top = position;
            rows->runs++;
        }
        rows->positions[j] = position;
        rows->run_ends[rows->runs - 1] = (uint8_t)min_size(j + 1, height + LAG);
    }
}

/* The packed gradient indices of the window's four squares in the lattice plane with the given z key. */
INLINE void pick_squares(const u32v x_keys[3], const u32v y_keys[3], u32v z_key, u32v squares[4]) {
    u32v edges[3][2];
    UNROLL
    for (int j = 0; j < 3; j++) {
        u32v key = y_keys[j] ^ z_key;
        u32v middle = pick_gradient(x_keys[1] ^ key);
        edges[j][0] = pick_gradient(x_keys[0] ^ key) | middle << 4;
        edges[j][1] = middle | pick_gradient(x_keys[2] ^ key) << 4;
    }
    UNROLL
    for (int square = 0; square < 4; square++) {
        squares[square] = edges[square / 2][square % 2] | edges[square / 2 + 1][square % 2] << 8;
    }
}

INLINE void open_window(int dimensions, const ransu_noise_axis *axes, const wide skewed[3], window *near) {
    u32v keys[3][3];
    EACH_AXIS(a) {
        place at = locate(skewed[a]);
        near->start[a] = at.fraction;
        UNROLL
        for (int step = 0; step < 3; step++) {
            keys[a][step] = cell_key(&axes[a], at.cell + step);
        }
    }
    if (dimensions == 2) {
        pick_squares(keys[0], keys[1], (u32v){0}, near->picks);
        return;
    }
    u32v squares[3][4];
    UNROLL
    for (int k = 0; k < 3; k++) {
        pick_squares(keys[0], keys[1], keys[2][k], squares[k]);
    }
    UNROLL
    for (int cell = 0; cell < 8; cell++) {
        near->picks[cell] = squares[cell / 4][cell % 4] | squares[cell / 4 + 1][cell % 4] << 16;
    }
}

INLINE u32v choose_of_four(lane_mask across_x, lane_mask across_y, const u32v picks[4]) {
    return choose(across_y, choose(across_x, picks[3], picks[2]), choose(across_x, picks[1], picks[0]));
}

INLINE void look_up_corners(int dimensions, const window *near, const f32v fraction[3], corners *found) {
    lane_mask across[3];
    EACH_AXIS(a) {
        across[a] = where_less(fraction[a], near->start[a]);
    }
    path way = find_path(dimensions, fraction);
    const lane_mask *once = way.moved[0];
    const lane_mask *twice = way.moved[1];
    u32v picks = choose_of_four(across[0], across[1], near->picks);
    u32v second = choose(once[1], splat_u32(4 * 2), splat_u32(4 * 1));
    if (dimensions == 3) {
        picks = choose(across[2], choose_of_four(across[0], across[1], near->picks + 4), picks);
        second = choose(once[2], splat_u32(4 * 4), second);
        u32v third = choose(twice[2], choose(twice[1], splat_u32(4 * 6), splat_u32(4 * 5)), splat_u32(4 * 3));
        found->picks[2] = picks >> third;
    }
    found->picks[0] = picks;
    found->picks[1] = picks >> second;
    found->picks[dimensions] = picks >> (dimensions == 2 ? 4 * 3 : 4 * 7);
    find_offsets(dimensions, fraction, &way, found);
}

/*
 * Computes one vector of columns, from column i, going down the rows. Every stage of the pipeline runs in every
 * iteration; the results for rows that do not exist are unused.
 */
INLINE void simplex_columns(int dimensions, const ransu_noise_octave *octave, const band *rows, grid_job job,
                            size_t i) {
    const ransu_noise_axis *axes = octave->axes;
    wide position[3] = {positions(&axes[0], job.x + i, job.width - i), splat_wide(rows->positions[0]),
                        same_position(&axes[2], load_f64(job.z))};
    wide skewed[3];
    f32v fraction[3];
    corners around = {0};
    terms ready = {0};
    for (size_t run = 0, j = 0; run < rows->runs; run++) {
        window near;
        skew(dimensions, position, skewed);
        open_window(dimensions, axes, skewed, &near);
        EACH_AXIS(a) {
            fraction[a] = near.start[a];
        }
        for (size_t end = rows->run_ends[run]; j < end; j++) {
            if (__builtin_expect(j >= LAG, 1)) {
                float *out = job.out + (j - LAG) * job.stride + i;
                prefetch_beyond(out);
                emit(octave, sum_terms(dimensions, &ready), out, job.width - i);
            }
            find_terms(dimensions, &around, &ready);
            look_up_corners(dimensions, &near, fraction, &around);
            position[1] = splat_wide(rows->positions[j + 1]);
            skew(dimensions, position, skewed);
            EACH_AXIS(a) {
                fraction[a] = fraction_of(skewed[a]);
            }
        }
    }
}

INLINE void simplex_grid(int dimensions, const ransu_noise_octave *octave, grid_job job) {
    for (size_t j = 0; j < job.height; j += BAND_ROWS) {
        grid_job part = some_rows(job, j, BAND_ROWS);
        band rows;
        find_runs(&octave->axes[1], part.y, part.height, &rows);
        for (size_t k = 0; k < job.depth; k++) {
            grid_job layer = one_layer(part, k);
            if (rows.runs * SHORTEST_RUN > layer.height) {
                points_job row = {layer.x, layer.y, layer.z, layer.width, layer.out};
                simplex_rows(dimensions, true, octave, row, layer.height, layer.stride);
                continue;
            }
            for (size_t i = 0; i < layer.width; i += LANES32) {
                simplex_columns(dimensions, octave, &rows, layer, i);
            }
        }
    }
}

#endif
