/* Written by `golden --print`. */
#include <stdint.h>

static const uint64_t golden_hashes[] = {
    0x05e911eb8da2434aU, /* thin gas */
    0x9b71d0c41d03e569U, /* dense gas */
    0x5568f6eb0cfe5c26U, /* mixed sizes */
    0x0735f7c3d3254de4U, /* marbles on cloth */
    0xfd6d10499c8f51c9U, /* pool shots */
    0xa1476cf56677f407U, /* awkward scenes */
    0xc16aa81ca9d8c117U, /* boards */
    0x28fae2635385d2a5U, /* machines */
    0xc66fe4d501717c10U, /* jumps */
    0xc29134161331c9eeU, /* preset shots */
};
