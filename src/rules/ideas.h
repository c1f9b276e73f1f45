/* The parts from which each game makes up random shots for the computer to try.
 *
 * Draw at most one random number in a statement, since compilers differ in the order in which they
 * evaluate arguments. */
#ifndef BD_RULES_IDEAS_H
#define BD_RULES_IDEAS_H

#include "rules/pots.h"

typedef struct bd_idea {
    bd_vec2 position; /* of the cue ball */
    bd_strike strike;
    bool push_out;
    int called_ball, called_pocket;
} bd_idea;

/* What the computer knows while it makes up shots. */
typedef struct bd_thinker {
    const bd_match *match;
    const bd_scene *scene;
    bd_pot pots[MAX_POTS];
    int pot_count;
    bd_ball_set targets; /* those that are worth aiming at */
    double spin;         /* the farthest from the center that it strikes, in radii */
    bool may_jump;
    uint64_t *random;
} bd_thinker;

static inline double random_between(const bd_thinker *thinker, double low, double high) {
    return low + (high - low) * bd_random(thinker->random);
}

/* The angle of a vector in degrees. atan2 would differ between platforms. */
double bd_heading(bd_vec2 vector);

const bd_ball *bd_random_target(const bd_thinker *thinker);

/* Puts the cue ball there if the rules allow. */
void bd_idea_place(const bd_thinker *thinker, bd_idea *idea, bd_vec2 position);

/* Between two shares of the top speed, favoring the slower. */
void bd_idea_speed(const bd_thinker *thinker, bd_idea *idea, double low, double high);

void bd_idea_spin(const bd_thinker *thinker, bd_idea *idea, double chance_of_side);

/* Allows for the squirt of the idea's spin, so choose that first. */
void bd_idea_aim_at(bd_idea *idea, bd_vec2 point);

/* Aims to hit a ball anywhere up to `thinnest` of the way from full to a graze. */
void bd_idea_aim_to_hit(const bd_thinker *thinker, bd_idea *idea, const bd_ball *ball,
                        double thinnest);

#endif
