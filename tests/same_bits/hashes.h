/* Written by `golden --print`. */
#include <stdint.h>

static const uint64_t golden_hashes[] = {
    0xf2d3b8db6eb86937U, /* thin gas */
    0x0be1b7659ea3d6efU, /* dense gas */
    0x5568f6eb0cfe5c26U, /* mixed sizes */
    0x9f28764ca8572666U, /* marbles on cloth */
    0xd512aa40c3fa3214U, /* pool shots */
    0x6713d64e1c03551aU, /* awkward scenes */
};
