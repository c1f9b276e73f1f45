/* Starting a new piece of a ball's trajectory at the clock's `now`. */
#ifndef BD_WORLD_TRAJECTORY_H
#define BD_WORLD_TRAJECTORY_H

#include "world/state/world.h"

/* Stores the ball's state as of `time`, on the same path. */
void bd_catch_up(bd_world *world, uint32_t ball, double time);

/* Sends it off from where it is. A held ball keeps its acceleration. The caller changes its
 * version, and predicts for it. */
void bd_set_trajectory(bd_world *world, uint32_t ball, bd_vec2 velocity, bd_vec3 spin);

/* Likewise, in a world with a slate, at a new upward speed. On the cloth that is 0 or more. */
void bd_set_flight(bd_world *world, uint32_t ball, bd_vec2 velocity, bd_vec3 spin, double climb);

/* Either of those, as an impact has left a ball. */
static inline void send_on(bd_world *world, const contact_body *ball) {
    if (world->balls.has_flights) {
        bd_set_flight(world, ball->ball, ball->velocity, ball->spin, ball->climb);
    } else {
        bd_set_trajectory(world, ball->ball, ball->velocity, ball->spin);
    }
}

/* Likewise, on a piece of lasting contact. */
void bd_set_held_trajectory(bd_world *world, uint32_t ball, bd_vec2 velocity, const phase *held,
                            bd_vec3 spin_rate);

/* Likewise, for a ball whose phase has run out. */
void bd_end_phase(bd_world *world, uint32_t ball);

/* Likewise. It stops where it is, and leaves the grid or the tree. */
void bd_take_out_of_play(bd_world *world, uint32_t ball);

/* Lets the balls that rest above the cloth fall: those beside `ball`, or all for NOTHING. */
void bd_unperch(bd_world *world, uint32_t ball);

/* Whether two balls are close enough for one to rest on the other. */
bool bd_may_prop(const bd_world *world, uint32_t ball, uint32_t other);

/* Takes the ball out of lasting contact, which dissolves its island. The caller then sets its
 * trajectory. */
void bd_let_go(bd_world *world, uint32_t ball);

bd_quat bd_orientation_at(const bd_world *world, uint32_t ball, double time);

/* Starts every ball's orientation afresh, at the time shown. False if memory runs out. */
bool bd_enable_orientations(bd_world *world);

/* What the ball has added to the time integral of its kinetic energy, from its stored time on. */
double bd_kinetic_integral(const bd_world *world, uint32_t ball, double time);

/* After its version has changed outside the event loop: has it predicted for before time goes on.
 */
void bd_note_edit(bd_world *world, uint32_t ball);

/* Swaps its stored position for another image of it in the periodic box. */
static inline void set_wrapped_position(bd_world *world, uint32_t ball, bd_vec2 image) {
    body *self = body_of(world, ball);
    if (world->balls.has_laps) {
        bd_vec2 *laps = &world->balls.laps.items[ball];
        *laps = vec2_add(*laps, vec2_sub(self->position, image));
    }
    self->position = image;
}

/* Gives the ball a new version, so that the queue drops its entries. Unlike a bare change of
 * version, this keeps its count of rapid hits, by which inelastic collapse is told. */
static inline void outdate_predictions(bd_world *world, uint32_t ball) {
    body_info *info = info_of(world, ball);
    info->collapse_version += info->collapse_version == body_of(world, ball)->version;
    body_of(world, ball)->version++;
}

#endif
