/* Questions about a world as a whole, and about places in it. */
#ifndef BIDAMA_WORLD_QUERIES_H
#define BIDAMA_WORLD_QUERIES_H

#include <bidama/world/balls.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bd_collisions {
    uint64_t ball, wall;
} bd_collisions;

/* Since the world was created. */
BD_API bd_collisions bd_world_collisions(const bd_world *world);

/* Kinetic energy, spin included. Like the hash, it visits every ball. */
BD_API double bd_world_energy(const bd_world *world);

/* The sum of -mass * (gravity . position) over the balls in play, or with a slate of
 * mass * the cloth's gravity * height. */
BD_API double bd_world_potential_energy(const bd_world *world);

typedef struct bd_counters {
    uint64_t work;   /* since the world was created, in the units of bd_budget.max_work */
    uint64_t memory; /* bytes that it holds now */
    /* How often balls that had no room, or whose contacts could not be solved, were stopped or made
     * to move as one. It is the only way in which a world with no friction and restitutions of 1
     * loses energy. */
    uint64_t last_resorts;
    uint64_t reserved[5];
} bd_counters;

BD_API bd_counters bd_world_counters(const bd_world *world);

/* Sums since BD_RECORD_PRESSURE was set. In an area A, the mean pressure over that time is
 * (2 kinetic_integral + virial) / (2 A duration), and on walls of length L it is
 * wall_impulse / (L duration). The forces of lasting contact are not in them. */
typedef struct bd_pressure_sums {
    double duration;
    double kinetic_integral; /* of the kinetic energy without spin, over time */
    double virial;           /* over impacts between balls: impulse * distance of the centers */
    double wall_impulse;
    uint64_t reserved[4];
} bd_pressure_sums;

/* It visits every ball. */
BD_API bd_pressure_sums bd_world_pressure_sums(const bd_world *world);

/* Covers the bits of every ball's position, velocity, spin, height and pocket at the clock's time.
 */
BD_API uint64_t bd_world_hash(const bd_world *world);

/* A ball that is only imagined. */
typedef struct bd_probe {
    bd_vec2 position;
    double radius;     /* 0 for a point */
    bd_ball_id ignore; /* a ball that it passes through and whose layers it has, or BD_NO_BALL */
} bd_probe;

typedef struct bd_hit {
    bd_item item;     /* BD_ITEM_NONE if nothing is in the way */
    double distance;  /* that the probe's center travels; with no hit, `max_distance` */
    bd_vec2 position; /* of the probe's center at the hit */
    bd_vec2 normal;   /* a unit vector from there toward the item */
    uint64_t reserved[3];
} bd_hit;

/* What a probe sent along `direction` (of any length but 0) meets first within `max_distance`, with
 * all balls and walls held where they are now. The distance may be INFINITY, except in a periodic
 * box, where it is at most 1,000 of the shorter side. */
BD_API bd_status bd_world_cast(const bd_world *world, bd_probe probe, bd_vec2 direction,
                               double max_distance, bd_hit *hit, bd_error *error);

/* Whether a spot is free: BD_OK if so, and otherwise BD_OVERLAP with the ball, wall or pocket in
 * the way as `error->other`. Touching is free, by the rule of bd_world_add_ball. */
BD_API bd_status bd_world_check_spot(const bd_world *world, bd_probe probe, bd_error *error);

/* What lies in a box or a circle, wholly or in part: the balls in play, then walls, pockets and
 * sensors, each kind in order and each item once. Up to `room` go into `items`, and `count` is how
 * many there are in all. In a periodic box the region may not be larger than the box. */
BD_API bd_status bd_world_find_in_box(const bd_world *world, bd_vec2 low, bd_vec2 high,
                                      bd_item *items, size_t room, size_t *count, bd_error *error);
BD_API bd_status bd_world_find_in_circle(const bd_world *world, bd_vec2 center, double radius,
                                         bd_item *items, size_t room, size_t *count,
                                         bd_error *error);

#ifdef __cplusplus
}
#endif

#endif
