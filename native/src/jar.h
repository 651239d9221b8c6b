/*
 * The block kernels that Java calls. This header is not installed: its names may change in any release.
 *
 * A block kernel turns `count` values, `from` bytes into `in`, into values `to` bytes into `out`. It returns how many
 * it wrote, which is `count` unless it rejects some. The two ranges may start at the same address, but must not
 * otherwise overlap; any alignment will do. Its parameters arrive in a struct, which Java builds field by field with
 * CStruct.
 */
#ifndef RANSU_JAR_H
#define RANSU_JAR_H

#include "ransu/engines.h"
#include "ransu/isa.h"

#define DECLARE_BLOCK_KERNEL(name, parameters_type)                                                                    \
    RANSU_API size_t ransu_jar_##name(ransu_isa isa, const void *in, size_t from, void *out, size_t to, size_t count,  \
                                      const parameters_type *parameters)

/*
 * Calls an engine's fill, or ransu_format_words, with offsets in bytes added to its two pointers. Java would have to
 * allocate a slice for each.
 */
typedef void engine_fill(ransu_isa isa, void *state, void *out, size_t words, ransu_format format);
RANSU_API void ransu_jar_fill_at(ransu_isa isa, engine_fill *fill, void *state, size_t from, void *out, size_t to,
                                 size_t words, ransu_format format);

#include "jar_engines.h"
#include "jar_math.h"

/* Adds `count` finite samples, from index `from`, to `ranges` and `totals`. The rest are the parts of Bins.java. */
RANSU_API void ransu_jar_count_in_bins(ransu_isa isa, double centre, double spread, size_t shift, const uint16_t *slots,
                                       const double *edges, const double *scales, const double *samples, size_t from,
                                       size_t count, double *ranges, uint64_t *totals);

/* Samplers, as in ransu/sample.h. */
typedef struct {
    float start, slope, min, max;
} line_f32;

typedef struct {
    double start, slope, min, max;
} line_f64;

typedef struct {
    int64_t min, max;
} interval_i64;

typedef struct {
    float location, scale;
} location_scale_f32;

typedef struct {
    double location, scale;
} location_scale_f64;

typedef struct {
    double probability;
} trial;

DECLARE_BLOCK_KERNEL(uniform_f32, line_f32);
DECLARE_BLOCK_KERNEL(uniform_f64, line_f64);
DECLARE_BLOCK_KERNEL(bounded_i32, interval_i64);
DECLARE_BLOCK_KERNEL(bounded_i64, interval_i64);
DECLARE_BLOCK_KERNEL(bernoulli, trial);
DECLARE_BLOCK_KERNEL(normal_f64, location_scale_f64);
DECLARE_BLOCK_KERNEL(normal_inverse_cdf_f32, location_scale_f32);
DECLARE_BLOCK_KERNEL(normal_inverse_cdf_f64, location_scale_f64);
DECLARE_BLOCK_KERNEL(box_muller_f32, location_scale_f32);
DECLARE_BLOCK_KERNEL(box_muller_f64, location_scale_f64);
DECLARE_BLOCK_KERNEL(lognormal_f32, location_scale_f32);
DECLARE_BLOCK_KERNEL(lognormal_f64, location_scale_f64);
DECLARE_BLOCK_KERNEL(exponential_f32, location_scale_f32);
DECLARE_BLOCK_KERNEL(exponential_f64, location_scale_f64);

typedef struct {
    double shape, scale;
} shape_scale;

typedef struct {
    double alpha, beta;
} shape_pair;

DECLARE_BLOCK_KERNEL(gamma, shape_scale);
/* Takes two words for each value. */
DECLARE_BLOCK_KERNEL(beta, shape_pair);
/* Turns shapes into values, with a word for each in place of the parameters. None of the three ranges overlap. */
DECLARE_BLOCK_KERNEL(varying_gamma, uint64_t);

/* The fields of TruncatedNormal.java and of VonMises.java. */
typedef struct {
    double start, slope;
} proposal_line;

typedef struct {
    int64_t proposal;
    double min, max;
    proposal_line value, first, second;
    double low, high;
} truncation;

typedef struct {
    int64_t is_normal;
    double centre, twice_concentration, step, reach;
} circular_normal;

DECLARE_BLOCK_KERNEL(truncated_normal, truncation);
DECLARE_BLOCK_KERNEL(von_mises, circular_normal);

typedef struct {
    double low, high, rising, rising_scale, falling_scale;
} triangle;

typedef struct {
    uint64_t terms, shift;
    double step;
} uniform_sum;

DECLARE_BLOCK_KERNEL(triangular, triangle);
/* Takes a word for each term of a value. */
DECLARE_BLOCK_KERNEL(irwin_hall, uniform_sum);
/* The count is even. */
DECLARE_BLOCK_KERNEL(disc, void);

/* PartnerKernel.java is the definition. Takes first_item < choices <= size < 2^31. */
RANSU_API uint32_t ransu_jar_partners(ransu_isa isa, uint32_t *units, uint32_t from, uint32_t count,
                                      uint32_t first_item, uint32_t choices, uint32_t size);

#include "jar_counts.h"
#include "jar_fastnoise.h"
#include "jar_noise.h"
#include "jar_noise_gradients.h"
#include "jar_noise_passes.h"
#include "jar_points.h"

/*
 * The quantile function of QuantileTable.java, which has checked it. `words` holds its rows of 8 doubles and its ends,
 * one of each for a piece, and then its guide.
 */
typedef struct {
    uint64_t pieces;
    uint64_t shift;
    uint64_t words[];
} quantile_table;

DECLARE_BLOCK_KERNEL(quantiles_f64, quantile_table);

/*
 * A Sobol sequence, in rows of 2^row_bits points. A row has at least one vector of values. `words` holds these lists,
 * each of which repeats its entries for the dimensions until it has SOBOL_PADDING words more than its length:
 *
 * - the shifts, of the length of a point;
 * - for each of the 52 bits, its direction numbers, of the length of a point;
 * - unless row_bits is 0, for each bit from row_bits on, its direction numbers XOR those of bit row_bits - 1, of the
 *   length of a row.
 */
enum { SOBOL_PADDING = 8 };

typedef struct {
    uint64_t dimensions;
    uint64_t row_bits;
    double bias; /* a coordinate is 1 plus its word's fraction, minus this */
    uint64_t words[];
} sobol_table;

/* Writes one or more points end to end, `to` bytes into `out`. */
RANSU_API void ransu_jar_sobol_points(ransu_isa isa, const sobol_table *table, uint64_t first_point, void *out,
                                      size_t to, size_t points);

/*
 * Writes one scrambled coordinate of `count` points, given its 52 plain direction numbers and the state of SplitMix64
 * that its scramble comes from. The count is a power of two, at most 2^15, that divides first_point.
 */
RANSU_API void ransu_jar_sobol_column(ransu_isa isa, const uint64_t *directions, uint64_t state, uint64_t first_point,
                                      void *out, size_t to, size_t count);

#endif
