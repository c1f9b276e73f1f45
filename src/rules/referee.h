/* What every referee uses: sets of balls, turns, running a shot, and putting balls down. */
#ifndef BD_RULES_REFEREE_H
#define BD_RULES_REFEREE_H

#include "base/error.h"

#include <rules/match.h>

enum {
    CUE_BALL = 0 /* unless each player has their own */
};

/* A ball is put down at this multiple of the touching distance, so that rounding cannot make an
 * overlap of it. */
#define CLEARANCE 1.0005

static inline bd_ball_set just(int ball) {
    return (bd_ball_set)1 << ball;
}

static inline bool has(bd_ball_set set, int ball) {
    return ball >= 0 && ball < BD_MATCH_MAX_BALLS && (set & just(ball)) != 0;
}

static inline int count_balls(bd_ball_set set) {
    int count = 0;
    for (; set; set &= set - 1) {
        count++;
    }
    return count;
}

/* The set must not be empty. */
static inline int lowest_of(bd_ball_set set) {
    return count_balls(~set & (set - 1));
}

static inline bd_ball_set balls_in_play(const bd_scene *scene) {
    bd_ball_set set = 0;
    for (int ball = 0; ball < (int)scene->ball_count; ball++) {
        set |= scene->balls[ball].pocket == BD_IN_PLAY ? just(ball) : 0;
    }
    return set;
}

static inline void pass_turn(bd_match *match) {
    match->player = 1 - match->player;
}

static inline void end_match(bd_match *match, int winner, bd_ending ending) {
    match->winner = winner;
    match->ending = ending;
}

/* For a game that is played to a score: whoever scores shoots again. */
static inline void award_points(bd_match *match, bd_verdict *verdict, int points) {
    verdict->points = points;
    verdict->shoots_again = points > 0;
    if (match->score[match->player] + points >= match->goal) {
        end_match(match, match->player, BD_ENDING_SCORE);
    }
}

/* match.c */

/* Fails if the game is over, or a question is open. */
bd_status bd_match_check_turn(const bd_match *match, bd_error *error);

/* shot.c */

enum {
    EVENTS_AT_A_TIME = 256
};

typedef struct bd_watcher {
    void (*see)(void *context, bd_events events);
    void *context;
} bd_watcher;

/* Runs a world that records contacts until nothing more can happen, and shows the events to `shot`
 * and `watcher`, of which either may be NULL. BD_LIMIT if it goes on and on. */
bd_status bd_run_to_rest(bd_world *world, bd_shot *shot, const bd_watcher *watcher,
                         bd_error *error);

/* That, and then copies the balls into `scene`. The world's ids must be the scene's indices. */
bd_status bd_shot_run(bd_shot *shot, bd_world *world, const bd_watcher *watcher, bd_scene *scene,
                      bd_error *error);

/* A world for bd_shot_run, without the scene's strike. */
bd_status bd_shot_world(const bd_scene *scene, bd_world **world, bd_error *error);

/* placing.c */

bool bd_is_free_spot(const bd_scene *scene, int ball, bd_vec2 position);

/* Puts a ball on `spot`, or else in line with it as near as there is room: toward +y if it can. */
void bd_spot_ball(const bd_match *match, bd_scene *scene, int ball, bd_vec2 spot);

/* The object balls that a cue ball in hand behind the head string may not hit directly. */
bd_ball_set bd_kitchen_balls(const bd_match *match, const bd_scene *scene);

#endif
