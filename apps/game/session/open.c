/* From a mode's name, a scene or a link to the game that is played. */
#include "open.h"

#include "keep.h"
#include "model/drop/levels.h"
#include "model/editor.h"
#include "model/games/marble.h"
#include "storage/link.h"
#include "turn.h"

static bool wants_called_shots(const session *s, const game_mode *mode) {
    return mode->style == PLAY_MATCH && mode_rules(mode)->has_called_shots &&
           s->settings.value[SETTING_CALLS];
}

static bool rack(const session *s, int breaker, game_state *game) {
    table *t = &game->table;
    bd_table size = (bd_table)s->settings.value[SETTING_TABLE];
    bd_scene scene = bd_scene_defaults();
    if (bd_match_start(&t->match, &scene, mode_rules(game->mode)->kind, size, s->seed, breaker,
                       NULL) != BD_OK) {
        return false;
    }
    t->match.calls_shots = wants_called_shots(s, game->mode);
    t->stage = game->mode->look;
    t->bounds = bd_match_bounds(&t->match);
    bool ok = table_set_scene(t, &scene, NULL);
    bd_scene_free(&scene);
    return ok;
}

static bool set_preset_going(const session *s, game_state *game) {
    bd_preset preset = bd_preset_defaults(game->mode->preset);
    bd_scene scene = bd_scene_defaults();
    table shown = table_empty();
    bd_error error;
    preset.seed = s->seed;
    shown.stage = game->mode->look;
    bool ok =
        bd_preset_build(&preset, &scene, NULL) == BD_OK && table_set_scene(&shown, &scene, NULL);
    shown.bounds = stage_with_look(&scene, shown.stage).bounds;
    ok = ok && playback_open(&game->shot, &shown, INFINITY, false, &error);
    game->phase = PHASE_REPLAY;
    table_free(&shown);
    bd_scene_free(&scene);
    return ok;
}

bool session_lay_table(const session *s, int breaker, game_state *game) {
    if (game->mode->style == PLAY_WATCH) {
        return set_preset_going(s, game);
    }
    if (game->mode->style == PLAY_DROP) {
        return drop_level_build(game->mode->builds ? 0 : 1, &game->table);
    }
    game->table.deal = s->seed;
    return game->mode->style == PLAY_FLICK ? marble_deal(&game->table, game->mode, 0)
                                           : rack(s, breaker, game);
}

bool session_start(session *s, const game_mode *mode) {
    session_keep(s);
    const game_state *old = &s->game;
    game_state game = game_state_empty(mode ? mode : old->mode);
    game.home = mode ? NULL : old->home;
    game.targets = mode ? s->targets : old->targets;
    game.opponent = mode ? s->settings.value[SETTING_OPPONENT] : old->opponent;
    game_state_seat(&game, 1);
    game.day = mode ? 0 : old->day;
    game.rival = mode ? 0 : old->rival;
    /* In a run of games the players break in turn. */
    int breaker = !mode && old->phase == PHASE_OVER ? 1 - old->table.match.breaker : 0;
    bool had_begun = !mode && old->begun;
    bool same_board = !mode && game.mode->style == PLAY_DROP && !game.mode->builds;
    if (same_board ? !table_copy(&game.table, &old->table) || !drop_clear_ramps(&game.table)
                   : !session_lay_table(s, breaker, &game)) {
        game_state_free(&game);
        NOTIFY(s, SAY_NO_MEMORY);
        return false;
    }
    s->seed++;
    keep_open_new(s, &game);
    NOTIFY(s, had_begun ? SAY_NEW_GAME_BEGUN : SAY_NOTHING);
    return true;
}

/* The player's own game of its mode becomes the previous one. */
static void start_on_board(session *s, game_state *game, bool is_laid) {
    if (!is_laid) {
        game_state_free(game);
        NOTIFY(s, SAY_NO_MEMORY);
        return;
    }
    session_keep(s);
    keep_open_new(s, game);
}

void session_start_level(session *s, int number) {
    game_state game = game_state_empty(mode_for_files(PLAY_DROP));
    start_on_board(s, &game, drop_level_build(number, &game.table));
}

void session_build_on_board(session *s) {
    game_state game = game_state_empty(mode_for_building());
    bool ok = table_copy(&game.table, &s->game.table) && drop_clear_ramps(&game.table);
    game.table.board.level = 0;
    game.tool = TOOL_MOVE;
    start_on_board(s, &game, ok);
}

static void seat_opponent(session *s, int opponent) {
    s->game.opponent = opponent;
    if (s->game.mode->style == PLAY_MATCH) {
        turn_seat_players(s);
    }
}

bool session_go_to(session *s, const game_mode *mode) {
    session_keep(s);
    if (!keep_open(s, mode)) {
        return mode && session_start(s, mode);
    }
    /* A game that nobody has played yet is as a new one would be. */
    bool is_outdated = mode && mode->rules && mode_rules(mode)->has_table_sizes &&
                       mode->style == PLAY_MATCH &&
                       ((int)s->game.table.match.table != s->settings.value[SETTING_TABLE] ||
                        s->game.table.match.calls_shots != wants_called_shots(s, mode));
    if (mode && !s->game.begun) {
        seat_opponent(s, s->settings.value[SETTING_OPPONENT]);
    }
    return !is_outdated || s->game.begun || session_start(s, mode);
}

void session_go_to_previous(session *s) {
    session_keep(s);
    s->keeper.has_previous = keep_open_previous(s) && s->keeper.has_previous;
}

void session_choose(session *s, setting which, int value) {
    which = session_setting(s, which);
    s->settings.value[which] = value;
    s->preview_stale = true;
    if (which == SETTING_OPPONENT) {
        seat_opponent(s, value);
    }
    NOTIFY(s, keep_setting(s, which, value) ? SAY_NOTHING : SAY_SETTINGS_NOT_SAVED);
}

/* ---- Visits ---- */

static void visit(session *s, game_state *game) {
    session_keep(s);
    game->home = s->game.home ? s->game.home : s->game.mode;
    keep_open_new(s, game);
}

void session_open_deal_of_the_day(session *s) {
    game_state game = game_state_empty(s->game.mode);
    game.day = s->host.today(s->host.context);
    session_keep(s);
    if (keep_open_day(s, game.day)) {
        return;
    }
    if (session_lay_table(s, 0, &game)) {
        visit(s, &game);
    } else {
        NOTIFY(s, SAY_NO_MEMORY);
    }
}

static bool is_in_motion(const bd_scene *scene) {
    for (size_t i = 0; i < scene->ball_count; i++) {
        if (!vec2_is_zero(scene->balls[i].velocity) || !vec3_is_zero(scene->balls[i].spin)) {
            return true;
        }
    }
    return scene->has_strike;
}

bool session_open_board(session *s, render_stage stage, int ramps, bd_error *error) {
    game_state game = game_state_empty(mode_for_files(PLAY_DROP));
    *error = OUT_OF_MEMORY;
    if (!drop_set_board(&game.table, stage.scene, ramps)) {
        game_state_free(&game);
        return false;
    }
    visit(s, &game);
    return true;
}

bool session_open_scene(session *s, render_stage stage, const render_look *looks, bd_error *error) {
    bool playable = editor_accepts(stage.scene);
    game_state game = game_state_empty(mode_for_files(playable ? PLAY_PRACTICE : PLAY_WATCH));
    table shot = table_empty();
    shot.stage = stage.kind;
    shot.bounds = stage.bounds;
    *error = OUT_OF_MEMORY;
    bool ok = table_set_scene(&shot, stage.scene, looks);
    shot.scene.has_strike = stage.scene->has_strike;
    shot.scene.strike = stage.scene->strike;
    ok = ok && playback_open(&game.shot, &shot, INFINITY, false, error) &&
         (!playable || game_state_rewind(&game));
    table_free(&shot);
    if (!ok) {
        game_state_free(&game);
        return false;
    }
    game.phase = !playable ? PHASE_REPLAY : is_in_motion(stage.scene) ? PHASE_SHOT : PHASE_AIM;
    if (game.phase == PHASE_AIM) {
        playback_close(&game.shot);
    }
    visit(s, &game);
    if (s->game.phase == PHASE_SHOT) {
        history_push(&s->game.history, &s->game.table);
    }
    return true;
}

/* Whoever opens a shared shot sees it from its start, and then gets to play it. */
static bool make_visitors(game_state *game) {
    history_clear(&game->history);
    game->begun = false;
    if (!game_shows_shot(game)) {
        playback_close(&game->shot);
    } else if (game->mode->style == PLAY_WATCH || game_state_rewind(game)) {
        playback_resume(&game->shot, 0, 1, false);
        game->phase = PHASE_REPLAY;
    } else {
        return false;
    }
    game->shot_untried = game->phase == PHASE_REPLAY && game->mode->style != PLAY_WATCH;
    game->shot_led_here = false;
    game->table.tally = (tally){0};
    game->table.board.has_result = false;
    game_state_seat(game, 1 - game->table.match.player);
    return true;
}

void session_open_link(session *s, const char *text) {
    static const phrase complaints[] = {[LINK_ABSENT] = SAY_LINK_ABSENT,
                                        [LINK_DAMAGED] = SAY_LINK_DAMAGED,
                                        [LINK_NEWER] = SAY_LINK_NEWER,
                                        [LINK_TOO_BIG] = SAY_LINK_TOO_BIG,
                                        [LINK_NO_MEMORY] = SAY_NO_MEMORY};
    game_state game;
    link_status status = link_read(text, &game);
    if (status == LINK_OK && make_visitors(&game)) {
        visit(s, &game);
        return;
    }
    NOTIFY(s, status == LINK_OK ? SAY_NO_MEMORY : complaints[status]);
    if (status == LINK_NEWER && game.made_by[0]) {
        sentence_add(&s->notice, session_language(s), SAY_MADE_BY, game.made_by, bd_version());
    }
    game_state_free(&game);
}
