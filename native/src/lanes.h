/*
 * The lane method, by which SIMD code gives a linear engine's words in their original order. Each of eight lanes jumps
 * ahead to its own part of a block, and generates a run of consecutive words from there. A step gives one word from
 * every lane, so the steps are transposed before they are stored.
 *
 * A block starts with a walk: scalar steps that record only the first word of each state, in a trace. A window of a few
 * consecutive entries determines a whole state, so vector code can turn the trace into the walk's output. And the
 * window at which a lane starts is the XOR of those windows that the terms of its jump polynomial select.
 * A fill that is too short for a block only walks.
 */
#ifndef RANSU_LANES_H
#define RANSU_LANES_H

#include "format.h"
#include "lane_jumps.h"

enum {
    MAX_STATE_WORDS = 4,
    VECTORS = LANES / LANES64,
    LONGEST_WALK = 768,
    /* Vector code reads the trace this far behind the walk, since it must wait for an entry that is still being stored.
     */
    TRACE_LAG = 32,
};

/*
 * Describes an engine, whose next word is a function of its state before the step. It is passed by value to inlined
 * functions, so the compiler treats every member as a constant.
 */
typedef struct {
    size_t state_words;
    const uint16_t *jumps; /* from lane_jumps.h */
    uint64_t (*next_word)(uint64_t *state);
    u64v (*next_lanes)(u64v *state);
    void (*window_to_state)(u64v *lanes);
} lane_engine;

/* a ^ b ^ c. The empty asm statement fixes the grouping, so that only one XOR has to wait for c. */
INLINE uint64_t xor3_word(uint64_t a, uint64_t b, uint64_t c) {
    uint64_t early = a ^ b;
    __asm__("" : "+r"(early));
    return early ^ c;
}

INLINE void window_is_state(__attribute__((unused)) u64v *window) {}

typedef u64v lane_states[VECTORS][MAX_STATE_WORDS];

/* Consecutive entries of a trace, at any alignment. */
typedef uint64_t trace_window __attribute__((vector_size(8 * MAX_STATE_WORDS), aligned(8), may_alias));

INLINE void record_steps(lane_engine engine, uint64_t *state, uint64_t *trace, size_t steps) {
    UNROLL
    for (size_t i = 0; i < steps; i++) {
        trace[i] = state[0];
        __asm__("" : "+m"(trace[i])); /* or the compiler would gather the entries into a vector, which is slower */
        engine.next_word(state);
    }
}

/* Writes one vector of values: those of the windows that start at trace[0], trace[1] and so on. */
INLINE void write_traced(lane_engine engine, const uint64_t *trace, char *out, ransu_format format) {
    u64v lanes[MAX_STATE_WORDS];
    UNROLL
    for (size_t w = 0; w < engine.state_words; w++) {
        lanes[w] = load_u64v(trace + w);
    }
    engine.window_to_state(lanes);
    store_u64v(out, format_words(engine.next_lanes(lanes), format));
}

/* Writes whole vectors of words, at least TRACE_LAG of them, and leaves the window of each in the trace. */
INLINE void walk(lane_engine engine, uint64_t *state, uint64_t *trace, char *out, size_t words, ransu_format format) {
    for (size_t i = 0; i < TRACE_LAG; i += LANES64) {
        record_steps(engine, state, trace + i, LANES64);
    }
    const size_t lagging = words - TRACE_LAG;
#pragma GCC unroll 2
    for (size_t i = 0; i != lagging; i += LANES64) {
        record_steps(engine, state, trace + i + TRACE_LAG, LANES64);
        write_traced(engine, trace + i, out + 8 * i, format);
    }
    uint64_t ahead[MAX_STATE_WORDS];
    UNROLL
    for (size_t w = 0; w < engine.state_words; w++) {
        ahead[w] = state[w];
    }
    record_steps(engine, ahead, trace + words, MAX_STATE_WORDS - 1);
    for (size_t i = lagging; i != words; i += LANES64) {
        write_traced(engine, trace + i, out + 8 * i, format);
    }
}

#define WORD_OF_LANE(lane) starts[v * LANES64 + (lane)][w]

/*
 * The first lane starts within the trace, and the other seven share the work of their jumps. `terms` lists the windows,
 * grouped by which of the lanes select them. The 128 groups are in Gray code order, so at each of the `boundaries`
 * exactly one lane starts or stops selecting. A lane's window is the XOR of the running sums at its boundaries.
 */
INLINE void start_lanes(lane_engine engine, const uint16_t *terms, const uint64_t *trace, lane_states lanes) {
    const size_t degree = 64 * engine.state_words;
    _Alignas(sizeof(trace_window)) trace_window sums[64 * MAX_STATE_WORDS + 1];
    trace_window sum = sums[0] = (trace_window){0};
#pragma GCC unroll 8
    for (size_t i = 0; i < degree; i++) {
        sums[i + 1] = sum ^= *(const trace_window *)(trace + terms[i]);
    }

    const uint16_t *boundaries = terms + degree;
    trace_window starts[LANES] = {*(const trace_window *)(trace + degree - BLOCK_SLACK)};
    starts[LANES - 1] = sum; /* the last group is that of the last lane alone */
    UNROLL
    for (size_t lane = 1; lane < LANES; lane++) {
#pragma GCC unroll 8
        for (size_t group = (size_t)1 << (lane - 1); group < LANE_GROUPS; group += (size_t)1 << lane) {
            starts[lane] ^= sums[boundaries[group]];
        }
    }

    UNROLL
    for (size_t v = 0; v < VECTORS; v++) {
        UNROLL
        for (size_t w = 0; w < engine.state_words; w++) {
            lanes[v][w] = (u64v){EACH_LANE64(WORD_OF_LANE)};
        }
        engine.window_to_state(lanes[v]);
    }
}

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

/*
 * Runs the largest block that fits, and returns how many words it wrote. A block's size is 4, 5, 6 or 7 times a power
 * of two, and it writes BLOCK_SLACK words fewer, so that a fill of that size has room to align its output first.
 */
INLINE size_t run_block(lane_engine engine, uint64_t *state, uint64_t *trace, char *out, size_t words, bool uncached,
                        ransu_format format) {
    const size_t degree = 64 * engine.state_words;
    size_t room = min_size(words + BLOCK_SLACK, LARGEST_BLOCK);
    size_t log = 63 - (size_t)__builtin_clzll(room);
    size_t quarters = room >> (log - 2);
    size_t size = quarters << (log - 2);
    size_t index = 4 * (log - SMALLEST_BLOCK_LOG) + quarters - 4;

    lane_states lanes;
    walk(engine, state, trace, out, degree, format);
    start_lanes(engine, engine.jumps + index * (degree + LANE_GROUPS), trace, lanes);
    run_lanes(engine, lanes, (size - degree) / LANES, out + 8 * (degree - BLOCK_SLACK), uncached, format);
    if (uncached) {
        order_uncached_stores();
    }
    UNROLL
    for (size_t w = 0; w < engine.state_words; w++) {
        state[w] = lanes[VECTORS - 1][w][LANES64 - 1];
    }
    return size - BLOCK_SLACK;
}

INLINE void run_scalar(lane_engine engine, uint64_t *state, char *out, size_t words, ransu_format format) {
#pragma GCC unroll 2
    for (size_t i = 0; i < words; i++) {
        store_formatted(out + 8 * i, engine.next_word(state), format);
    }
}

/* The state must be a local variable, so that the compiler knows that no store to `out` changes it. */
INLINE void fill_by_lanes(lane_engine engine, uint64_t *state, char *out, size_t words, bool uncached,
                          ransu_format format) {
    size_t done = 0;
    if (LANES64 > 2) { /* vectors of two words do not repay the work of feeding them */
        /* The jumps take longer to repay if the state is large and the vectors are narrow. */
        const size_t smallest = engine.state_words < LANES64 ? 1 << SMALLEST_BLOCK_LOG : LONGEST_WALK;
        uint64_t trace[LONGEST_WALK + MAX_STATE_WORDS];
        if (words >= smallest) {
            done = until_aligned(out, 8);
            run_scalar(engine, state, out, done, format);
            uncached = uncached && can_store_uncached(out + 8 * done);
            while (words - done + BLOCK_SLACK >= smallest) {
                done += run_block(engine, state, trace, out + 8 * done, words - done, uncached, format);
            }
        }
        size_t walked = (words - done) / LANES64 * LANES64;
        if (walked >= 2 * TRACE_LAG) {
            walk(engine, state, trace, out + 8 * done, walked, format);
            done += walked;
        }
    }
    run_scalar(engine, state, out + 8 * done, words - done, format);
}

#endif
