/* Making, freeing and seating a game. */
#include "game_state.h"

#include <stdlib.h>

game_state game_state_empty(const game_mode *mode) {
    return (game_state){mode,
                        .table = table_empty(),
                        .shot.table = table_empty(),
                        .opponent = OPPONENT_HUMAN,
                        .level = OPPONENT_HUMAN,
                        .computer = BD_NOBODY};
}

void game_state_forget_shared_end(game_state *game) {
    free(game->shared_end.balls);
    game->shared_end = (shot_end){0};
}

void game_state_free(game_state *game) {
    table_free(&game->table);
    history_clear(&game->history);
    playback_close(&game->shot);
    game_state_forget_shared_end(game);
}

bool game_state_rewind(game_state *game) {
    bool ok = table_copy(&game->table, &game->shot.table);
    table_stop(&game->table);
    return ok;
}

void game_state_seat(game_state *game, int side) {
    game->level = game->opponent;
    game->computer = game->opponent == OPPONENT_HUMAN ? BD_NOBODY : side;
}

bool shot_end_differs(const shot_end *end, const playback *shot) {
    if (!end->known || !shot->scouted || end->hash == shot->hash) {
        return false;
    }
    bool differs = end->ball_count == 0;
    for (size_t i = 0; i < end->ball_count && !differs; i++) {
        bd_ball_state state = {0};
        bd_world_get_ball(shot->scout, i, &state, NULL);
        differs = state.ball.pocket != end->balls[i].pocket ||
                  vec2_distance(state.ball.position, end->balls[i].position) >
                      UNSEEN_RADII * state.ball.radius;
    }
    return differs;
}
