/* The speed, spin and squirt that a cue stroke gives. */
#include "physics/cue.h"

#include "math/vec.h"

double bd_apply_strike(const bd_strike *strike, bd_ball *ball) {
    double ball_to_cue = strike->cue_mass == BD_AUTO ? 0.3 : ball->mass / strike->cue_mass;
    double ball_to_end = strike->end_mass == BD_AUTO ? 30 : ball->mass / strike->end_mass;
    double side = strike->side;
    double top = strike->top;
    bd_vec2 forward = bd_direction(strike->direction);
    bd_vec2 left = vec2_left(forward);
    bd_vec2 tilt = bd_direction(strike->elevation);

    double speed = 2 * strike->cue_speed / (1 + ball_to_cue + 2.5 * (side * side + top * top));
    bd_vec2 axis = vec2_add_scaled(vec2_scale(left, top), forward, side * tilt.y);
    ball->spin = vec3_scale(vec3(axis.x, axis.y, side * tilt.x), 2.5 * speed / ball->radius);

    /* The tangent of the squirt angle is all that is needed to turn the heading. */
    double depth_squared = 1 - side * side;
    double squirt = 2.5 * side * sqrt(depth_squared) / (1 + ball_to_end + 2.5 * depth_squared);
    ball->velocity = vec2_scale(vec2_add_scaled(forward, left, squirt),
                                speed * tilt.x / sqrt(1 + squirt * squirt));
    return speed * tilt.y;
}
