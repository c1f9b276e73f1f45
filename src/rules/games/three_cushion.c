/* Three-cushion billiards. */
#include "math/vec.h"
#include "rules/referee.h"
#include "rules/rule_set.h"

enum {
    RED = 2,
    CUSHIONS_FOR_A_POINT = 3
};

static bd_ball_set targets(const bd_match *match, bd_ball_set objects) {
    return match->shots == 0 ? just(RED) : objects;
}

static void judge(bd_match *match, const bd_scene *scene, const bd_shot *shot,
                  bd_verdict *verdict) {
    (void)scene;
    verdict->balls_hit = count_balls(shot->hit);
    verdict->cushions = shot->cushions;
    if (shot->first_hit != BD_NOBODY && !has(shot->targets, shot->first_hit)) {
        verdict->foul = BD_FOUL_RED_NOT_FIRST;
    } else if (verdict->balls_hit < 2) {
        verdict->miss = shot->hit ? BD_MISS_ONE_BALL : BD_MISS_NO_BALL;
    } else if (shot->cushions < CUSHIONS_FOR_A_POINT) {
        verdict->miss = BD_MISS_FEW_CUSHIONS;
    } else {
        award_points(match, verdict, 1);
    }
}

static void suggest(const bd_thinker *thinker, bd_idea *idea) {
    bd_idea_speed(thinker, idea, 0.35, 0.9);
    bd_idea_spin(thinker, idea, 1);
    if (bd_random(thinker->random) < 0.8) {
        bd_idea_aim_to_hit(thinker, idea, bd_random_target(thinker), 1);
    } else {
        idea->strike.direction = random_between(thinker, 0, 360);
    }
}

/* A ball near a corner can be hit directly or off either cushion, which makes it a big target. */
static double prospects(const bd_match *match, const bd_scene *scene) {
    bd_vec2 size = bd_match_bounds(match).max;
    double best = 0;
    for (int ball = 0; ball < (int)scene->ball_count; ball++) {
        bd_vec2 at = scene->balls[ball].position;
        bd_vec2 corner = {at.x < size.x / 2 ? 0 : size.x, at.y < size.y / 2 ? 0 : size.y};
        double nearness = 1 - vec2_distance(at, corner) / (size.x / 2);
        if (ball != bd_match_cue_ball(match) && nearness > best) {
            best = nearness;
        }
    }
    return 0.3 * best;
}

const bd_rule_set bd_three_cushion = {
    .traits = {.name = "three-cushion",
               .kind = BD_PRESET_THREE_CUSHION,
               .scoring = BD_SCORING_CAROMS,
               .top_speed = 5,
               .points_to_win = 10,
               .has_own_cue_balls = true},
    .ball_count = 3,
    .targets = targets,
    .judge = judge,
    .endings = FLAG(BD_ENDING_SCORE),
    .suggest = suggest,
    .prospects = prospects,
    .point_value = 0.4,
    .aim_error_factor = 1,
    .easy_aim_error = 1.35,
};
