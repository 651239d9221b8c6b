/* The loops that take a kernel over its input and output, a vector or several at a time. */
#ifndef RANSU_MAP_H
#define RANSU_MAP_H

#include "simd.h"

/* How many of `bytes` bytes to do apart, in values of `size` bytes, so that the other stores split no cache line. */
INLINE size_t head_bytes(const void *out, size_t bytes, size_t size) {
    enum { SHORTEST_WORTH_IT = 2048 };
    return bytes < SHORTEST_WORTH_IT ? 0 : size * until_aligned(out, size);
}

/* Pads with 1/2 as a float or about 1/4 as a double: unlike zero, these send no kernel down a slow path. */
INLINE u32v load_padded(const void *from, size_t bytes, size_t size) {
    u32v beyond = (u32v)((i32v)IOTA32 >= (int32_t)(bytes / 4));
    return load_part(from, bytes) | (beyond & (size == 4 ? 0x3f000000U : 0x3fd00000U));
}

/* Sets each vector of `out`, whose values have `size` bytes, to `expression`, in which `raw` points to that of `in`. */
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

/* Calls step(in, out, ...) on each `step_bytes` bytes. A partial step has whole draws, and is padded with zeros. */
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
 * A function such as exp is a longer chain of operations than a CPU can see past. So its fastest loop takes a group of
 * vectors through the end of the chain while it takes the next group through the start.
 */
enum { GROUP = 4, GROUP_BYTES = GROUP * VECTOR_BYTES };

/* Has the compiler put a vector in a register here, and not later. */
#define PIN(vector) __asm__ volatile("" : "+" VECTOR_REGISTER(vector))

#endif
