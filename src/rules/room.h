/* The room for error in a stroke. */
#ifndef BD_RULES_ROOM_H
#define BD_RULES_ROOM_H

#include <bidama/rules.h>

typedef struct bd_trial {
    bool (*works)(void *context, const bd_strike *strike);
    void *context;
} bd_trial;

/* Also turns the strike to the middle of its room in aim. It takes up to 100 trials. */
bd_room bd_find_room(const bd_trial *trial, bd_strike *strike, double top_speed);

#endif
