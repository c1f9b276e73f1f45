/* The fouls, the ball in hand and the computer's shots that the pool games share. */
#include "rules/games/pool.h"

#include "math/vec.h"

enum {
    BALLS_TO_RAIL_ON_BREAK = 4
};

bd_foul bd_pool_foul(const bd_shot *shot) {
    if (shot->off_table) {
        return BD_FOUL_OFF_TABLE;
    }
    if (has(shot->pocketed, shot->cue_ball)) {
        return BD_FOUL_SCRATCH;
    }
    if (shot->first_hit == BD_NOBODY) {
        return BD_FOUL_NO_HIT;
    }
    if (!has(shot->targets, shot->first_hit)) {
        return BD_FOUL_WRONG_BALL;
    }
    if (has(shot->in_kitchen, shot->first_hit) && !shot->left_kitchen) {
        return BD_FOUL_KITCHEN;
    }
    return shot->rail_after_hit || shot->pocketed ? BD_FOUL_NONE : BD_FOUL_NO_RAIL;
}

bool bd_pool_is_weak_break(const bd_shot *shot) {
    return shot->first_pocketed == BD_NOBODY && count_balls(shot->on_rail) < BALLS_TO_RAIL_ON_BREAK;
}

bd_vec2 bd_pool_foot_spot(const bd_match *match) {
    bd_vec2 size = bd_match_bounds(match).max;
    return vec2(size.x / 2, size.y * 0.75);
}

bd_vec2 bd_pool_confine(const bd_match *match, double radius, bd_vec2 position) {
    bd_bounds bounds = bd_match_bounds(match);
    double margin = radius * CLEARANCE;
    double top = match->hand == BD_HAND_KITCHEN ? bd_match_head_string(match) - (margin - radius)
                                                : bounds.max.y - margin;
    return vec2(clamp(position.x, bounds.min.x + margin, bounds.max.x - margin),
                clamp(position.y, bounds.min.y + margin, top));
}

bd_vec2 bd_pool_hand_spot(const bd_match *match, const bd_ball *cue_ball) {
    bd_vec2 head_spot = {bd_match_bounds(match).max.x / 2, bd_match_head_string(match)};
    return cue_ball->pocket == BD_IN_PLAY ? cue_ball->position : head_spot;
}

/* ---- The computer ---- */

static void suggest_break(const bd_thinker *thinker, bd_idea *idea) {
    const bd_ball *apex = &thinker->scene->balls[1];
    for (size_t i = 2; i < thinker->scene->ball_count; i++) {
        apex = thinker->scene->balls[i].position.y < apex->position.y ? &thinker->scene->balls[i]
                                                                      : apex;
    }
    bd_idea_speed(thinker, idea, 0.85, 1);
    bd_idea_aim_to_hit(thinker, idea, apex, 0.1);
}

static void suggest_pot(const bd_thinker *thinker, bd_idea *idea) {
    double rank = bd_random(thinker->random);
    const bd_pot *pot = &thinker->pots[(int)(rank * rank * thinker->pot_count)];
    double radius = thinker->scene->balls[CUE_BALL].radius;
    if (thinker->match->hand == BD_HAND_ANYWHERE) {
        bd_vec2 approach = bd_direction(bd_heading(pot->line) + random_between(thinker, -35, 35));
        bd_idea_place(
            thinker, idea,
            vec2_add_scaled(pot->ghost, approach, -random_between(thinker, 3, 12) * radius));
    }
    bd_idea_speed(thinker, idea, 0.07, 0.6);
    bd_idea_spin(thinker, idea, 0.3);
    /* Friction throws the object ball off the line by a few degrees. */
    double aside = random_between(thinker, -0.1, 0.1) * radius;
    bd_idea_aim_at(idea, vec2_add_scaled(pot->ghost, vec2_left(pot->line), aside));
}

void bd_pool_suggest_shot(const bd_thinker *thinker, bd_idea *idea) {
    double draw = bd_random(thinker->random);
    if (thinker->pot_count > 0 && draw < 0.7) {
        suggest_pot(thinker, idea);
        return;
    }
    bd_idea_speed(thinker, idea, 0.06, 0.7);
    bd_idea_spin(thinker, idea, 0.2);
    if (bd_random(thinker->random) < 0.6) {
        if (thinker->may_jump && thinker->pot_count == 0 && draw > 0.85) {
            idea->strike.elevation = floor(random_between(thinker, 30, 55));
            idea->strike.side = idea->strike.top = 0;
            bd_idea_speed(thinker, idea, 0.35, 0.8);
        }
        bd_idea_aim_to_hit(thinker, idea, bd_random_target(thinker), 1);
    } else {
        idea->strike.direction = random_between(thinker, 0, 360);
        idea->push_out = thinker->match->may_push_out && draw > 0.9;
    }
}

void bd_pool_suggest(const bd_thinker *thinker, bd_idea *idea) {
    const bd_match *match = thinker->match;
    if (match->hand != BD_HAND_NONE) {
        bd_vec2 size = bd_match_bounds(match).max;
        double x = random_between(thinker, 0.1, 0.9) * size.x;
        double y = match->hand == BD_HAND_KITCHEN
                       ? random_between(thinker, 0.9, 1) * bd_match_head_string(match)
                       : random_between(thinker, 0, size.y);
        bd_idea_place(thinker, idea, vec2(x, y));
    }
    (match->shots == 0 ? suggest_break : bd_pool_suggest_shot)(thinker, idea);
}

double bd_pool_prospects(const bd_match *match, const bd_scene *scene) {
    bd_pot pots[2];
    int count = bd_find_pots(match, scene, pots, 2);
    double best = count > 0 ? pots[0].ease : 0;
    return count > 1 ? best + (1 - best) * 0.3 * pots[1].ease : best;
}
