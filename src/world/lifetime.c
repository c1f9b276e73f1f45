/* Creating, cloning and destroying a world, and choosing what it records. */
#include "base/error.h"
#include "base/memory.h"
#include "physics/impact.h"
#include "world/slots.h"
#include "world/validate.h"
#include "world/vectors.h"

#include <string.h>

/* Every array of a world, and whether a clone takes its contents or it is only working space. */
static const struct {
    size_t offset;
    bool kept;
} arrays[] = {
    {offsetof(bd_world, bodies), true},           {offsetof(bd_world, tags), true},
    {offsetof(bd_world, phases), true},           {offsetof(bd_world, orientations), true},
    {offsetof(bd_world, fixtures.all), true},     {offsetof(bd_world, fixtures.bounds), true},
    {offsetof(bd_world, fixtures.squares), true}, {offsetof(bd_world, fixtures.listings), true},
    {offsetof(bd_world, grid.cells), true},       {offsetof(bd_world, tree.nodes), true},
    {offsetof(bd_world, calendar.sorted), true},  {offsetof(bd_world, calendar.heap), true},
    {offsetof(bd_world, calendar.buckets), true}, {offsetof(bd_world, calendar.pool), true},
    {offsetof(bd_world, calendar.earlier), true}, {offsetof(bd_world, edits), true},
    {offsetof(bd_world, tree.items), false},      {offsetof(bd_world, calendar.unsorted), false},
    {offsetof(bd_world, calendar.bins), false},   {offsetof(bd_world, events), false},
    {offsetof(bd_world, seeds), false},           {offsetof(bd_world, unscheduled), false},
    {offsetof(bd_world, movers), false},          {offsetof(bd_world, contacts), false},
    {offsetof(bd_world, clusters), false},
};

enum {
    ARRAY_COUNT = sizeof arrays / sizeof *arrays
};

static bd_array *array_of(const bd_world *world, size_t index) {
    return (bd_array *)((const char *)world + arrays[index].offset);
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
    for (size_t i = 0; i < ARRAY_COUNT; i++) {
        const bd_array *from = array_of(world, i);
        bd_array *to = array_of(copy, i);
        if (arrays[i].kept && from->count > to->capacity &&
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
        own[i].count = arrays[i].kept ? from->count : 0;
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
