/* The points that pass through all the octaves together. */
#ifndef RANSU_FASTNOISE_BATCH_H
#define RANSU_FASTNOISE_BATCH_H

#include "lattice.h"

/* The most vectors in a batch. A taller strip would evict its lines of output before the next strip completed them. */
enum { BATCH = 32 };

/*
 * Lattice coordinates, in one of two shapes. A list has a vector along each axis for each vector of values. A strip is
 * a part of a grid, one vector wide: it has one vector of x, one z in every lane, and a y for each row.
 */
typedef struct {
    f32v axes[3][BATCH];
    size_t filled[3]; /* the vectors in use along each axis */
    size_t count;     /* the vectors of values */
    bool is_strip;
} batch;

/* Writes one octave's noise for a batch. */
typedef void octave_kernel(const fastnoise_fractal *noise, const fastnoise_tables *tables, uint32_t seed,
                           const batch *points, f32v *values);

#define OCTAVE_KERNEL(name)                                                                                            \
    static void name(__attribute__((unused)) const fastnoise_fractal *noise, const fastnoise_tables *tables,           \
                     uint32_t seed, const batch *points, f32v *values)

INLINE vectors listed_point(int dimensions, const batch *points, size_t index) {
    vectors point = {0};
    EACH_AXIS(axis, dimensions) {
        point.along[axis] = points->axes[axis][index];
    }
    return point;
}

/* Element `index` of an array of vectors, in every lane. */
INLINE f32v spread(const f32v *array, size_t index) {
    return splat_float(load_f32((const char *)array + index * sizeof(float)));
}

/* Loads a vector of points from the caller's arrays. */
INLINE vectors load_point(int dimensions, const float *const axes[3], size_t from) {
    vectors point = {0};
    EACH_AXIS(axis, dimensions) {
        point.along[axis] = load_f32v(axes[axis] + from);
    }
    return point;
}

/* Stores a vector of points in a list, and returns their wildness. */
INLINE u32v set_point(int dimensions, batch *points, size_t index, vectors point) {
    u32v wild = {0};
    EACH_AXIS(axis, dimensions) {
        points->axes[axis][index] = point.along[axis];
        wild |= wildness(point.along[axis]);
    }
    return wild;
}

#endif
