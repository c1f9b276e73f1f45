/* What snooker's referee, its table and its computer player share. */
#ifndef BD_RULES_GAMES_SNOOKER_H
#define BD_RULES_GAMES_SNOOKER_H

#include "presets/snooker.h"
#include "rules/referee.h"
#include "rules/rule_set.h"

#define REDS 0x00fffeU
#define COLORS 0x3f0000U

/* snooker_table.c */

/* The ball that snookers the cue ball, were it at `from`, on all the balls `on`. BD_NOBODY if it is
 * not snookered, and CUE_BALL if no one ball is the nearest in the way of each. */
int bd_snookering_ball(const bd_scene *scene, bd_vec2 from, bd_ball_set on);

/* With the ball in hand, it must be so from everywhere in the D. */
bool bd_is_snookered(const bd_match *match, const bd_scene *scene, bd_ball_set on);

void bd_spot_colors(const bd_match *match, bd_scene *scene, bd_ball_set colors);

/* These are described in rule_set.h. */
bd_vec2 bd_snooker_confine(const bd_match *match, double radius, bd_vec2 position);
bd_vec2 bd_snooker_hand_spot(const bd_match *match, const bd_ball *cue_ball);

#endif
