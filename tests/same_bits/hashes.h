/* Written by `golden --print`. */
#include <stdint.h>

static const uint64_t golden_hashes[] = {
    0x05e911eb8da2434aU, /* thin gas */
    0x9b71d0c41d03e569U, /* dense gas */
    0x5568f6eb0cfe5c26U, /* mixed sizes */
    0x91825cc947b95011U, /* marbles on cloth */
    0x35a748fc34a585daU, /* pool shots */
    0xc74e415786a5548dU, /* awkward scenes */
    0xe0342b0c567fea9bU, /* boards */
    0xbfead6f8852027cdU, /* preset shots */
};
