/* Counts samples in the bins of a distribution's summary. ScalarBinKernel.java and Slots.java are the definition. */
#include "kernel.h"

enum { SLOTS_EACH_SIDE = 1 << 15, POSITION_BITS = 16, DIVIDED = 1 << 15, BLOCK = 64 };

#define KEYS_EACH_SIDE ((uint64_t)SLOTS_EACH_SIDE << POSITION_BITS)
#define INFINITY_BITS 0x7ff0000000000000U

/* The least of each lane. No lane is NaN. */
#if VECTOR_BYTES == 64
#define MIN_F64V _mm512_min_pd
#elif VECTOR_BYTES == 32
#define MIN_F64V _mm256_min_pd
#else
#define MIN_F64V MIN_PAIR
#endif
#if defined(__x86_64__)
#define MIN_PAIR _mm_min_pd
#else
#define MIN_PAIR(a, b) ((pair_f64)vminq_f64((float64x2_t)(a), (float64x2_t)(b)))
#endif

#define UNROLL_BY_4 _Pragma("GCC unroll 4")

typedef double pair_f64 __attribute__((vector_size(16), aligned(8), may_alias));
typedef uint64_t pair_u64 __attribute__((vector_size(16), aligned(8), may_alias));

typedef struct {
    f64v spread;
    f64v furthest;       /* the sum that has the outermost key */
    double minus_centre; /* never -0, so that both zeros get one key */
    uint64_t shift;
} grid;

INLINE grid grid_of(double centre, double spread, uint64_t shift) {
    uint64_t furthest = min_size(load_u64(&spread) + ((KEYS_EACH_SIDE - 1) << shift), INFINITY_BITS);
    return (grid){spread - (f64v){0}, (f64v)splat_u64(furthest), 0 - centre, shift};
}

INLINE u64v keys_of(f64v x, grid slots) {
    u64v offset = (u64v)(x + slots.minus_centre);
    f64v sum = MIN_F64V((f64v)(offset & INT64_MAX) + slots.spread, slots.furthest);
    return KEYS_EACH_SIDE + (((u64v)sum - (u64v)slots.spread) >> slots.shift ^ -(offset >> 63));
}

/* Stores bound this loop, so each pair of numbers is updated with one. */
INLINE void add_to_bin(size_t bin, double x, uint64_t position, double *ranges, uint64_t *totals) {
    pair_f64 *range = (pair_f64 *)ranges + bin;
    *range = MIN_PAIR((pair_f64)((pair_u64)(pair_f64){x, x} ^ (pair_u64){0, UINT64_C(1) << 63}), *range);
    ((pair_u64 *)totals)[bin] += (pair_u64){1, position};
}

/* Finds x among the bins of its slot, by a binary search without branches. */
INLINE void add_to_divided_slot(double x, const uint16_t *slot, const double *edges, const double *scales,
                                double *ranges, uint64_t *totals) {
    size_t bin = slot[0] % DIVIDED;
    for (size_t candidates = slot[1] % DIVIDED - bin; candidates > 1; candidates -= candidates / 2) {
        bin += candidates / 2 & -(size_t)(x >= edges[bin + candidates / 2]);
    }
    add_to_bin(bin, x, (uint64_t)(int64_t)((x - edges[bin]) * scales[bin]), ranges, totals);
}

RANSU_KERNEL(jar_count_in_bins,
             (double centre, double spread, size_t shift, const uint16_t *slots, const double *edges,
              const double *scales, const double *samples, size_t from, size_t count, double *ranges, uint64_t *totals),
             (centre, spread, shift, slots, edges, scales, samples, from, count, ranges, totals)) {
    grid keyed = grid_of(centre, spread, shift);
    /* Each pass is short, so that the CPU has many loads from the L2 cache under way at once. */
    for (size_t done = 0; done < count; done += BLOCK) {
        const double *block = samples + from + done;
        size_t size = min_size(BLOCK, count - done);
        size_t whole = size / LANES64 * LANES64;
        uint64_t keys[BLOCK];
        uint32_t bins[BLOCK];
        UNROLL_BY_4
        for (size_t i = 0; i < whole; i += LANES64) {
            store_u64v(keys + i, keys_of(load_f64v(block + i), keyed));
        }
        if (whole < size) {
            store_u64v(keys + whole, keys_of((f64v)load_part(block + whole, 8 * (size - whole)), keyed));
        }
        UNROLL_BY_4
        for (size_t i = 0; i < size; i++) {
            bins[i] = slots[keys[i] >> POSITION_BITS];
        }
        UNROLL_BY_4
        for (size_t i = 0; i < size; i++) {
            if (__builtin_expect(bins[i] < DIVIDED, 1)) {
                add_to_bin(bins[i], block[i], keys[i], ranges, totals);
            } else {
                add_to_divided_slot(block[i], slots + (keys[i] >> POSITION_BITS), edges, scales, ranges, totals);
            }
        }
    }
}
