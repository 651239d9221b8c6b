/* Cellular noise, as in Cells.java. */
#ifndef RANSU_FASTNOISE_CELLULAR_H
#define RANSU_FASTNOISE_CELLULAR_H

#include "interpolated.h"
#include "vector_math.h"

/* The sites around each lane's nearest lattice point, in the order of the search. */
typedef struct {
    vectors offsets[27]; /* from their own lattice points */
    u32v hashes[27];
    f32v gaps[3][3]; /* by axis: from the point to each of the three lines of lattice points */
} neighbourhood;

typedef struct {
    f32v first;
    f32v second;
    u32v winner;
} nearest_sites;

/* What a search keeps, besides the least measure. */
enum { KEEP_NOTHING, KEEP_SECOND, KEEP_WINNER, KEEPS };

typedef void site_search(const neighbourhood *around, nearest_sites *found);

INLINE void place_sites(int dimensions, const fastnoise_tables *tables, uint32_t seed, float radius,
                        const u32v nearest[3], neighbourhood *around) {
    u32v primed[3] = {0};
    EACH_AXIS(axis, dimensions) {
        primed[axis] = multiply32(nearest[axis], prime(axis));
    }
    int site = 0;
    for (int i = -1; i <= 1; i++) {
        UNROLL
        for (int j = -1; j <= 1; j++) {
            UNROLL
            for (int k = -1; k < layers_of(3, dimensions) - 1; k++) {
                u32v hash = hash_of(key_at(dimensions, seed, primed, i, j, k));
                vectors direction = unit_vector(dimensions, tables, hash);
                EACH_AXIS(axis, dimensions) {
                    around->offsets[site].along[axis] = direction.along[axis] * radius;
                }
                around->hashes[site++] = hash;
            }
        }
    }
}

INLINE f32v measure(int dimensions, int distance, vectors to) {
    f32v steps = magnitude(to.along[0]) + magnitude(to.along[1]);
    steps = dimensions == 2 ? steps : steps + magnitude(to.along[2]);
    return distance == BY_MANHATTAN ? steps
           : distance == BY_HYBRID  ? steps + dot(dimensions, to, to)
                                    : dot(dimensions, to, to);
}

INLINE void search_sites(int dimensions, int distance, int keep, const neighbourhood *around, nearest_sites *found) {
    f32v first = splat_float(__FLT_MAX__);
    f32v second = first;
    u32v winner = {0};
    int site = 0;
    for (int i = 0; i < 3; i++) {
        UNROLL
        for (int j = 0; j < 3; j++) {
            UNROLL
            for (int k = 0; k < layers_of(3, dimensions); k++, site++) {
                vectors to = {0};
                EACH_AXIS(axis, dimensions) {
                    to.along[axis] = around->gaps[axis][axis == 0   ? i
                                                        : axis == 1 ? j
                                                                    : k] +
                                     around->offsets[site].along[axis];
                }
                f32v length = measure(dimensions, distance, to);
                if (keep == KEEP_SECOND) {
                    second = greater(lesser(second, length), first);
                } else if (keep == KEEP_WINNER) {
                    winner = choose(where_less(length, first), around->hashes[site], winner);
                }
                first = lesser(first, length);
            }
        }
    }
    *found = (nearest_sites){first, second, winner};
}

INLINE f32v report(const fastnoise_fractal *noise, const nearest_sites *found) {
    if (noise->result == CELL_VALUE) {
        return signed_to_float(found->winner) * 0x1p-31F;
    }
    bool takes_root = noise->distance == BY_EUCLIDEAN;
    f32v first = takes_root ? (f32v)sqrt_f32v(found->first) : found->first;
    if (noise->result == NEAREST) {
        return first - 1;
    }
    f32v second = takes_root ? (f32v)sqrt_f32v(found->second) : found->second;
    switch (noise->result) {
    case SECOND:
        return second - 1;
    case SECOND_PLUS:
        return (second + first) * 0.5F - 1;
    case SECOND_MINUS:
        return second - first - 1;
    case SECOND_TIMES:
        return second * first * 0.5F - 1;
    default:
        return first / second - 1;
    }
}

/* The sites stay in place for as long as no lane's nearest lattice point changes: in a strip, for many rows. */
INLINE void cellular(int dimensions, site_search *search, const fastnoise_fractal *noise,
                     const fastnoise_tables *tables, uint32_t seed, const batch *points, f32v *values) {
    neighbourhood around;
    u32v nearest[3] = {0};
    for (size_t index = 0; index < points->count; index++) {
        u32v moved = splat_u32(index == 0);
        EACH_AXIS(axis, dimensions) {
            if (points->is_strip && axis != 1 && index > 0) {
                continue;
            }
            f32v coordinate =
                points->is_strip && axis == 1 ? spread(points->axes[1], index) : points->axes[axis][index];
            moved |= nearest[axis] ^ nearest_to(coordinate);
            nearest[axis] = nearest_to(coordinate);
            UNROLL
            for (uint32_t line = 0; line < 3; line++) {
                around.gaps[axis][line] = signed_to_float(nearest[axis] + (line - 1)) - coordinate;
            }
        }
        if (!all_zero(moved)) {
            place_sites(dimensions, tables, seed, noise->radius, nearest, &around);
        }
        nearest_sites found;
        search(&around, &found);
        values[index] = report(noise, &found);
    }
}

#endif
