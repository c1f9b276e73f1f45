/* What the pool games share. */
#ifndef BD_RULES_GAMES_POOL_H
#define BD_RULES_GAMES_POOL_H

#include "rules/referee.h"
#include "rules/rule_set.h"

#define POOL_TRAITS .scoring = BD_SCORING_POCKETS, .top_speed = 7, .has_table_sizes = true

#define POOL_RULES                                                                                 \
    .pocket_count = 6, .opening_hand = BD_HAND_KITCHEN,                                            \
    .hands = FLAG(BD_HAND_ANYWHERE) | FLAG(BD_HAND_KITCHEN), .confine = bd_pool_confine,           \
    .hand_spot = bd_pool_hand_spot, .suggest = bd_pool_suggest, .prospects = bd_pool_prospects,    \
    .point_value = 0.1, .aim_error_factor = 1, .has_hard_break = true

bd_foul bd_pool_foul(const bd_shot *shot);
bool bd_pool_is_weak_break(const bd_shot *shot);
bd_vec2 bd_pool_foot_spot(const bd_match *match);

/* Besides plain pots, blind tries find the banks, kicks, combinations and safeties. */
void bd_pool_suggest_shot(const bd_thinker *thinker, bd_idea *idea);

/* These are described in rule_set.h. */
bd_vec2 bd_pool_confine(const bd_match *match, double radius, bd_vec2 position);
bd_vec2 bd_pool_hand_spot(const bd_match *match, const bd_ball *cue_ball);
void bd_pool_suggest(const bd_thinker *thinker, bd_idea *idea);
double bd_pool_prospects(const bd_match *match, const bd_scene *scene);

#endif
