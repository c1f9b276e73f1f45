/* Short ways to write scenes and run them, and seeded random scenes. Every random scene has the
 * same bits on every platform. A failure here prints its message and aborts. */
#ifndef BD_TESTS_SCENES_H
#define BD_TESTS_SCENES_H

#include "math/elementary.h"
#include "math/random.h"
#include "math/vec.h"

#include <bidama/presets.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#define POOL_RADIUS 0.028575
#define POOL_MASS 0.170097

void require_ok(bd_status status, const bd_error *error);

/* ---- Writing. The pointers are good until the next item of that kind is added. ---- */

bd_ball *add_ball(bd_scene *scene, bd_vec2 position, bd_vec2 velocity);
bd_ball *add_pool_ball(bd_scene *scene, bd_vec2 position, bd_vec2 velocity);
bd_wall *add_polyline(bd_scene *scene, const bd_vec2 *points, size_t count, bool closed);
bd_wall *add_segment(bd_scene *scene, bd_vec2 from, bd_vec2 to);
bd_wall *add_box(bd_scene *scene, bd_vec2 min, bd_vec2 max);
bd_wall *add_post(bd_scene *scene, bd_vec2 center, double radius);
bd_wall *add_arc(bd_scene *scene, bd_vec2 center, double radius, double from, double to);

/* A wall gets some if it has none. */
bd_wall_extras *extras_of_wall(bd_scene *scene, size_t index);
bd_wall_extras *last_extras(bd_scene *scene);

void add_pocket(bd_scene *scene, bd_vec2 center, double radius);

/* An empty scene with the cloth, balls and cushions of a pool table. */
bd_scene pool_scene(void);

/* Gives a ball the spin with which it rolls. */
void set_rolling(bd_ball *ball);

/* `turn` is a unit vector, such as bd_direction gives. */
bd_vec2 turned(bd_vec2 vector, bd_vec2 turn);
void turn_scene(bd_scene *scene, bd_vec2 turn);

/* ---- Running ---- */

bd_world *open_world(const bd_scene *scene);

/* Opens the world and frees the scene. */
bd_world *into_world(bd_scene *scene);

bd_world *clone_of(const bd_world *world);

/* A copy by way of bd_world_save and bd_world_load. */
bd_world *reloaded(const bd_world *world);

/* Gives a scene the walls and pockets of a world, at its time. One that was removed stays as
 * something that no ball meets. */
void take_walls(bd_scene *scene, const bd_world *world);

bd_stop run_until(bd_world *world, double time);
bd_stop run_collisions(bd_world *world, uint64_t count);
bd_ball_state state_of(const bd_world *world, bd_ball_id id);
bd_ball ball_of(const bd_world *world, bd_ball_id id);
uint64_t collision_count(const bd_world *world);

/* ---- Random scenes ---- */

size_t random_below(uint64_t *seed, size_t count);
bd_vec2 random_point(uint64_t *seed, double low, double high);
bd_vec2 random_unit(uint64_t *seed);

/* From 1 to `ratio`, each doubling about as likely as another. */
double random_scale(uint64_t *seed, double ratio);

/* One of the given numbers. */
#define PICK(seed, ...)                                                                            \
    ((const double[]){__VA_ARGS__}[random_below(seed, COUNT_OF(((const double[]){__VA_ARGS__})))])

typedef enum border {
    BORDER_NONE,
    BORDER_WALLS,
    BORDER_PERIODIC
} border;

/* Things strewn over a square with a corner at the origin. */
typedef struct crowd {
    size_t balls; /* fewer, if there is no room */
    size_t segments, posts, arcs, pockets;
    double side;
    border border;
    double size_ratio; /* radii run from 0.5 to this many times that; 0 for equal balls */
    bool rough;        /* spin, friction and loss */
    bool cloth;
} crowd;

bd_scene crowd_scene(crowd kind, uint64_t seed);

/* Adds balls where there is room, until the scene has the crowd's number. */
void strew_balls(bd_scene *scene, crowd kind, uint64_t *seed);

bd_scene preset_scene(const bd_preset *preset);
bd_scene gas_scene(size_t balls, double area_fraction, uint64_t seed);

/* A square of marbles on the open plane, with a corner at the origin. Then the same with a boulder
 * of radius 1,000 that runs into it, a ball 10^7 away, a short wall for each marble, or cloth. */
bd_scene cloud_scene(size_t balls);
bd_scene boulder_scene(size_t balls);
bd_scene stray_scene(size_t balls);
bd_scene thicket_scene(size_t balls);
bd_scene cloth_scene(size_t balls);

/* A pocket table with a random strike: a break for an even seed, scattered balls for an odd one. */
bd_scene table_scene(uint64_t seed);

/* Likewise on any of today's billiard presets, where that is on release 1's pool table. */
bd_scene preset_shot_scene(uint64_t seed);

/* A few balls that touch or nearly touch, with extreme masses, sharp wedges and heavy spin. */
bd_scene awkward_scene(uint64_t seed);

/* Marbles under gravity in a closed box, among ramps, pegs and arcs. Most end up in a pile. */
bd_scene board_scene(uint64_t seed);

/* A board or a flat table in which some walls move for a while, or kick. */
bd_scene machine_scene(uint64_t seed);

/* A shot with a raised cue on a table with a slate and low rails, or balls dropped on others. */
bd_scene jump_scene(uint64_t seed);

#endif
