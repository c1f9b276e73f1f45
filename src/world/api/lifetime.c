/* Creating, cloning, measuring and destroying a world, and choosing what it records. */
#include "base/error.h"
#include "base/memory.h"
#include "physics/contacts/impact.h"
#include "world/api/validate.h"
#include "world/state/trajectory.h"

#include <string.h>

static void list_arrays(const bd_world *owner, array_list *list) {
    bd_world *world = (bd_world *)owner;
    list->count = 0;
    body_set_list_arrays(&world->balls, list);
    item_set_list_arrays(&world->items, list);
    wall_index_list_arrays(&world->walls, list);
    partition_list_arrays(&world->broadphase, list);
    schedule_list_arrays(&world->schedule, list);
    scratch_list_arrays(&world->scratch, list);
    piece_list_arrays(&world->lasting.step, list);
    LIST_SCRATCH(list, world->recorder.events);
    LIST_ARRAY(list, world->origin.keys);
}

world_origin *bd_world_origin(const bd_world *world) {
    return (world_origin *)&world->origin;
}

bool bd_world_expect_balls(bd_world *world, size_t count) {
    return ARRAY_RESERVE(world->balls.bodies, count, &world->allocator) &&
           ARRAY_RESERVE(world->balls.infos, count, &world->allocator);
}

bool bd_world_expect_walls(bd_world *world, size_t count, size_t points) {
    return ARRAY_RESERVE(world->items.records[0], count, &world->allocator) &&
           ARRAY_RESERVE(world->items.points, points, &world->allocator) &&
           bd_wall_index_reserve(&world->walls, points > count ? points : count, 0,
                                 &world->allocator);
}

bd_world_def bd_world_defaults(void) {
    return (bd_world_def){.physics = {.ball_restitution = 1,
                                      .wall_restitution = 1,
                                      .cushion_height = 1,
                                      .cloth = {0.2, 0.01, 10.9, 9.81},
                                      .slate = {0.5, 0.0005}}};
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
    made->clock =
        (world_clock){.epoch = def->time, .reading = def->time, .reached_reading = def->time};
    made->balls.accelerates = def->physics.has_cloth || !vec2_is_zero(def->physics.gravity);
    made->balls.has_phases = made->balls.accelerates || has_ball_friction(&def->physics);
    made->balls.has_flights = def->physics.has_slate;
    made->balls.free_slot = made->lasting.first_queued = made->lasting.seed = NOTHING;
    made->items.next_stop = INFINITY;
    bd_partition_init(&made->broadphase, def->period, def->portable);
    *world = made;
    return BD_OK;
}

bd_world_def bd_world_get_def(const bd_world *world) {
    return world ? (bd_world_def){.physics = world->physics,
                                  .period = world->period,
                                  .time = world->clock.reading,
                                  .portable = world->broadphase.portable,
                                  .allocator = world->allocator}
                 : bd_world_defaults();
}

void bd_world_destroy(bd_world *world) {
    if (!world) {
        return;
    }
    bd_allocator allocator = world->allocator;
    array_list own;
    list_arrays(world, &own);
    for (size_t i = 0; i < own.count; i++) {
        bd_array_free(own.items[i].array, &allocator);
    }
    bd_release(&allocator, world, 1, sizeof *world);
}

/* Uses the memory that `copy` has. False, with its state as it was, if more cannot be had. */
static bool overwrite(bd_world *copy, const bd_world *world) {
    array_list from;
    array_list to;
    list_arrays(world, &from);
    list_arrays(copy, &to);
    bd_array own[sizeof to.items / sizeof *to.items];
    for (size_t i = 0; i < to.count; i++) {
        const bd_array *source = from.items[i].array;
        bd_array *target = to.items[i].array;
        size_t count = from.items[i].is_scratch ? 0 : source->count;
        if (count > target->capacity &&
            !bd_array_grow(target, count, source->item_size, &copy->allocator)) {
            return false;
        }
        own[i] = *target;
        own[i].count = count;
    }
    bd_allocator allocator = copy->allocator;
    *copy = *world;
    copy->allocator = allocator;
    for (size_t i = 0; i < to.count; i++) {
        if (own[i].count > 0) {
            memcpy(own[i].items, from.items[i].array->items, own[i].count * own[i].item_size);
        }
        *to.items[i].array = own[i];
    }
    return true;
}

bd_status bd_world_clone(const bd_world *world, bd_world **clone, bd_error *error) {
    if (!world || !clone) {
        return BD_FAIL_NULL(error, world ? "clone" : "world");
    }
    if (*clone == world) {
        return BD_FAIL(error, BD_INVALID, "a world cannot be cloned into itself");
    }
    bd_world *copy = *clone ? *clone : allocate_world(&world->allocator);
    if (!copy || !overwrite(copy, world)) {
        bd_world_destroy(*clone ? NULL : copy);
        return BD_FAIL_NO_MEMORY(error);
    }
    *clone = copy;
    return BD_OK;
}

bd_counters bd_world_counters(const bd_world *world) {
    if (!world) {
        return (bd_counters){0};
    }
    bd_counters counters = {
        .work = world->work, .memory = sizeof *world, .last_resorts = world->recorder.last_resorts};
    array_list own;
    list_arrays(world, &own);
    for (size_t i = 0; i < own.count; i++) {
        counters.memory += bd_array_bytes(own.items[i].array);
    }
    return counters;
}

/* False, with nothing changed, if memory runs out. */
static bool keep_columns(bd_world *world, unsigned what) {
    body_set *balls = &world->balls;
    bool had_laps = balls->has_laps;
    bool done =
        (!(what & BD_RECORD_LAPS) || bd_enable_column(balls, COLUMN_LAPS, &world->allocator)) &&
        (!(what & BD_RECORD_ORIENTATION) || balls->has_orientations ||
         bd_enable_orientations(world));
    if (done ? !(what & BD_RECORD_LAPS) : !had_laps) {
        bd_disable_column(balls, COLUMN_LAPS);
    }
    if (done && !(what & BD_RECORD_ORIENTATION)) {
        bd_disable_column(balls, COLUMN_ORIENTATIONS);
    }
    return done;
}

bd_status bd_world_record(bd_world *world, unsigned what, size_t capacity, bd_error *error) {
    if (!world) {
        return BD_FAIL_NULL(error, "world");
    }
    const unsigned events = BD_RECORD_CONTACTS | BD_RECORD_PATHS;
    if (what & ~(events | BD_RECORD_ORIENTATION | BD_RECORD_LAPS | BD_RECORD_PRESSURE)) {
        return BD_FAIL(error, BD_INVALID, "%u is not a sum of BD_RECORD_ flags", what);
    }
    if ((what & events) && capacity == 0) {
        return BD_FAIL(error, BD_INVALID, "recording events needs a capacity of at least 1");
    }
    if (!keep_columns(world, what)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    if (!world->recorder.sums_pressure) {
        world->recorder.pressure = (bd_pressure_sums){0};
        world->recorder.pressure_since = world->clock.shown;
    }
    world->recorder.sums_pressure = what & BD_RECORD_PRESSURE;
    world->recorder.flags = what & events;
    world->recorder.capacity = capacity;
    return BD_OK;
}
