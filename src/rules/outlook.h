/* The opponent's eye: how promising a position looks, without simulating it. */
#ifndef BD_RULES_OUTLOOK_H
#define BD_RULES_OUTLOOK_H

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

/* The easiest pots of the player to shoot, easiest first; returns how many. */
int bd_find_pots(const bd_match *match, const bd_scene *scene, bd_pot pots[MAX_POTS]);

/* From 0 to 1, for the player to shoot. */
double bd_prospects(const bd_match *match, const bd_scene *scene);

#endif
