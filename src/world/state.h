/* The inside of a world. Times in here count from `epoch`, so that a late clock costs no precision.
 */
#ifndef BD_WORLD_STATE_H
#define BD_WORLD_STATE_H

#include "physics/contact.h"
#include "world/fixtures.h"
#include "world/scan.h"
#include "world/sieve.h"
#include "world/tree.h"

/* A ball whose path was changed by the caller, and its version then. */
typedef struct edit {
    uint32_t ball, version;
} edit;

/* Where a cluster's movers and contacts end in the arrays of a round. */
typedef struct cluster_end {
    uint32_t movers, contacts;
} cluster_end;

/* What the upkeep of the grid and the tree has cost since they were laid out. */
typedef struct upkeep {
    double since;
    uint64_t collisions; /* the world's total at that time */
    uint64_t effort;     /* in cell crossings, or as much in other work */
    uint64_t effort_allowed;
    uint64_t crossings, reviews, escapes;
    size_t added; /* balls */
} upkeep;

struct bd_world {
    bd_physics physics;
    bd_vec2 period;
    bd_allocator allocator;
    scan_function *scan;
    sieve_function *sieve; /* or NULL */

    double epoch, epoch_rest; /* their sum, in twice the precision */
    uint64_t epoch_collisions;
    double now;                      /* of the last event, bookkeeping included */
    double last_change;              /* of any ball's motion */
    double clock;                    /* the time at which balls are read */
    double reading;                  /* the same, as the caller sees it */
    double reached, reached_reading; /* the last `until`, behind which the clock never goes */

    /* One element for each slot. The last two stay empty until something needs them. */
    ARRAY_OF(body) bodies;
    ARRAY_OF(tag) tags;
    ARRAY_OF(phase) phases;
    ARRAY_OF(bd_quat) orientations;
    bool has_phases;
    size_t ball_count;
    uint32_t free_slot;

    fixture_set fixtures;

    /* A ball in play is in the grid or the tree, or, while `listed`, all are in neither. */
    bool listed;
    bool ballistic; /* balls seldom meet, and the tree serves them better than a grid */
    grid grid;
    tree tree;
    upkeep upkeep;

    calendar calendar;
    bool scheduled;   /* the calendar is right, but for `edits` */
    bool walls_added; /* paths that began before that must not be tried against them */
    bool ball_over_pocket;
    ARRAY_OF(edit) edits;

    bd_collisions collisions;
    uint64_t work;
    size_t straggler; /* a ball that was last seen to move unlike another */

    unsigned recording;
    size_t event_capacity;
    ARRAY_OF(bd_event) events;

    /* The working space of a round of contacts. */
    ARRAY_OF(uint32_t) seeds;
    ARRAY_OF(uint32_t) unscheduled;
    ARRAY_OF(mover) movers;
    ARRAY_OF(contact) contacts;
    ARRAY_OF(cluster_end) clusters;
};

static inline const bd_cloth *cloth_of(const bd_world *world) {
    return world->physics.has_cloth ? &world->physics.cloth : NULL;
}

static inline bool is_periodic(const bd_world *world) {
    return world->period.x > 0;
}

/* How many images of the periodic box can hold something that touches a ball in it. */
static inline int image_count(const bd_world *world) {
    return is_periodic(world) ? 9 : 1;
}

static inline bd_vec2 image_shift(const bd_world *world, int image) {
    static const int steps[3] = {0, -1, 1};
    int row = image / 3;
    return vec2(steps[image % 3] * world->period.x, steps[row] * world->period.y);
}

static inline bool is_in_grid(const body *ball) {
    return ball->place < IN_TREE;
}

static inline bool is_in_tree(const body *ball) {
    return ball->place >= IN_TREE && ball->place < IN_LIST;
}

static inline uint64_t collision_total(const bd_world *world) {
    return world->collisions.ball + world->collisions.wall;
}

static inline bd_ball_id id_of(const bd_world *world, uint32_t ball) {
    return (uint64_t)world->tags.items[ball].generation << 32 | ball;
}

static inline double absolute_time(const bd_world *world, double time) {
    return world->epoch + (world->epoch_rest + time);
}

static inline double phase_end(const bd_world *world, uint32_t ball) {
    return world->physics.has_cloth ? world->phases.items[ball].end : INFINITY;
}

static inline path path_at(const bd_world *world, uint32_t ball, double time) {
    const body *self = &world->bodies.items[ball];
    if (!world->physics.has_cloth) {
        return (path){vec2_add_scaled(self->position, self->velocity, time - self->time),
                      self->velocity,
                      {0, 0}};
    }
    path start = {self->position, self->velocity, world->phases.items[ball].acceleration};
    return path_after(&start, time - self->time);
}

static inline bd_vec3 spin_at(const bd_world *world, uint32_t ball, double time) {
    if (!world->has_phases) {
        return vec3(0, 0, 0);
    }
    const body *self = &world->bodies.items[ball];
    return bd_spin_after(cloth_of(world), &world->phases.items[ball], self->radius,
                         time - self->time);
}

/* The gap that counts as none between two balls. */
static inline double pair_tolerance(bd_vec2 a, bd_vec2 b, double smaller_radius) {
    return TOUCHING_GAP * smaller_radius +
           COORDINATE_ROUNDING * (vec2_l1_norm(a) + vec2_l1_norm(b));
}

#endif
