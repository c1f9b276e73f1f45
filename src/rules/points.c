/* The games that are played to a score: three-cushion and ring. */
#include "math/vec.h"
#include "referee.h"

enum {
    CUSHIONS_FOR_A_POINT = 3
};

static void award(bd_match *match, bd_verdict *verdict, int points) {
    verdict->points = points;
    verdict->shoots_again = points > 0;
    if (match->score[match->player] + points >= match->goal) {
        end_match(match, match->player, BD_ENDING_SCORE);
    }
}

void bd_judge_three_cushion(bd_match *match, bd_scene *scene, const bd_shot *shot,
                            bd_verdict *verdict) {
    (void)scene;
    verdict->balls_hit = count_balls(shot->hit);
    verdict->cushions = shot->cushions;
    if (shot->first_hit != BD_NOBODY && !has(shot->targets, shot->first_hit)) {
        verdict->foul = BD_FOUL_WRONG_BALL;
    } else if (verdict->balls_hit == 2 && shot->cushions >= CUSHIONS_FOR_A_POINT) {
        award(match, verdict, 1);
    }
}

void bd_judge_ring(bd_match *match, bd_scene *scene, const bd_shot *shot, bd_verdict *verdict) {
    double ring = ring_radius(match);
    int bag = (int)scene->pocket_count - 1;
    verdict->taken = 0;
    for (int i = 1; i < (int)scene->ball_count; i++) {
        bd_ball *marble = &scene->balls[i];
        if (has(shot->in_play, i) && vec2_length(marble->position) > ring) {
            verdict->taken |= just(i);
            marble->pocket = bag;
        }
    }
    award(match, verdict, count_balls(verdict->taken));
    bool stuck_inside =
        verdict->shoots_again && vec2_length(scene->balls[CUE_BALL].position) <= ring;
    if (match->winner == BD_NOBODY && !stuck_inside) {
        match->hand = BD_HAND_OUTSIDE_RING;
    }
}
