/* Loops that apply a kernel to its input, one or several vectors at a time, and handle the partial ends. */
#ifndef RANSU_MAP_H
#define RANSU_MAP_H

#include "simd.h"

/*
 * How many bytes to peel off the start of `out`, in whole values of `size` bytes, so that the remaining stores are
 * aligned and split no cache line. Short outputs are not peeled.
 */
INLINE size_t head_bytes(const void *out, size_t bytes, size_t size) {
    enum { SHORTEST_WORTH_IT = 2048 };
    return bytes < SHORTEST_WORTH_IT ? 0 : size * until_aligned(out, size);
}

/*
 * Loads a partial vector, and pads it with 1/2 for floats or about 1/4 for doubles. Zeros would send some kernels, such
 * as log, down their slow path.
 */
INLINE u32v load_padded(const void *from, size_t bytes, size_t size) {
    u32v beyond = (u32v)((i32v)IOTA32 >= (int32_t)(bytes / 4));
    return load_part(from, bytes) | (beyond & (size == 4 ? 0x3f000000U : 0x3fd00000U));
}

/*
 * Sets each vector of `out` to `expression`, in which `raw` points to the matching vector of `in`. Values have `size`
 * bytes. The outer loop runs at most twice: for the peeled head and the whole vectors, and then for the tail.
 */
#define MAP_RAW(in, out, bytes, size, expression)                                                                      \
    do {                                                                                                               \
        size_t part = head_bytes(out, bytes, size);                                                                    \
        for (size_t done = 0; done < (bytes); part = (bytes) - done) {                                                 \
            if (part > 0) {                                                                                            \
                u32v padded = load_padded((const char *)(in) + done, part, size);                                      \
                const void *raw = &padded;                                                                             \
                store_part((char *)(out) + done, (u32v)(expression), part);                                            \
                done += part;                                                                                          \
            }                                                                                                          \
            for (; done + VECTOR_BYTES <= (bytes); done += VECTOR_BYTES) {                                             \
                const void *raw = (const char *)(in) + done;                                                           \
                store_u32v((char *)(out) + done, (u32v)(expression));                                                  \
            }                                                                                                          \
        }                                                                                                              \
    } while (0)

/* Copies a multiple of 4 bytes, a vector at a time: the library's own memcpy goes byte by byte. */
INLINE void copy_part(void *to, const void *from, size_t bytes) {
    for (size_t done = 0; done < bytes; done += VECTOR_BYTES) {
        size_t part = min_size(VECTOR_BYTES, bytes - done);
        store_part((char *)to + done, load_part((const char *)from + done, part), part);
    }
}

/*
 * Calls step(in, out, ...) on each `step_bytes` bytes. A partial step at either end holds a whole number of draws of
 * `draw_bytes` bytes, and runs on a copy that is padded with zeros.
 */
#define FOR_EACH_STEP(step, step_bytes, draw_bytes, in, out, bytes, ...)                                               \
    do {                                                                                                               \
        size_t part = head_bytes(out, bytes, draw_bytes);                                                              \
        for (size_t done = 0; done < (bytes); part = (bytes) - done) {                                                 \
            if (part > 0) {                                                                                            \
                u32v padded[(step_bytes) / VECTOR_BYTES] = {0};                                                        \
                copy_part(padded, (const char *)(in) + done, part);                                                    \
                step((const char *)padded, (char *)padded, __VA_ARGS__);                                               \
                copy_part((char *)(out) + done, padded, part);                                                         \
                done += part;                                                                                          \
            }                                                                                                          \
            for (; done + (step_bytes) <= (bytes); done += (step_bytes)) {                                             \
                step((const char *)(in) + done, (char *)(out) + done, __VA_ARGS__);                                    \
            }                                                                                                          \
        }                                                                                                              \
    } while (0)

/*
 * A function such as exp has a dependency chain longer than the CPU's out-of-order window. So its fastest loop is
 * software-pipelined: it finishes one group of vectors while it starts the next.
 */
enum { GROUP = 4, GROUP_BYTES = GROUP * VECTOR_BYTES };

/* Makes the compiler compute a vector into a register at this point, instead of moving the work to its first use. */
#define PIN(vector) __asm__ volatile("" : "+" VECTOR_REGISTER(vector))

#endif
