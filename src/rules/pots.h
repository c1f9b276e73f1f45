/* The straight pots that a position offers, judged by geometry with no simulation. */
#ifndef BD_RULES_POTS_H
#define BD_RULES_POTS_H

#include <rules/match.h>

enum {
    MAX_POTS = 8
};

/* A straight way to pocket a ball. */
typedef struct bd_pot {
    bd_vec2 ghost; /* where the cue ball must be at the contact */
    bd_vec2 line;  /* the unit vector along which the object ball must leave */
    double ease;   /* from 0 to 1: roughly the chance that a fair player makes it */
} bd_pot;

/* Its ease is 0 if a ball is in the way, or the angle is too great. */
bd_pot bd_straight_pot(const bd_match *match, const bd_scene *scene, int ball, int pocket);

/* The easiest pots of the player to shoot, easiest first; returns how many. */
int bd_find_pots(const bd_match *match, const bd_scene *scene, bd_pot *pots, int wanted);

#endif
