/* Counts samples in the bins of a distribution's summary. ScalarBinKernel.java and Guide.java are the definition. */
#include "kernel.h"

enum { SLOTS_EACH_SIDE = 1 << 15, BLOCK = 256 };

typedef double pair_f64 __attribute__((vector_size(16)));
typedef uint64_t pair_u64 __attribute__((vector_size(16)));

typedef struct {
    double centre, spread;
    int shift;
    const uint16_t *bins;
} guide_table;

INLINE u64v slots_of(f64v x, guide_table guide) {
    f64v spread = guide.spread - (f64v){0};
    u64v offset = (u64v)(x - guide.centre);
    u64v distance = ((u64v)((f64v)(offset & INT64_MAX) + spread) - (u64v)spread) >> guide.shift;
    /* Signs stand in for comparisons, which SSE2 lacks at this width. */
    u64v beyond = -((SLOTS_EACH_SIDE - 1 - distance) >> 63);
    return SLOTS_EACH_SIDE + (((distance | beyond) & (SLOTS_EACH_SIDE - 1)) ^ -(offset >> 63));
}

/* A binary search without branches, between the guesses of the slots on either side. */
INLINE size_t search(double x, size_t slot, const uint16_t *guesses, const bin_row *table) {
    size_t bin = slot == 0 ? 0 : guesses[slot - 1];
    for (size_t candidates = guesses[slot + 1] - bin + 1; candidates > 1; candidates -= candidates / 2) {
        bin += candidates / 2 & -(size_t)(x >= table[bin + candidates / 2].edge);
    }
    return bin;
}

INLINE void add_to_bin(double x, bin_row *row, uint64_t *totals) {
    totals[0]++;
    totals[1] += (uint64_t)(int64_t)((x - row->edge) * row->scale);
    row->least = row->least < x ? row->least : x;
    row->greatest = row->greatest > x ? row->greatest : x;
}

/* Each pass is short, so that the CPU has many of its loads from the L2 cache under way at once. */
INLINE void count_block(guide_table guide, const double *samples, size_t count, bin_row *table, uint64_t *totals) {
    double values[BLOCK];
    uint64_t slots[BLOCK];
    uint16_t bins[BLOCK];
    for (size_t i = 0; i < count; i += LANES64) {
        size_t bytes = min_size(VECTOR_BYTES, 8 * (count - i));
        f64v x = (bytes == VECTOR_BYTES ? load_f64v(samples + i) : (f64v)load_part(samples + i, bytes)) + 0.0;
        store_f64v(values + i, x);
        store_u64v(slots + i, slots_of(x, guide));
    }
    for (size_t i = 0; i < count; i++) {
        bins[i] = guide.bins[slots[i]];
    }
    for (size_t i = 0; i < count; i++) {
        double x = values[i];
        size_t bin = bins[i];
        bin += x >= table[bin + 1].edge;
        if (__builtin_expect(x < table[bin].edge || x >= table[bin + 1].edge, 0)) {
            bin = search(x, slots[i], guide.bins, table);
        }
        bins[i] = (uint16_t)bin;
    }
    for (size_t i = 0; i < count; i++) {
        add_to_bin(values[i], table + bins[i], totals + 2 * bins[i]);
    }
}

RANSU_KERNEL(jar_count_in_bins,
             (double centre, double spread, int shift, const uint16_t *guesses, const double *samples, size_t from,
              size_t count, bin_row *table, uint64_t *totals),
             (centre, spread, shift, guesses, samples, from, count, table, totals)) {
    guide_table guide = {centre, spread, shift, guesses};
    for (size_t done = 0; done < count; done += BLOCK) {
        count_block(guide, samples + from + done, min_size(BLOCK, count - done), table, totals);
    }
}
