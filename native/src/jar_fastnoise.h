/*
 * FastNoiseLite's noises and warps. This is a part of jar.h, which includes it. The Java package
 * dev.ransu.internal.noise.fastnoise has the definitions, and its enums are in the order of these.
 *
 * Each array of coordinates is padded to a multiple of 16, and z is not read in two dimensions. A kernel returns 0,
 * with its work half done, if it meets a number that is NaN or too large for an int.
 */
#ifndef RANSU_JAR_FASTNOISE_H
#define RANSU_JAR_FASTNOISE_H

#include "ransu/isa.h"

enum { ALIGNED, DIAGONAL, DIAGONAL_ALONG_Z, DIAGONAL_ALONG_Y };
enum { JAVA_PORT, CPP_PORT };
enum { FAST_SIMPLEX, FAST_SMOOTH_SIMPLEX, FAST_CELLULAR, FAST_PERLIN, FAST_CUBIC, FAST_VALUE, FAST_NOISES };
enum { ONE_OCTAVE, FBM, RIDGED, PING_PONG };
enum { BY_EUCLIDEAN, BY_SQUARES, BY_MANHATTAN, BY_HYBRID };
enum { CELL_VALUE, NEAREST, SECOND, SECOND_PLUS, SECOND_MINUS, SECOND_TIMES, OVER_SECOND };
enum { WARP_SIMPLEX, WARP_REDUCED, WARP_GRID, WARPS };

/* For one number of dimensions. The first two have two floats for each vector in a plane, and four in space. */
typedef struct {
    float unit_vectors[1024];
    float gradients[256];
    float directions[3][32]; /* by axis: the first of the five rounds of gradients, and then those after the last */
} fastnoise_tables;

typedef struct {
    int32_t dimensions, orientation, port, count;
    uint32_t seed;
    float frequency, lacunarity, gain, amplitude;
} fastnoise_octaves;

typedef struct {
    fastnoise_octaves octaves;
    int32_t type, fractal;
    float weighted_strength, ping_pong_strength;
    int32_t distance, result;
    float radius;
} fastnoise_fractal;

typedef struct {
    fastnoise_octaves octaves;
    int32_t type, is_progressive;
    float scale;
} fastnoise_warp;

/* Writes the noise at each point to `out`, from index `to`. */
RANSU_API int32_t ransu_jar_fastnoise_list(ransu_isa isa, const fastnoise_fractal *noise,
                                           const fastnoise_tables *tables, const float *x, const float *y,
                                           const float *z, size_t count, float *out, size_t to);

/* Writes rows that are `stride` apart. It also returns 0 for a lattice that is not ALIGNED, and for too few rows. */
RANSU_API int32_t ransu_jar_fastnoise_grid(ransu_isa isa, const fastnoise_fractal *noise,
                                           const fastnoise_tables *tables, const float *x, const float *y,
                                           const float *z, size_t width, size_t height, size_t depth, float *out,
                                           size_t to, size_t stride);

/* Moves the points in place, with some of their padding. */
RANSU_API int32_t ransu_jar_fastnoise_warp(ransu_isa isa, const fastnoise_warp *warp, const fastnoise_tables *tables,
                                           float *x, float *y, float *z, size_t count);

#endif
