/* The geometry of snooker's rules: the D, being snookered, and the colors' spots. */
#include "rules/games/snooker.h"

enum {
    D_DIRECTIONS = 36,
    D_CIRCLES = 8
};

bd_vec2 bd_snooker_confine(const bd_match *match, double radius, bd_vec2 position) {
    (void)radius;
    bd_vec2 size = bd_match_bounds(match).max;
    bd_vec2 center = spot_of_color(size, BROWN);
    position.y = min_of(position.y, center.y);
    return vec2_distance(position, center) > radius_of_the_d(size)
               ? vec2_add_scaled(center, vec2_toward(center, position), radius_of_the_d(size))
               : position;
}

/* Between the brown and the yellow. */
bd_vec2 bd_snooker_hand_spot(const bd_match *match, const bd_ball *cue_ball) {
    (void)cue_ball;
    bd_vec2 size = bd_match_bounds(match).max;
    return vec2_midpoint(spot_of_color(size, BROWN), spot_of_color(size, YELLOW));
}

/* The nearest of `others` that keeps a straight stroke from either extreme edge of `target`. */
static int ball_in_the_way(const bd_scene *scene, bd_vec2 from, int target, bd_ball_set others) {
    double contact = scene->balls[CUE_BALL].radius + scene->balls[target].radius;
    bd_vec2 line = vec2_sub(scene->balls[target].position, from);
    double sine_squared = contact * contact / vec2_dot(line, line);
    if (sine_squared >= 1) {
        return BD_NOBODY;
    }
    bd_vec2 foot = vec2_add_scaled(from, line, 1 - sine_squared);
    bd_vec2 aside = vec2_scale(vec2_left(line), sqrt(sine_squared * (1 - sine_squared)));
    int nearest = BD_NOBODY;
    double least = INFINITY;
    for (; others; others &= others - 1) {
        const bd_ball *other = &scene->balls[lowest_of(others)];
        double reach = (scene->balls[CUE_BALL].radius + other->radius) / CLEARANCE;
        double away = vec2_distance(other->position, from);
        if (away < least &&
            (vec2_distance_to_segment(other->position, from, vec2_add(foot, aside)) < reach ||
             vec2_distance_to_segment(other->position, from, vec2_sub(foot, aside)) < reach)) {
            nearest = lowest_of(others);
            least = away;
        }
    }
    return nearest;
}

int bd_snookering_ball(const bd_scene *scene, bd_vec2 from, bd_ball_set on) {
    bd_ball_set others = balls_in_play(scene) & ~on & ~just(CUE_BALL);
    int common = BD_NOBODY;
    for (; on; on &= on - 1) {
        int ball = ball_in_the_way(scene, from, lowest_of(on), others);
        if (ball == BD_NOBODY) {
            return BD_NOBODY;
        }
        common = common == BD_NOBODY || common == ball ? ball : CUE_BALL;
    }
    return common;
}

bool bd_is_snookered(const bd_match *match, const bd_scene *scene, bd_ball_set on) {
    if (match->hand == BD_HAND_NONE) {
        return bd_snookering_ball(scene, scene->balls[CUE_BALL].position, on) != BD_NOBODY;
    }
    bd_vec2 size = bd_match_bounds(match).max;
    for (int circle = D_CIRCLES; circle >= 0; circle--) {
        for (int i = 0; i <= D_DIRECTIONS; i++) {
            bd_vec2 spot =
                vec2_add_scaled(spot_of_color(size, BROWN), bd_direction(-180.0 * i / D_DIRECTIONS),
                                radius_of_the_d(size) * circle / D_CIRCLES);
            if (bd_is_free_spot(scene, CUE_BALL, spot) &&
                bd_snookering_ball(scene, spot, on) == BD_NOBODY) {
                return false;
            }
        }
    }
    return true;
}

/* Those whose own spots are free go first. The rest, from the highest, take the highest free spot,
 * or with none go as near their own as they can. */
void bd_spot_colors(const bd_match *match, bd_scene *scene, bd_ball_set colors) {
    bd_vec2 size = bd_match_bounds(match).max;
    for (int color = BLACK; color >= YELLOW; color--) {
        if (has(colors, color) && bd_is_free_spot(scene, color, spot_of_color(size, color))) {
            bd_spot_ball(match, scene, color, spot_of_color(size, color));
            colors &= ~just(color);
        }
    }
    for (int color = BLACK; color >= YELLOW; color--) {
        if (has(colors, color)) {
            int spot = BLACK;
            while (spot >= YELLOW && !bd_is_free_spot(scene, color, spot_of_color(size, spot))) {
                spot--;
            }
            bd_spot_ball(match, scene, color, spot_of_color(size, spot >= YELLOW ? spot : color));
        }
    }
}
