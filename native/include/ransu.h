/*
 * Ransu: SIMD kernels that fill memory with random values and noise, bit for bit equal to the scalar definitions.
 * Nothing here is cryptographic.
 *
 * The library uses no libc, allocates nothing and has no global state, so any function may run on any thread that has
 * 32 KiB of stack to spare. It does not check its arguments: the comments give the preconditions. It neither reads nor
 * sets the floating-point modes, which must be the default. Every kernel takes the instruction set to run on, which
 * changes its speed and never its output:
 *
 *     ransu_isa isa = ransu_best_isa();
 *     ransu_mt19937 generator;
 *     ransu_mt19937_seed(&generator, 5489);
 *     uint32_t words[1000];
 *     ransu_mt19937_fill(isa, &generator, words, 1000, RANSU_WORDS);
 */
#ifndef RANSU_H
#define RANSU_H

#include "ransu/engines.h"
#include "ransu/isa.h"
#include "ransu/math.h"
#include "ransu/noise.h"
#include "ransu/sample.h"

#endif
