/* The inner loops, four lanes wide. */
#include "world/broadphase/kernels/kernels.h"

#ifdef BD_HAS_AVX2
#define LANES 4
#define KERNEL __attribute__((target("avx2,bmi,bmi2")))

#include "world/broadphase/kernels/cull_lanes.h"
#include "world/broadphase/kernels/scan_lanes.h"

KERNEL prediction bd_scan_avx2(const cell_grid *grid, const body_set *balls, uint32_t ball,
                               uint32_t parting, double now) {
    return scan(grid, balls, ball, parting, now);
}

KERNEL uint32_t bd_cull_avx2(cull_batch *batch, const body *bodies, const phase *phases) {
    return cull(batch, bodies, phases);
}
#endif
