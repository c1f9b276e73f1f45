/* Eight-ball, after the World Pool-Billiard Association's rules, with no calling of shots. */
#include "referee.h"

#define SOLIDS 0x00feU
#define STRIPES 0xfe00U

static bd_ball_set group_balls(bd_group group) {
    return group == BD_GROUP_SOLIDS    ? SOLIDS
           : group == BD_GROUP_STRIPES ? STRIPES
                                       : SOLIDS | STRIPES;
}

bd_ball_set bd_eight_ball_targets(const bd_match *match, bd_ball_set in_play) {
    bd_group group = match->group[match->player];
    bd_ball_set own = group_balls(group) & in_play;
    /* On an open table a player may claim a group that is already gone. */
    bool may_claim = group == BD_GROUP_OPEN && (!(in_play & SOLIDS) || !(in_play & STRIPES));
    return match->shots == 0 || !own || may_claim ? own | just(EIGHT) : own;
}

static void judge_break(bd_match *match, bd_scene *scene, const bd_shot *shot,
                        bd_verdict *verdict) {
    if (verdict->foul == BD_FOUL_SCRATCH) {
        match->hand = BD_HAND_KITCHEN;
    }
    if (bd_shot_is_weak_break(shot)) {
        match->question = BD_QUESTION_WEAK_BREAK;
        if (verdict->foul == BD_FOUL_NONE || verdict->foul == BD_FOUL_NO_RAIL) {
            verdict->foul = BD_FOUL_WEAK_BREAK;
        }
    } else if (has(shot->pocketed, EIGHT)) {
        match->question =
            verdict->foul ? BD_QUESTION_EIGHT_ON_FOUL_BREAK : BD_QUESTION_EIGHT_ON_BREAK;
        bd_spot_ball(match, scene, EIGHT);
        verdict->spotted = just(EIGHT);
    }
    if (!verdict->foul) {
        verdict->points = count_balls(shot->pocketed & ~just(EIGHT));
        verdict->shoots_again = shot->pocketed != 0;
    }
}

static void judge_eight(bd_match *match, const bd_shot *shot, bd_verdict *verdict) {
    bool open = match->group[match->player] == BD_GROUP_OPEN;
    if (!has(shot->targets, EIGHT) || (open && shot->first_hit != EIGHT)) {
        end_match(match, 1 - match->player, BD_ENDING_EARLY_EIGHT);
    } else if (verdict->foul) {
        end_match(match, 1 - match->player, BD_ENDING_FOUL_ON_EIGHT);
    } else {
        verdict->points = 1;
        end_match(match, match->player, BD_ENDING_GAME_BALL);
    }
}

static void judge_legal_shot(bd_match *match, const bd_shot *shot, bd_verdict *verdict) {
    int player = match->player;
    if (match->group[player] == BD_GROUP_OPEN && shot->first_pocketed != BD_NOBODY) {
        bool solids = has(SOLIDS, shot->first_pocketed);
        match->group[player] = solids ? BD_GROUP_SOLIDS : BD_GROUP_STRIPES;
        match->group[1 - player] = solids ? BD_GROUP_STRIPES : BD_GROUP_SOLIDS;
        verdict->groups_decided = true;
    }
    verdict->points = count_balls(shot->pocketed & group_balls(match->group[player]));
    verdict->shoots_again = verdict->points > 0;
}

/* A player confined to the kitchen, with every target there too, gets the foremost one spotted. */
static void free_a_target(const bd_match *match, bd_scene *scene, bd_verdict *verdict) {
    bd_match next = *match;
    next.shots++;
    pass_turn(&next);
    bd_ball_set targets = bd_match_targets(&next, scene);
    int foremost = BD_NOBODY;
    for (int ball = 1; ball < (int)scene->ball_count; ball++) {
        if (has(targets, ball) &&
            (foremost == BD_NOBODY ||
             scene->balls[ball].position.y > scene->balls[foremost].position.y)) {
            foremost = ball;
        }
    }
    if (has(bd_kitchen_balls(match, scene), foremost)) {
        bd_spot_ball(match, scene, foremost);
        verdict->spotted |= just(foremost);
    }
}

void bd_judge_eight_ball(bd_match *match, bd_scene *scene, const bd_shot *shot,
                         bd_verdict *verdict) {
    verdict->foul = bd_shot_foul(shot);
    if (match->shots == 0) {
        judge_break(match, scene, shot, verdict);
    } else if (has(shot->pocketed, EIGHT)) {
        judge_eight(match, shot, verdict);
    } else if (verdict->foul) {
        match->hand = BD_HAND_ANYWHERE;
    } else {
        judge_legal_shot(match, shot, verdict);
    }
    if (match->hand == BD_HAND_KITCHEN) {
        free_a_target(match, scene, verdict);
    }
}
