/* One frame after another: input, then the session, then the screen. */
#include "game.h"

#include "parts.h"
#include "session/computer.h"
#include "session/keep.h"
#include "session/open.h"
#include "session/share.h"
#include "session/turn.h"
#include "ui/draw/draw.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_STEP 0.5 /* seconds: after a longer stall, the game goes on from where it was */
#define LONGEST_GUARD_STEP 0.1 /* on a slow machine, a second tap waits behind the frames */
#define FIRST_STEP (1.0 / 60)

enum {
    MOST_IMPACTS_A_FRAME = 64
};

const char *game_mode_name(size_t index) {
    return mode_at(index) ? mode_at(index)->name : NULL;
}

/* Returns the first damaged line, or 0. */
static int take_settings(session *s, const game_options *options) {
    int damaged = keep_start(s);
    settings_take_word(&s->settings, SETTING_OPPONENT, options->opponent);
    settings_take_word(&s->settings, SETTING_LANGUAGE, options->language);
    if (session_language(s) == LANGUAGE_AUTO) {
        s->settings.value[SETTING_LANGUAGE] = words_language_of(options->locale);
    }
    return damaged;
}

static bool open_own_game(session *s, const game_options *options, bool *is_first) {
    const game_mode *mode = mode_named(options->mode);
    mode = mode && mode_can_start(mode) ? mode : NULL;
    bool resumes = options->resume || options->link || options->stage.scene;
    if (!mode && resumes && keep_open_last(s)) {
        return true;
    }
    *is_first = !mode && options->resume && !options->link;
    mode = mode ? mode : mode_at(0);
    if (options->afresh && !options->resume) {
        return session_start(s, mode);
    }
    if (!session_go_to(s, mode)) {
        return false;
    }
    bool other_opponent = options->opponent && mode->style == PLAY_MATCH &&
                          s->game.opponent != s->settings.value[SETTING_OPPONENT];
    bool other_targets =
        s->targets && mode->many_targets && s->targets != game_target_count(&s->game);
    return options->resume || !(other_opponent || other_targets) || session_start(s, mode);
}

/* The player's own game comes first, as the way back from a visit or from a link that is damaged.
 */
static bool open_first_game(game *g, const game_options *options, bd_error *error) {
    session *s = &g->session;
    if (!open_own_game(s, options, &g->ui.is_greeting)) {
        return false;
    }
    const game_mode *wanted = mode_named(options->scene_mode);
    if (options->stage.scene && wanted && wanted->style == PLAY_DROP &&
        drop_accepts(options->stage.scene)) {
        return session_open_board(s, options->stage, options->ramps, error);
    }
    if (options->stage.scene) {
        return session_open_scene(s, options->stage, options->looks, error);
    }
    if (options->link) {
        session_open_link(s, options->link);
    } else if (s->targets) {
        s->game.targets = s->targets;
    }
    return true;
}

static void tell_platform(game *g) {
    void *context = g->machine.host.context;
    char title[sizeof g->title];
    (void)snprintf(title, sizeof title, "bidama - %s",
                   translate(&g->ui, g->session.game.mode->title));
    if (g->machine.set_title && strcmp(title, g->title) != 0) {
        memcpy(g->title, title, sizeof title);
        g->machine.set_title(context, title, language_code(session_language(&g->session)));
    }
    sentence status = g->machine.announce ? status_spoken(&g->ui) : g->announced;
    if (g->machine.announce && strcmp(status.text, g->announced.text) != 0) {
        g->announced = status;
        g->machine.announce(context, status.text);
    }
}

/* Nothing is stored on a first visit until a game is chosen, so that a reload greets again. */
static void keep(game *g) {
    g->ui.is_greeting = g->ui.is_greeting && g->ui.panel != PANEL_NONE;
    if (!g->ui.is_greeting) {
        session_keep(&g->session);
    }
}

/* Brings all else in line with the session, after anything has changed that. */
static void follow_session(game *g) {
    input_follow(&g->input);
    layout_update(&g->ui);
    tell_platform(g);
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
    g->session.game = game_state_empty(NULL);
    g->session.seed = options->seed;
    bool targets_given = options->targets > 0 && options->targets <= MOST_TARGETS;
    g->session.targets = targets_given ? options->targets : 0;

    g->resting = true;
    int damaged_line = take_settings(&g->session, options);

    if (!open_first_game(g, options, error)) {
        game_destroy(g);
        return NULL;
    }
    if (damaged_line) {
        ADD(&g->ui, &g->session.notice, SAY_SETTINGS_DAMAGED, damaged_line);
    }
    input_follow(&g->input);
    if (options->menu || (options->greets && g->ui.is_greeting)) {
        action_do(&g->input, ACT_MENU, 0);
    }
    keep(g);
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
    game_state_free(&g->session.game);
    keep_free(&g->session);
    crowd_free(&g->ui.crowd);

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
    g->ui.pictures_drawn = 0;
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
    input_cancel(&g->input);
    session_open_link(&g->session, link);
    g->ui.panel = PANEL_NONE;
    g->ui.dirty = true;
    keep(g);
    follow_session(g);
}

void game_link_copied(game *g, bool copied) {
    share_report(&g->session, copied);
    g->ui.dirty = true;
}

void game_suspend(game *g) {
    game_input(g, &(input_event){.type = INPUT_CANCEL});
}

/* Returns whether there was anything to take up. */
static bool catch_up(game *g) {
    bool caught = session_catch_up(&g->session);
    if (caught) {
        g->ui.dirty = true;
        g->ui.grip.kind = GRIP_NONE;
        keep(g);
        follow_session(g);
    }
    return caught;
}

void game_wake(game *g) {
    catch_up(g);
}

bool game_input(game *g, const input_event *event) {
    g->inputs++;
    /* A press that was meant for a table which has since changed does nothing. */
    bool begins = event->type == INPUT_PRESS || (event->type == INPUT_KEY_DOWN && !event->repeat);
    if (begins && catch_up(g)) {
        return true;
    }
    bool used = input_take(&g->input, event);
    /* A drag or a held key is stored as it is let go. */
    if (event->type != INPUT_MOVE && event->type != INPUT_WHEEL && !event->repeat) {
        keep(g);
    }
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
    return game->phase == PHASE_THINK || game->phase == PHASE_WINDUP ||
           session_is_thinking(&g->session) || marble_hint_is_pending(&c->marble_hint);
}

/* What a frame can change that a player would miss. */
typedef struct progress {
    unsigned phases_entered;
    int targets_moved;
    bool thinking;
} progress;

static progress progress_of(const session *s) {
    return (progress){s->phases_entered, s->game.table.tally.moved, session_is_thinking(s)};
}

static bool is_same_progress(progress a, progress b) {
    return a.phases_entered == b.phases_entered && a.targets_moved == b.targets_moved &&
           a.thinking == b.thinking;
}

void game_update(game *g, double now) {
    double seconds = g->resting ? FIRST_STEP : fmax(0, fmin(now - g->now, LONGEST_STEP));
    g->now = now;
    layout_age(&g->ui.layout, fmin(seconds, LONGEST_GUARD_STEP));
    progress before = progress_of(&g->session);
    bool moved = g->ui.dirty || !g->ui.view.settled || is_playing(g);
    if (g->ui.panel == PANEL_NONE && game_shows_shot(&g->session.game)) {
        g->impacts_heard = 0;
        turn_run(&g->session, seconds, is_holding(&g->ui, ACT_SCRUB), hear, g);
    } else if (is_playing(g)) {
        computer_run(&g->session, seconds);
    }
    if (!is_same_progress(before, progress_of(&g->session))) {
        keep(g);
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
    bool covered = g->ui.panel == PANEL_MENU;
    if (start_screen_lacks_picture(&g->ui)) {
        draw_next_picture(&g->ui);
        g->session.stage_stale = true;
    }
    if (g->session.stage_stale && !covered) {
        render_stage stage = table_stage(game_shown_table(&g->session.game));
        g->session.stage_stale = !renderer_set_stage(g->ui.renderer, &stage);
    }
    renderer_begin(g->ui.renderer, &g->ui.view.camera, g->ui.width, g->ui.height);
    if (!covered) {
        draw_world(&g->ui);
    }
    draw_interface(&g->ui);
    renderer_end(g->ui.renderer);
}

bool game_needs_frame(const game *g) {
    bool previewing = session_shows_preview(&g->session) &&
                      (g->session.preview_stale || !g->session.preview.done);
    return g->ui.dirty || !g->ui.view.settled || previewing || is_playing(g) ||
           g->ui.crowd.unseen > 0 || layout_is_guarded(&g->ui.layout) ||
           (g->has_graphics && start_screen_lacks_picture(&g->ui));
}
