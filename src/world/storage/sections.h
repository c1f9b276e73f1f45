/* The parts of a saved world, in their order. Reading checks whatever the engine relies on. */
#ifndef BD_WORLD_SECTIONS_H
#define BD_WORLD_SECTIONS_H

#include "world/state/world.h"
#include "world/storage/stream.h"

/* These are the format that later releases must read. They may only add to it, under a new version.
 */
void bd_pass_items(stream *s, bd_world *world);
void bd_pass_balls(stream *s, bd_world *world);

/* The broadphase and the event queue. They could be built afresh, but that can change a rounding. A
 * release whose SCHEDULE_VERSION differs does just that. */
#define SCHEDULE_VERSION 1
void bd_pass_schedule(stream *s, bd_world *world);

static inline void pass_tags(stream *s, bd_tags *tags) {
    PASS_WHOLE(s, tags->user, 8);
    PASS_WHOLE(s, tags->layer, 1);
    PASS_WHOLE(s, tags->ignores, 4);
    bd_stream_expect(s, tags->layer < 32, "a layer is out of range");
}

#endif
