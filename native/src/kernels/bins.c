/* Counts samples in the bins of a distribution's summary. ScalarBinKernel.java and Slots.java are the definition. */
#include "kernel.h"

enum { SLOTS_EACH_SIDE = 1 << 15, POSITION_BITS = 16, DIVIDED = 1 << 15, BLOCK = 256 };

#define KEYS_EACH_SIDE ((uint64_t)SLOTS_EACH_SIDE << POSITION_BITS)

INLINE u64v keys_of(f64v x, double centre, double spread, uint64_t shift) {
    f64v spreads = spread - (f64v){0};
    u64v offset = (u64v)((x + 0.0) - centre);
    u64v distance = ((u64v)((f64v)(offset & INT64_MAX) + spreads) - (u64v)spreads) >> shift;
    /* Signs stand in for comparisons, which SSE2 lacks at this width. */
    u64v beyond = -((KEYS_EACH_SIDE - 1 - distance) >> 63);
    return KEYS_EACH_SIDE + (((distance | beyond) & (KEYS_EACH_SIDE - 1)) ^ -(offset >> 63));
}

INLINE void add_to_bin(size_t bin, double x, uint64_t position, double *ranges, uint64_t *totals) {
    double *range = ranges + 2 * bin;
    range[0] = x < range[0] ? x : range[0];
    range[1] = x > range[1] ? x : range[1];
    totals[2 * bin]++;
    __asm__("" : "+m"(totals[2 * bin])); /* one vector addition for both would take more instructions */
    totals[2 * bin + 1] += position;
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
    for (size_t done = 0; done < count; done += BLOCK) {
        const double *block = samples + from + done;
        size_t size = min_size(BLOCK, count - done);
        size_t whole = size / LANES64 * LANES64;
        uint64_t keys[BLOCK];
        for (size_t i = 0; i < whole; i += LANES64) {
            store_u64v(keys + i, keys_of(load_f64v(block + i), centre, spread, shift));
        }
        if (whole < size) {
            store_u64v(keys + whole,
                       keys_of((f64v)load_part(block + whole, 8 * (size - whole)), centre, spread, shift));
        }
        for (size_t i = 0; i < size; i++) {
            const uint16_t *slot = slots + (keys[i] >> POSITION_BITS);
            if (__builtin_expect(*slot < DIVIDED, 1)) {
                add_to_bin(*slot, block[i], keys[i], ranges, totals);
            } else {
                add_to_divided_slot(block[i], slot, edges, scales, ranges, totals);
            }
        }
    }
}
