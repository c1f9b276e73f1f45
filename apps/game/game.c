/* One frame after another: input, then the session, then the screen. */
#include "parts.h"

#include "session/computer.h"
#include "session/open.h"
#include "session/turn.h"
#include "ui/draw.h"

#include <stdio.h>
#include <stdlib.h>

#define LONGEST_STEP 0.5 /* seconds: after a longer stall, the game goes on from where it was */
#define FIRST_STEP (1.0 / 60)

enum {
    USUAL_TARGETS = 7,
    MOST_IMPACTS_A_FRAME = 64
};

const char *game_mode_name(size_t index) {
    return mode_at(index) ? mode_at(index)->name : NULL;
}

/* Returns the first damaged line, or 0. */
static int take_settings(session *s, const game_options *options) {
    s->stored = settings_defaults();
    int damaged = options->settings ? settings_parse(options->settings, &s->stored) : 0;
    s->settings = s->stored;
    settings_take_word(&s->settings, SETTING_OPPONENT, options->opponent);
    settings_take_word(&s->settings, SETTING_LANGUAGE, options->language);
    if (session_language(s) == LANGUAGE_AUTO) {
        s->settings.value[SETTING_LANGUAGE] = words_language_of(options->locale);
    }
    return damaged;
}

static bool open_first_game(session *s, const game_options *options, bd_error *error) {
    const game_mode *mode = mode_named(options->mode);
    mode = mode && mode->style != PLAY_WATCH ? mode : NULL;
    if (options->stage.scene) {
        return session_open_scene(s, options->stage, options->looks, error);
    }
    if (!session_start(s, mode ? mode : mode_at(0))) {
        return false;
    }
    if (options->link) {
        session_open_link(s, options->link);
    } else if (options->progress && !mode) {
        session_resume(s, options->progress);
    }
    return true;
}

/* Brings all else in line with the session, after anything has changed that. */
static void follow_session(game *g) {
    if (g->machine.set_title && g->input.games_seen != g->session.games_opened) {
        char title[64];
        (void)snprintf(title, sizeof title, "bidama - %s", g->session.game.mode->name);
        g->machine.set_title(g->machine.host.context, title);
    }
    input_follow(&g->input);
    layout_update(&g->ui);
}

game *game_create(const platform *machine, const game_options *options, bd_error *error) {
    *error = OUT_OF_MEMORY;
    game *g = calloc(1, sizeof *g);
    if (!g) {
        return NULL;
    }
    g->machine = *machine;
    g->ui = (screen){&g->session,  &g->session.game,        .width = 1280, .height = 720,
                     .density = 1, .touch = options->touch, .dirty = true};
    g->input = (input){&g->session, &g->session.game, .ui = &g->ui};
    g->session.host = machine->host;
    g->session.game.table = table_empty();
    g->session.seed = options->seed;
    bool targets_given = options->targets > 0 && options->targets <= GAME_MAX_TARGETS;
    g->session.targets = targets_given ? options->targets : USUAL_TARGETS;

    g->resting = true;
    int damaged_line = take_settings(&g->session, options);

    if (!open_first_game(&g->session, options, error)) {
        game_destroy(g);
        return NULL;
    }
    if (damaged_line) {
        ADD(&g->ui, &g->session.notice, SAY_SETTINGS_DAMAGED, damaged_line);
    }
    follow_session(g);
    return g;
}

void game_destroy(game *g) {
    if (!g) {
        return;
    }
    if (g->ui.renderer) {
        renderer_destroy(g->ui.renderer);
    }
    session_stop_thinking(&g->session);
    table_free(&g->session.game.table);
    history_clear(&g->session.game.history);
    crowd_free(&g->ui.crowd);
    playback_close(&g->session.game.shot);
    preview_free(&g->session.preview);
    free(g->description);
    free(g);
}

bool game_start_graphics(game *g, bd_error *error) {
    if (g->ui.renderer) {
        g->has_graphics = renderer_restore(g->ui.renderer, error);
    } else {
        g->ui.renderer = renderer_create(error);
        g->has_graphics = g->ui.renderer != NULL;
    }
    g->session.stage_stale = g->ui.dirty = true;
    return g->has_graphics;
}

void game_lose_graphics(game *g) {
    g->has_graphics = false;
}

void game_resize(game *g, int width, int height, float density) {
    density = density > 0 ? density : 1;
    if (width != g->ui.width || height != g->ui.height || density != g->ui.density) {
        g->ui.view.placed = false;
    }
    g->ui.width = width > 0 ? width : 1;
    g->ui.height = height > 0 ? height : 1;
    g->ui.density = density;
    g->ui.dirty = true;
    layout_update(&g->ui);
}

void game_open_link(game *g, const char *link) {
    session_open_link(&g->session, link);
    g->ui.panel = PANEL_NONE;
    g->ui.dirty = true;
    follow_session(g);
}

bool game_input(game *g, const input_event *event) {
    g->inputs++;
    bool used = input_take(&g->input, event);
    follow_session(g);
    return used;
}

static void hear(void *context, const bd_event *event, double delay) {
    game *g = context;
    sound_impact impact = {.delay = delay};
    if (g->machine.play_sound && g->impacts_heard++ < MOST_IMPACTS_A_FRAME &&
        impact_of(&g->ui, event, &impact)) {
        g->machine.play_sound(g->machine.host.context, impact);
    }
}

static bool is_playing(const game *g) {
    const game_state *game = &g->session.game;
    const computer *c = &g->session.computer;
    if (g->ui.panel != PANEL_NONE) {
        return false;
    }
    if (game_shows_shot(game)) {
        bool ended = game->phase == PHASE_REPLAY && playback_is_over(&game->shot);
        return game->shot.seeking || !(game->shot.paused || ended);
    }
    return game->phase == PHASE_THINK || game->phase == PHASE_WINDUP || c->thinker ||
           marble_hint_is_pending(&c->marble_hint);
}

void game_update(game *g, double now) {
    double seconds = g->resting ? FIRST_STEP : fmax(0, fmin(now - g->now, LONGEST_STEP));
    g->now = now;
    bool moved = g->ui.dirty || !g->ui.view.settled || is_playing(g);
    if (g->ui.panel == PANEL_NONE && game_shows_shot(&g->session.game)) {

        g->impacts_heard = 0;
        turn_run(&g->session, seconds, is_holding(&g->ui, ACT_SCRUB), hear, g);
    } else if (is_playing(g)) {
        computer_run(&g->session, seconds);
    }
    if (session_shows_preview(&g->session)) {
        turn_update_preview(&g->session);
    }
    follow_session(g);
    view_update(&g->ui, seconds);
    crowd_cull(&g->ui.crowd, &g->session.game.shot, &g->ui.view.camera, moved);
    g->ui.dirty = false;
    g->resting = !game_needs_frame(g);
}

void game_draw(game *g) {
    if (!g->has_graphics) {
        return;
    }
    if (g->session.stage_stale) {
        render_stage stage = table_stage(game_shown_table(&g->session.game));
        g->session.stage_stale = !renderer_set_stage(g->ui.renderer, &stage);
    }
    renderer_begin(g->ui.renderer, &g->ui.view.camera, g->ui.width, g->ui.height);
    draw_world(&g->ui);
    draw_interface(&g->ui);
    renderer_end(g->ui.renderer);
}

bool game_needs_frame(const game *g) {
    bool previewing = session_shows_preview(&g->session) &&
                      (g->session.preview_stale || !g->session.preview.done);
    return g->ui.dirty || !g->ui.view.settled || previewing || is_playing(g) ||
           g->ui.crowd.unseen > 0;
}
