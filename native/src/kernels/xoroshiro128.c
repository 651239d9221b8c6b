/* xoroshiro128++, as Xoroshiro128.java defines it. */
#include "xoroshiro128.h"

DEFINE_XOROSHIRO128(plus_plus, 49, 21, 28, ROTL64(s[0] + s[1], 17) + s[0])

ENGINE_KERNEL(xoroshiro128_plus_plus) {
    const lane_engine engine = {2, XOROSHIRO128_PLUS_PLUS_JUMPS, plus_plus_word, plus_plus_lanes,
                                plus_plus_window_to_state};
    uint64_t s[] = {state[0], state[1]};
    FOR_FORMAT(format, fill_by_lanes, engine, s, out, words, format & RANSU_UNCACHED);
    state[0] = s[0];
    state[1] = s[1];
}
