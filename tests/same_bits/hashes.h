/* Written by `golden --print`. */
#include <stdint.h>

static const uint64_t golden_hashes[] = {
    0x05e911eb8da2434aU, /* thin gas */
    0x9b71d0c41d03e569U, /* dense gas */
    0x5568f6eb0cfe5c26U, /* mixed sizes */
    0xa82ad5f88b05a651U, /* marbles on cloth */
    0xe2729d7ad90cb945U, /* pool shots */
    0x60979b26b5f6dd52U, /* awkward scenes */
    0x447e2916dbfff54dU, /* boards */
    0xa58d41fde2779ca1U, /* machines */
    0x80a41797b18e23cbU, /* jumps */
    0x542da86363de5c13U, /* preset shots */
};

static const uint64_t golden_saved_worlds = 0xed91f82340eb68ccU;
