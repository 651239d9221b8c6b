/*
 * The engines that only the jar uses. This is a part of jar.h, which includes it. Each function is like the fills of
 * ransu/engines.h, and each state has the layout of its Java definition's.
 */
#ifndef RANSU_JAR_ENGINES_H
#define RANSU_JAR_ENGINES_H

#define DECLARE_ENGINE(name)                                                                                           \
    RANSU_API void ransu_jar_##name##_fill(ransu_isa isa, uint64_t *state, void *out, size_t words, ransu_format format)

DECLARE_ENGINE(lcg48);
DECLARE_ENGINE(splittable32);
DECLARE_ENGINE(splittable64);
DECLARE_ENGINE(xoroshiro128_plus_plus);
DECLARE_ENGINE(l32x64_mix);
DECLARE_ENGINE(l64x128_mix);

/*
 * This one writes 4 * words bytes, as a 32-bit engine does, but takes two steps for each unit or float, and one for
 * each double.
 */
DECLARE_ENGINE(mrg32k3a);

#endif
