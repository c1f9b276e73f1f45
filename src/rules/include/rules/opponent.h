/* The computer player. It thinks in slices, on the caller's thread. Its effort is counted in
 * simulated shots and never in time, so that the same position, level and seed give the same plan
 * on every machine, however the thinking is sliced. */
#ifndef BD_RULES_OPPONENT_H
#define BD_RULES_OPPONENT_H

#include <rules/match.h>

/* If the match has a question open, only `option` counts: choose it and think again. */
typedef struct bd_plan {
    bd_option option;
    bd_vec2 position; /* of the cue ball: pass it to bd_match_place if the ball is in hand */
    bool push_out;    /* copy it to the match */
    int called_ball, called_pocket; /* pass them to bd_match_call */
    bd_strike intended;             /* what it means to play; show this as a hint */
    bd_strike played;               /* what its unsteady hand delivers */
    double confidence;              /* the share of its trials, 0 to 1, in which it scored */
    int simulated;                  /* shots that it tried */
} bd_plan;

typedef struct bd_opponent bd_opponent;

/* Starts thinking for `match->player`. It keeps no pointer to the match or the scene. */
bd_status bd_opponent_create(const bd_match *match, const bd_scene *scene, bd_level level,
                             uint64_t seed, bd_opponent **opponent, bd_error *error);

/* Before it thinks: only this ball in this pocket is to count. False if there is no such pot. */
bool bd_opponent_want(bd_opponent *opponent, int ball, int pocket);

/* Takes NULL too. */
void bd_opponent_destroy(bd_opponent *opponent);

/* Simulates at most `shots` more shots, at some tens of microseconds each; 50 suit one call between
 * two looks at the clock. True once the plan is ready. */
bool bd_opponent_think(bd_opponent *opponent, int shots);

/* From 0 to 1. */
double bd_opponent_progress(const bd_opponent *opponent);

/* Valid once bd_opponent_think has returned true. */
bd_plan bd_opponent_plan(const bd_opponent *opponent);

/* For a hint, after thinking: turns the plan's `intended` to the middle of its room, and gives
 * that. It simulates up to 100 shots. */
bd_room bd_opponent_find_room(bd_opponent *opponent);

/* Carries out a plan: answers the question if there is one, and otherwise places the cue ball and
 * declares a push out or a call, leaving `plan->played` for the caller to strike. */
bd_status bd_plan_prepare(const bd_plan *plan, bd_match *match, bd_scene *scene, bd_error *error);

#endif
