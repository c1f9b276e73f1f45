/* Putting balls down: the cue ball in hand, and spotting. */
#include "math/vec.h"
#include "rules/referee.h"
#include "rules/rule_set.h"

static void put_down(bd_scene *scene, int ball, bd_vec2 position) {
    bd_ball *placed = &scene->balls[ball];
    placed->position = position;
    placed->velocity = (bd_vec2){0, 0};
    placed->spin = (bd_vec3){0, 0, 0};
    placed->height = placed->climb = 0;
    placed->pocket = BD_IN_PLAY;
}

/* The first ball that `ball` would overlap at `position`, or NULL. */
static const bd_ball *obstacle(const bd_scene *scene, int ball, bd_vec2 position) {
    for (int i = 0; i < (int)scene->ball_count; i++) {
        const bd_ball *other = &scene->balls[i];
        if (i != ball && other->pocket == BD_IN_PLAY &&
            vec2_distance(other->position, position) < other->radius + scene->balls[ball].radius) {
            return other;
        }
    }
    return NULL;
}

bool bd_is_free_spot(const bd_scene *scene, int ball, bd_vec2 position) {
    return !obstacle(scene, ball, position);
}

static bd_vec2 confine(const bd_match *match, double radius, bd_vec2 position) {
    return bd_rule_set_of(match->kind)->confine(match, radius, position);
}

bool bd_match_may_place(const bd_match *match, const bd_scene *scene, bd_vec2 position) {
    double radius = scene->balls[CUE_BALL].radius;
    return match->hand != BD_HAND_NONE &&
           vec2_distance(confine(match, radius, position), position) < 1e-9 * radius &&
           !obstacle(scene, CUE_BALL, position);
}

/* Searches in widening circles. The table has room for many more balls than a match may hold. */
static bd_vec2 free_spot_around(const bd_match *match, const bd_scene *scene, bd_vec2 center) {
    enum {
        DIRECTIONS = 36,
        CIRCLES = 400
    };
    double radius = scene->balls[CUE_BALL].radius;
    for (int circle = 1; circle <= CIRCLES; circle++) {
        for (int i = 0; i < DIRECTIONS; i++) {
            bd_vec2 spot =
                vec2_add_scaled(center, bd_direction(360.0 * i / DIRECTIONS), circle * radius / 4);
            spot = confine(match, radius, spot);
            if (!obstacle(scene, CUE_BALL, spot)) {
                return spot;
            }
        }
    }
    return center;
}

bool bd_match_place(const bd_match *match, bd_scene *scene, bd_vec2 position) {
    if (match->hand == BD_HAND_NONE || !isfinite(vec2_length(position))) {
        return false;
    }
    if (!bd_match_may_place(match, scene, position)) {
        double radius = scene->balls[CUE_BALL].radius;
        position = confine(match, radius, position);
        const bd_ball *other = obstacle(scene, CUE_BALL, position);
        if (other) {
            bd_vec2 beside =
                vec2_add_scaled(other->position, vec2_toward(other->position, position),
                                (radius + other->radius) * CLEARANCE);
            position = bd_match_may_place(match, scene, beside)
                           ? beside
                           : free_spot_around(match, scene, position);
        }
    }
    put_down(scene, CUE_BALL, position);
    return true;
}

/* The first free spot from `spot` on, toward +y or -y by `way`. */
static bd_vec2 slide_clear(const bd_scene *scene, int ball, bd_vec2 spot, double way) {
    for (const bd_ball *other; (other = obstacle(scene, ball, spot)) != NULL;) {
        double reach = (other->radius + scene->balls[ball].radius) * CLEARANCE;
        double aside = other->position.x - spot.x;
        spot.y = other->position.y + way * sqrt(reach * reach - aside * aside);
    }
    return spot;
}

void bd_spot_ball(const bd_match *match, bd_scene *scene, int ball, bd_vec2 spot) {
    bd_vec2 behind = slide_clear(scene, ball, spot, 1);
    bool fits = behind.y <= bd_match_bounds(match).max.y - scene->balls[ball].radius;
    put_down(scene, ball, fits ? behind : slide_clear(scene, ball, spot, -1));
}

bd_ball_set bd_kitchen_balls(const bd_match *match, const bd_scene *scene) {
    if (match->hand != BD_HAND_KITCHEN) {
        return 0;
    }
    double head_string = bd_match_head_string(match);
    bd_ball_set set = 0;
    for (int ball = 1; ball < (int)scene->ball_count; ball++) {
        set |= scene->balls[ball].position.y < head_string ? just(ball) : 0;
    }
    return set & balls_in_play(scene);
}
