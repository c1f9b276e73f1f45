/* Creating, cloning and destroying a world, and choosing what it records. */
#include "base/error.h"
#include "base/memory.h"
#include "physics/impact.h"
#include "world/slots.h"
#include "world/validate.h"
#include "world/vectors.h"

#include <string.h>

/* Every array of a world. A clone takes the contents of the first KEPT_ARRAYS; the rest are working
 * space. */
static const size_t array_offsets[] = {offsetof(bd_world, bodies),
                                       offsetof(bd_world, tags),
                                       offsetof(bd_world, phases),
                                       offsetof(bd_world, orientations),
                                       offsetof(bd_world, fixtures.all),
                                       offsetof(bd_world, fixtures.bounds),
                                       offsetof(bd_world, fixtures.squares),
                                       offsetof(bd_world, fixtures.listings),
                                       offsetof(bd_world, grid.cells),
                                       offsetof(bd_world, tree.nodes),
                                       offsetof(bd_world, calendar.sorted),
                                       offsetof(bd_world, calendar.heap),
                                       offsetof(bd_world, calendar.buckets),
                                       offsetof(bd_world, calendar.pool),
                                       offsetof(bd_world, calendar.earlier),
                                       offsetof(bd_world, edits),

                                       offsetof(bd_world, tree.items),
                                       offsetof(bd_world, calendar.unsorted),
                                       offsetof(bd_world, calendar.bins),
                                       offsetof(bd_world, events),
                                       offsetof(bd_world, seeds),
                                       offsetof(bd_world, unscheduled),
                                       offsetof(bd_world, movers),
                                       offsetof(bd_world, contacts),
                                       offsetof(bd_world, clusters)};

enum {
    KEPT_ARRAYS = 16,
    ARRAY_COUNT = sizeof array_offsets / sizeof *array_offsets
};

static bd_array *array_of(const bd_world *world, size_t index) {
    return (bd_array *)((const char *)world + array_offsets[index]);
}

bd_world_def bd_world_defaults(void) {
    return (bd_world_def){.physics = {.ball_restitution = 1,
                                      .wall_restitution = 1,
                                      .cushion_height = 1,
                                      .cloth = {0.2, 0.01, 10.9, 9.81}}};
}

static bd_world *allocate_world(const bd_allocator *allocator) {
    bd_world *world = bd_allocate(allocator, 1, sizeof *world);
    if (world) {
        memset(world, 0, sizeof *world);
        world->allocator = *allocator;
    }
    return world;
}

bd_status bd_world_create(const bd_world_def *def, bd_world **world, bd_error *error) {
    if (!def || !world) {
        return BD_FAIL_NULL(error, def ? "world" : "def");
    }
    BD_TRY(bd_validate_def(def, error));
    bd_world *made = allocate_world(&def->allocator);
    if (!made) {
        return BD_FAIL_NO_MEMORY(error);
    }
    made->physics = def->physics;
    made->period = def->period;
    made->scan = bd_scan_portable;
#ifdef BD_HAS_AVX2
    if (!def->portable && has_avx2()) {
        made->scan = bd_scan_avx2;
        made->sieve = def->physics.has_cloth ? bd_sieve_avx2 : NULL;
    }
#endif
    made->epoch = made->reading = made->reached_reading = def->time;
    made->has_phases = def->physics.has_cloth || has_ball_friction(&def->physics);
    made->free_slot = NOTHING;
    made->listed = true;
    bd_tree_clear(&made->tree);
    *world = made;
    return BD_OK;
}

void bd_world_destroy(bd_world *world) {
    if (!world) {
        return;
    }
    bd_allocator allocator = world->allocator;
    for (size_t i = 0; i < ARRAY_COUNT; i++) {
        bd_array_free(array_of(world, i), &allocator);
    }
    bd_release(&allocator, world, 1, sizeof *world);
}

static bool reserve_copy(bd_world *copy, const bd_world *world) {
    for (size_t i = 0; i < KEPT_ARRAYS; i++) {
        const bd_array *from = array_of(world, i);
        bd_array *to = array_of(copy, i);
        if (from->count > to->capacity &&
            !bd_array_grow(to, from->count, from->item_size, &copy->allocator)) {
            return false;
        }
    }
    return true;
}

static void overwrite(bd_world *copy, const bd_world *world) {
    bd_array own[ARRAY_COUNT];
    for (size_t i = 0; i < ARRAY_COUNT; i++) {
        const bd_array *from = array_of(world, i);
        own[i] = *array_of(copy, i);
        own[i].count = i < KEPT_ARRAYS ? from->count : 0;
        if (own[i].count > 0) {
            memcpy(own[i].items, from->items, from->count * from->item_size);
        }
    }
    bd_allocator allocator = copy->allocator;
    *copy = *world;
    copy->allocator = allocator;
    for (size_t i = 0; i < ARRAY_COUNT; i++) {
        *array_of(copy, i) = own[i];
    }
}

bd_status bd_world_clone(const bd_world *world, bd_world **clone, bd_error *error) {
    if (!world || !clone) {
        return BD_FAIL_NULL(error, world ? "clone" : "world");
    }
    if (*clone == world) {
        return BD_FAIL(error, BD_INVALID, "a world cannot be cloned into itself");
    }
    bd_world *copy = *clone ? *clone : allocate_world(&world->allocator);
    if (!copy || !reserve_copy(copy, world)) {
        bd_world_destroy(*clone ? NULL : copy);
        return BD_FAIL_NO_MEMORY(error);
    }
    overwrite(copy, world);
    *clone = copy;
    return BD_OK;
}

bd_status bd_world_record(bd_world *world, unsigned what, size_t capacity, bd_error *error) {
    if (!world) {
        return BD_FAIL_NULL(error, "world");
    }
    const unsigned events = BD_RECORD_CONTACTS | BD_RECORD_PATHS;
    if (what & ~(events | BD_RECORD_ORIENTATION)) {
        return BD_FAIL(error, BD_INVALID, "%u is not a sum of BD_RECORD_ flags", what);
    }
    if ((what & events) && capacity == 0) {
        return BD_FAIL(error, BD_INVALID, "recording events needs a capacity of at least 1");
    }
    if ((what & ~world->recording & BD_RECORD_ORIENTATION) && !bd_enable_orientations(world)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    if (!(what & BD_RECORD_ORIENTATION)) {
        world->orientations.count = 0;
    }
    world->recording = what;
    world->event_capacity = capacity;
    return BD_OK;
}
