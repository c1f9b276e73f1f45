#include "flow.h"

#include "aim.h"
#include "computer.h"
#include "impacts.h"
#include "play/editor.h"
#include "play/marble.h"
#include "share.h"
#include "ui/view.h"

#include <stdio.h>

#define SCOUT_SECONDS 0.003
#define RUN_SECONDS 0.012
#define FADE_SECONDS 0.7

static void set_phase(game *g, game_phase phase) {
    computer_stop(g);
    g->marble_hint = (marble_hint){0};
    g->phase = phase;
    g->tool = g->mode == MODE_PRACTICE && phase == PHASE_AIM ? g->tool : TOOL_AIM;
    g->edit = (edit){.carried = -1};
    g->stroke_key = 0;
    g->focused = g->hovered = -1;
    g->stage_stale = g->preview_stale = true;
    /* A gesture belongs to the phase in which it began, but a button may outlast it. */
    if (g->grip.kind != GRIP_CONTROL && g->grip.kind != GRIP_PINCH) {
        g->grip.kind = GRIP_NONE;
    }
}

void flow_begin_turn(game *g) {
    const bd_match *match = &g->table.match;
    if (!mode_is_match(g->mode)) {
        set_phase(g, mode_is_flicked(g->mode) ? PHASE_WAIT : PHASE_AIM);
    } else if (match->winner != BD_NOBODY) {
        set_phase(g, PHASE_OVER);
    } else if (match->player == g->computer) {
        set_phase(g, PHASE_THINK);
        computer_start(g);
    } else {
        set_phase(g, match->question ? PHASE_CHOOSE : PHASE_AIM);
    }
}

/* After a foul the first thing to do is to put the cue ball down. */
static void begin_fresh_turn(game *g) {
    flow_begin_turn(g);
    const bd_match *match = &g->table.match;
    if (mode_is_match(g->mode) && g->phase == PHASE_AIM && match->hand == BD_HAND_ANYWHERE) {
        aim_choose_tool(g, TOOL_MOVE);
    }
    share_keep_progress(g);
}

void flow_adopt(game *g, game_mode mode, table *position) {
    table_free(&g->table);
    g->table = *position;
    *position = table_empty();
    history_clear(&g->history);
    crowd_free(&g->crowd);
    playback_close(&g->shot);
    g->mode = mode;
    g->tool = TOOL_AIM;
    g->panel = PANEL_NONE;
    g->computer = g->settings.value[SETTING_OPPONENT] == OPPONENT_HUMAN ? BD_NOBODY : 1;
    g->keep_deal = g->has_verdict = g->from_link = g->checking_link = false;
    g->notice.text[0] = '\0';
    view_reset(&g->view);
    set_phase(g, PHASE_WAIT);
    if (g->host.set_title) {
        char title[64];
        (void)snprintf(title, sizeof title, "bidama - %s", mode_name(mode));
        g->host.set_title(g->host.context, title);
    }
}

static bool rack(const game *g, game_mode mode, table *t) {
    /* In a run of games the players break in turn. */
    bool rematch = g->mode == mode && g->phase == PHASE_OVER;
    int breaker = rematch ? 1 - g->table.match.breaker : 0;
    bd_table size = (bd_table)g->settings.value[SETTING_TABLE];
    bd_scene scene = bd_scene_defaults();
    if (bd_match_start(&t->match, &scene, mode_preset(mode), size, g->seed, breaker, NULL) !=
        BD_OK) {
        return false;
    }
    t->stage = mode == MODE_RING            ? STAGE_EARTH
               : mode == MODE_THREE_CUSHION ? STAGE_CAROM
                                            : STAGE_POOL;
    t->bounds = bd_match_bounds(&t->match);
    bool ok = table_set_scene(t, &scene, NULL);
    bd_scene_free(&scene);
    return ok;
}

bool flow_start(game *g, game_mode mode) {
    table fresh = table_empty();
    fresh.deal = g->seed;
    if (!(mode_is_flicked(mode) ? marble_deal(&fresh, mode, 0) : rack(g, mode, &fresh))) {
        NOTIFY(g, SAY_NO_MEMORY);
        return false;
    }
    g->seed++;
    flow_adopt(g, mode, &fresh);
    flow_begin_turn(g);
    return true;
}

static bool is_in_motion(const bd_scene *scene) {
    for (size_t i = 0; i < scene->ball_count; i++) {
        const bd_ball *ball = &scene->balls[i];
        if (vec2_length(ball->velocity) > 0 || ball->spin.x != 0 || ball->spin.y != 0 ||
            ball->spin.z != 0) {
            return true;
        }
    }
    return scene->has_strike;
}

bool flow_open_scene(game *g, const bd_scene *scene, const render_look *looks, game_mode like,
                     bd_error *error) {
    render_stage stage = stage_for_scene(scene);
    table shot = table_empty();
    table position = table_empty();
    shot.stage = mode_is_flicked(like) ? STAGE_CHECKERS : stage.kind;
    shot.bounds = mode_is_flicked(like) ? marble_floor : stage.bounds;
    *error = (bd_error){.status = BD_NO_MEMORY, .message = "out of memory"};
    bool playable = editor_accepts(scene);
    bool ok = table_set_scene(&shot, scene, looks) && (!playable || table_copy(&position, &shot));
    shot.scene.has_strike = scene->has_strike;
    shot.scene.strike = scene->strike;
    if (ok) {
        flow_adopt(g, playable ? MODE_PRACTICE : MODE_SCENE, &position);
        ok = flow_play(g, &shot, INFINITY, playable ? PHASE_SHOT : PHASE_REPLAY, error);
    }
    if (ok && playable) {
        table_stop(&g->table);
        editor_return_cue_ball(&g->table);
        if (!scene->has_strike) {
            aim_afresh(g);
        }
        if (is_in_motion(scene)) {
            flow_remember(g);
        } else {
            playback_close(&g->shot);
            flow_begin_turn(g);
        }
    }
    table_free(&shot);
    table_free(&position);
    return ok;
}

tally flow_tally(const game *g) {
    tally score = g->table.tally;
    if (g->phase == PHASE_SHOT) {
        score.moved = g->shot.touched;
        score.hits += score.moved > 0;
        score.best = score.moved > score.best ? score.moved : score.best;
    }
    return score;
}

void flow_deal(game *g) {
    g->table.tally = flow_tally(g);
    g->table.tally.moved = 0;
    g->notice.text[0] = '\0';
    if (!g->keep_deal && !marble_deal(&g->table, g->mode, g->mode == MODE_CHAIN ? g->targets : 1)) {
        NOTIFY(g, SAY_NO_MEMORY);
    }
    g->keep_deal = g->from_link = false;
    set_phase(g, PHASE_AIM);
}

bool flow_compose_shot(const game *g, table *shot, double *until) {
    if (!table_copy(shot, &g->table)) {
        return false;
    }
    if (mode_is_flicked(g->mode)) {
        shot->scene.balls[0].velocity = marble_velocity(shot->turned);
        *until = marble_shot_length(&shot->scene);
    } else {
        shot->scene.has_strike = true;
        shot->scene.strike = shot->aim;
        *until = INFINITY;
    }
    return true;
}

bool flow_remember(game *g) {
    bool kept = history_push(&g->history, &g->table);
    if (!kept) {
        NOTIFY(g, SAY_NO_MEMORY);
    }
    return kept;
}

bool flow_play(game *g, const table *shot, double until, game_phase phase, bd_error *error) {
    if (!playback_open(&g->shot, shot, until, mode_is_match(g->mode), error)) {
        return false;
    }
    g->from_link = g->checking_link = g->has_verdict = false;
    g->notice.text[0] = '\0';
    set_phase(g, phase);
    impacts_release(g);
    return true;
}

void flow_shoot(game *g) {
    table shot = table_empty();
    double until = 0;
    bd_error error = {.message = "out of memory"};
    if (flow_compose_shot(g, &shot, &until) && flow_play(g, &shot, until, PHASE_SHOT, &error)) {
        flow_remember(g);
        g->table.tally.shots++;
        shown_scene record = {mode_name(g->mode), &shot.scene, shot.looks};
        if (g->host.record && !g->host.record(g->host.context, record)) {
            NOTIFY(g, SAY_NOT_RECORDED);
        }
        share_keep_progress(g);
    } else {
        set_phase(g, PHASE_AIM);
        NOTIFY(g, SAY_NOT_PLAYED, error.message);
    }
    table_free(&shot);
}

double flow_fade(const game *g, size_t ball) {
    if (!mode_is_flicked(g->mode) || (ball > 0 && !g->shot.stories[ball].touched)) {
        return 1;
    }
    return clamp((g->shot.until - g->shot.clock) / FADE_SECONDS, 0, 1);
}

static void finish_shot(game *g) {
    table *t = &g->table;
    t->tally = flow_tally(g);
    table_settle(t, g->shot.scout);
    if (mode_is_flicked(g->mode)) {
        for (size_t i = 0; i < t->scene.ball_count; i++) {
            t->looks[i].color.a = (float)flow_fade(g, i);
        }
    } else if (mode_is_match(g->mode)) {
        g->verdict = bd_match_finish(&t->match, &t->scene, &g->shot.referee);
        g->has_verdict = true;
        aim_afresh(g);
    } else {
        editor_return_cue_ball(t);
        aim_afresh(g);
    }
    begin_fresh_turn(g);
}

void flow_run(game *g, double seconds) {
    playback_scout(&g->shot, deadline_in(&g->host, SCOUT_SECONDS));
    share_check_link(g);
    impact_listener listener = {g, 0};
    playback_run(&g->shot, seconds, deadline_in(&g->host, RUN_SECONDS), impacts_hear, &listener);
    bool scrubbing = g->grip.kind == GRIP_CONTROL && g->grip.control.action == ACT_SCRUB;
    if (g->phase == PHASE_SHOT && playback_is_over(&g->shot) && !scrubbing) {
        finish_shot(g);
    }
}

void flow_answer(game *g, bd_option option) {
    table *t = &g->table;
    if (!flow_remember(g)) {
        return;
    }
    if (bd_match_choose(&t->match, &t->scene, option, NULL) != BD_OK) {
        history_pop(&g->history, t);
        NOTIFY(g, SAY_NO_MEMORY);
        return;
    }
    g->has_verdict = false;
    if (t->scene.has_strike) {
        t->aim = t->scene.strike; /* racked again */
        t->scene.has_strike = false;
    } else {
        aim_afresh(g);
    }
    begin_fresh_turn(g);
}

static bool is_persons_turn(const game *g, const table *t) {
    return !mode_is_match(g->mode) || t->match.player != g->computer;
}

bool flow_can_undo(const game *g) {
    for (size_t i = 0; i < g->history.count; i++) {
        if (is_persons_turn(g, &g->history.items[i])) {
            return true;
        }
    }
    return false;
}

void flow_undo(game *g) {
    do {
        history_pop(&g->history, &g->table);
    } while (!is_persons_turn(g, &g->table));
    g->keep_deal = true;
    g->has_verdict = g->from_link = false;
    g->notice.text[0] = '\0';
    flow_begin_turn(g);
    share_keep_progress(g);
}

void flow_replay(game *g) {
    if (g->phase != PHASE_SHOT) {
        g->keep_deal = g->keep_deal || g->phase == PHASE_AIM;
        set_phase(g, PHASE_REPLAY);
    }
    playback_seek(&g->shot, 0);
    g->shot.paused = false;
    g->shot.speed = 1;
    impacts_release(g);
}

void flow_leave_replay(game *g) {
    g->from_link = false;
    g->notice.text[0] = '\0';
    flow_begin_turn(g);
}
