/* What the files of the rules share. */
#ifndef BD_RULES_REFEREE_H
#define BD_RULES_REFEREE_H

#include <rules/match.h>

#include <stdio.h>

enum {
    CUE_BALL = 0, /* in every game but three-cushion */
    EIGHT = 8,
    NINE = 9,
    RED = 2
};

static inline bd_ball_set just(int ball) {
    return (bd_ball_set)1 << ball;
}

static inline bool has(bd_ball_set set, int ball) {
    return ball >= 0 && (set & just(ball)) != 0;
}

static inline int count_balls(bd_ball_set set) {
    int count = 0;
    for (; set; set &= set - 1) {
        count++;
    }
    return count;
}

static inline bd_ball_set balls_in_play(const bd_scene *scene) {
    bd_ball_set set = 0;
    for (int ball = 0; ball < (int)scene->ball_count; ball++) {
        set |= scene->balls[ball].pocket == BD_IN_PLAY ? just(ball) : 0;
    }
    return set;
}

static inline bool is_pool(const bd_match *match) {
    return match->kind == BD_PRESET_EIGHT_BALL || match->kind == BD_PRESET_NINE_BALL;
}

static inline double ring_radius(const bd_match *match) {
    return bd_match_bounds(match).max.x;
}

static inline void pass_turn(bd_match *match) {
    match->player = 1 - match->player;
}

static inline void end_match(bd_match *match, int winner, bd_ending ending) {
    match->winner = winner;
    match->ending = ending;
}

static inline bd_status fail(bd_error *error, bd_status status, const char *message) {
    if (error) {
        *error = (bd_error){.status = status};
        snprintf(error->message, sizeof error->message, "%s", message);
    }
    return status;
}

/* shot.c */

/* Runs a struck world to rest, shows `shot` what happens, and copies the balls into `scene`. The
 * world must record contacts, and its ids must be the scene's indices. */
bd_status bd_shot_run(bd_shot *shot, bd_world *world, bd_scene *scene, bd_error *error);

/* A world for bd_shot_run, without the scene's strike. */
bd_status bd_shot_world(const bd_scene *scene, bd_world **world, bd_error *error);

/* The fouls that the pool games share. */
bd_foul bd_shot_foul(const bd_shot *shot);
bool bd_shot_is_weak_break(const bd_shot *shot);

/* placing.c */

/* Puts a ball on the foot spot, or as near as it can be on the long string, behind it if it can. */
void bd_spot_ball(const bd_match *match, bd_scene *scene, int ball);

/* The object balls behind the head string. */
bd_ball_set bd_kitchen_balls(const bd_match *match, const bd_scene *scene);

/* Moves a cue ball that is in hand to an allowed spot, unless it lies on one. */
void bd_hand_over_cue_ball(const bd_match *match, bd_scene *scene);

/* The games. A judge finds `match->hand` cleared and `match->shots` not yet counting the shot. */

bd_ball_set bd_eight_ball_targets(const bd_match *match, bd_ball_set in_play);

typedef void bd_judge(bd_match *match, bd_scene *scene, const bd_shot *shot, bd_verdict *verdict);
bd_judge bd_judge_eight_ball, bd_judge_nine_ball, bd_judge_three_cushion, bd_judge_ring;

#endif
