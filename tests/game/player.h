/* A player at a game with no window: a platform that keeps what it is given, and a clock that
 * moves only by frames. */
#ifndef BD_TESTS_GAME_PLAYER_H
#define BD_TESTS_GAME_PLAYER_H

#include "support/test.h"

#include "parts.h"

typedef struct player {
    game *game;
    session *session; /* these three are its parts */
    game_state *state;
    screen *ui;

    double now;
    double frame; /* seconds; 1/60 at first */
    char *stored[2], *link;
    table recorded; /* its scene is the last shot's */
    int records, quits;
    int sounds[SOUND_FLICK + 1];
} player;

/* `p` must stay where it is until player_leave. */
void player_sit(player *p, game_options options);
void player_leave(player *p);

void player_frame(player *p);

/* Runs frames until the game wants no more, and returns the seconds that took. */
double player_wait(player *p);

void player_key_event(player *p, input_type type, int key, bool shift);
void player_key(player *p, int key);
void player_point(player *p, input_type type, int pointer, bd_vec2 at);
void player_drag(player *p, int pointer, bd_vec2 from, bd_vec2 to);

/* The enabled control, which must be there. Positions are in points. */
const control *player_find(const player *p, action what, int value);
bd_vec2 player_middle(const player *p, action what, int value);
void player_click(player *p, action what, int value);

/* Where a spot at the height of the balls' centers is on the screen. */
bd_vec2 player_sees(const player *p, bd_vec2 spot);

const char *player_reads(const player *p);

/* Runs a scene by itself, as `bidama run` would. */
uint64_t hash_at_end(const bd_scene *scene, double until);

#endif
