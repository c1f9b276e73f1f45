/* The course of a game: starting, shooting, judging, taking back and watching again. */
#ifndef GAME_FLOW_H
#define GAME_FLOW_H

#include "state.h"

/* A new game. If memory runs out it says so, and the old one goes on. */
bool flow_start(game *g, game_mode mode);

/* A scene with cloth becomes a practice table, and any other is watched. */
bool flow_open_scene(game *g, const bd_scene *scene, const render_look *looks, game_mode like,
                     bd_error *error);

/* Drops the present game for a position, which it takes over. */
void flow_adopt(game *g, game_mode mode, table *position);

/* Enters the phase that the position calls for. */
void flow_begin_turn(game *g);

/* Marble and chain: the button went down. */
void flow_deal(game *g);

/* Makes `shot` the position with the present aim in it, and says when that shot is cut. */
bool flow_compose_shot(const game *g, table *shot, double *until);

void flow_shoot(game *g);

/* Sets going a shot from the present position, for real or as a replay. */
bool flow_play(game *g, const table *shot, double until, game_phase phase, bd_error *error);

/* Keeps the position for undo. */
bool flow_remember(game *g);

void flow_answer(game *g, bd_option option);
bool flow_can_undo(const game *g);
void flow_undo(game *g);
void flow_replay(game *g);
void flow_leave_replay(game *g);

/* Moves a shot or a replay on. */
void flow_run(game *g, double seconds);

/* The score, counting a marble that is still on its way. */
tally flow_tally(const game *g);

/* How much of a ball is left to see: marbles fade as their shot ends. */
double flow_fade(const game *g, size_t ball);

#endif
