#include "kernel.h"
#include "noise/cellular.h"
#include "noise/interpolated_grid.h"
#include "noise/simplex_grid.h"

_Static_assert(sizeof(ransu_noise_octave) == 96, "OctaveStruct in Java has this layout");

/*
 * Defines the loops of one kind of noise, each compiled for a fixed number of dimensions. They take the octave by
 * value, so that the compiler knows that no store changes it. They are not inlined, so that no stack frame is large
 * enough to need a stack probe on Windows.
 */
#define LOOP(name, job_type, call)                                                                                     \
    __attribute__((noinline)) static void name(ransu_noise_octave octave, job_type job) {                              \
        call;                                                                                                          \
    }
#define LOOPS(name, family, ...)                                                                                       \
    LOOP(name##_points_2d, points_job, family##_points(__VA_ARGS__ 2, &octave, job))                                   \
    LOOP(name##_points_3d, points_job, family##_points(__VA_ARGS__ 3, &octave, job))                                   \
    LOOP(name##_grid_2d, grid_job, family##_grid(__VA_ARGS__ 2, &octave, job))                                         \
    LOOP(name##_grid_3d, grid_job, family##_grid(__VA_ARGS__ 3, &octave, job))

LOOP(perlin_points_1d, points_job, perlin_1d_points(&octave, job))
LOOPS(perlin, interpolated, true, )
LOOPS(value, interpolated, false, )
LOOPS(simplex, simplex, )
LOOPS(one_nearest, cellular, false, )
LOOPS(two_nearest, cellular, true, )

#define ENTRY(name)                                                                                                    \
    {                                                                                                                  \
        {name##_points_2d, name##_points_3d}, {                                                                        \
            name##_grid_2d, name##_grid_3d                                                                             \
        }                                                                                                              \
    }

static const struct {
    void (*points[2])(ransu_noise_octave, points_job);
    void (*grid[2])(ransu_noise_octave, grid_job);
} loops[] = {
    [RANSU_NOISE_PERLIN] = ENTRY(perlin),
    [RANSU_NOISE_VALUE] = ENTRY(value),
    [RANSU_NOISE_SIMPLEX] = ENTRY(simplex),
    [RANSU_NOISE_NEAREST] = ENTRY(one_nearest),
    [RANSU_NOISE_SECOND_NEAREST] = ENTRY(two_nearest),
    [RANSU_NOISE_EDGE] = ENTRY(two_nearest),
    [RANSU_NOISE_CELL_VALUE] = ENTRY(two_nearest),
};

RANSU_KERNEL(noise_points,
             (const ransu_noise_octave *octave, int32_t dimensions, const double *x, const double *y, const double *z,
              size_t count, float *out),
             (octave, dimensions, x, y, z, count, out)) {
    points_job job = {x, y, z, count, out};
    (dimensions == 1 ? perlin_points_1d : loops[octave->kind].points[dimensions - 2])(*octave, job);
}

RANSU_KERNEL(noise_grid,
             (const ransu_noise_octave *octave, int32_t dimensions, const double *x, size_t width, const double *y,
              size_t height, const double *z, size_t depth, float *out, size_t stride,
              ransu_noise_workspace *workspace),
             (octave, dimensions, x, width, y, height, z, depth, out, stride, workspace)) {
    static const double flat = 0;
    grid_job job = {x, width, y, height, dimensions == 2 ? &flat : z, depth, out, stride, height * stride, workspace};
    loops[octave->kind].grid[dimensions - 2](*octave, job);
}
