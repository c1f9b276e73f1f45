/* Putting another game on the table. */
#ifndef GAME_OPEN_H
#define GAME_OPEN_H

#include "session.h"

/* A new game. If memory runs out it says so, and the old one goes on. */
bool session_start(session *s, const game_mode *mode);

/* A scene with cloth becomes a practice table, and any other is watched. */
bool session_open_scene(session *s, render_stage stage, const render_look *looks, bd_error *error);

/* Both say what is wrong with a text that they cannot use, and then leave the game as it was. */
bool session_open_link(session *s, const char *text);
bool session_resume(session *s, const char *progress);

#endif
