/* Written by `golden --print`. */
#include <stdint.h>

static const uint64_t golden_hashes[] = {
    0x05e911eb8da2434aU, /* thin gas */
    0x9b71d0c41d03e569U, /* dense gas */
    0x5568f6eb0cfe5c26U, /* mixed sizes */
    0x7ddd0a92d6b296e4U, /* marbles on cloth */
    0x30799681ca9362f3U, /* pool shots */
    0xc6ad22f7388fe73dU, /* awkward scenes */
    0x593a764542b80fe9U, /* boards */
    0xdf6b055d031588cfU, /* preset shots */
};
