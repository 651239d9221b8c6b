/*
 * Compilers may emit calls to memcpy and memset even in freestanding code. These private copies let the shared library
 * import no symbols. Builds that link to a libc use its versions instead.
 */
#include <stddef.h>

#if defined(RANSU_WITHOUT_LIBC)
void *memcpy(void *restrict to, const void *restrict from, size_t bytes) {
    for (size_t i = 0; i < bytes; i++) {
        ((char *)to)[i] = ((const char *)from)[i];
    }
    return to;
}

void *memset(void *to, int value, size_t bytes) {
    for (size_t i = 0; i < bytes; i++) {
        ((char *)to)[i] = (char)value;
    }
    return to;
}

#if defined(_WIN32)
/* The entry point of a DLL, which a libc would supply. There is nothing to set up. */
int _DllMainCRTStartup(void *module, unsigned reason, void *reserved) {
    (void)module;
    (void)reason;
    (void)reserved;
    return 1;
}
#endif
#endif
