/* Steps a congruential sequence modulo 2^64 in vectors, whose lanes hold consecutive states. */
#ifndef RANSU_CONGRUENTIAL_H
#define RANSU_CONGRUENTIAL_H

#include "simd.h"

/* Enough independent vectors to hide the multiplier's latency. */
enum { STRIDE = 32, CHAINS = STRIDE / LANES64 };

typedef struct {
    u64v chains[CHAINS];
    uint64_t multiplier, increment; /* of STRIDE steps */
} congruential_lanes;

INLINE congruential_lanes start_congruential(uint64_t first, uint64_t multiplier, uint64_t increment) {
    congruential_lanes lanes;
    uint64_t states[STRIDE];
    lanes.multiplier = 1;
    lanes.increment = 0;
    for (size_t i = 0; i < STRIDE; i++) {
        states[i] = lanes.multiplier * first + lanes.increment;
        lanes.multiplier *= multiplier;
        lanes.increment = lanes.increment * multiplier + increment;
    }
    UNROLL
    for (size_t c = 0; c < CHAINS; c++) {
        lanes.chains[c] = load_u64v(states + c * LANES64);
    }
    return lanes;
}

/* Returns one chain's states, and advances them. Taking the chains in turn gives the sequence. */
INLINE u64v next_congruential(congruential_lanes *lanes, size_t chain) {
    u64v states = lanes->chains[chain];
    lanes->chains[chain] = states * lanes->multiplier + lanes->increment;
    return states;
}

#endif
