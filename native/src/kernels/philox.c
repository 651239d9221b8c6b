/*
 * Philox4x32-10, as Philox4x32.java defines it. Each 64-bit lane computes one block, and keeps each of its words in the
 * low half. The high halves are ignored.
 */
#include "format.h"

/* Enough independent vectors of blocks to hide the multiplier's latency, as far as registers allow. */
enum { ROUNDS = 10, CHAINS = VECTOR_BYTES == 64 ? 4 : 2, BATCH_WORDS = 4 * LANES64 * CHAINS };

#define LOW_HALVES_BY_TURNS(i) ((i) / 2 * 2 + (i) % 2 * LANES32)
/* Even lanes hold the first half of the blocks and odd lanes the second, so no shuffle crosses 128 bits. */
#define BLOCK_OF_LANE(i) ((i) / 2 + (i) % 2 * LANES64 / 2)
#define OTHER_HALF(i) ((i) ^ 1)

/*
 * Moves the high halves down with a shuffle, because a shift would compete with the multiplies for an execution port.
 */
INLINE u64v high_halves(u64v v) {
    return (u64v)SHUFFLE32((u32v)v, (u32v)v, OTHER_HALF);
}

INLINE void generate_batch(u64v keys[ROUNDS][2], const u64v counter[4], char *out) {
    u64v c[CHAINS][4];
    UNROLL
    for (size_t j = 0; j < CHAINS; j++) {
        c[j][0] = counter[0] + j * LANES64;
        c[j][1] = counter[1];
        c[j][2] = counter[2];
        c[j][3] = counter[3];
    }
    UNROLL
    for (size_t round = 0; round < ROUNDS; round++) {
        UNROLL
        for (size_t j = 0; j < CHAINS; j++) {
            u64v product0 = multiply_low_halves(c[j][0], splat_u64(0xd2511f53));
            u64v product1 = multiply_low_halves(c[j][2], splat_u64(0xcd9e8d57));
            c[j][0] = high_halves(product1) ^ c[j][1] ^ keys[round][0];
            c[j][1] = product1;
            c[j][2] = high_halves(product0) ^ c[j][3] ^ keys[round][1];
            c[j][3] = product0;
        }
    }
    UNROLL
    for (size_t j = 0; j < CHAINS; j++, out += 2 * VECTOR_BYTES) {
        u64v first = (u64v)SHUFFLE32((u32v)c[j][0], (u32v)c[j][1], LOW_HALVES_BY_TURNS);
        u64v second = (u64v)SHUFFLE32((u32v)c[j][2], (u32v)c[j][3], LOW_HALVES_BY_TURNS);
        store_u64v(out, SHUFFLE64(first, second, FIRST_WORDS));
        store_u64v(out + VECTOR_BYTES, SHUFFLE64(first, second, SECOND_WORDS));
    }
}

/*
 * The caller ensures that only the counter's lowest 32 bits change, so part of the first two rounds is loop-invariant.
 */
static void generate_batches(const ransu_philox4x32 *state, char *out, size_t batches) {
    u64v keys[ROUNDS][2];
    for (uint32_t round = 0; round < ROUNDS; round++) {
        keys[round][0] = splat_u64(state->key[0] + round * 0x9e3779b9U);
        keys[round][1] = splat_u64(state->key[1] + round * 0xbb67ae85U);
    }
    u64v counter[4] = {state->counter[0] + (u64v){EACH_LANE64(BLOCK_OF_LANE)}, splat_u64(state->counter[0] >> 32),
                       splat_u64(state->counter[1]), splat_u64(state->counter[1] >> 32)};
    for (; batches > 0; batches--, out += 4 * BATCH_WORDS) {
        generate_batch(keys, counter, out);
        counter[0] += BATCH_WORDS / 4;
    }
}

static void generate(void *generator, char *out, size_t words) {
    ransu_philox4x32 *state = generator;
    for (size_t count; words > 0; words -= count, out += 4 * count) {
        size_t until_carry = 4 * ((size_t)~(uint32_t)state->counter[0] + 1) - state->used;
        count = min_size(words, until_carry);
        if (state->used == 0 && count >= BATCH_WORDS) {
            count -= count % BATCH_WORDS;
            generate_batches(state, out, count / BATCH_WORDS);
        } else { /* a partial batch goes through a buffer */
            char part[4 * BATCH_WORDS];
            generate_batches(state, part, 1);
            count = min_size(count, BATCH_WORDS - state->used);
            for (size_t i = 0; i < count; i++) {
                store_u32(out + 4 * i, load_u32(part + 4 * (state->used + i)));
            }
        }
        state->counter[1] += __builtin_add_overflow(state->counter[0], (state->used + count) / 4, &state->counter[0]);
        state->used = (state->used + count) % 4;
    }
}

RANSU_KERNEL(philox4x32_10_fill, (ransu_philox4x32 * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    fill_in_two_passes(generate, 4, state, out, words, format);
}
