/* A game to test on, and shots that are told instead of simulated. */
#ifndef BD_TESTS_RULES_TABLE_H
#define BD_TESTS_RULES_TABLE_H

#include "support/test.h"

#include <rules/opponent.h>

typedef struct table {
    bd_match match;
    bd_scene scene;
} table;

/* Racked, with player 0 to break. It is freed by the next call, and at exit. */
table *racked(bd_preset_kind kind, uint64_t seed);

/* The same, but as if the break were past, with no ball in hand. */
table *mid_game(bd_preset_kind kind);

/* Pockets every object ball but those in `balls`. */
void keep_only(table *t, bd_ball_set balls);

void put(table *t, int ball, double x, double y);

/* Judges a shot told as words: "h3" the cue ball hits the 3, "r3" the 3 reaches a cushion (a new
 * one each time), "p3" the 3 drops. After "=" a word happens at the instant of the one before. */
bd_verdict tell(table *t, const char *story);

/* Judges a simulated shot. */
bd_verdict shoot(table *t, double direction, double cue_speed, double top);

bd_plan think(const table *t, bd_level level, uint64_t seed, int slice);

/* The match is valid, and the engine accepts the scene. */
void assert_playable(const table *t);

#define BALL(number) ((bd_ball_set)1 << (number))

#endif
