/* The computer's choice in a flicked game, found by playing every aim. */
#ifndef GAME_MARBLE_HINT_H
#define GAME_MARBLE_HINT_H

#include "model/deadline.h"

enum {
    HINT_AIMS = 1441 /* an eighth of a degree apart, from left to right */
};

typedef struct marble_hint {
    bool asked;
    int tried;
    int moved[HINT_AIMS];  /* targets, by each aim */
    bd_vec2 first_contact; /* where the chosen aim takes the marble, once all are tried */
} marble_hint;

static inline bool marble_hint_is_pending(const marble_hint *hint) {
    return hint->asked && hint->tried < HINT_AIMS;
}

static inline bool marble_hint_is_ready(const marble_hint *hint) {
    return hint->tried == HINT_AIMS;
}

/* Tries aims on the dealt scene until the deadline. False if memory runs out. */
bool marble_hint_work(marble_hint *hint, const bd_scene *dealt, deadline limit);

#endif
