#include "game.h"

#include "computer.h"
#include "flow.h"
#include "share.h"
#include "ui/draw.h"
#include "ui/view.h"

#include <math.h>
#include <stdlib.h>

#define LONGEST_STEP 0.5 /* seconds: after a longer stall, the game goes on from where it was */
#define FIRST_STEP (1.0 / 60)
#define PREVIEW_SECONDS 0.008

enum {
    USUAL_TARGETS = 7
};

bool game_has_mode(const char *name) {
    return mode_named(name) < MODE_SCENE;
}

static void override_setting(game *g, setting which, const char *word) {
    int value = word ? settings_value_named(which, word) : -1;
    if (value >= 0) {
        g->settings.value[which] = value;
    }
}

/* Returns the first damaged line, or 0. */
static int take_settings(game *g, const game_options *options) {
    g->stored = settings_defaults();
    int damaged = options->settings ? settings_parse(options->settings, &g->stored) : 0;
    g->settings = g->stored;
    override_setting(g, SETTING_OPPONENT, options->opponent);
    override_setting(g, SETTING_LANGUAGE, options->language);
    if (game_language(g) == LANGUAGE_AUTO) {
        g->settings.value[SETTING_LANGUAGE] = words_language_of(options->locale);
    }
    return damaged;
}

static bool open_first_game(game *g, const game_options *options, bd_error *error) {
    game_mode mode =
        options->mode && game_has_mode(options->mode) ? mode_named(options->mode) : MODE_SCENE;
    if (options->scene) {
        return flow_open_scene(g, options->scene, options->looks, mode, error);
    }
    if (!flow_start(g, mode == MODE_SCENE ? MODE_MARBLE : mode)) {
        return false;
    }
    if (options->link) {
        share_open(g, options->link);
    } else if (options->progress && !options->mode) {
        share_resume(g, options->progress);
    }
    return true;
}

game *game_create(const platform *host, const game_options *options, bd_error *error) {
    *error = (bd_error){.status = BD_NO_MEMORY, .message = "out of memory"};
    game *g = calloc(1, sizeof *g);
    if (!g) {
        return NULL;
    }
    g->host = *host;
    g->table = table_empty();
    g->seed = options->seed;
    bool targets_given = options->targets > 0 && options->targets <= GAME_MAX_TARGETS;
    g->targets = targets_given ? options->targets : USUAL_TARGETS;
    g->touch = options->touch;
    g->resting = true;
    int damaged_line = take_settings(g, options);
    game_resize(g, 1280, 720, 1);
    if (!open_first_game(g, options, error)) {
        game_destroy(g);
        return NULL;
    }
    if (damaged_line) {
        sentence_add(&g->notice, game_language(g), SAY_SETTINGS_DAMAGED, damaged_line);
    }
    layout_update(g);
    return g;
}

void game_destroy(game *g) {
    if (!g) {
        return;
    }
    if (g->renderer) {
        renderer_destroy(g->renderer);
    }
    computer_stop(g);
    table_free(&g->table);
    history_clear(&g->history);
    crowd_free(&g->crowd);
    playback_close(&g->shot);
    preview_free(&g->preview);
    free(g->description);
    free(g);
}

bool game_start_graphics(game *g, bd_error *error) {
    if (g->renderer) {
        g->has_graphics = renderer_restore(g->renderer, error);
    } else {
        g->renderer = renderer_create(error);
        g->has_graphics = g->renderer != NULL;
    }
    g->stage_stale = g->dirty = true;
    return g->has_graphics;
}

void game_lose_graphics(game *g) {
    g->has_graphics = false;
}

void game_resize(game *g, int width, int height, float density) {
    density = density > 0 ? density : 1;
    if (width != g->width || height != g->height || density != g->density) {
        g->view.placed = false;
    }
    g->width = width > 0 ? width : 1;
    g->height = height > 0 ? height : 1;
    g->density = density;
    g->dirty = true;
    layout_update(g);
}

void game_open_link(game *g, const char *link) {
    share_open(g, link);
    g->dirty = true;
    layout_update(g);
}

static void update_preview(game *g) {
    if (g->preview_stale) {
        table shot = table_empty();
        double until = 0;
        preview_free(&g->preview);
        if (flow_compose_shot(g, &shot, &until)) {
            preview_start(&g->preview, &shot.scene, shot.aim.ball, until);
        }
        table_free(&shot);
        g->preview_stale = false;
    }
    preview_work(&g->preview, deadline_in(&g->host, PREVIEW_SECONDS));
}

static bool is_playing(const game *g) {
    if (g->panel != PANEL_NONE) {
        return false;
    }
    if (game_shows_shot(g)) {
        bool halted = g->shot.paused || (g->phase == PHASE_REPLAY && playback_is_over(&g->shot));
        return g->shot.seeking || !halted;
    }
    return g->thinker || g->phase == PHASE_WINDUP || marble_hint_is_pending(&g->marble_hint);
}

void game_update(game *g, double now) {
    double seconds = g->resting ? FIRST_STEP : fmax(0, fmin(now - g->now, LONGEST_STEP));
    g->now = now;
    bool moved = g->dirty || !g->view.settled || is_playing(g);
    if (g->panel == PANEL_NONE && game_shows_shot(g)) {
        flow_run(g, seconds);
    } else if (is_playing(g)) {
        computer_run(g, seconds);
    }
    if (game_shows_preview(g)) {
        update_preview(g);
    }
    layout_update(g);
    view_update(g, seconds);
    crowd_sweep(&g->crowd, &g->shot, &g->view.camera, moved);
    g->dirty = false;
    g->resting = !game_needs_frame(g);
}

void game_draw(game *g) {
    if (!g->has_graphics) {
        return;
    }
    if (g->stage_stale) {
        render_stage stage = table_stage(game_shown_table(g));
        g->stage_stale = !renderer_set_stage(g->renderer, &stage);
    }
    renderer_begin(g->renderer, &g->view.camera, g->width, g->height);
    draw_world(g);
    draw_interface(g);
    renderer_end(g->renderer);
}

bool game_needs_frame(const game *g) {
    bool previewing = game_shows_preview(g) && (g->preview_stale || !g->preview.done);
    return g->dirty || !g->view.settled || previewing || is_playing(g) || g->crowd.unswept > 0;
}
