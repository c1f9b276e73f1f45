/* The inner loops, compiled for each width of vector. All give the same bits. */
#ifndef BD_WORLD_KERNELS_H
#define BD_WORLD_KERNELS_H

#include "world/broadphase/kernels/cull.h"
#include "world/broadphase/kernels/scan.h"

typedef struct kernel_set {
    scan_function *scan;
    pair_scan_function *scan_pair;
    cull_function *cull;
} kernel_set;

/* Two lanes: SSE2, NEON, WebAssembly's SIMD, or plain arithmetic where there is none of those. */
extern const kernel_set bd_portable_kernels;

/* Four lanes, compiled for every x86-64 and chosen at run time. On Windows gcc does not align the
 * stack for them. */
#if defined(__x86_64__) && defined(__GNUC__) && (!defined(_WIN32) || defined(__clang__))
#define BD_HAS_AVX2 1

extern const kernel_set bd_avx2_kernels;

static inline bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#endif

#endif
