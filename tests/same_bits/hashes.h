/* Written by `golden --print`. */
#include <stdint.h>

static const uint64_t golden_hashes[] = {
    0x05e911eb8da2434aU, /* thin gas */
    0x9b71d0c41d03e569U, /* dense gas */
    0x5568f6eb0cfe5c26U, /* mixed sizes */
    0x732bf97d68b346daU, /* marbles on cloth */
    0x6586007cdd7710acU, /* pool shots */
    0x29e352ba9556e071U, /* awkward scenes */
    0x99dddb8b97a77153U, /* boards */
    0xc9f239aa5d129b4dU, /* machines */
    0xf1b19c95bf87cf64U, /* jumps */
    0x4ca8e2989d39f6c8U, /* preset shots */
};
