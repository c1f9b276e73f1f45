/* The inner loops, two lanes wide. */
#include "world/broadphase/kernels/kernels.h"

#include "world/broadphase/kernels/cull_lanes.h"
#include "world/broadphase/kernels/scan_lanes.h"

prediction bd_scan_portable(const cell_grid *grid, const body_set *balls, uint32_t ball,
                            uint32_t parting, double now) {
    return scan(grid, balls, ball, parting, now);
}

uint32_t bd_cull_portable(cull_batch *batch, const body *bodies, const phase *phases) {
    return cull(batch, bodies, phases);
}
