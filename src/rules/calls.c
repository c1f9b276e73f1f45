/* Calling a ball and a pocket, or nominating a ball. */
#include "math/vec.h"
#include "rules/referee.h"
#include "rules/rule_set.h"

bd_ball_set bd_match_callable(const bd_match *match, const bd_scene *scene) {
    const bd_rule_set *game = bd_rule_set_of(match->kind);
    bool may_call = game->callable && match->winner == BD_NOBODY && !match->question;
    return may_call ? game->callable(match, balls_in_play(scene) & ~just(CUE_BALL)) : 0;
}

bool bd_match_call(bd_match *match, const bd_scene *scene, int ball, int pocket) {
    bool needs_pocket = match->calls_shots && ball != NO_CALL;
    if ((ball != NO_CALL && !has(bd_match_callable(match, scene), ball)) ||
        (needs_pocket && (size_t)pocket >= scene->pocket_count)) {
        return false;
    }
    match->called_ball = ball;
    match->called_pocket = needs_pocket ? pocket : 0;
    return true;
}

/* The first of `balls` on the line of aim, or else the one at the least angle from it. */
static int ball_aimed_at(const bd_scene *scene, bd_ball_set balls, bd_vec2 aim) {
    const bd_ball *cue = &scene->balls[CUE_BALL];
    int best = lowest_of(balls);
    double least = INFINITY;
    for (; balls; balls &= balls - 1) {
        const bd_ball *ball = &scene->balls[lowest_of(balls)];
        bd_vec2 offset = vec2_sub(ball->position, cue->position);
        double ahead = vec2_dot(aim, offset);
        bool is_hit = ahead > 0 && fabs(vec2_cross(aim, offset)) < cue->radius + ball->radius;
        double rank = is_hit ? -1 / ahead : 1 - ahead / vec2_length(offset);
        if (rank < least) {
            best = lowest_of(balls);
            least = rank;
        }
    }
    return best;
}

static int pocket_aimed_at(const bd_scene *scene, int ball, bd_vec2 aim) {
    const bd_ball *cue = &scene->balls[CUE_BALL], *object = &scene->balls[ball];
    double sine =
        vec2_cross(aim, vec2_sub(object->position, cue->position)) / (cue->radius + object->radius);
    sine = clamp(sine, -1, 1);
    bd_vec2 line = vec2_add_scaled(vec2_scale(aim, sqrt(1 - sine * sine)), vec2_left(aim), sine);
    int best = 0;
    for (int i = 1; i < (int)scene->pocket_count; i++) {
        if (vec2_dot(line, vec2_toward(object->position, scene->pockets[i].center)) >
            vec2_dot(line, vec2_toward(object->position, scene->pockets[best].center))) {
            best = i;
        }
    }
    return best;
}

void bd_match_call_obvious(bd_match *match, const bd_scene *scene, const bd_strike *strike) {
    bd_ball_set callable = bd_match_callable(match, scene);
    if (callable) {
        bd_vec2 aim = bd_direction(strike->direction);
        int ball = ball_aimed_at(scene, callable | bd_match_targets(match, scene), aim);
        bd_match_call(match, scene, ball, pocket_aimed_at(scene, ball, aim));
    }
}
