/* Counting in bins, at any length and offset, against a plain search of the edges. */
#include "check.h"
#include "jar.h"
#include <math.h>

enum { SLOTS = 1 << 16, DIVIDED = 1 << 15, BINS = 6, MOST = 600 };

/*
 * With centre 0, spread 1 and a shift of 24, an octave of |x| + 1 has 4,096 slots, and the inner slots end just short
 * of 255. The outer slots are divided, and the upper one has two bins.
 */
#define INNER_END (255 - 0x1p-5)

static void check_counts(ransu_isa isa, const uint16_t *slots, const double *edges, size_t from, size_t count) {
    static const double scales[BINS] = {0, 0, 0, 0, 16, 0};
    double samples[MOST];
    for (size_t i = 0; i < MOST; i++) {
        samples[i] = ldexp((double)(i * 37 % 101) - 50.5, (int)(i % 19) - 9);
    }
    double ranges[2 * BINS];
    double expected_ranges[2 * BINS];
    uint64_t totals[2 * BINS] = {0};
    uint64_t counts[BINS] = {0};
    uint64_t positions[BINS] = {0};
    for (size_t i = 0; i < 2 * (size_t)BINS; i++) {
        ranges[i] = expected_ranges[i] = INFINITY;
    }
    for (size_t i = from; i < from + count; i++) {
        double x = samples[i];
        size_t bin = BINS - 1;
        while (x < edges[bin]) {
            bin--;
        }
        counts[bin]++;
        positions[bin] += bin == 2 ? (uint64_t)((8 + x) * 0x1p28) : (uint64_t)((x - edges[bin]) * scales[bin]);
        expected_ranges[2 * bin] = fmin(expected_ranges[2 * bin], x);
        expected_ranges[2 * bin + 1] = fmin(expected_ranges[2 * bin + 1], -x);
    }
    ransu_jar_count_in_bins(isa, 0, 1, 24, slots, edges, scales, samples, from, count, ranges, totals);
    for (size_t bin = 0; bin < BINS; bin++) {
        CHECK(totals[2 * bin] == counts[bin] && ranges[2 * bin] == expected_ranges[2 * bin] &&
                  ranges[2 * bin + 1] == expected_ranges[2 * bin + 1],
              "isa %d, %zu samples, bin %zu", isa, count, bin);
    }
    CHECK(totals[5] == positions[2] && totals[9] == positions[4], "isa %d, %zu samples", isa, count);
}

int main(void) {
    static const double edges[BINS] = {-1e300, -INNER_END, 0, 1, INNER_END, 1000};
    static uint16_t slots[SLOTS + 1];
    for (size_t slot = 1; slot < SLOTS - 1; slot++) {
        slots[slot] = slot < SLOTS / 2 ? 1 : slot < SLOTS / 2 + 4096 ? 2 : 3;
    }
    slots[0] = DIVIDED;
    slots[SLOTS - 1] = DIVIDED + 4;
    slots[SLOTS] = BINS;
    FOR_EACH_ISA(isa) {
        for (size_t count = 0; count < MOST - 3; count += count < 20 ? 1 : 59) {
            check_counts(isa, slots, edges, count % 4, count);
        }
    }
}
