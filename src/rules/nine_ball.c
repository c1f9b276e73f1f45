/* Nine-ball, after the World Pool-Billiard Association's rules. */
#include "referee.h"

enum {
    FOULS_THAT_LOSE = 3
};

static bd_foul find_foul(const bd_match *match, const bd_shot *shot) {
    bd_foul foul = bd_shot_foul(shot);
    if (match->push_out) {
        return foul == BD_FOUL_SCRATCH ? foul : BD_FOUL_NONE;
    }
    if (match->shots == 0 && (foul == BD_FOUL_NONE || foul == BD_FOUL_NO_RAIL) &&
        bd_shot_is_weak_break(shot)) {
        return BD_FOUL_WEAK_BREAK;
    }
    return foul;
}

void bd_judge_nine_ball(bd_match *match, bd_scene *scene, const bd_shot *shot,
                        bd_verdict *verdict) {
    verdict->foul = find_foul(match, shot);
    if (has(shot->pocketed, NINE) && (verdict->foul || match->push_out)) {
        bd_spot_ball(match, scene, NINE);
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
