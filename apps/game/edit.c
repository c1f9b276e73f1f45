/* The tools: moving a ball in hand, and arranging a practice table. */
#include "aim.h"

#include "computer.h"
#include "flow.h"
#include "play/editor.h"
#include "share.h"

void aim_choose_tool(game *g, game_tool tool) {
    edit_end(g);
    g->tool = tool;
    g->edit.cursor = table_cue_ball(&g->table)->position;
    g->preview_stale = true;
    g->notice.text[0] = '\0';
}

/* Ends an edit that began with flow_remember. One that did nothing leaves nothing to undo. */
static void conclude(game *g, edit_result result) {
    g->notice.text[0] = '\0';
    if (result != EDIT_DONE) {
        history_pop(&g->history, &g->table);
    }
    if (result == EDIT_BLOCKED || result == EDIT_FULL) {
        NOTIFY(g, result == EDIT_FULL ? SAY_FULL : SAY_BLOCKED);
    }
    g->stage_stale = g->preview_stale = true;
    computer_stop(g);
    share_keep_progress(g);
}

void edit_begin(game *g, bd_vec2 point, double reach) {
    table *t = &g->table;
    g->edit.cursor = point;
    if (mode_is_match(g->mode)) {
        g->edit.carried = (int)t->aim.ball;
        if (g->tool == TOOL_MOVE) {
            edit_drag(g, point);
        }
    } else if (g->tool == TOOL_WALL) {
        g->edit.drawing = true;
        g->edit.wall_start = point;
    } else if (g->tool == TOOL_ADD || g->tool == TOOL_REMOVE) {
        if (flow_remember(g)) {
            conclude(g, g->tool == TOOL_ADD ? editor_add_ball(t, point)
                                            : editor_remove_at(t, point, reach));
        }
    } else {
        int ball = editor_ball_at(t, point, reach);
        g->edit.carried = ball >= 0 && flow_remember(g) ? ball : -1;
    }
}

void edit_drag(game *g, bd_vec2 point) {
    table *t = &g->table;
    render_stage stage = table_stage(t);
    g->edit.cursor = mode_is_match(g->mode) ? point : bounds_clamp(stage_extent(&stage), point);
    if (g->edit.carried < 0) {
        return;
    }
    if (mode_is_match(g->mode)) {
        bd_match_place(&t->match, &t->scene, point);
    } else {
        editor_move_ball(t, (size_t)g->edit.carried, point);
    }
    g->preview_stale = true;
    computer_stop(g);
}

void edit_end(game *g) {
    edit ended = g->edit;
    g->edit.carried = -1;
    g->edit.drawing = false;
    if (ended.drawing && flow_remember(g)) {
        conclude(g, editor_add_wall(&g->table, ended.wall_start, ended.cursor));
    } else if (ended.carried >= 0) {
        if (mode_is_match(g->mode) && g->tool == TOOL_MOVE) {
            g->tool = TOOL_AIM;
            double speed = g->table.aim.cue_speed;
            aim_afresh(g);
            g->table.aim.cue_speed = speed;
        }
        share_keep_progress(g);
    }
}

void edit_cancel(game *g) {
    if (g->edit.carried >= 0 && !mode_is_match(g->mode)) {
        conclude(g, EDIT_NOTHING);
    }
    g->edit.carried = -1;
    g->edit.drawing = false;
}

void edit_clear(game *g) {
    edit_end(g);
    if (flow_remember(g)) {
        conclude(g, editor_clear(&g->table));
    }
}
