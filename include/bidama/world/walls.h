/* Walls, pockets and sensors. Each kind is indexed from 0 in the order of adding, and an index
 * never changes: one that was removed is BD_NOT_FOUND until something is set in its place. Setting
 * the index after the last adds one. */
#ifndef BIDAMA_WORLD_WALLS_H
#define BIDAMA_WORLD_WALLS_H

#include <bidama/world/setup.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Walls ---- */

/* What a wall may have beyond a plain one. All zero is none of it. */
typedef struct bd_wall_extras {
    /* With arc_from < arc_to <= arc_from + 360, the wall is that part of its circle, in degrees
     * counter-clockwise: two-sided, of no thickness, with round ends. 0 to 360 is a hollow ring. */
    double arc_from, arc_to;
    bd_vec2 velocity; /* it moves without turning; not in a periodic box */
    double duration;  /* after which it stops; 0 for never */
    double kick;      /* a speed added along the normal at each impact, as by a bumper */
    bd_tags tags;
    double height; /* with a slate, a ball whose own is as great passes over; 0 for no top */
    uint64_t reserved[7];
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

BD_API bd_wall bd_wall_defaults(void);

/* Walls may cross each other, but not a ball. In a periodic box, walls, pockets and sensors repeat
 * with the box, and their points and centers must lie in it or on its edge. */
BD_API bd_status bd_world_add_wall(bd_world *world, const bd_wall *wall, bd_error *error);
BD_API bd_status bd_world_set_wall(bd_world *world, size_t index, const bd_wall *wall,
                                   bd_error *error);
BD_API bd_status bd_world_remove_wall(bd_world *world, size_t index, bd_error *error);

/* Puts it down that much farther on, at once. It pushes nothing on the way. */
BD_API bd_status bd_world_move_wall(bd_world *world, size_t index, bd_vec2 offset, bd_error *error);

/* From now on, and with no end. */
BD_API bd_status bd_world_set_wall_velocity(bd_world *world, size_t index, bd_vec2 velocity,
                                            bd_error *error);

/* Sends it straight at `speed` until its middle is on `target`, pushing balls ahead of it. Its
 * middle is its center, or that of the box around its points. */
BD_API bd_status bd_world_steer_wall(bd_world *world, size_t index, bd_vec2 target, double speed,
                                     bd_error *error);

/* A wall where it is now. Its points and extras belong to the world, and stay valid until the next
 * call that changes the world. */
BD_API bd_status bd_world_get_wall(const bd_world *world, size_t index, bd_wall *wall,
                                   bd_error *error);

/* Each count is one past the highest index, so it includes those that were removed. */
BD_API size_t bd_world_wall_count(const bd_world *world);

/* ---- Pockets ---- */

/* A ball whose center enters the circle leaves play, and stays where it entered. */
typedef struct bd_pocket {
    bd_vec2 center;
    double radius;
    double max_speed; /* a faster ball runs over it, until it is that slow; 0 for no limit */
    uint64_t user;    /* as in bd_tags */
} bd_pocket;

BD_API bd_status bd_world_add_pocket(bd_world *world, bd_vec2 center, double radius,
                                     bd_error *error);
BD_API bd_status bd_world_set_pocket(bd_world *world, size_t index, const bd_pocket *pocket,
                                     bd_error *error);

/* The balls that are in it stay out of play, and keep its index. */
BD_API bd_status bd_world_remove_pocket(bd_world *world, size_t index, bd_error *error);
BD_API bd_status bd_world_get_pocket(const bd_world *world, size_t index, bd_pocket *pocket,
                                     bd_error *error);
BD_API size_t bd_world_pocket_count(const bd_world *world);

/* ---- Sensors ---- */

/* A polyline, or with a radius above 0 a circle, that changes nothing. There is an event whenever a
 * ball's center crosses it. A center that is right on it is outside, or to the right. */
typedef struct bd_sensor {
    const bd_vec2 *points; /* at least two; they are copied */
    size_t point_count;
    bool closed;
    bd_vec2 center;
    double radius;
    bd_tags tags; /* it may ignore balls, but they cannot ignore it */
    uint64_t reserved[4];
} bd_sensor;

BD_API bd_sensor bd_sensor_defaults(void);
BD_API bd_status bd_world_add_sensor(bd_world *world, const bd_sensor *sensor, bd_error *error);
BD_API bd_status bd_world_set_sensor(bd_world *world, size_t index, const bd_sensor *sensor,
                                     bd_error *error);
BD_API bd_status bd_world_remove_sensor(bd_world *world, size_t index, bd_error *error);

/* Its points stay valid as long as a wall's do. */
BD_API bd_status bd_world_get_sensor(const bd_world *world, size_t index, bd_sensor *sensor,
                                     bd_error *error);
BD_API size_t bd_world_sensor_count(const bd_world *world);

#ifdef __cplusplus
}
#endif

#endif
