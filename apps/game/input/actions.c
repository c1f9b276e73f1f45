#include "actions.h"

#include "aim.h"
#include "computer.h"
#include "flow.h"
#include "share.h"
#include "ui/view.h"

#include <math.h>

#define SLOW_SPEED 0.2
#define FAST_SPEED 4.0

bool action_is_enabled(const game *g, action what, int value) {
    bool aiming = g->phase == PHASE_AIM && mode_is_struck(g->mode);
    bool practicing = aiming && g->mode == MODE_PRACTICE;
    const bd_match *match = &g->table.match;
    switch (what) {
    case ACT_UNDO:
        return flow_can_undo(g);
    case ACT_REPLAY:
        return playback_is_open(&g->shot);
    case ACT_VIEW:
        return !mode_is_flicked(g->mode);
    case ACT_PATHS:
    case ACT_NEW_GAME:
        return g->mode != MODE_SCENE;
    case ACT_SHARE:
        return g->host.share != NULL;
    case ACT_PASTE:
        return g->host.paste != NULL;
    case ACT_QUIT:
        return g->host.quit != NULL;
    case ACT_HINT:
        return g->phase == PHASE_AIM;
    case ACT_SHOOT:
    case ACT_POWER:
    case ACT_ELEVATION:
    case ACT_SPIN:
    case ACT_FINE_AIM:
        return aiming;
    case ACT_PAUSE:
    case ACT_SLOW:
    case ACT_FAST:
    case ACT_SCRUB:
        return game_shows_shot(g);
    case ACT_DONE:
        return (game_shows_shot(g) && g->mode != MODE_SCENE) || g->tool != TOOL_AIM;
    case ACT_TOOL:
        return practicing || (aiming && value <= TOOL_MOVE && match->hand != BD_HAND_NONE);
    case ACT_CLEAR:
        return practicing;
    case ACT_SAVE:
        return practicing && (g->host.save_table || g->host.share);
    case ACT_PUSH_OUT:
        return aiming && !practicing && match->may_push_out;
    case ACT_OPTION:
        return g->phase == PHASE_CHOOSE;
    default:
        return true;
    }
}

bool action_is_selected(const game *g, action what, int value) {
    switch (what) {
    case ACT_SLOW:
        return game_shows_shot(g) && g->shot.speed < 1;
    case ACT_FAST:
        return game_shows_shot(g) && g->shot.speed > 1;
    case ACT_HINT:
        return g->phase == PHASE_AIM && g->thinker;
    case ACT_TOOL:
        return (int)g->tool == value;
    case ACT_PUSH_OUT:
        return g->table.match.push_out;
    case ACT_MODE:
        return (int)g->mode == value;
    case ACT_SET:
        return g->settings.value[value / SETTING_STRIDE] == value % SETTING_STRIDE;
    default:
        return false;
    }
}

/* The new opponent takes over the game in progress. */
static void seat_opponent(game *g) {
    bool human = g->settings.value[SETTING_OPPONENT] == OPPONENT_HUMAN;
    g->computer = human ? BD_NOBODY : g->computer == BD_NOBODY ? 1 : g->computer;
    if (mode_is_match(g->mode) && !game_shows_shot(g)) {
        int focused = g->focused;
        flow_begin_turn(g);
        g->focused = focused;
    }
}

static void choose(game *g, setting which, int value) {
    g->settings.value[which] = g->stored.value[which] = value;
    g->preview_stale = true;
    g->notice.text[0] = '\0';
    if (which == SETTING_OPPONENT) {
        seat_opponent(g);
    }
    char text[SETTINGS_TEXT_SIZE];
    settings_format(&g->stored, text);
    if (g->host.store && !g->host.store(g->host.context, STORE_SETTINGS, text)) {
        NOTIFY(g, SAY_SETTINGS_NOT_SAVED);
    }
}

static void cycle(game *g, setting which, int count) {
    choose(g, which, (g->settings.value[which] + 1) % count);
}

static void save_table(game *g) {
    if (!g->host.save_table) {
        share_link(g, true);
        return;
    }
    char message[512] = "";
    shown_scene saved = {mode_name(g->mode), &g->table.scene, g->table.looks};
    bool ok = g->host.save_table(g->host.context, saved, message, sizeof message);
    NOTIFY(g, ok ? SAY_SAVED : SAY_NOT_SAVED, message);
}

static void toggle_panel(game *g, game_panel panel) {
    g->panel = g->panel == panel ? PANEL_NONE : panel;
    g->focused = g->hovered = -1;
    g->stroke_key = 0;
}

static void finish(game *g) {
    if (g->phase == PHASE_REPLAY) {
        flow_leave_replay(g);
    } else if (g->phase == PHASE_SHOT) {
        g->shot.paused = false;
        playback_seek(&g->shot, INFINITY);
    } else {
        aim_choose_tool(g, TOOL_AIM);
    }
}

static void set_speed(game *g, double speed) {
    g->shot.speed = g->shot.speed == speed ? 1 : speed;
}

static void pause_or_play(game *g) {
    if (g->phase == PHASE_REPLAY && playback_is_over(&g->shot)) {
        playback_seek(&g->shot, 0);
        g->shot.paused = false;
    } else {
        g->shot.paused = !g->shot.paused;
    }
}

static void start(game *g, game_mode mode) {
    if (flow_start(g, mode)) {
        share_keep_progress(g);
    }
}

static void do_at_table(game *g, action what, int value) {
    switch (what) {
    case ACT_UNDO:
        flow_undo(g);
        break;
    case ACT_REPLAY:
        flow_replay(g);
        break;
    case ACT_HINT:
        g->notice.text[0] = '\0';
        computer_start(g);
        break;
    case ACT_SHOOT:
        flow_shoot(g);
        break;
    case ACT_PAUSE:
        pause_or_play(g);
        break;
    case ACT_SLOW:
    case ACT_FAST:
        set_speed(g, what == ACT_SLOW ? SLOW_SPEED : FAST_SPEED);
        break;
    case ACT_DONE:
        finish(g);
        break;
    case ACT_TOOL:
        aim_choose_tool(g, (game_tool)value);
        break;
    case ACT_CLEAR:
        edit_clear(g);
        break;
    case ACT_SAVE:
        save_table(g);
        break;
    case ACT_PUSH_OUT:
        g->table.match.push_out = !g->table.match.push_out;
        break;
    case ACT_OPTION:
        flow_answer(g, (bd_option)value);
        break;
    default:
        break;
    }
}

void action_do(game *g, action what, int value) {
    if (!action_is_enabled(g, what, value)) {
        return;
    }
    switch (what) {
    case ACT_MENU:
    case ACT_HELP:
        toggle_panel(g, what == ACT_MENU ? PANEL_MENU : PANEL_HELP);
        break;
    case ACT_CLOSE:
        toggle_panel(g, PANEL_NONE);
        break;
    case ACT_VIEW:
        cycle(g, SETTING_VIEW, 2);
        view_reset(&g->view);
        g->view.placed = true; /* glide there */
        break;
    case ACT_PATHS:
        cycle(g, game_preview_setting(g), 3);
        sentence_add(
            &g->notice, game_language(g), SAY_PATHS_NOW,
            say(g, phrase_after(SAY_PREVIEW_FULL, g->settings.value[game_preview_setting(g)])));
        break;
    case ACT_SET:
        choose(g, (setting)(value / SETTING_STRIDE), value % SETTING_STRIDE);
        break;
    case ACT_SHARE:
        share_link(g, false);
        break;
    case ACT_PASTE:
        g->host.paste(g->host.context);
        break;
    case ACT_NEW_GAME:
    case ACT_MODE:
        start(g, what == ACT_MODE ? (game_mode)value : g->mode);
        break;
    case ACT_QUIT:
        g->host.quit(g->host.context);
        break;
    default:
        do_at_table(g, what, value);
    }
}
