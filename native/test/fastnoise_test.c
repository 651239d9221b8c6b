/*
 * Tests the kernels for FastNoiseLite. Java holds them to the library's bits with its own tables. Here the random unit
 * vectors are made up, and a digest holds every instruction set to the same bits.
 */
#include "check.h"
#include "jar.h"
#include <math.h>
#include <string.h>

enum { WIDTH = 19, HEIGHT = 35, DEPTH = 2, COUNT = WIDTH * HEIGHT * DEPTH, PADDED = (COUNT + 15) / 16 * 16 };

static fastnoise_tables tables[2];
static float lines[3][48];

static void make_tables(void) {
    static const int edges[16][3] = {{0, 1, 1},  {0, -1, 1},  {0, 1, -1}, {0, -1, -1}, {1, 0, 1},  {-1, 0, 1},
                                     {1, 0, -1}, {-1, 0, -1}, {1, 1, 0},  {-1, 1, 0},  {1, -1, 0}, {-1, -1, 0},
                                     {1, 1, 0},  {0, -1, 1},  {-1, 1, 0}, {0, -1, -1}};
    for (int i = 0; i < 1024; i++) {
        tables[0].unit_vectors[i] = tables[1].unit_vectors[i] = (float)(i * 389 % 257 - 128) / 200;
    }
    for (int axis = 0; axis < 3; axis++) {
        for (int i = 0; i < 128 && axis < 2; i++) {
            int direction = i < 120 ? i % 24 : i - 96;
            tables[0].gradients[2 * i + axis] = tables[0].directions[axis][direction] =
                tables[0].unit_vectors[2 * direction + axis];
        }
        for (int i = 0; i < 64; i++) {
            int edge = i < 60 ? i % 12 : i - 48;
            tables[1].gradients[4 * i + axis] = tables[1].directions[axis][edge] = (float)edges[edge][axis];
        }
        for (int i = 0; i < 48; i++) {
            lines[axis][i] = (float)(i - 9 * axis - 7);
        }
    }
}

static void list_grid(float points[3][PADDED]) {
    for (int i = 0; i < PADDED; i++) {
        points[0][i] = lines[0][i % WIDTH];
        points[1][i] = lines[1][i / WIDTH % HEIGHT];
        points[2][i] = lines[2][i / (WIDTH * HEIGHT)];
    }
}

static uint32_t digest_of(uint32_t digest, const float *values) {
    for (int i = 0; i < COUNT; i++) {
        uint32_t bits = 0;
        memcpy(&bits, values + i, sizeof bits);
        digest = (digest ^ bits) * 0x9e3779b1 + (digest >> 15);
    }
    return digest;
}

static fastnoise_octaves octaves_of(int dimensions, int orientation, int port) {
    return (fastnoise_octaves){dimensions, orientation, port, 2, 1337, 0.25F, 1.9F, 0.6F, 0.5F};
}

/* A grid has the values of the list of its points. A point past the ints is declined. */
static uint32_t check_noise(ransu_isa isa, const fastnoise_fractal *noise, uint32_t digest) {
    const fastnoise_tables *own = &tables[noise->octaves.dimensions - 2];
    float points[3][PADDED];
    float listed[COUNT];
    float gridded[COUNT];
    list_grid(points);
    CHECK(ransu_jar_fastnoise_list(isa, noise, own, points[0], points[1], points[2], COUNT, listed, 0), "declined");
    digest = digest_of(digest, listed);
    int done = ransu_jar_fastnoise_grid(isa, noise, own, lines[0], lines[1], lines[2], WIDTH, HEIGHT, DEPTH, gridded, 0,
                                        WIDTH);
    CHECK(done == (noise->octaves.orientation == ALIGNED), "type %d", noise->type);
    CHECK(!done || digest_of(0, gridded) == digest_of(0, listed), "type %d", noise->type);
    points[1][2] = noise->type % 2 ? NAN : 0x1p34F;
    CHECK(!ransu_jar_fastnoise_list(isa, noise, own, points[0], points[1], points[2], 3, listed, 0), "not declined");
    return digest;
}

static uint32_t check_warp(ransu_isa isa, const fastnoise_warp *warp, uint32_t digest) {
    const fastnoise_tables *own = &tables[warp->octaves.dimensions - 2];
    float points[3][PADDED];
    list_grid(points);
    CHECK(ransu_jar_fastnoise_warp(isa, warp, own, points[0], points[1], points[2], COUNT), "declined");
    digest = digest_of(digest_of(digest_of(digest, points[0]), points[1]), points[2]);
    points[0][0] = -0x1p34F;
    CHECK(!ransu_jar_fastnoise_warp(isa, warp, own, points[0], points[1], points[2], 1), "not declined");
    return digest;
}

int main(void) {
    make_tables();
    FOR_EACH_ISA(isa) {
        uint32_t digest = 0;
        for (int dimensions = 2; dimensions <= 3; dimensions++) {
            for (int i = 0; i < 24; i++) {
                int type = i < 2 * FAST_NOISES ? i / 2 : FAST_CELLULAR;
                int orientation = i % 2 && dimensions == 3 ? DIAGONAL_ALONG_Z + i / 2 % 2 : type < FAST_CELLULAR;
                fastnoise_fractal noise = {octaves_of(dimensions, orientation, i % 2),
                                           type,
                                           i % 4,
                                           i % 3 ? 0.4F : 0,
                                           2,
                                           i / 3 % 4,
                                           i % 7,
                                           0.4F};
                digest = check_noise(isa, &noise, digest);
            }
            for (int i = 0; i < 2 * WARPS; i++) {
                fastnoise_warp warp = {octaves_of(dimensions, i / 2 != WARP_GRID, i % 2), i / 2, i % 2, 16};
                digest = check_warp(isa, &warp, digest);
            }
        }
        CHECK(digest == 0x63b09c15, "ISA %d gave %#x", isa, digest);
    }
    return 0;
}
