/*
 * Cellular noise, like CellularNoise in Java. The two nearest feature points lie within five cells along each axis. The
 * search visits the cells 0, -1, 1, -2 and 2 away, and skips a cell or a row only if it is too far away in every lane.
 */
#ifndef RANSU_NOISE_CELLULAR_H
#define RANSU_NOISE_CELLULAR_H

#include "axis.h"
#include "job.h"
#include "lattice.h"

/*
 * Lengths are in units of 2^-32 of a cell, so that a hash is an offset without scaling. Scaling by a power of two does
 * not change any rounding.
 */
#define CELL 0x1p32F

enum { REACH = 5 };

/* A cell near the point, as seen along one axis. */
typedef struct {
    u32v key;
    f32v centre; /* the signed distance from the point */
    f32v gap;    /* the squared distance to the cell's nearer side */
} neighbour;

/* The result of a search, in squared distances. Unless it was for `both` points, only `nearest` is valid. */
typedef struct {
    f32v nearest;
    f32v second;
    u32v nearest_key;
} findings;

INLINE void find_neighbours(const ransu_noise_axis *axis, wide position, neighbour found[REACH]) {
    static const float centres[REACH] = {0.5F, -0.5F, 1.5F, -1.5F, 2.5F};
    place at = locate(position);
    u32v cells[REACH];
    cells[0] = wrap_cell(axis, at.cell);
    cells[1] = previous_cell(axis, cells[0]);
    cells[2] = wrap_cell(axis, cells[0] + 1);
    cells[3] = previous_cell(axis, cells[1]);
    cells[4] = wrap_cell(axis, cells[2] + 1);
    UNROLL
    for (int turn = 0; turn < REACH; turn++) {
        f32v centre = centres[turn] * CELL - at.fraction * CELL;
        f32v side = turn == 0 ? (f32v){0} : magnitude(centre) - CELL / 2;
        found[turn] = (neighbour){cell_key(axis, cells[turn]), centre, side * side};
    }
}

/* Broadcasts one lane of a neighbour, for a row of a grid. With ALL_LANES, from_lane returns it unchanged. */
enum { ALL_LANES = -1 };

INLINE neighbour from_lane(const neighbour *all, int lane) {
    return lane == ALL_LANES
               ? *all
               : (neighbour){splat_u32(all->key[lane]), splat_float(all->centre[lane]), splat_float(all->gap[lane])};
}

INLINE bool may_matter(bool both, const findings *found, f32v gap) {
    return !all_at_most_f32v(both ? found->second : found->nearest, gap);
}

INLINE f32v squared_offset(f32v centre, u32v key, uint32_t multiplier) {
    f32v offset = centre + signed_to_float(multiply32(key, multiplier));
    return offset * offset;
}

INLINE void search_row(bool both, int dimensions, const neighbour x[REACH], neighbour y, neighbour z, findings *found) {
    f32v row_gap = dimensions == 3 ? y.gap + z.gap : y.gap;
    u32v row_key = dimensions == 3 ? y.key ^ z.key : y.key;
    if (!may_matter(both, found, row_gap)) {
        return;
    }
    UNROLL
    for (int i = 0; i < REACH; i++) {
        if (i > 0 && !may_matter(both, found, x[i].gap + row_gap)) {
            continue;
        }
        u32v key = x[i].key ^ row_key;
        f32v distance = squared_offset(y.centre, key, 0x85ebca6b);
        if (dimensions == 3) {
            distance += squared_offset(z.centre, key, 0xc2b2ae35);
        }
        distance += squared_offset(x[i].centre, key, HASH_MULTIPLIER);
        found->nearest_key = choose(where_less(distance, found->nearest), key, found->nearest_key);
        found->second = lesser(found->second, greater(found->nearest, distance));
        found->nearest = lesser(found->nearest, distance);
    }
}

INLINE f32v capped_distance(f32v squared, float cap) {
    return lesser(sqrt_f32v(squared) * (1 / CELL), splat_float(cap));
}

INLINE findings search(bool both, int dimensions, const neighbour x[REACH], const neighbour y[REACH], int y_lane,
                       const neighbour z[REACH]) {
    findings found = {splat_float(4 * CELL * CELL), splat_float(4 * CELL * CELL), {0}};
    for (int k = 0; k < (dimensions == 3 ? REACH : 1); k++) {
        if (dimensions == 3 && !may_matter(both, &found, z[k].gap)) {
            continue;
        }
        for (int j = 0; j < REACH; j++) {
            search_row(both, dimensions, x, from_lane(&y[j], y_lane), z[k], &found);
        }
    }
    return found;
}

INLINE f32v report(bool both, int kind, findings found) {
    if (!both) {
        return capped_distance(found.nearest, 1.25F);
    }
    if (kind == RANSU_NOISE_CELL_VALUE) {
        return signed_to_float(multiply32(found.nearest_key, 0x27d4eb2f)) * 0x1p-31F;
    }
    f32v second = capped_distance(found.second, 1.5F);
    if (kind == RANSU_NOISE_SECOND_NEAREST) {
        return second;
    }
    return lesser(second - capped_distance(found.nearest, 1.5F), splat_float(1.25F));
}

INLINE void cellular_points(bool both, int dimensions, const ransu_noise_octave *octave, points_job job) {
    const double *coordinates[3] = {job.x, job.y, job.z};
    for (size_t i = 0; i < job.count; i += LANES32) {
        size_t left = job.count - i;
        neighbour around[3][REACH];
        for (int a = 0; a < dimensions; a++) {
            find_neighbours(&octave->axes[a], positions(&octave->axes[a], coordinates[a] + i, left), around[a]);
        }
        findings found = search(both, dimensions, around[0], around[1], ALL_LANES, around[dimensions - 1]);
        emit(octave, report(both, octave->kind, found), job.out + i, left);
    }
}

/*
 * Works in square tiles, one vector on each side. A tile's rows share the neighbours along x, and mostly take the same
 * branches.
 */
INLINE void cellular_layer(bool both, int dimensions, const ransu_noise_octave *octave, grid_job job) {
    const ransu_noise_axis *axes = octave->axes;
    neighbour x[REACH];
    neighbour y[REACH];
    neighbour z[REACH];
    find_neighbours(&axes[2], same_position(&axes[2], load_f64(job.z)), z);
    for (size_t j = 0; j < job.height; j += LANES32) {
        find_neighbours(&axes[1], positions(&axes[1], job.y + j, job.height - j), y);
        for (size_t i = 0; i < job.width; i += LANES32) {
            find_neighbours(&axes[0], positions(&axes[0], job.x + i, job.width - i), x);
            for (size_t lane = 0; lane < min_size(job.height - j, LANES32); lane++) {
                findings found = search(both, dimensions, x, y, (int)(lane % LANES32), z);
                emit(octave, report(both, octave->kind, found), job.out + (j + lane) * job.stride + i, job.width - i);
            }
        }
    }
}

INLINE void cellular_grid(bool both, int dimensions, const ransu_noise_octave *octave, grid_job job) {
    for (size_t k = 0; k < job.depth; k++) {
        cellular_layer(both, dimensions, octave, one_layer(job, k));
    }
}

#endif
