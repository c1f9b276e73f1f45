/* What a button or its key does. */
#include "input.h"

#include "session/aim.h"
#include "session/computer.h"
#include "session/keep.h"
#include "session/open.h"
#include "session/share.h"
#include "session/turn.h"

#define SLOW_SPEED 0.2
#define FAST_SPEED 4.0

static void choose(input *in, setting which, int value) {
    session_choose(in->session, which, value);
    /* A new opponent may begin a turn, and the menu keeps its focus through that. */
    in->phases_seen = in->ui->panel == PANEL_NONE ? in->phases_seen : in->session->phases_entered;
}

static void cycle_paths(input *in) {
    static const int after[] = {[PREVIEW_FULL] = PREVIEW_CONTACT,
                                [PREVIEW_CONTACT] = PREVIEW_OFF,
                                [PREVIEW_OFF] = PREVIEW_FULL};
    int next = after[session_value(in->session, SETTING_PREVIEW)];
    choose(in, SETTING_PREVIEW, next);
    ADD(in->ui, &in->session->notice, SAY_PATHS_NOW,
        say(in->ui, choices[choice_index(SETTING_PREVIEW, next)].label));
}

static void save_table(input *in) {
    if (!in->session->host.save_table) {
        share_link(in->session, true);
        return;
    }
    char message[512] = "";

    bool ok = in->session->host.save_table(in->session->host.context, in->game->mode->name,
                                           &in->game->table, message, sizeof message);
    NOTIFY(in->session, ok ? SAY_SAVED : SAY_NOT_SAVED, message);
}

static void toggle_panel(input *in, game_panel panel) {
    in->ui->panel = in->ui->panel == panel ? PANEL_NONE : panel;
    in->ui->focused = in->ui->hovered = -1;
    in->ui->stroke_key = 0;
    if (in->ui->panel == PANEL_MENU) {
        keep_survey(in->session);
    }
}

static void finish(input *in) {
    if (in->game->phase == PHASE_REPLAY) {
        turn_leave_replay(in->session);
    } else if (in->game->phase == PHASE_SHOT) {
        in->game->shot.paused = false;
        playback_seek(&in->game->shot, INFINITY);
    } else {
        bool asks_again = in->game->tool == TOOL_PICK && in->session->computer.has_hinted;
        aim_choose_tool(in->session, TOOL_AIM);
        if (asks_again) {
            computer_start(in->session);
        }
    }
}

static void set_speed(input *in, double speed) {
    in->game->shot.speed = in->game->shot.speed == speed ? 1 : speed;
}

static void pause_or_play(input *in) {
    if (in->game->phase == PHASE_REPLAY && playback_is_over(&in->game->shot)) {
        playback_seek(&in->game->shot, 0);
        in->game->shot.paused = false;
    } else {
        in->game->shot.paused = !in->game->shot.paused;
    }
}

static void go_to(input *in, const game_mode *mode) {
    if (in->game->home || mode != in->game->mode) {
        session_go_to(in->session, mode);
    }
    toggle_panel(in, PANEL_NONE);
}

static void go_to_level(input *in, int number) {
    if (in->game->home || number != in->game->table.board.level) {
        session_start_level(in->session, number);
    }
    toggle_panel(in, PANEL_NONE);
}

/* The panels, the settings, and the ways to another game. */
static void navigate(input *in, action what, int value) {
    switch (what) {
    case ACT_MENU:
    case ACT_HELP:
        toggle_panel(in, what == ACT_MENU ? PANEL_MENU : PANEL_HELP);
        break;
    case ACT_SETTINGS:
        toggle_panel(in, PANEL_SETTINGS);
        break;
    case ACT_LEVELS:
        toggle_panel(in, PANEL_LEVELS);
        break;
    case ACT_LEVEL:
        go_to_level(in, value);
        break;
    case ACT_BUILD:
        session_build_on_board(in->session);
        break;
    case ACT_CLOSE:
        toggle_panel(in, PANEL_NONE);
        break;
    case ACT_VIEW:
        choose(in, SETTING_VIEW,
               session_value(in->session, SETTING_VIEW) == VIEW_AIMING ? VIEW_OVERHEAD
                                                                       : VIEW_AIMING);
        view_reset(&in->ui->view);
        in->ui->view.placed = true; /* glide there */
        break;
    case ACT_PATHS:
        cycle_paths(in);
        break;
    case ACT_SET:
        choose(in, choices[value].setting, choices[value].value);
        break;
    case ACT_PASTE:
        in->session->host.paste(in->session->host.context);
        break;
    case ACT_NEW_GAME:
        session_start(in->session, NULL);
        break;
    case ACT_PREVIOUS_GAME:
        session_go_to_previous(in->session);
        break;
    case ACT_MODE:
    case ACT_HOME:
    case ACT_LAST_VISIT:
        go_to(in, what == ACT_MODE   ? mode_at((size_t)value)
                  : what == ACT_HOME ? in->game->home
                                     : NULL);
        break;
    case ACT_TODAY:
        session_open_deal_of_the_day(in->session);
        break;
    case ACT_QUIT:
        in->session->host.quit(in->session->host.context);
        break;
    default:
        break;
    }
}

void action_do(input *in, action what, int value) {
    if (!action_is_enabled(in->ui, what, value)) {
        return;
    }
    switch (what) {
    case ACT_PIECE:
        in->game->piece = (drop_piece)value;
        break;
    case ACT_RAMPS:
        edit_allow_another_ramp(in->session);
        break;
    case ACT_SHARE:
        share_link(in->session, false);
        break;
    case ACT_UNDO:
        (turn_can_undo(in->session) ? turn_undo : session_go_to_previous)(in->session);
        break;
    case ACT_REPLAY:
        turn_replay(in->session);
        break;
    case ACT_HINT:
        in->session->notice.text[0] = '\0';
        computer_start(in->session);
        break;
    case ACT_SHOOT:
        edit_end(in->session);
        turn_shoot(in->session);
        break;
    case ACT_PAUSE:
        pause_or_play(in);
        break;
    case ACT_SLOW:
    case ACT_FAST:
        set_speed(in, what == ACT_SLOW ? SLOW_SPEED : FAST_SPEED);
        break;
    case ACT_DONE:
        finish(in);
        break;
    case ACT_TOOL:
        aim_choose_tool(in->session, (game_tool)value);
        break;
    case ACT_CLEAR:
        edit_clear(in->session);
        break;
    case ACT_SAVE:
        save_table(in);
        break;
    case ACT_PUSH_OUT:
        in->game->table.match.push_out = !in->game->table.match.push_out;
        break;
    case ACT_OPTION:
        turn_answer(in->session, (bd_option)value);
        break;
    default:
        navigate(in, what, value);
        break;
    }
}
