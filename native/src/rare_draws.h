/*
 * Samplers with a slow path for a few draws in a thousand. Branching to it would stall the fast loop, which instead
 * leaves such a draw's raw value in the output and marks it. The marked values are then drawn a vector at a time.
 */
#ifndef RANSU_RARE_DRAWS_H
#define RANSU_RARE_DRAWS_H

#include "sampling.h"

/* Passed by value to inlined functions, so every member is a constant there. */
typedef struct {
    size_t size; /* of a raw value, and of a result */
    /* Takes whole groups, at least one, and ends each vector with store_or_mark. */
    void (*common)(const char *in, char *out, size_t vectors, uint8_t *marks, double location, double scale);
    /* Takes any raw values, and any number of them. */
    void (*general)(const char *in, char *out, size_t bytes, double location, double scale);
} sampler_paths;

enum { MARK_WORDS = 128, MOST_WAITING = 32 };

/* The bytes in a vector's mask of marks, which has a bit for each lane. */
INLINE size_t mark_bytes(size_t size) {
    return (VECTOR_BYTES / size + 7) / 8;
}

/*
 * Stores `values`, but `raw` in the lanes where a > b, and marks those. Lanes of a and b are signed integers, and if of
 * 8 bytes, not negative.
 */
INLINE void store_or_mark(size_t size, char *out, uint8_t *marks, u32v values, u32v raw, u32v a, u32v b) {
#if VECTOR_BYTES == 64
    if (size == 4) {
        __mmask16 rare = _mm512_cmpgt_epi32_mask((__m512i)a, (__m512i)b);
        store_f32v(out, _mm512_mask_blend_ps(rare, (f32v)values, (f32v)raw));
        __builtin_memcpy(marks, &rare, sizeof rare);
    } else {
        __mmask8 rare = _mm512_cmpgt_epi64_mask((__m512i)a, (__m512i)b);
        store_f64v(out, _mm512_mask_blend_pd(rare, (f64v)values, (f64v)raw));
        *marks = rare;
    }
#elif VECTOR_BYTES == 32
    if (size == 4) {
        f32v rare = (f32v)((i32v)a > (i32v)b);
        store_f32v(out, _mm256_blendv_ps((f32v)values, (f32v)raw, rare));
        *marks = (uint8_t)_mm256_movemask_ps(rare);
    } else {
        f64v rare = (f64v)((i64v)b - (i64v)a);
        store_f64v(out, _mm256_blendv_pd((f64v)values, (f64v)raw, rare));
        *marks = (uint8_t)_mm256_movemask_pd(rare);
    }
#else
    u32v rare = size == 4 ? (u32v)((i32v)a > (i32v)b) : (u32v)(((i64v)b - (i64v)a) >> 63);
    store_u32v(out, SELECT(rare, raw, values));
#if defined(__x86_64__)
    *marks = (uint8_t)(size == 4 ? _mm_movemask_ps((f32v)rare) : _mm_movemask_pd((f64v)rare));
#else
    *marks = (uint8_t)vaddvq_u32((uint32x4_t)(rare & (size == 4 ? (u32v){1, 2, 4, 8} : (u32v){1, 0, 2, 0})));
#endif
#endif
}

INLINE void draw_waiting(sampler_paths paths, char *const *places, size_t count, double location, double scale) {
    char values[MOST_WAITING * sizeof(uint64_t)];
    for (size_t i = 0; i < count; i++) {
        __builtin_memcpy(values + i * paths.size, places[i], paths.size);
    }
    paths.general(values, values, count * paths.size, location, scale);
    for (size_t i = 0; i < count; i++) {
        __builtin_memcpy(places[i], values + i * paths.size, paths.size);
    }
}

INLINE void draw_by_paths(sampler_paths paths, const char *in, char *out, size_t count, double location, double scale) {
    const size_t stride = mark_bytes(paths.size);
    size_t bytes = count * paths.size;
    size_t done = head_bytes(out, bytes, paths.size);
    if (done > 0) {
        paths.general(in, out, done, location, scale);
    }
    char *waiting[MOST_WAITING];
    size_t waiting_count = 0;
    while (bytes - done >= GROUP_BYTES) {
        uint8_t marks[8 * (MARK_WORDS + 1)];
        size_t vectors = min_size((bytes - done) / GROUP_BYTES * GROUP, 8 * MARK_WORDS / stride);
        store_u64(marks + vectors * stride / 8 * 8, 0);
        paths.common(in + done, out + done, vectors, marks, location, scale);

        /* Lists the 64-bit masks that are not zero, without a branch. Most of those hold a single mark. */
        uint8_t marked[MARK_WORDS];
        size_t marked_count = 0;
        for (size_t word = 0; 8 * word < vectors * stride; word++) {
            marked[marked_count] = (uint8_t)word;
            marked_count += load_u64(marks + 8 * word) != 0;
        }
        for (size_t i = 0; i < marked_count; i++) {
            size_t word = marked[i];
            uint64_t bits = load_u64(marks + 8 * word);
            do {
                size_t bit = 64 * word + (size_t)__builtin_ctzll(bits);
                waiting[waiting_count++] =
                    out + done + bit / (8 * stride) * VECTOR_BYTES + bit % (8 * stride) * paths.size;
                if (waiting_count == MOST_WAITING) {
                    draw_waiting(paths, waiting, MOST_WAITING, location, scale);
                    waiting_count = 0;
                }
                bits &= bits - 1;
            } while (bits != 0);
        }
        done += vectors * VECTOR_BYTES;
    }
    if (waiting_count > 0) {
        draw_waiting(paths, waiting, waiting_count, location, scale);
    }
    if (done < bytes) {
        paths.general(in + done, out + done, bytes - done, location, scale);
    }
}

#endif
