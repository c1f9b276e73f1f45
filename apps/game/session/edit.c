/* The tools: moving a ball in hand, and arranging a practice table or a board. */
#include "aim.h"

#include "model/drop/pieces.h"
#include "model/editor.h"

static void table_changed(session *s) {
    s->game.table.pick = (pot_choice){0};
    s->notice.text[0] = '\0';
    s->game.shot_led_here = s->game.table.board.has_result = false;
    s->stage_stale = s->preview_stale = true;
    session_stop_thinking(s);
}

void aim_choose_tool(session *s, game_tool tool) {
    edit_end(s);
    s->game.tool = tool;
    s->game.table.awaits_placing = s->game.mode->style == PLAY_MATCH && tool == TOOL_MOVE;
    s->game.cursor = table_cue_ball(&s->game.table)->position;
    if (s->game.mode->style == PLAY_DROP && tool != TOOL_MOVE) {
        s->game.cursor = drop_below_launcher(&s->game.table);
    }
    s->preview_stale = true;
    s->notice.text[0] = '\0';
}

/* Keeps the position for undo, marked so that undoing leaves the stroke alone. */
static bool remember_before_edit(session *s) {
    s->game.table.was_edited_next = true;
    bool kept = history_push(&s->game.history, &s->game.table);
    s->game.table.was_edited_next = false;
    NOTIFY(s, kept ? SAY_NOTHING : SAY_NO_MEMORY);
    return kept;
}

static phrase complaint_of(edit_result result) {
    return result == EDIT_FULL ? SAY_FULL : result == EDIT_BLOCKED ? SAY_BLOCKED : SAY_NOTHING;
}

/* Ends an edit that remember_before_edit began. One that did nothing leaves nothing to undo. */
static void conclude(session *s, edit_result result) {
    if (result == EDIT_DONE) {
        s->game.begun = true;
        table_changed(s);
        return;
    }
    history_pop(&s->game.history, &s->game.table);
    s->stage_stale = s->preview_stale = true;
    NOTIFY(s, complaint_of(result));
}

static edit_result use_tool_on_board(const game_state *game, table *t, drag stroke) {
    switch (game->tool) {
    case TOOL_WALL:
        return (game->mode->builds ? pieces_draw_wall : pieces_lay_ramp)(t, stroke);
    case TOOL_REMOVE:
        return (game->mode->builds ? pieces_remove : pieces_remove_ramp)(t, stroke);
    case TOOL_ADD:
        return game->mode->builds ? pieces_add(t, game->piece, stroke) : EDIT_NOTHING;
    default:
        return game->mode->builds ? pieces_move(t, stroke) : EDIT_NOTHING;
    }
}

/* A board shows an edit, and the path that follows from it, while it is being made: each step does
 * it afresh on the position before it. A step that cannot be done leaves the last one standing. */
static edit_result edit_board(session *s) {
    game_state *game = &s->game;
    table trial = table_empty();
    const table *before =
        s->edit.moved ? &game->history.items[game->history.count - 1] : &game->table;
    edit_result result =
        !table_copy(&trial, before)
            ? EDIT_FULL
            : use_tool_on_board(game, &trial, (drag){s->edit.start, game->cursor, s->edit.reach});
    if (result != EDIT_DONE || (!s->edit.moved && !remember_before_edit(s))) {
        table_free(&trial);
        return result;
    }
    table_free(&game->table);
    game->table = trial;
    game->table.was_edited_next = false;
    s->edit.moved = true;
    table_changed(s);
    return result;
}

static void finish_board_edit(session *s) {
    edit_result result = edit_board(s);
    s->game.begun = s->game.begun || s->edit.moved;
    NOTIFY(s, s->edit.moved ? SAY_NOTHING : complaint_of(result));
    s->edit = (edit){.carried = -1};
}

void edit_carry(session *s, int ball, bd_vec2 point) {
    bd_vec2 from = s->game.table.scene.balls[ball].position;
    s->edit = (edit){.carried = ball, .start = from, .grab = vec2_sub(from, point)};
}

void edit_begin(session *s, bd_vec2 point, double reach) {
    table *t = &s->game.table;
    int ball = editor_ball_at(t, point, reach);
    s->game.cursor = point;
    if (s->game.mode->style == PLAY_MATCH) {
        /* A ball in hand comes to wherever one points. */
        bool comes = s->game.tool == TOOL_MOVE && ball != (int)t->aim.ball;
        edit_carry(s, (int)t->aim.ball, comes ? table_cue_ball(t)->position : point);
        if (comes) {
            edit_drag(s, point);
        }
    } else if (s->game.mode->style == PLAY_DROP ||
               (s->game.tool != TOOL_AIM && s->game.tool != TOOL_MOVE)) {
        s->edit = (edit){.carried = -1, .using_tool = true, .start = point, .reach = reach};
    } else if (ball >= 0) {
        edit_carry(s, ball, point);
    }
}

void edit_drag(session *s, bd_vec2 point) {
    table *t = &s->game.table;
    render_stage stage = table_stage(t);
    bool in_match = s->game.mode->style == PLAY_MATCH;
    s->game.cursor = in_match ? point : bounds_clamp(stage_extent(&stage), point);
    if (s->game.mode->style == PLAY_DROP && s->edit.using_tool && s->game.tool != TOOL_REMOVE) {
        edit_board(s);
    }
    if (s->edit.carried < 0 || (!in_match && !s->edit.moved && !remember_before_edit(s))) {
        return;
    }
    if (in_match) {
        bd_match_place(&t->match, &t->scene, vec2_add(point, s->edit.grab));
    } else {
        editor_move_ball(t, (size_t)s->edit.carried, vec2_add(s->game.cursor, s->edit.grab));
        s->game.begun = true;
    }
    s->edit.moved = true;
    t->match.called_ball = NO_CALL;
    s->game.shot_led_here = false;
    s->preview_stale = true;
    session_stop_thinking(s);
}

/* A tool acts only as it is let go, so that the first finger of a pinch changes nothing. */
void edit_end(session *s) {
    if (s->game.mode->style == PLAY_DROP && s->edit.using_tool) {
        finish_board_edit(s);
        return;
    }
    table *t = &s->game.table;
    edit ended = s->edit;
    bd_vec2 at = s->game.cursor;
    s->edit = (edit){.carried = -1};
    if (ended.using_tool && remember_before_edit(s)) {
        conclude(s, s->game.tool == TOOL_WALL  ? editor_add_wall(t, ended.start, at)
                    : s->game.tool == TOOL_ADD ? editor_add_ball(t, at)
                                               : editor_remove_at(t, at, ended.reach));
    } else if (ended.carried >= 0 && s->game.mode->style == PLAY_MATCH &&
               s->game.tool == TOOL_MOVE) {
        s->game.tool = TOOL_AIM;
        t->awaits_placing = false;
        if (ended.moved && !t->is_aimed) {
            aim_at_next_ball(s, 0);
            t->is_aimed = false;
        }
    }
}

void edit_cancel(session *s) {
    table *t = &s->game.table;
    if (s->edit.moved && s->game.mode->style == PLAY_MATCH) {
        table_cue_ball(t)->position = s->edit.start;
        s->preview_stale = true;
    } else if (s->edit.moved) {
        conclude(s, EDIT_NOTHING);
    }
    s->edit = (edit){.carried = -1};
}

static size_t item_count(const bd_scene *scene) {
    return scene->ball_count + scene->wall_count + scene->pocket_count + scene->sensor_count;
}

void edit_clear(session *s) {
    edit_end(s);
    if (remember_before_edit(s)) {
        table *t = &s->game.table;
        size_t before = item_count(&t->scene);
        edit_result result = (s->game.mode->builds ? pieces_clear : editor_clear)(t);
        conclude(s, result == EDIT_DONE && item_count(&t->scene) == before ? EDIT_NOTHING : result);
    }
}

void edit_allow_another_ramp(session *s) {
    edit_end(s);
    if (remember_before_edit(s)) {
        s->game.table.board.ramps = (s->game.table.board.ramps + 1) % (DROP_MOST_RAMPS + 1);
        conclude(s, EDIT_DONE);
    }
}

void edit_make_move(session *s, const drop_move *move) {
    edit_end(s);
    if (remember_before_edit(s)) {
        conclude(s, drop_make_move(&s->game.table, move) ? EDIT_DONE : EDIT_FULL);
    }
}
