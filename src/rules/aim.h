/* Thinking up shots that are worth a trial. */
#ifndef BD_RULES_AIM_H
#define BD_RULES_AIM_H

#include "outlook.h"

typedef struct bd_idea {
    bd_vec2 position; /* of the cue ball */
    bd_strike strike;
    bool push_out;
} bd_idea;

/* The position as the player sees it, and the source of its whims. */
typedef struct bd_view {
    const bd_match *match;
    const bd_scene *scene;
    bd_pot pots[MAX_POTS];
    int pot_count;
    double spin; /* the farthest from the center that it strikes, in radii */
    uint64_t *random;
} bd_view;

bd_idea bd_think_up(const bd_view *view);

#endif
