/* Written by `golden --print`. */
#include <stdint.h>

static const uint64_t golden_hashes[] = {
    0x05e911eb8da2434aU, /* thin gas */
    0x9b71d0c41d03e569U, /* dense gas */
    0x5568f6eb0cfe5c26U, /* mixed sizes */
    0x710ad2f79fe51fd7U, /* marbles on cloth */
    0x887b41d6207502aeU, /* pool shots */
    0x8cd17ccc26bbf2a9U, /* awkward scenes */
};
