/* Walls and pockets. Each kind is indexed from 0 in the order of adding. */
#ifndef BIDAMA_WORLD_WALLS_H
#define BIDAMA_WORLD_WALLS_H

#include <bidama/world/setup.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a wall may have beyond a plain one. All zero is none of it. */
typedef struct bd_wall_extras {
    /* With arc_from < arc_to <= arc_from + 360, the wall is that part of its circle, in degrees
     * counter-clockwise: two-sided, of no thickness, with round ends. 0 to 360 is a hollow ring. */
    double arc_from, arc_to;
    uint64_t reserved[14];
} bd_wall_extras;

/* A two-sided polyline of no thickness, or with a radius above 0 a solid round post or an arc. */
typedef struct bd_wall {
    const bd_vec2 *points; /* a polyline's, at least two; they are copied */
    size_t point_count;
    bool closed; /* a last segment runs back to the first point */
    bd_vec2 center;
    double radius;
    double restitution;           /* BD_AUTO: the world's wall_restitution */
    double friction;              /* BD_AUTO: the world's wall_friction */
    const bd_wall_extras *extras; /* or NULL; they are copied */
    void *reserved[16 / sizeof(void *) - 1];
} bd_wall;

/* A ball whose center enters the circle leaves play, and stays where it entered. */
typedef struct bd_pocket {
    bd_vec2 center;
    double radius;
    uint64_t reserved[2];
} bd_pocket;

BD_API bd_wall bd_wall_defaults(void);

/* Walls may cross each other, but not a ball. In a periodic box, walls and pockets repeat with the
 * box, and a wall's points and the center of a post or pocket must lie in it or on its edge. */
BD_API bd_status bd_world_add_wall(bd_world *world, const bd_wall *wall, bd_error *error);
BD_API bd_status bd_world_add_pocket(bd_world *world, bd_vec2 center, double radius,
                                     bd_error *error);

BD_API size_t bd_world_wall_count(const bd_world *world);
BD_API size_t bd_world_pocket_count(const bd_world *world);

/* A wall as it was given. Its points and extras belong to the world, and stay valid until the next
 * call that adds or changes a wall, clones into the world or destroys it. */
BD_API bd_status bd_world_get_wall(const bd_world *world, size_t index, bd_wall *wall,
                                   bd_error *error);
BD_API bd_status bd_world_get_pocket(const bd_world *world, size_t index, bd_pocket *pocket,
                                     bd_error *error);

#ifdef __cplusplus
}
#endif

#endif
