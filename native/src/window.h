/* The twisters keep a window of their sequence as state, and work on a copy of it on the stack. */
#ifndef RANSU_WINDOW_H
#define RANSU_WINDOW_H

#include "format.h"

enum { WINDOW_BYTES = 2496 };

/* Also moves a window towards lower addresses, over itself. */
INLINE void copy_window(void *to, const void *from) {
#pragma GCC unroll 3
    for (size_t i = 0; i < WINDOW_BYTES; i += VECTOR_BYTES) {
        store_u32v((char *)to + i, load_u32v((const char *)from + i));
    }
}

#endif
