/* The inside of a world: its parts, and short ways to reach a ball in them. */
#ifndef BD_WORLD_WORLD_H
#define BD_WORLD_WORLD_H

#include "physics/contacts/contact.h"
#include "world/bodies/item_set.h"
#include "world/broadphase/partition.h"
#include "world/broadphase/wall_index.h"
#include "world/state/clock.h"
#include "world/state/origin.h"

#include <float.h>

/* A ball whose trajectory was changed by the caller, and its version then. */
typedef struct edit {
    uint32_t ball, version;
} edit;

/* The event queue, and what it has yet to hear of. */
typedef struct event_schedule {
    event_queue queue;
    bool is_valid;         /* the queue is right, but for `edits` */
    bool ball_over_pocket; /* so even a ball that is still may have an event */
    ARRAY_OF(edit) edits;
    size_t item_edits; /* to walls, pockets and sensors, since the last advance */
    size_t straggler;  /* a ball that was last seen to move unlike another */
} event_schedule;

static inline void schedule_list_arrays(event_schedule *schedule, array_list *list) {
    queue_list_arrays(&schedule->queue, list);
    LIST_ARRAY(list, schedule->edits);
}

/* What is kept for the caller of the things that have happened. */
typedef struct recorder {
    bd_collisions collisions;
    uint64_t last_resorts;
    unsigned flags; /* BD_RECORD_CONTACTS and BD_RECORD_PATHS */
    size_t capacity;
    ARRAY_OF(bd_event) events;

    uint32_t stop_on, stop_layers; /* of the present advance */
    bd_stop stop;                  /* that an event calls for; BD_STOP_TIME if none does */

    bool sums_pressure;
    double pressure_since;
    bd_pressure_sums pressure; /* with each ball's kinetic energy up to its stored time */
} recorder;

/* Where an island's bodies and contacts end in the arrays below. */
typedef struct island_end {
    uint32_t bodies, contacts;
} island_end;

/* The working space for resolving the contacts of one instant. */
typedef struct contact_scratch {
    ARRAY_OF(uint32_t) seeds;       /* balls from which to look for islands */
    ARRAY_OF(uint32_t) unscheduled; /* balls to predict for afterward */
    ARRAY_OF(contact_body) bodies;
    ARRAY_OF(contact) contacts;
    ARRAY_OF(island_end) islands;
} contact_scratch;

static inline void scratch_list_arrays(contact_scratch *scratch, array_list *list) {
    LIST_SCRATCH(list, scratch->seeds);
    LIST_SCRATCH(list, scratch->unscheduled);
    LIST_SCRATCH(list, scratch->bodies);
    LIST_SCRATCH(list, scratch->contacts);
    LIST_SCRATCH(list, scratch->islands);
}

/* Solving an island in lasting contact takes several steps, so that a call can end between two. */
typedef enum lasting_stage {
    LASTING_IDLE,
    LASTING_GATHER,   /* finding its balls and contacts */
    LASTING_IMPULSES, /* stopping what still closes */
    LASTING_FORCES,
    LASTING_PREDICT /* the balls are on their new piece, and need their next events */
} lasting_stage;

typedef struct lasting_work {
    uint32_t first_queued; /* of the balls that are due to be solved, or NOTHING */
    uint32_t seed; /* of a solve that was given up, so that it starts again alike; or NOTHING */
    lasting_stage stage;
    size_t cursor; /* the next body to gather from or to predict for */
    piece step;
} lasting_work;

struct bd_world {
    bd_physics physics;
    bd_vec2 period;
    bd_allocator allocator;
    uint64_t work; /* spent so far, in the units of bd_budget.max_work */

    world_clock clock;
    body_set balls;
    item_set items;
    wall_index walls;
    partition broadphase;
    event_schedule schedule;
    recorder recorder;
    contact_scratch scratch;
    world_origin origin;
    lasting_work lasting;
};

/* What a world uses beyond smooth balls that move straight. A short cut names those that it
 * supports, so that it passes by any that it has not heard of. */
enum {
    FEATURE_WALLS = 1,
    FEATURE_PHASES = 2,
    FEATURE_RECORDING = 4,
    FEATURE_MOVING_WALLS = 8
};

static inline bool records_events(const bd_world *world) {
    return (world->recorder.flags | world->recorder.stop_on) != 0;
}

static inline unsigned features_in_use(const bd_world *world) {
    return (world->walls.colliders.count > 0 ? FEATURE_WALLS : 0U) |
           (world->balls.has_phases ? FEATURE_PHASES : 0U) |
           (records_events(world) || world->balls.has_orientations ? FEATURE_RECORDING : 0U) |
           (world->walls.moving.count > 0 ? FEATURE_MOVING_WALLS : 0U);
}

static inline const bd_cloth *cloth_of(const bd_world *world) {
    return world->physics.has_cloth ? &world->physics.cloth : NULL;
}

static inline uint64_t collision_total(const bd_world *world) {
    return world->recorder.collisions.ball + world->recorder.collisions.wall;
}

/* Every ball is an index below this, though some slots may be free. */
static inline size_t slot_count(const bd_world *world) {
    return world->balls.bodies.count;
}

static inline body *body_of(const bd_world *world, size_t ball) {
    return &world->balls.bodies.items[ball];
}

static inline body_info *info_of(const bd_world *world, size_t ball) {
    return &world->balls.infos.items[ball];
}

static inline support *support_of(const bd_world *world, size_t ball) {
    return &world->balls.supports.items[ball];
}

static inline const collider *collider_of(const bd_world *world, size_t index) {
    return &world->walls.colliders.items[index];
}

static inline const bd_wall_extras *extras_of(const bd_world *world, const collider *fixed) {
    return &traits_of(&world->walls, fixed)->extras;
}

static inline bool passes_ball(const bd_world *world, uint32_t ball, uint32_t other) {
    return world->balls.has_tags &&
           pass_through(world->balls.tags.items[ball], world->balls.tags.items[other]);
}

/* False for a pocket, a sensor, and a wall that a ball with these tags passes through. */
static inline bool is_obstacle(const bd_world *world, const collider *fixed, bd_tags tags) {
    return fixed->kind == BD_ITEM_WALL && !pass_through(tags, extras_of(world, fixed)->tags);
}

static inline bd_ball_id id_of(const bd_world *world, uint32_t ball) {
    return (uint64_t)info_of(world, ball)->generation << 32 | ball;
}

static inline double phase_end(const bd_world *world, uint32_t ball) {
    return body_phase_end(&world->balls, ball);
}

static inline path path_at(const bd_world *world, uint32_t ball, double time) {
    return body_path(&world->balls, ball, time);
}

static inline bd_motion motion_of(const bd_world *world, uint32_t ball) {
    if (info_of(world, ball)->pocket != BD_IN_PLAY) {
        return BD_MOTION_POCKETED;
    }
    if (world->balls.has_phases) {
        return world->balls.phases.items[ball].motion;
    }
    return vec2_is_zero(body_of(world, ball)->velocity) ? BD_MOTION_STILL : BD_MOTION_SLIDING;
}

/* Whether it is flying, or rests on something above the cloth. */
static inline bool is_aloft(const bd_world *world, uint32_t ball) {
    return world->balls.has_flights && is_in_the_air(world->balls.flights.items[ball].vertical);
}

/* Of the gap under it. */
static inline rise rise_at(const bd_world *world, uint32_t ball, double time) {
    if (!is_aloft(world, ball)) {
        return (rise){0, 0, 0};
    }
    bd_vertical start = world->balls.flights.items[ball].vertical;
    bool flies = world->balls.phases.items[ball].motion == BD_MOTION_FLYING;
    rise there =
        rise_after((rise){start.height, start.climb, flies ? -world->physics.cloth.gravity : 0},
                   time - body_of(world, ball)->time);
    /* Rounding must not put it on the cloth before it lands, or under it. */
    there.height =
        time == body_of(world, ball)->time ? start.height : max_of(there.height, DBL_MIN);
    return there;
}

/* The height of one ball's center over another's. With no slate they meet as discs do. */
static inline rise rise_between(const bd_world *world, uint32_t ball, uint32_t other, double time) {
    if (!world->balls.has_flights) {
        return (rise){0, 0, 0};
    }
    rise low = rise_at(world, ball, time);
    rise high = rise_at(world, other, time);
    double larger = body_of(world, other)->radius - body_of(world, ball)->radius;
    return (rise){larger + (high.height - low.height), high.climb - low.climb,
                  high.acceleration - low.acceleration};
}

static inline bd_vec3 spin_at(const bd_world *world, uint32_t ball, double time) {
    if (!world->balls.has_phases) {
        return vec3(0, 0, 0);
    }
    const body *self = body_of(world, ball);
    if (is_held(&world->balls, ball)) {
        return vec3_add_scaled(world->balls.phases.items[ball].spin,
                               support_of(world, ball)->spin_rate, time - self->time);
    }
    return bd_spin_after(cloth_of(world), &world->balls.phases.items[ball], self->radius,
                         time - self->time);
}

/* NULL if the wall index has to be searched. */
static inline const cell_walls *cached_walls(bd_world *world, uint32_t ball) {
    return walls_near(&world->broadphase.nearby_walls, &world->broadphase.grid, &world->walls,
                      world->balls.bodies.items, ball);
}

/* See bd_partition_build. */
static inline bool rebuild_partition(bd_world *world, bool growing) {
    world->schedule.is_valid = false;
    return bd_partition_build(&world->broadphase, &world->balls, world->clock.now,
                              collision_total(world), growing, &world->allocator);
}

#endif
