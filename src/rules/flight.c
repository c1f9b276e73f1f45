/* What flight adds to the rules: balls off the table, and a cue that must clear what is behind. */
#include "math/vec.h"
#include "rules/referee.h"

/* In radii of the cue ball. */
#define SHAFT 0.23 /* the cue's radius */
#define REACH 50.0 /* and its length */

enum {
    USUAL_TILT = 4, /* degrees; a cue that clears at this counts as level */
    STEEPEST = 85
};

/* Negative on the cloth. */
static double distance_beyond(bd_bounds bounds, bd_vec2 at) {
    return max_of(max_of(bounds.min.x - at.x, at.x - bounds.max.x),
                  max_of(bounds.min.y - at.y, at.y - bounds.max.y));
}

bool bd_is_off_table(const bd_scene *scene, bd_bounds bounds, const bd_ball *ball) {
    double beyond = distance_beyond(bounds, ball->position);
    if (!scene->def.physics.has_slate || ball->pocket != BD_IN_PLAY || beyond <= -ball->radius) {
        return false;
    }
    /* Between the jaws, a ball on the cloth may be past the line of the cushions. */
    for (size_t i = 0; i < scene->pocket_count && ball->height == 0; i++) {
        const bd_pocket *pocket = &scene->pockets[i];
        if (vec2_distance(ball->position, pocket->center) < pocket->radius + ball->radius / 2 &&
            beyond < distance_beyond(bounds, pocket->center)) {
            return false;
        }
    }
    return beyond >= ball->radius / CLEARANCE || (ball->height > 0 && beyond > -ball->radius / 2);
}

/* Raises `degrees` until the cue's axis passes a point by `room`. The point is `behind` the cue
 * ball's center and `above` it. All are in radii. */
static int clear_point(int degrees, double top, double behind, double above, double room) {
    for (; degrees < STEEPEST && behind > 0 && behind < REACH; degrees++) {
        bd_vec2 tilt = bd_direction(degrees);
        if (behind * tilt.y - above * tilt.x + top >= room) {
            break;
        }
    }
    return degrees;
}

static double way_to_cushion(double from, double step, double low, double high) {
    return step == 0 ? INFINITY : ((step > 0 ? high : low) - from) / step;
}

double bd_least_elevation(const bd_scene *scene, bd_bounds bounds, const bd_strike *strike) {
    if (!scene->def.physics.has_slate) {
        return 0;
    }
    const bd_ball *cue_ball = &scene->balls[strike->ball];
    bd_vec2 at = cue_ball->position, back = vec2_scale(bd_direction(strike->direction), -1);
    double to_rail = min_of(way_to_cushion(at.x, back.x, bounds.min.x, bounds.max.x),
                            way_to_cushion(at.y, back.y, bounds.min.y, bounds.max.y)) /
                     cue_ball->radius;
    /* The cushion's nose, and the wood a little behind it. */
    int degrees = clear_point(USUAL_TILT, strike->top, to_rail, 0.3, SHAFT);
    degrees = clear_point(degrees, strike->top, to_rail + 1.8, 0.55, SHAFT);
    for (size_t i = 0; i < scene->ball_count; i++) {
        const bd_ball *ball = &scene->balls[i];
        bd_vec2 offset = vec2_divide(vec2_sub(ball->position, at), cue_ball->radius);
        double aside = vec2_dot(offset, vec2_left(back)) - strike->side;
        double size = ball->radius / cue_ball->radius, room = size + SHAFT;
        if (ball->pocket == BD_IN_PLAY && fabs(aside) < room) {
            degrees = clear_point(degrees, strike->top, vec2_dot(offset, back), size - 1,
                                  sqrt(room * room - aside * aside));
        }
    }
    return degrees > USUAL_TILT ? degrees : 0;
}
