#include "jar.h"

void ransu_jar_fill_at(ransu_isa isa, engine_fill *fill, void *state, size_t from, void *out, size_t to, size_t words,
                       ransu_format format) {
    fill(isa, (char *)state + from, (char *)out + to, words, format);
}
