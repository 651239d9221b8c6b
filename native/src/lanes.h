/*
 * The lane method, by which SIMD code gives a linear engine's words in their original order. Each lane jumps ahead to
 * its own part of a block, and generates a run of consecutive words from there. A step gives one word from every lane,
 * so the steps are transposed before they are stored.
 *
 * The lanes share the cost of their jumps. A block starts with a scalar walk through as many states as the state has
 * bits, which also gives the block's first words. Each lane's starting state is the XOR of those states that the
 * coefficients of its jump polynomial select.
 */
#ifndef RANSU_LANES_H
#define RANSU_LANES_H

#include "format.h"
#include "lane_jumps.h"

/* There are two independent vectors of lanes, so that each hides the other's latency. */
enum { MAX_STATE_WORDS = 4, VECTORS = 2, LANES = VECTORS * LANES64 };

/*
 * Describes an engine. It is passed by value to inlined functions, so the compiler treats every member as a constant.
 */
typedef struct {
    size_t state_words;
    const uint64_t *jumps; /* [block][state word][TABLE_LANES] */
    uint64_t (*next_word)(uint64_t *state);
    u64v (*next_lanes)(u64v *state);
} lane_engine;

typedef u64v lane_states[VECTORS][MAX_STATE_WORDS];

/* The even or the odd 128-bit blocks of a and b. */
#define EVEN_BLOCKS(i) ((i) / 2 * 4 + (i) % 2)
#define ODD_BLOCKS(i) (EVEN_BLOCKS(i) + 2)

INLINE void transpose(u64v rows[LANES64]) {
    UNROLL
    for (size_t gap = 1; gap < LANES64; gap *= 2) {
        UNROLL
        for (size_t i = 0; i < LANES64; i++) {
            if ((i & gap) == 0) {
                u64v a = rows[i];
                u64v b = rows[i | gap];
                rows[i] = gap == 1 ? SHUFFLE64(a, b, FIRST_WORDS) : SHUFFLE64(a, b, EVEN_BLOCKS);
                rows[i | gap] = gap == 1 ? SHUFFLE64(a, b, SECOND_WORDS) : SHUFFLE64(a, b, ODD_BLOCKS);
            }
        }
    }
}

/* With fewer lanes than the table has, each lane generates several of the table's runs, one after another. */
#define COEFFICIENTS(lane) row[TABLE_LANES / LANES * (lane)]
#define LATER_COEFFICIENTS(lane) COEFFICIENTS(LANES64 + (lane))

/* Broadcasts from memory, which uses only a load port. A broadcast from a register would use a vector port. */
INLINE u64v splat_through_memory(uint64_t word) {
    __asm__("" : "+m"(word));
    return splat_u64(word);
}

INLINE void walk(lane_engine engine, uint64_t *state, const uint64_t *polynomials, lane_states lanes, char *out) {
    UNROLL
    for (size_t w = 0; w < engine.state_words; w++) {
        lanes[0][w] = lanes[1][w] = splat_u64(0);
    }
    for (size_t part = 0; part < engine.state_words; part++) {
        const uint64_t *row = polynomials + part * TABLE_LANES;
        u64v coefficients[VECTORS] = {{EACH_LANE64(COEFFICIENTS)}, {EACH_LANE64(LATER_COEFFICIENTS)}};
#pragma GCC unroll 4
        for (size_t bit = 0; bit < 64; bit++) {
            u64v picked[VECTORS];
            UNROLL
            for (size_t v = 0; v < VECTORS; v++) {
                picked[v] = (u64v)((i64v)coefficients[v] >> 63);
                coefficients[v] += coefficients[v];
            }
            UNROLL
            for (size_t w = 0; w < engine.state_words; w++) {
                u64v word = splat_through_memory(state[w]);
                lanes[0][w] ^= word & picked[0];
                lanes[1][w] ^= word & picked[1];
            }
            store_u64(out + 8 * (64 * part + bit), engine.next_word(state));
        }
    }
}

INLINE void run_lanes(lane_engine engine, lane_states lanes, size_t run, char *out, bool uncached,
                      ransu_format format) {
    for (size_t step = 0; step < run; step += LANES64) {
        u64v rows[VECTORS][LANES64];
        UNROLL
        for (size_t i = 0; i < LANES64; i++) {
            UNROLL
            for (size_t v = 0; v < VECTORS; v++) {
                rows[v][i] = format_words(engine.next_lanes(lanes[v]), format);
            }
        }
        UNROLL
        for (size_t v = 0; v < VECTORS; v++) {
            transpose(rows[v]);
            UNROLL
            for (size_t i = 0; i < LANES64; i++) {
                store_maybe_uncached(out + 8 * ((v * LANES64 + i) * run + step), rows[v][i], uncached);
            }
        }
    }
}

/* Writes size - BLOCK_SLACK words. The first lane starts among the walk's last words, and writes them again. */
INLINE void run_block(lane_engine engine, uint64_t *state, size_t size, const uint64_t *polynomials, char *out,
                      bool uncached, ransu_format format) {
    size_t walked = 64 * engine.state_words;
    size_t lead = 8 * (walked - BLOCK_SLACK);
    size_t run = (size - walked) / LANES;
    lane_states lanes;
    walk(engine, state, polynomials, lanes, out);
    run_lanes(engine, lanes, run, out + lead, uncached, format);
    if (uncached) {
        order_uncached_stores();
    }
    if (format != RANSU_WORDS) {
        format_in_place(out, lead, 64, format);
    }
    UNROLL
    for (size_t w = 0; w < engine.state_words; w++) {
        state[w] = lanes[VECTORS - 1][w][LANES64 - 1];
    }
}

/* Runs the blocks that fit, largest first, and returns how many words they wrote. */
INLINE size_t run_blocks(lane_engine engine, uint64_t *state, char *out, size_t words, bool uncached,
                         ransu_format format) {
    /* The walk's cost grows as the square of the state's size. */
    size_t smallest = 64 * engine.state_words * engine.state_words;
    const uint64_t *polynomials = engine.jumps;
    size_t done = 0;
    for (size_t size = LARGEST_BLOCK; size >= smallest; size /= 2) {
        for (; size - BLOCK_SLACK <= words - done; done += size - BLOCK_SLACK) {
            run_block(engine, state, size, polynomials, out + 8 * done, uncached, format);
        }
        polynomials += engine.state_words * TABLE_LANES;
    }
    return done;
}

INLINE void run_scalar(lane_engine engine, uint64_t *state, char *out, size_t words, ransu_format format) {
#pragma GCC unroll 2
    for (size_t i = 0; i < words; i++) {
        store_u64(out + 8 * i, engine.next_word(state));
    }
    if (format != RANSU_WORDS) {
        format_in_place(out, 8 * words, 64, format);
    }
}

INLINE void fill_by_lanes(lane_engine engine, uint64_t *saved, char *out, size_t words, bool uncached,
                          ransu_format format) {
    uint64_t state[MAX_STATE_WORDS]; /* a local copy, which stores to `out` cannot alias */
    UNROLL
    for (size_t w = 0; w < engine.state_words; w++) {
        state[w] = saved[w];
    }
    size_t done = min_size(words, until_aligned(out, 8));
    run_scalar(engine, state, out, done, format);
    if (LANES64 > 2) { /* with two lanes in a vector, the walk costs more than the lanes save */
        char *aligned = out + 8 * done;
        done += run_blocks(engine, state, aligned, words - done, uncached && can_store_uncached(aligned), format);
    }
    run_scalar(engine, state, out + 8 * done, words - done, format);
    UNROLL
    for (size_t w = 0; w < engine.state_words; w++) {
        saved[w] = state[w];
    }
}

#endif
