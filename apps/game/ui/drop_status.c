/* What Drop says: the level, how a shot went, and what to do next. */
#include "screen.h"

#include "model/drop/levels.h"

sentence drop_title(const screen *ui) {
    const drop_level *level = drop_level_of(&ui->game->table);
    sentence line = {""};
    if (level) {
        ADD(ui, &line, SAY_LEVEL, ui->game->table.board.level, translate(ui, level->title));
    } else {
        ADD(ui, &line, SAY_NAME, translate(ui, ui->game->mode->title));
    }
    return line;
}

static void add_result(sentence *line, const screen *ui) {
    const table *t = &ui->game->table;
    drop_result result = t->board.result;
    int lit = __builtin_popcount(result.lit);
    if (drop_is_solved(t)) {
        bool is_last = drop_level_of(t) && ui->session->record >> 1 == (1 << drop_last_level) - 1;
        ADD(ui, line, SAY_SOLVED);
        ADD(ui, line, is_last ? SAY_ALL_SOLVED : SAY_NOTHING);
        return;
    }
    ADD(ui, line, t->scene.sensor_count ? SAY_TARGETS_LIT : SAY_NOTHING, lit,
        (int)t->scene.sensor_count);
    ADD(ui, line, !result.in_cup && t->scene.pocket_count ? SAY_CUP_MISSED : SAY_NOTHING);
}

static phrase use_of_builders_tool(const game_state *game) {
    static const phrase uses[] = {[TOOL_AIM] = SAY_USE_LAUNCHER,
                                  [TOOL_MOVE] = SAY_USE_MOVE_PIECE,
                                  [TOOL_REMOVE] = SAY_USE_REMOVE_PIECE,
                                  [TOOL_WALL] = SAY_USE_WALL};
    return game->tool == TOOL_ADD ? piece_list[piece_index(game->piece)].use : uses[game->tool];
}

void drop_add_prompt(sentence *line, const screen *ui) {
    const game_state *game = ui->game;
    const table *t = &game->table;
    const drop_level *level = drop_level_of(t);
    if (game->phase != PHASE_AIM) {
        return;
    }
    if (t->board.has_result) {
        add_result(line, ui);
        return;
    }
    if (game->cursor_shown && game->tool != TOOL_AIM) {
        ADD(ui, line, SAY_USE_CURSOR);
    } else if (game->mode->builds) {
        ADD(ui, line, use_of_builders_tool(game));
    } else {
        ADD(ui, line, SAY_NAME, translate(ui, level ? level->tip : game->mode->goal));
    }
    if (t->board.ramps > 0 && !game->mode->builds) {
        ADD(ui, line, SAY_RAMPS_USED, drop_ramps_placed(t), t->board.ramps);
    }
}
