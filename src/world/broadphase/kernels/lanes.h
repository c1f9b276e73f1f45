/* Vectors of doubles, for the inner loops. The file that includes this sets LANES, and KERNEL for
 * the attributes of its functions. Each lane rounds as plain C does, so the width changes no
 * result. */
#ifndef BD_WORLD_LANES_H
#define BD_WORLD_LANES_H

#include "math/vec.h"

#include <string.h>

#if defined(__SSE2__)
#include <immintrin.h>
#endif

#ifndef LANES
#define LANES 2
#define KERNEL
#endif

#define KERNEL_INLINE KERNEL __attribute__((always_inline)) static inline

typedef double wide __attribute__((vector_size(LANES * sizeof(double))));
typedef int64_t wide_mask __attribute__((vector_size(LANES * sizeof(double))));

typedef struct wide2 {
    wide x, y;
} wide2;

/* The few operations that the compiler does not find by itself. `lesser` and `greater` give `b` for
 * a NaN, `bits_of` has a bit for each lane that is true, and `load_pairs` takes two neighboring
 * doubles from each of some array elements, given where they are in element 0. */
#if LANES == 4
KERNEL_INLINE wide spread(double value) {
    return _mm256_set1_pd(value);
}

KERNEL_INLINE wide root(wide a) {
    return _mm256_sqrt_pd(a);
}

KERNEL_INLINE wide lesser(wide a, wide b) {
    return _mm256_min_pd(a, b);
}

KERNEL_INLINE wide greater(wide a, wide b) {
    return _mm256_max_pd(a, b);
}

KERNEL_INLINE wide choose(wide_mask which, wide yes, wide no) {
    return _mm256_blendv_pd(no, yes, (wide)which);
}

KERNEL_INLINE uint64_t bits_of(wide_mask mask) {
    return (unsigned)_mm256_movemask_pd((wide)mask);
}

KERNEL_INLINE wide least_in_all_lanes(wide values) {
    values = lesser(values, _mm256_permute2f128_pd(values, values, 1));
    return lesser(values, _mm256_permute_pd(values, 5));
}

KERNEL_INLINE wide2 load_pairs(const void *field, size_t stride, const uint32_t *indices) {
    const double *at[4];
    for (int i = 0; i < 4; i++) {
        at[i] = (const double *)((const char *)field + indices[i] * stride);
    }
    wide even = _mm256_set_m128d(_mm_loadu_pd(at[2]), _mm_loadu_pd(at[0]));
    wide odd = _mm256_set_m128d(_mm_loadu_pd(at[3]), _mm_loadu_pd(at[1]));
    return (wide2){_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd)};
}
#else
KERNEL_INLINE wide spread(double value) {
    return (wide){value, value};
}

KERNEL_INLINE wide root(wide a) {
    return (wide){sqrt(a[0]), sqrt(a[1])};
}

KERNEL_INLINE wide choose(wide_mask which, wide yes, wide no) {
    return (wide)((which & (wide_mask)yes) | (~which & (wide_mask)no));
}

KERNEL_INLINE wide lesser(wide a, wide b) {
    return choose((wide_mask)(a < b), a, b);
}

KERNEL_INLINE wide greater(wide a, wide b) {
    return choose((wide_mask)(a > b), a, b);
}

KERNEL_INLINE uint64_t bits_of(wide_mask mask) {
#if defined(__SSE2__)
    return (unsigned)_mm_movemask_pd((__m128d)mask);
#else
    return (uint64_t)((mask[0] & 1) | (mask[1] & 2));
#endif
}

KERNEL_INLINE wide least_in_all_lanes(wide values) {
    return lesser(values, (wide){values[1], values[0]});
}

KERNEL_INLINE wide2 load_pairs(const void *field, size_t stride, const uint32_t *indices) {
    wide first;
    wide second;
    memcpy(&first, (const char *)field + indices[0] * stride, sizeof first);
    memcpy(&second, (const char *)field + indices[1] * stride, sizeof second);
    return (wide2){{first[0], second[0]}, {first[1], second[1]}};
}
#endif

KERNEL_INLINE wide2 spread2(bd_vec2 v) {
    return (wide2){spread(v.x), spread(v.y)};
}

KERNEL_INLINE wide2 minus(wide2 a, wide2 b) {
    return (wide2){a.x - b.x, a.y - b.y};
}

KERNEL_INLINE wide2 plus_scaled(wide2 a, wide2 b, wide factor) {
    return (wide2){a.x + b.x * factor, a.y + b.y * factor};
}

KERNEL_INLINE wide dot(wide2 a, wide2 b) {
    return a.x * b.x + a.y * b.y;
}

KERNEL_INLINE wide cross(wide2 a, wide2 b) {
    return a.x * b.y - a.y * b.x;
}

#endif
