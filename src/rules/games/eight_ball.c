/* Eight-ball, after the World Pool-Billiard Association's rules. Calling shots is a setting. */
#include "rules/games/pool.h"

#include <math.h>

#define EIGHT 8
#define SOLIDS 0x00feU
#define STRIPES 0xfe00U

static bd_ball_set own_balls(const bd_match *match) {
    return bd_match_rules(match)->group_balls[match->group[match->player]];
}

static bd_ball_set targets(const bd_match *match, bd_ball_set objects) {
    bd_ball_set own = own_balls(match) & objects;
    return match->shots == 0 || !own ? own | just(EIGHT) : own;
}

/* Nothing is called on the break. */
static bd_ball_set callable(const bd_match *match, bd_ball_set objects) {
    return match->calls_shots && match->shots > 0 ? targets(match, objects) : 0;
}

/* The ball that makes the shot count, or BD_NOBODY. */
static int ball_made(const bd_match *match, const bd_scene *scene, const bd_shot *shot) {
    if (!match->calls_shots) {
        return shot->first_pocketed;
    }
    int called = match->called_ball;
    bool is_made = called != NO_CALL && has(shot->pocketed, called) &&
                   scene->balls[called].pocket == match->called_pocket;
    return is_made ? called : BD_NOBODY;
}

static void judge_break(bd_match *match, const bd_shot *shot, bd_verdict *verdict) {
    if (verdict->foul == BD_FOUL_SCRATCH || verdict->foul == BD_FOUL_OFF_TABLE) {
        match->hand = BD_HAND_KITCHEN;
    }
    verdict->spotted = (shot->pocketed | shot->off_table) & just(EIGHT);
    if (bd_pool_is_weak_break(shot)) {
        match->question = BD_QUESTION_WEAK_BREAK;
        if (verdict->foul == BD_FOUL_NONE || verdict->foul == BD_FOUL_NO_RAIL) {
            verdict->foul = BD_FOUL_WEAK_BREAK;
        }
    } else if (has(shot->pocketed, EIGHT)) {
        match->question =
            verdict->foul ? BD_QUESTION_EIGHT_ON_FOUL_BREAK : BD_QUESTION_EIGHT_ON_BREAK;
    }
    if (!verdict->foul) {
        verdict->points = count_balls(shot->pocketed & ~just(EIGHT));
        verdict->shoots_again = shot->pocketed != 0;
    }
}

static void judge_eight(bd_match *match, const bd_shot *shot, int made, bd_verdict *verdict) {
    if (!has(shot->targets, EIGHT)) {
        end_match(match, 1 - match->player, BD_ENDING_EARLY_EIGHT);
    } else if (verdict->foul) {
        end_match(match, 1 - match->player, BD_ENDING_FOUL_ON_EIGHT);
    } else if (match->calls_shots && made != EIGHT) {
        end_match(match, 1 - match->player, BD_ENDING_UNCALLED_EIGHT);
    } else {
        verdict->points = 1;
        end_match(match, match->player, BD_ENDING_GAME_BALL);
    }
}

static void judge_legal_shot(bd_match *match, const bd_shot *shot, int made, bd_verdict *verdict) {
    int player = match->player;
    if (made == BD_NOBODY) {
        verdict->miss = shot->pocketed & own_balls(match) ? BD_MISS_NOT_AS_CALLED : BD_MISS_NONE;
        return;
    }
    if (match->group[player] == BD_GROUP_OPEN) {
        bool solids = has(SOLIDS, made);
        match->group[player] = solids ? BD_GROUP_SOLIDS : BD_GROUP_STRIPES;
        match->group[1 - player] = solids ? BD_GROUP_STRIPES : BD_GROUP_SOLIDS;
        verdict->groups_decided = true;
    }
    verdict->points = count_balls(shot->pocketed & own_balls(match));
    verdict->shoots_again = verdict->points > 0;
}

static void judge(bd_match *match, const bd_scene *scene, const bd_shot *shot,
                  bd_verdict *verdict) {
    int made = ball_made(match, scene, shot);
    verdict->foul = bd_pool_foul(shot);
    if (match->shots == 0) {
        judge_break(match, shot, verdict);
    } else if (has(shot->off_table, EIGHT)) {
        end_match(match, 1 - match->player, BD_ENDING_EIGHT_OFF_TABLE);
    } else if (has(shot->pocketed, EIGHT)) {
        judge_eight(match, shot, made, verdict);
    } else if (verdict->foul) {
        match->hand = BD_HAND_ANYWHERE;
    } else {
        judge_legal_shot(match, shot, made, verdict);
    }
}

static void respot(bd_match *match, bd_scene *scene, bd_verdict *verdict) {
    if (has(verdict->spotted, EIGHT)) {
        bd_spot_ball(match, scene, EIGHT, bd_pool_foot_spot(match));
    }
    /* A player confined to the kitchen, with every target there too, gets the foremost spotted. */
    bd_ball_set allowed = bd_match_targets(match, scene);
    int foremost = BD_NOBODY;
    for (int ball = 1; ball < (int)scene->ball_count; ball++) {
        if (has(allowed, ball) &&
            (foremost == BD_NOBODY ||
             scene->balls[ball].position.y > scene->balls[foremost].position.y)) {
            foremost = ball;
        }
    }
    if (has(bd_kitchen_balls(match, scene), foremost)) {
        bd_spot_ball(match, scene, foremost, bd_pool_foot_spot(match));
        verdict->spotted |= just(foremost);
    }
}

static const bd_choice CHOICES[] = {
    {BD_QUESTION_WEAK_BREAK,
     3,
     {BD_OPTION_ACCEPT, BD_OPTION_BREAK, BD_OPTION_RETURN_BREAK},
     INFINITY},
    {BD_QUESTION_EIGHT_ON_BREAK, 2, {BD_OPTION_ACCEPT, BD_OPTION_BREAK}, 0.2},
    {BD_QUESTION_EIGHT_ON_FOUL_BREAK, 2, {BD_OPTION_ACCEPT, BD_OPTION_BREAK}, 0.2},
    {.question = BD_QUESTION_NONE},
};

const bd_rule_set bd_eight_ball = {
    .traits = {.name = "eight-ball",
               .kind = BD_PRESET_EIGHT_BALL,
               POOL_TRAITS,
               .game_ball = EIGHT,
               .has_groups = true,
               .has_called_shots = true,
               .group_balls = {[BD_GROUP_OPEN] = SOLIDS | STRIPES,
                               [BD_GROUP_SOLIDS] = SOLIDS,
                               [BD_GROUP_STRIPES] = STRIPES}},
    POOL_RULES,
    .ball_count = 16,
    .targets = targets,
    .callable = callable,
    .judge = judge,
    .respot = respot,
    .endings = FLAG(BD_ENDING_GAME_BALL) | FLAG(BD_ENDING_EARLY_EIGHT) |
               FLAG(BD_ENDING_FOUL_ON_EIGHT) | FLAG(BD_ENDING_UNCALLED_EIGHT) |
               FLAG(BD_ENDING_EIGHT_OFF_TABLE),
    .choices = CHOICES,
    .easy_aim_error = 2.2,
};
