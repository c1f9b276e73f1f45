/* The inner loops, four lanes wide. */
#include "world/broadphase/kernels/kernels.h"

#ifdef BD_HAS_AVX2
#define LANES 4
#define KERNEL __attribute__((target("avx2,bmi,bmi2")))

#include "world/broadphase/kernels/cull_lanes.h"
#include "world/broadphase/kernels/scan_lanes.h"

const kernel_set bd_avx2_kernels = {scan, scan_pair, cull};
#endif
