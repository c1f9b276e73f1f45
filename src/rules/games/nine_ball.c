/* Nine-ball, after the World Pool-Billiard Association's rules. */
#include "rules/games/pool.h"

enum {
    NINE = 9,
    FOULS_THAT_LOSE = 3
};

static bd_ball_set lowest_ball(const bd_match *match, bd_ball_set objects) {
    (void)match;
    return objects & ~(objects - 1);
}

static bd_foul find_foul(const bd_match *match, const bd_shot *shot) {
    bd_foul foul = bd_pool_foul(shot);
    if (match->push_out) {
        return foul == BD_FOUL_SCRATCH || foul == BD_FOUL_OFF_TABLE ? foul : BD_FOUL_NONE;
    }
    if (match->shots == 0 && (foul == BD_FOUL_NONE || foul == BD_FOUL_NO_RAIL) &&
        bd_pool_is_weak_break(shot)) {
        return BD_FOUL_WEAK_BREAK;
    }
    return foul;
}

static void judge(bd_match *match, const bd_scene *scene, const bd_shot *shot,
                  bd_verdict *verdict) {
    (void)scene;
    verdict->foul = find_foul(match, shot);
    if (has(shot->pocketed | shot->off_table, NINE) && (verdict->foul || match->push_out)) {
        verdict->spotted = just(NINE);
    }
    if (verdict->foul && match->fouls[match->player] + 1 >= FOULS_THAT_LOSE) {
        end_match(match, 1 - match->player, BD_ENDING_THREE_FOULS);
    } else if (verdict->foul) {
        match->hand = BD_HAND_ANYWHERE;
    } else if (match->push_out) {
        match->question = BD_QUESTION_PUSH_OUT;
    } else {
        verdict->points = count_balls(shot->pocketed);
        verdict->shoots_again = verdict->points > 0;
        if (has(shot->pocketed, NINE)) {
            end_match(match, match->player, BD_ENDING_GAME_BALL);
        }
    }
    match->may_push_out = match->shots == 0 && !verdict->foul && match->winner == BD_NOBODY;
}

static void respot(bd_match *match, bd_scene *scene, bd_verdict *verdict) {
    if (has(verdict->spotted, NINE)) {
        bd_spot_ball(match, scene, NINE, bd_pool_foot_spot(match));
    }
}

static const bd_choice CHOICES[] = {
    {BD_QUESTION_PUSH_OUT, 2, {BD_OPTION_ACCEPT, BD_OPTION_PASS}, .least_prospects = 0.2},
    {.question = BD_QUESTION_NONE},
};

const bd_rule_set bd_nine_ball = {
    .traits = {.name = "nine-ball",
               .kind = BD_PRESET_NINE_BALL,
               POOL_TRAITS,
               .game_ball = NINE,
               .fouls_that_lose = FOULS_THAT_LOSE,
               .has_push_out = true},
    POOL_RULES,
    .ball_count = 10,
    .targets = lowest_ball,
    .judge = judge,
    .respot = respot,
    .endings = FLAG(BD_ENDING_GAME_BALL) | FLAG(BD_ENDING_THREE_FOULS),
    .choices = CHOICES,
    .easy_aim_error = 1.35,
};
