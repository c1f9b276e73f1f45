/* The inside of a bd_game, and playing a stroke without changing it. */
#ifndef BD_RULES_API_GAME_H
#define BD_RULES_API_GAME_H

#include "rules/api/roles.h"
#include "rules/referee.h"

struct bd_game {
    bd_match match;
    bd_scene table;  /* with every ball of the game, each at the index of its role */
    bd_world *world; /* the table, ready to be cloned and struck */
    ball_roles roles;
    bd_scene view; /* what the caller sees: the table's walls and pockets, with `view_balls` */
    bd_ball view_balls[BD_MATCH_MAX_BALLS];
};

/* A game after a shot, with the balls by role. */
typedef struct played_shot {
    bd_match match;
    bd_ball balls[BD_MATCH_MAX_BALLS];
    double time;
    bd_verdict verdict; /* as the caller sees it */
} played_shot;

/* Plays the stroke in `*trial`, which is created if it is NULL and is left as the shot ended. The
 * balls' ids there are their roles. `watcher` may be NULL. */
bd_status bd_game_try(const bd_game *game, const bd_stroke *stroke, bd_world **trial,
                      const bd_watcher *watcher, played_shot *played, bd_error *error);

/* Moves the game on to the end of a shot that was tried on it. */
bd_status bd_game_adopt(bd_game *game, const played_shot *played, bd_error *error);

#endif
