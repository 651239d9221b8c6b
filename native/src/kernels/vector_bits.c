#include "kernel.h"

RANSU_KERNEL(vector_bits, (int32_t *bits), (bits)) {
    *bits = 8 * sizeof(u32v);
}
