/* The tools: moving a ball in hand, and arranging a practice table. */
#include "aim.h"

#include "model/editor.h"
#include "share.h"

void aim_choose_tool(session *s, game_tool tool) {
    edit_end(s);
    s->game.tool = tool;
    s->edit.cursor = table_cue_ball(&s->game.table)->position;
    s->preview_stale = true;
    s->notice.text[0] = '\0';
}

/* Ends an edit that began with session_remember. One that did nothing leaves nothing to undo. */
static void conclude(session *s, edit_result result) {
    s->notice.text[0] = '\0';
    if (result != EDIT_DONE) {
        history_pop(&s->game.history, &s->game.table);
    }
    if (result == EDIT_BLOCKED || result == EDIT_FULL) {
        NOTIFY(s, result == EDIT_FULL ? SAY_FULL : SAY_BLOCKED);
    }
    s->stage_stale = s->preview_stale = true;
    session_stop_thinking(s);
    share_keep_progress(s);
}

void edit_begin(session *s, bd_vec2 point, double reach) {
    table *t = &s->game.table;
    s->edit.cursor = point;
    if (s->game.mode->style == PLAY_MATCH) {
        s->edit.carried = (int)t->aim.ball;
        if (s->game.tool == TOOL_MOVE) {
            edit_drag(s, point);
        }
    } else if (s->game.tool == TOOL_WALL) {
        s->edit.drawing = true;
        s->edit.wall_start = point;
    } else if (s->game.tool == TOOL_ADD || s->game.tool == TOOL_REMOVE) {
        if (session_remember(s)) {
            conclude(s, s->game.tool == TOOL_ADD ? editor_add_ball(t, point)
                                                 : editor_remove_at(t, point, reach));
        }
    } else {
        int ball = editor_ball_at(t, point, reach);
        s->edit.carried = ball >= 0 && session_remember(s) ? ball : -1;
    }
}

void edit_drag(session *s, bd_vec2 point) {
    table *t = &s->game.table;
    render_stage stage = table_stage(t);
    s->edit.cursor =
        s->game.mode->style == PLAY_MATCH ? point : bounds_clamp(stage_extent(&stage), point);
    if (s->edit.carried < 0) {
        return;
    }
    if (s->game.mode->style == PLAY_MATCH) {
        bd_match_place(&t->match, &t->scene, point);
    } else {
        editor_move_ball(t, (size_t)s->edit.carried, point);
    }
    s->preview_stale = true;
    session_stop_thinking(s);
}

void edit_end(session *s) {
    edit ended = s->edit;
    s->edit.carried = -1;
    s->edit.drawing = false;
    if (ended.drawing && session_remember(s)) {
        conclude(s, editor_add_wall(&s->game.table, ended.wall_start, ended.cursor));
    } else if (ended.carried >= 0) {
        if (s->game.mode->style == PLAY_MATCH && s->game.tool == TOOL_MOVE) {
            s->game.tool = TOOL_AIM;
            double speed = s->game.table.aim.cue_speed;
            aim_afresh(s);
            s->game.table.aim.cue_speed = speed;
        }
        share_keep_progress(s);
    }
}

void edit_cancel(session *s) {
    if (s->edit.carried >= 0 && s->game.mode->style != PLAY_MATCH) {
        conclude(s, EDIT_NOTHING);
    }
    s->edit.carried = -1;
    s->edit.drawing = false;
}

void edit_clear(session *s) {
    edit_end(s);
    if (session_remember(s)) {
        conclude(s, editor_clear(&s->game.table));
    }
}
