/*
 * L64X128Mix, as L64X128Mix.java defines it. A first pass writes the words of the xoroshiro, by the method of lanes.h.
 * A second adds the congruential part and mixes them, with consecutive words in its lanes.
 */
#include "congruential.h"
#include "halves.h"
#include "xoroshiro128.h"

#define MULTIPLIER 0xd1342543de82ef95U
#define MIXER 0xdaba0b6eb09322e3U
#define MIX(z) ((z) = ((z) ^ (z) >> 32) * MIXER, (z) = ((z) ^ (z) >> 32) * MIXER, (z) ^ (z) >> 32)

/* 128 KiB stays in the L2 cache between the passes, and repays starting the lanes. */
enum { BLOCK_WORDS = 16384 };

DEFINE_XOROSHIRO128(linear, 24, 16, 37, s[0])

static void write_linear(uint64_t *state, char *out, size_t words) {
    const lane_engine engine = {2, XOROSHIRO128_JUMPS, linear_word, linear_lanes, linear_window_to_state};
    uint64_t s[] = {state[0], state[1]};
    fill_by_lanes(engine, s, out, words, false, RANSU_WORDS);
    state[0] = s[0];
    state[1] = s[1];
}

INLINE void mix_singly(uint64_t *x, uint64_t increment, char *out, size_t words, ransu_format format) {
    for (size_t i = 0; i < words; i++) {
        uint64_t z = load_u64(out + 8 * i) + *x;
        store_formatted(out + 8 * i, MIX(z), format);
        *x = *x * MULTIPLIER + increment;
    }
}

#if VECTOR_BYTES == 64
/* Mixes whole strides, and returns the congruential state after them. */
INLINE uint64_t mix_strides(uint64_t x, uint64_t increment, char *out, size_t strides, ransu_format format) {
    congruential_lanes lanes = start_congruential(x, MULTIPLIER, increment);
    for (; strides > 0; strides--) {
        UNROLL
        for (size_t c = 0; c < CHAINS; c++, out += VECTOR_BYTES) {
            u64v z = load_u64v(out) + next_congruential(&lanes, c);
            store_u64v(out, format_words(MIX(z), format));
        }
    }
    return lanes.chains[0][0];
}
#else
#define MIDDLE_SWAPPED(i) ((i) / 4 * 4 + (i) % 2 * 2 + (i) / 2 % 2)

/* One round of the mix. It swaps the middle two of each four words, so a second round restores their order. */
INLINE halves mix_round(halves z) {
    z.low ^= z.high;
    u32v cross = cross_terms(z, MIXER);
    u64v even = (u64v)z.low;
    z = split_words(multiply_low_halves(even, splat_u64(MIXER)), multiply_low_halves(even >> 32, splat_u64(MIXER)));
    z.high += SHUFFLE32(cross, cross, MIDDLE_SWAPPED);
    return z;
}

INLINE void store_halves(char *out, halves z, ransu_format format) {
    if (format == RANSU_DOUBLES) {
        /* As in pair_doubles, each part goes into the mantissa of 2^20 or of 1/2. */
        const u32v coarse = splat_u32(0x41300000);
        const u32v fine = splat_u32(0x3fe00000);
        u32v low = z.low >> 11;
        store_f64v(out, (f64v)first_words(z.high, coarse) - (0x1p20 + 0.5) + (f64v)first_words(low, fine));
        store_f64v(out + VECTOR_BYTES,
                   (f64v)second_words(z.high, coarse) - (0x1p20 + 0.5) + (f64v)second_words(low, fine));
    } else {
        store_u64v(out, format_words(first_words(z.low, z.high), format));
        store_u64v(out + VECTOR_BYTES, format_words(second_words(z.low, z.high), format));
    }
}

/*
 * The same in halves. State i of a stride is its first state, plus the difference to its second times the sum of the
 * first i powers of the multiplier. So only scalars pass from one stride to the next.
 */
INLINE uint64_t mix_strides(uint64_t x, uint64_t increment, char *out, size_t strides, ransu_format format) {
    const congruential_lanes sums = start_congruential(0, MULTIPLIER, 1);
    for (; strides > 0; strides--, out += 8 * STRIDE) {
        uint64_t difference = x * (MULTIPLIER - 1) + increment;
        halves z[CHAINS / 2];
        UNROLL
        for (size_t c = 0; c < CHAINS; c += 2) {
            u64v parts[2];
            UNROLL
            for (size_t v = 0; v < 2; v++) {
                parts[v] = load_u64v(out + (c + v) * VECTOR_BYTES) + x +
                           multiply_low_halves(sums.chains[c + v], splat_u64(difference));
            }
            z[c / 2] = split_words(parts[0], parts[1]);
            z[c / 2].high += cross_terms(split_words(sums.chains[c], sums.chains[c + 1]), difference);
        }
        UNROLL
        for (size_t h = 0; h < CHAINS / 2; h++) {
            z[h] = mix_round(z[h]);
        }
        UNROLL
        for (size_t h = 0; h < CHAINS / 2; h++) {
            z[h] = mix_round(z[h]);
            z[h].low ^= z[h].high;
            store_halves(out + 2 * h * VECTOR_BYTES, z[h], format);
        }
        x += sums.increment * difference;
    }
    return x;
}
#endif

INLINE void mix_in_place(uint64_t *state, char *out, size_t words, ransu_format format) {
    uint64_t x = state[2];
    uint64_t increment = state[3];
    size_t i = 0;
    /* With two lanes, vectors are no faster than scalar code. */
    if (LANES64 > 2 && words >= 2 * STRIDE) {
        i = until_aligned(out, 8);
        mix_singly(&x, increment, out, i, format);
        size_t strides = (words - i) / STRIDE;
        x = mix_strides(x, increment, out + 8 * i, strides, format);
        i += strides * STRIDE;
    }
    mix_singly(&x, increment, out + 8 * i, words - i, format);
    state[2] = x;
}

ENGINE_KERNEL(l64x128_mix) {
    for (size_t done = 0; done < words; done += BLOCK_WORDS) {
        char *block = (char *)out + 8 * done;
        size_t count = min_size(words - done, BLOCK_WORDS);
        write_linear(state, block, count);
        FOR_FORMAT(format, mix_in_place, state, block, count);
    }
}
