/* A player at a game with no window: a platform that keeps what it is given, and a clock that
 * moves only by frames. */
#ifndef BD_TESTS_GAME_PLAYER_H
#define BD_TESTS_GAME_PLAYER_H

#include "support/test.h"

#include "game.h"
#include "parts.h"

enum {
    MOST_STORED = 48,
    MOST_SOUND_KINDS = 16
};

/* Texts by name, as in a browser's storage. All zeros is empty. */
typedef struct text_store {
    char *names[MOST_STORED], *texts[MOST_STORED];
    size_t longest; /* text that it takes, if that is not 0 */
} text_store;

bool store_put(text_store *store, const char *name, const char *text);
const char *store_get(const text_store *store, const char *name); /* NULL if there is none */
void store_free(text_store *store);

typedef struct player {
    game *game;
    session *session; /* these three are its parts */
    game_state *state;
    screen *ui;

    int day;
    double now;
    double frame;         /* seconds; 1/60 at first */
    text_store *store;    /* that all windows share */
    text_store own_store; /* holds STORE_WINDOW, and is `store` too if none was given */
    char *link;           /* the last one copied */
    bool clipboard_refuses;
    table recorded; /* its scene is the last shot's */
    int records, quits;
    int sounds[MOST_SOUND_KINDS];
} player;

/* `p` must stay where it is until player_leave. */
void player_sit(player *p, game_options options);
void player_sit_at(player *p, text_store *store, game_options options);
void player_leave(player *p);

/* Only creates the game, on the stores that `p` has, and runs no frame. */
void player_start(player *p, game_options options);

/* Ends the game with no warning, as a crash does, and starts it again as a reloaded page does. */
void player_reload(player *p);

void player_frame(player *p);

/* Runs frames until the game wants no more, and returns the seconds that took. */
double player_wait(player *p);

/* Lets the time pass in which a second tap would count as part of the first. */
void player_hesitate(player *p);

/* These act at once. */
void player_key_event(player *p, input_type type, int key, bool shift);
void player_point(player *p, input_type type, int pointer, bd_vec2 at);
void player_tap(player *p, bd_vec2 at);

/* These, and player_click, hesitate first. */
void player_key(player *p, int key);
void player_drag(player *p, int pointer, bd_vec2 from, bd_vec2 to);

/* The enabled control, which must be there. Positions are in points. */
const control *player_find(const player *p, action what, int value);
bd_vec2 player_middle(const player *p, action what, int value);
void player_click(player *p, action what, int value);

/* By way of the menu. */
void player_choose_mode(player *p, const char *name);
void player_choose_setting(player *p, setting which, int value);

/* Where a spot at the height of the balls' centers is on the screen. */
bd_vec2 player_sees(const player *p, bd_vec2 spot);

const char *player_reads(const player *p);

/* Of the balls as they lie. */
uint64_t player_position(const player *p);

/* Runs a scene by itself, as `bidama run` would. */
uint64_t hash_at_end(const bd_scene *scene, double until);

#endif
