/*
 * The body of vector_math.h, which includes it once for float and once for double. Each function has a fast path for
 * vectors whose lanes need no special case, and a slow path for the others. An ordinary lane gets the same bits on
 * both. DoubleMath.java explains and cites the methods.
 */

#define WORD_BITS (8 * sizeof(WORD))
#define SIGN_BIT ((WORD)1 << (WORD_BITS - 1))
#define UNIT ((WORD)1 << FRACTION_BITS)         /* the lowest bit of the exponent */
#define EXPONENT_SIGN (2 * (EXPONENT_BIAS + 1)) /* the sign bit, after a shift by FRACTION_BITS */
#define INTEGERS_FROM ((REAL)UNIT)              /* every number of this magnitude or more is an integer */
/*
 * Adding this rounds to an integer, which lands in the low bits of the sum. Adding ROUNDER / n rounds to a multiple of
 * 1 / n.
 */
#define ROUNDER ((REAL)1.5 * INTEGERS_FROM)

#define ALL(value) ((REAL)(value) - (REALS){0})
#define INFINITIES ALL(__builtin_inf())
#define NANS ALL(__builtin_nan(""))
#define SMALLEST_NORMALS ((REALS)(UNIT + (WORDS){0}))
#define LARGEST ((REALS)((WORDS)INFINITIES - 1))
#define ABS(x) ((REALS)((WORDS)(x) & ~SIGN_BIT))
#define TIMES_SIGN(x, of) ((REALS)((WORDS)(x) ^ ((WORDS)(of) & SIGN_BIT)))
#define WHERE(mask, yes, no) ((REALS)(((WORDS)(mask) & (WORDS)(yes)) | (~(WORDS)(mask) & (WORDS)(no))))
#define ALL_AT_MOST(a, b) __builtin_expect(TYPED(all_at_most)(a, b), 1)
#define NO_SIGN_SET(words) ALL_AT_MOST(ALL(0), TIMES_SIGN(ALL(1), words))
#define POLYNOMIAL(name, x) TYPED(polynomial)(CONSTANT(name), sizeof CONSTANT(name) / sizeof(REAL), x)

/*
 * Defines x + constant and x * constant, for loops that have more constants than AVX2 has registers. GCC lets each
 * instruction read its constant from memory. Clang would load it with another, or spill the values that are at work.
 */
#if defined(__clang__) && VECTOR_BYTES == 32
#define DEFINE_WITH_CONSTANT(name, operator, instruction)                                                              \
    INLINE REALS TYPED(name)(REALS x, REAL constant) {                                                                 \
        if (sizeof(REAL) == sizeof(float)) {                                                                           \
            __asm__(instruction "ps %2, %1, %0" : "=x"(x) : "x"(x), "xm"(ALL(constant)));                              \
        } else {                                                                                                       \
            __asm__(instruction "pd %2, %1, %0" : "=x"(x) : "x"(x), "xm"(ALL(constant)));                              \
        }                                                                                                              \
        return x;                                                                                                      \
    }
#else
#define DEFINE_WITH_CONSTANT(name, operator, instruction)                                                              \
    INLINE REALS TYPED(name)(REALS x, REAL constant) {                                                                 \
        return x operator constant;                                                                                    \
    }
#endif
DEFINE_WITH_CONSTANT(plus, +, "vadd")
DEFINE_WITH_CONSTANT(times, *, "vmul")
#undef DEFINE_WITH_CONSTANT

/* Horner's rule on every second coefficient from `first`. */
INLINE REALS TYPED(horner)(const REAL *coefficients, int count, int first, REALS x) {
    int last = first + ((count - 1 - first) & -2);
    REALS sum = ALL(coefficients[last]);
    UNROLL
    for (int i = last - 2; i >= first; i -= 2) {
        sum = TYPED(plus)(i == last - 2 ? TYPED(times)(x, coefficients[last]) : sum * x, coefficients[i]);
    }
    return sum;
}

INLINE REALS TYPED(polynomial)(const REAL *coefficients, int count, REALS x) {
    REALS square = x * x;
    return TYPED(horner)(coefficients, count, 0, square) + x * TYPED(horner)(coefficients, count, 1, square);
}

/* 2^(rounded - ROUNDER / 8), where that is a normal number. */
INLINE REALS TYPED(power_of_two)(REALS rounded) {
    WORDS eighths = (WORDS)rounded;
    return (REALS)((WORDS)TYPED(entry_of_eight)(CONSTANT(POWER_OFFSETS), eighths) + (eighths << (FRACTION_BITS - 3)));
}

/* The reduced argument of exp: x = (rounded - ROUNDER / 8) ln 2 + r. */
typedef struct {
    REALS rounded;
    REALS r;
} TYPED(exp_parts);

INLINE TYPED(exp_parts) TYPED(exp_start)(REALS x) {
    REALS rounded = TYPED(times)(x, CONSTANT(LOG2_E)) + ROUNDER / 8;
    REALS k = rounded - ROUNDER / 8;
    REALS r = (x - TYPED(times)(k, CONSTANT(LN2_HIGH))) - TYPED(times)(k, CONSTANT(LN2_LOW));
    PIN(r);
    return (TYPED(exp_parts)){rounded, r};
}

INLINE REALS TYPED(exp_finish)(TYPED(exp_parts) x) {
    REALS power = TYPED(power_of_two)(x.rounded);
    return power + power * (x.r + (x.r * x.r) * POLYNOMIAL(EXP, x.r));
}

/* Sets the sign bit unless |x| < EXP_SAFE_LIMIT. From that limit on, the integer addition carries into the sign bit. */
INLINE WORDS TYPED(exp_unusual)(REALS x) {
    return ((WORDS)x + (SIGN_BIT - (WORDS)ALL(CONSTANT(EXP_SAFE_LIMIT)))) ^ (WORDS)x;
}

INLINE REALS TYPED(exp)(REALS x) {
    TYPED(exp_parts) parts = TYPED(exp_start)(x);
    if (ALL_AT_MOST(ABS(x), ALL(CONSTANT(EXP_SAFE_LIMIT)))) {
        return TYPED(exp_finish)(parts);
    }
    /* Scale in two steps, so that only the last multiplication can overflow or round to a subnormal. */
    REALS half = ((parts.rounded - ROUNDER / 8) * (REAL)0.5 + ROUNDER) - ROUNDER;
    parts.rounded -= half;
    REALS scaled = TYPED(exp_finish)(parts) * TYPED(power_of_two)(half + ROUNDER / 8);
    REALS beyond = WHERE(x > 0, INFINITIES, WHERE(x < 0, ALL(0), NANS));
    return WHERE(ABS(x) < CONSTANT(EXP_LIMIT), scaled, beyond);
}

/* The reduced argument of log: x = 2^e (1 + f), and s = f / (2 + f). */
typedef struct {
    REALS e;
    REALS f;
    REALS s;
} TYPED(log_parts);

/* The parts of x / 2^scale, for a normal x. */
INLINE TYPED(log_parts) TYPED(log_start_scaled)(REALS x, REAL scale) {
    WORDS exponent = ((WORDS)x - (WORDS)ALL(CONSTANT(SQRT_HALF))) >> FRACTION_BITS; /* modulo 2 EXPONENT_SIGN */
    REALS m = (REALS)((WORDS)x - (exponent << FRACTION_BITS));
    /* Convert it through the low bits of a large number: before AVX-512, x86 cannot convert 64-bit lanes. */
    const REAL origin = INTEGERS_FROM + EXPONENT_SIGN;
    REALS e = TYPED(plus)((REALS)(exponent ^ (WORDS)ALL(origin)), -origin - scale);
    REALS f = TYPED(plus)(m, -1);
    REALS s = f / TYPED(plus)(m, 1);
    PIN(e);
    PIN(s);
    return (TYPED(log_parts)){e, f, s};
}

INLINE TYPED(log_parts) TYPED(log_start)(REALS x) {
    return TYPED(log_start_scaled)(x, 0);
}

INLINE REALS TYPED(log_finish)(TYPED(log_parts) x) {
    REALS z = x.s * x.s;
    return TYPED(times)(x.e, CONSTANT(LN2_HIGH)) +
           (x.f - (x.s * (x.f - z * POLYNOMIAL(LOG, z)) - TYPED(times)(x.e, CONSTANT(LN2_LOW))));
}

/* Sets the sign bit unless x is positive, normal and finite. */
INLINE WORDS TYPED(log_unusual)(REALS x) {
    return ((WORDS)x - UNIT) | ((WORDS)x + UNIT);
}

INLINE REALS TYPED(log_of_scaled)(REALS x, REAL scale) {
    return TYPED(log_finish)(TYPED(log_start_scaled)(x, scale));
}

INLINE REALS TYPED(log_unchecked)(REALS x) {
    return TYPED(log_of_scaled)(x, 0);
}

INLINE REALS TYPED(log)(REALS x) {
    if (ALL_AT_MOST(SMALLEST_NORMALS, x) && ALL_AT_MOST(x, LARGEST)) {
        return TYPED(log_unchecked)(x);
    }
    WORDS small = (WORDS)(x < SMALLEST_NORMALS);
    TYPED(log_parts) parts = TYPED(log_start)(WHERE(small, x * INTEGERS_FROM, x));
    parts.e -= WHERE(small, ALL(FRACTION_BITS), ALL(0));
    REALS y = TYPED(log_finish)(parts);
    return WHERE(x > 0, WHERE(x == INFINITIES, x, y), WHERE(x == 0, -INFINITIES, NANS));
}

/*
 * Defines function_each_T. Consecutive groups of ordinary values go through a software-pipelined loop, which finishes
 * one group while it starts the next. Any other group, and the partial ends, go through the plain function.
 */
#define DEFINE_EACH(function)                                                                                          \
    __attribute__((noinline, unused)) static void TYPED(function##_plainly)(const char *in, char *out, size_t bytes) { \
        MAP_RAW(in, out, bytes, sizeof(REAL), TYPED(function)(TYPED(load)(raw)));                                      \
    }                                                                                                                  \
                                                                                                                       \
    INLINE bool TYPED(function##_takes_group)(const char *in) {                                                        \
        WORDS unusual = {0};                                                                                           \
        UNROLL                                                                                                         \
        for (size_t i = 0; i < GROUP; i++) {                                                                           \
            unusual |= TYPED(function##_unusual)(TYPED(load)(in + i * VECTOR_BYTES));                                  \
        }                                                                                                              \
        return NO_SIGN_SET(unusual);                                                                                   \
    }                                                                                                                  \
                                                                                                                       \
    /* The caller has checked the first group. Returns the number of bytes done. */                                    \
    INLINE size_t TYPED(function##_run)(const char *in, char *out, size_t bytes) {                                     \
        TYPED(function##_parts) parts[GROUP];                                                                          \
        UNROLL                                                                                                         \
        for (size_t i = 0; i < GROUP; i++) {                                                                           \
            parts[i] = TYPED(function##_start)(TYPED(load)(in + i * VECTOR_BYTES));                                    \
        }                                                                                                              \
        size_t done = 0;                                                                                               \
        WORDS unusual = {0};                                                                                           \
        do {                                                                                                           \
            /* The last iteration repeats its loads; their results are unused. */                                      \
            const char *next = in + min_size(done + GROUP_BYTES, (bytes / GROUP_BYTES - 1) * GROUP_BYTES);             \
            UNROLL                                                                                                     \
            for (size_t i = 0; i < GROUP; i++) {                                                                       \
                REALS x = TYPED(load)(next + i * VECTOR_BYTES);                                                        \
                TYPED(store)(out + done + i * VECTOR_BYTES, TYPED(function##_finish)(parts[i]));                       \
                parts[i] = TYPED(function##_start)(x);                                                                 \
                unusual |= TYPED(function##_unusual)(x);                                                               \
                PIN(unusual);                                                                                          \
            }                                                                                                          \
            done += GROUP_BYTES;                                                                                       \
        } while (done + GROUP_BYTES <= bytes && NO_SIGN_SET(unusual));                                                 \
        return done;                                                                                                   \
    }                                                                                                                  \
                                                                                                                       \
    INLINE void TYPED(function##_each)(const void *source, void *target, size_t count) {                               \
        size_t bytes = count * sizeof(REAL);                                                                           \
        size_t done = head_bytes(target, bytes, sizeof(REAL));                                                         \
        if (done > 0) {                                                                                                \
            TYPED(function##_plainly)(source, target, done);                                                           \
        }                                                                                                              \
        while (done < bytes) {                                                                                         \
            const char *in = (const char *)source + done;                                                              \
            char *out = (char *)target + done;                                                                         \
            size_t group = min_size(GROUP_BYTES, bytes - done);                                                        \
            if (group == GROUP_BYTES && TYPED(function##_takes_group)(in)) {                                           \
                done += TYPED(function##_run)(in, out, bytes - done);                                                  \
            } else {                                                                                                   \
                TYPED(function##_plainly)(in, out, group);                                                             \
                done += group;                                                                                         \
            }                                                                                                          \
        }                                                                                                              \
    }

DEFINE_EACH(exp)
DEFINE_EACH(log)

INLINE void TYPED(sin_cos_turns_unchecked)(REALS x, REALS *sine, REALS *cosine) {
    REALS rounded = x + ROUNDER / 4;
    WORDS quadrant = (WORDS)rounded;
    REALS u = 8 * (x - (rounded - ROUNDER / 4));
    REALS z = u * u;
    REALS odd = u + u * POLYNOMIAL(SIN, z);
    REALS even = 1 + z * POLYNOMIAL(COS, z);
    WORDS straight = (WORDS)((quadrant & 1) == 0);
    /* Adding zero turns a negative zero positive. */
    *sine = TIMES_SIGN(WHERE(straight, odd, even), quadrant << (WORD_BITS - 2)) + 0;
    *cosine = TIMES_SIGN(WHERE(straight, even, odd), (quadrant + 1) << (WORD_BITS - 2)) + 0;
}

INLINE void TYPED(sin_cos_turns)(REALS x, REALS *sine, REALS *cosine) {
    REALS turns = ABS(x);
    if (ALL_AT_MOST(turns, ALL(INTEGERS_FROM / 8))) {
        TYPED(sin_cos_turns_unchecked)(turns, sine, cosine);
        *sine = TIMES_SIGN(*sine, x);
        return;
    }
    REALS whole = WHERE(turns < INTEGERS_FROM, (turns + INTEGERS_FROM) - INTEGERS_FROM, turns);
    TYPED(sin_cos_turns_unchecked)(turns - whole, sine, cosine);
    *sine = WHERE(turns < INFINITIES, TIMES_SIGN(*sine, x), NANS);
    *cosine = WHERE(turns < INFINITIES, *cosine, NANS);
}

INLINE REALS TYPED(sin_turns)(REALS x) {
    REALS sine;
    REALS cosine;
    TYPED(sin_cos_turns)(x, &sine, &cosine);
    return sine;
}

INLINE REALS TYPED(cos_turns)(REALS x) {
    REALS sine;
    REALS cosine;
    TYPED(sin_cos_turns)(x, &sine, &cosine);
    return cosine;
}

typedef struct {
    REALS numerator;
    REALS denominator;
} TYPED(ratio);

/* The rational part of the function below, left undivided so that a pipeline can divide it later. */
INLINE TYPED(ratio) TYPED(centre_ratio)(REALS t) {
    return (TYPED(ratio)){((REAL)0.25 - t) * POLYNOMIAL(CENTRE_P, t), POLYNOMIAL(CENTRE_Q, t)};
}

/* The inverse normal CDF of p = q + 1/2, given the ratio for t = p (1 - p), which is at least TAIL_START. */
INLINE REALS TYPED(inverse_normal_cdf_centre)(REALS q, TYPED(ratio) ratio) {
    return q * TYPED(plus)(ratio.numerator / ratio.denominator, CONSTANT(SQRT_2PI));
}

INLINE REALS TYPED(inverse_normal_cdf)(REALS p) {
    REALS t = p * (1 - p);
    REALS q = p - (REAL)0.5;
    REALS centre = TYPED(inverse_normal_cdf_centre)(q, TYPED(centre_ratio)(t));
    if (ALL_AT_MOST(ALL(CONSTANT(TAIL_START)), t)) {
        return centre;
    }
    REALS r = TYPED(sqrt)(-2 * TYPED(log)(WHERE(q < 0, p, 1 - p)));
    REALS tail = WHERE(t == 0, INFINITIES, r - POLYNOMIAL(TAIL_P, r) / POLYNOMIAL(TAIL_Q, r));
    return WHERE(t >= CONSTANT(TAIL_START), centre, WHERE(t >= 0, TIMES_SIGN(tail, q), NANS));
}

#undef WORD_BITS
#undef SIGN_BIT
#undef UNIT
#undef EXPONENT_SIGN
#undef INTEGERS_FROM
#undef ROUNDER
#undef ALL
#undef INFINITIES
#undef NANS
#undef SMALLEST_NORMALS
#undef LARGEST
#undef ABS
#undef TIMES_SIGN
#undef WHERE
#undef ALL_AT_MOST
#undef NO_SIGN_SET
#undef POLYNOMIAL
#undef DEFINE_EACH
#undef REAL
#undef REALS
#undef WORD
#undef WORDS
#undef FRACTION_BITS
#undef EXPONENT_BIAS
#undef TYPED
#undef CONSTANT
