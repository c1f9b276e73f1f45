/* The inner loops, two lanes wide. */
#include "world/broadphase/kernels/kernels.h"

#include "world/broadphase/kernels/cull_lanes.h"
#include "world/broadphase/kernels/scan_lanes.h"

const kernel_set bd_portable_kernels = {scan, scan_pair, cull};
