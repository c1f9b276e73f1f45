/* What the AVX2 code shares. It is compiled for every x86-64, and chosen at run time. */
#ifndef BD_WORLD_AVX2_H
#define BD_WORLD_AVX2_H

#include "world/broadphase/kernels/cull.h"
#include "world/broadphase/kernels/scan.h"

/* On Windows gcc does not align the stack for these vectors. */
#if defined(__x86_64__) && defined(__GNUC__) && (!defined(_WIN32) || defined(__clang__))
#define BD_HAS_AVX2 1

#include <immintrin.h>

#define VECTOR __attribute__((target("avx2,bmi,popcnt")))
#define VECTOR_INLINE VECTOR __attribute__((always_inline)) static inline

scan_function bd_scan_avx2;
cull_function bd_cull_avx2;

static inline bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
}

typedef struct wide2 {
    __m256d x, y;
} wide2;

VECTOR_INLINE wide2 spread(bd_vec2 v) {
    return (wide2){_mm256_set1_pd(v.x), _mm256_set1_pd(v.y)};
}

VECTOR_INLINE wide2 minus(wide2 a, wide2 b) {
    return (wide2){a.x - b.x, a.y - b.y};
}

VECTOR_INLINE wide2 plus_scaled(wide2 a, wide2 b, __m256d factor) {
    return (wide2){a.x + b.x * factor, a.y + b.y * factor};
}

VECTOR_INLINE __m256d dot(wide2 a, wide2 b) {
    return a.x * b.x + a.y * b.y;
}

VECTOR_INLINE __m256d cross(wide2 a, wide2 b) {
    return a.x * b.y - a.y * b.x;
}

/* Reads two neighboring doubles from each of four array elements. `field` is in element 0. */
VECTOR_INLINE wide2 load_pairs(const void *field, size_t stride, const uint32_t indices[4]) {
    const double *at[4];
    for (int i = 0; i < 4; i++) {
        at[i] = (const double *)((const char *)field + indices[i] * stride);
    }
    __m256d even = _mm256_set_m128d(_mm_loadu_pd(at[2]), _mm_loadu_pd(at[0]));
    __m256d odd = _mm256_set_m128d(_mm_loadu_pd(at[3]), _mm_loadu_pd(at[1]));
    return (wide2){_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd)};
}

#endif

#endif
