/* Ring: the playground game of knocking marbles out of a circle. */
#include "math/vec.h"
#include "rules/referee.h"
#include "rules/rule_set.h"

#define HAND_REACH 1.25 /* how far from the center the shooter may be put, in ring radii */
#define BAG 0           /* the pocket of the marbles that have been won */

static double ring_radius(const bd_match *match) {
    return bd_match_bounds(match).max.x;
}

/* A ball leaves play only by a pocket, so the marbles that are won get one, out of all reach. */
static bd_status rack(const bd_match *match, bd_scene *scene, bd_error *error) {
    scene->strike.cue_speed = bd_match_rules(match)->top_speed;
    return bd_scene_add_pocket(scene, vec2(0, 1000 * ring_radius(match)),
                               scene->balls[CUE_BALL].radius, error);
}

static void judge(bd_match *match, const bd_scene *scene, const bd_shot *shot,
                  bd_verdict *verdict) {
    double ring = ring_radius(match);
    verdict->taken = 0;
    for (int i = 1; i < (int)scene->ball_count; i++) {
        if (has(shot->in_play, i) && vec2_length(scene->balls[i].position) > ring) {
            verdict->taken |= just(i);
        }
    }
    award_points(match, verdict, count_balls(verdict->taken));
    bool stuck_inside =
        verdict->shoots_again && vec2_length(scene->balls[CUE_BALL].position) <= ring;
    if (match->winner == BD_NOBODY && !stuck_inside) {
        match->hand = BD_HAND_OUTSIDE_RING;
    }
}

static void gather_marbles(bd_match *match, bd_scene *scene, bd_verdict *verdict) {
    (void)match;
    for (int i = 1; i < (int)scene->ball_count; i++) {
        if (has(verdict->taken, i)) {
            scene->balls[i].pocket = BAG;
        }
    }
}

static bd_vec2 confine(const bd_match *match, double radius, bd_vec2 position) {
    (void)radius;
    double away = vec2_length(position);
    double allowed = clamp(away, ring_radius(match), HAND_REACH * ring_radius(match));
    return allowed == away ? position : vec2_scale(vec2_normalize(position), allowed);
}

static bd_vec2 hand_spot(const bd_match *match, const bd_ball *shooter) {
    return vec2_scale(vec2_normalize(shooter->position), ring_radius(match) + shooter->radius);
}

static void suggest(const bd_thinker *thinker, bd_idea *idea) {
    if (thinker->match->hand != BD_HAND_NONE) {
        double away = ring_radius(thinker->match) + thinker->scene->balls[CUE_BALL].radius;
        bd_idea_place(thinker, idea,
                      vec2_scale(bd_direction(random_between(thinker, 0, 360)), away));
    }
    bd_idea_speed(thinker, idea, 0.5, 1);
    bd_idea_spin(thinker, idea, 0);
    bd_idea_aim_to_hit(thinker, idea, bd_random_target(thinker), 0.7);
}

/* The nearer the shooter lies to a marble, the surer the next hit. */
static double prospects(const bd_match *match, const bd_scene *scene) {
    double best = 0;
    const bd_ball *shooter = &scene->balls[CUE_BALL];
    for (size_t i = 1; match->hand == BD_HAND_NONE && i < scene->ball_count; i++) {
        double reach = 20 * shooter->radius;
        double nearness =
            reach / (reach + vec2_distance(shooter->position, scene->balls[i].position));
        if (scene->balls[i].pocket == BD_IN_PLAY && nearness > best) {
            best = nearness;
        }
    }
    return best;
}

const bd_rule_set bd_ring = {
    .traits = {.name = "ring",
               .kind = BD_PRESET_RING,
               .scoring = BD_SCORING_KNOCKOUTS,
               .top_speed = 1.1,
               .points_to_win = 7},
    .ball_count = 14,
    .pocket_count = 1,
    .opening_hand = BD_HAND_OUTSIDE_RING,
    .rack = rack,
    .judge = judge,
    .respot = gather_marbles,
    .hands = FLAG(BD_HAND_OUTSIDE_RING),
    .endings = FLAG(BD_ENDING_SCORE),
    .confine = confine,
    .hand_spot = hand_spot,
    .suggest = suggest,
    .prospects = prospects,
    .point_value = 0.4,
    .aim_error_factor = 5, /* a thumb aims worse than a cue */
    .easy_aim_error = 0.6,
};
