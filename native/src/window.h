/* The state of a Mersenne Twister is a window on its sequence. The kernels work on a copy of it on the stack. */
#ifndef RANSU_WINDOW_H
#define RANSU_WINDOW_H

#include "format.h"

enum { WINDOW_BYTES = 2496 };

/* The two may overlap if `to` is the lower address. */
INLINE void copy_window(void *to, const void *from) {
#pragma GCC unroll 3
    for (size_t i = 0; i < WINDOW_BYTES; i += VECTOR_BYTES) {
        store_u32v((char *)to + i, load_u32v((const char *)from + i));
    }
}

#endif
