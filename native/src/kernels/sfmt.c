/*
 * SFMT19937, as Sfmt19937.java defines it. Each 128-bit block depends on the one before, so wider vectors would not
 * help.
 */
#include "window.h"

typedef uint32_t block __attribute__((vector_size(16)));
typedef uint8_t block_bytes __attribute__((vector_size(16)));
DEFINE_ACCESS(block, block)

#define EACH_BYTE(f) EACH_OF_8(f, 0), EACH_OF_8(f, 8)
#define BYTE_BELOW(i) ((i) + 15)
#define BYTE_ABOVE(i) ((i) + 1)

INLINE block next_block(block a, block b, block c, block d) {
    const block_bytes zero = {0};
    const block mask = {0xdfffffef, 0xddfecb7f, 0xbffaffff, 0xbffffff6};
    block a_up = (block)__builtin_shufflevector(zero, (block_bytes)a, EACH_BYTE(BYTE_BELOW));
    block c_down = (block)__builtin_shufflevector((block_bytes)c, zero, EACH_BYTE(BYTE_ABOVE));
    /*
     * The empty asm statements stop the compiler from reordering the XORs, which would lengthen the dependency chains
     * through c and d.
     */
    block sum = a ^ a_up ^ (b >> 11 & mask);
    __asm__("" : "+" VECTOR_REGISTER(sum));
    sum ^= c_down;
    __asm__("" : "+" VECTOR_REGISTER(sum));
    return sum ^ d << 18;
}

/* Appends a block to the window that starts at x. `last` holds the window's last two blocks. */
INLINE void extend(char *x, block last[2]) {
    block next = next_block(load_block(x), load_block(x + 16 * 122), last[0], last[1]);
    store_block(x + WINDOW_BYTES, next);
    last[0] = last[1];
    last[1] = next;
}

static void generate(void *generator, char *out, size_t words) {
    ransu_sfmt19937 *state = generator;
    enum { SLIDE_BYTES = 8192 };
    _Alignas(64) char x[WINDOW_BYTES + SLIDE_BYTES + 64]; /* padded for vector loads past the last word */
    size_t used = 4 * state->used;
    const void *window = state->next;
    for (size_t bytes = 4 * words, count; bytes > 0; bytes -= count, out += count) {
        copy_window(x, window);
        count = min_size(bytes, SLIDE_BYTES);
        block last[2] = {load_block(x + WINDOW_BYTES - 32), load_block(x + WINDOW_BYTES - 16)};
        size_t i = 0;
#pragma GCC unroll 4
        for (; i + 16 <= count; i += 16) {
            store_block(out + i, load_block(x + used + i));
            extend(x + i, last);
        }
        store_part(out + i, load_u32v(x + used + i), count - i);
        used += count - i;
        if (used >= 16) {
            extend(x + i, last);
            i += 16;
            used -= 16;
        }
        window = x + i;
    }
    copy_window(state->next, window);
    state->used = used / 4;
}

RANSU_KERNEL(sfmt19937_fill, (ransu_sfmt19937 * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    fill_in_two_passes(generate, 4, state, out, words, format);
}
