/* Lets libFuzzer damage saved worlds behind a right checksum. The first byte picks the world, and
 * each three after it are a place and a new value. */
#include "saved_worlds.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *changes, size_t count) {
    static uint8_t *samples[256];
    static size_t sizes[256];
    size_t pick = count > 0 ? changes[0] : 0;
    if (!samples[pick]) {
        bd_world *world = sample_world(pick, 40);
        samples[pick] = bytes_of(world, &sizes[pick]);
        bd_world_destroy(world);
    }
    size_t size = sizes[pick];
    uint8_t *bytes = memcpy(malloc(size), samples[pick], size);
    for (size_t i = 1; i + 2 < count; i += 3) {
        bytes[(size_t)(changes[i] << 8 | changes[i + 1]) % size] = changes[i + 2];
    }
    reseal(bytes, size);
    (void)load_and_use(bytes, size);
    free(bytes);
    return 0;
}
