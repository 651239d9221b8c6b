/* Converts words that are already in memory, such as those in the buffer of a Java stream. */
#include "format.h"

RANSU_KERNEL(format_words, (const void *in, void *out, size_t words, ransu_format format), (in, out, words, format)) {
    FOR_FORMAT(format, format_bytes, in, out, 8 * words, 64);
}
