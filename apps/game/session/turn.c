/* From one phase of a game to the next. */
#include "turn.h"

#include "aim.h"
#include "model/drop/levels.h"
#include "model/editor.h"
#include "model/games/marble.h"

#define SCOUT_SECONDS 0.003
#define PREVIEW_SECONDS 0.008
#define RUN_SECONDS 0.012
#define FADE_SECONDS 0.7
#define READING_SECONDS 2.5 /* for a foul, or the computer's answer to one */

/* The tool in hand, if it is of use. */
static game_tool tool_for_board(const game_state *game) {
    bool is_for_ramps = game->tool == TOOL_WALL || game->tool == TOOL_REMOVE;
    if (game->mode->builds) {
        return game->tool == TOOL_PICK ? TOOL_AIM : game->tool;
    }
    if (game->table.board.ramps > 0 && (is_for_ramps || !drop_has_launcher(&game->table))) {
        return is_for_ramps ? game->tool : TOOL_WALL;
    }
    return TOOL_AIM;
}

static void set_phase(session *s, game_phase phase) {
    game_state *game = &s->game;
    session_stop_thinking(s);
    /* A marble's hint lasts as long as its targets do. */
    if (phase != PHASE_WAIT && phase != PHASE_AIM) {
        s->computer.marble_hint = (marble_hint){0};
    }
    game->phase = phase;
    if (game->mode->style == PLAY_DROP) {
        game->tool = tool_for_board(game);
    } else if (phase != PHASE_AIM || game->mode->style != PLAY_PRACTICE) {
        bool placing = phase == PHASE_AIM && game->table.awaits_placing && game->table.match.hand;
        game->tool = placing && game->mode->style == PLAY_MATCH ? TOOL_MOVE : TOOL_AIM;
    }
    s->edit = (edit){.carried = -1};
    s->computer.has_hinted = false;
    s->stage_stale = s->preview_stale = true;
    s->phases_entered++;
}

/* Keeps the position for undo. */
static bool remember(session *s) {
    bool kept = history_push(&s->game.history, &s->game.table);
    if (!kept) {
        NOTIFY(s, SAY_NO_MEMORY);
    }
    s->game.begun = true;
    s->game.shot_led_here = false;
    return kept;
}

static void seat_chosen_opponent(game_state *game) {
    if (game->table.match.winner == BD_NOBODY) {
        game_state_seat(game, game->computer == BD_NOBODY ? 1 : game->computer);
    }
}

/* Each round of a deal of the day has the same targets. */
static void deal_targets(session *s) {
    game_state *game = &s->game;
    table *t = &game->table;
    if (t->is_dealt) {
        return;
    }
    t->deal = game->day && t->tally.round_shots % ROUND_SHOTS == 0 ? (uint64_t)game->day : t->deal;
    if (!marble_deal(t, game->mode, game_target_count(game))) {
        NOTIFY(s, SAY_NO_MEMORY);
    }
}

void turn_begin(session *s) {
    const table *t = &s->game.table;
    if (s->game.mode->style == PLAY_FLICK) {
        deal_targets(s);
        set_phase(s, PHASE_WAIT);
        return;
    }
    if (s->game.mode->style != PLAY_MATCH) {
        set_phase(s, PHASE_AIM);
        return;
    }
    seat_chosen_opponent(&s->game);
    if (t->match.winner != BD_NOBODY) {
        set_phase(s, PHASE_OVER);
    } else if (t->match.player == s->game.computer) {
        set_phase(s, PHASE_THINK);
        s->computer.pause =
            t->has_verdict && (t->verdict.foul || t->has_answer) ? READING_SECONDS : 0;
    } else {
        set_phase(s, t->match.question ? PHASE_CHOOSE : PHASE_AIM);
    }
}

void turn_seat_players(session *s) {
    if (game_shows_shot(&s->game)) {
        seat_chosen_opponent(&s->game);
    } else {
        turn_begin(s);
    }
}

void turn_take_up(session *s, game_state *game) {
    game_state_free(&s->game);
    s->game = *game;
    s->games_opened++;
    s->computer.marble_hint = (marble_hint){0};
    if (game->mode->style == PLAY_PRACTICE) {
        editor_return_cue_ball(&s->game.table);
    }
    if (game->mode->style == PLAY_DROP && game->revision == 0) {
        s->game.cursor = drop_below_launcher(&game->table);
    }
    /* A table from a file or from version 1 may come with no stroke. */
    if (mode_is_struck(game->mode) && game->table.aim.cue_speed == 0) {
        aim_afresh(s);
    }
    bool aims_marble =
        game->mode->style == PLAY_FLICK && game->phase == PHASE_AIM && game->table.is_dealt;
    if (game_shows_shot(game) || aims_marble) {
        set_phase(s, game->phase);
    } else {
        turn_begin(s);
    }
    s->notice.text[0] = '\0';
}

/* The score counts each target as it is seen to move, and a replay takes none back. */
static void count_hits(tally *score, int touched) {
    if (touched > score->moved) {
        score->hits += score->moved == 0;
        score->round_score += touched - score->moved;
        score->moved = touched;
        score->best = touched > score->best ? touched : score->best;
    }
}

static int greater(int a, int b) {
    return a > b ? a : b;
}

/* Counts all that a flicked shot will do, also if it is not watched to its end. */
static void finish_flick(session *s) {
    game_state *game = &s->game;
    playback_scout(&game->shot, deadline_in(&s->host, 1));
    count_hits(&game->table.tally, marble_shot_score(&game->shot));
    if (game->table.tally.round_shots == ROUND_SHOTS && (game->day || !game->home)) {
        session_raise_record(s, game->table.tally.round_score, greater);
    }
}

void turn_deal(session *s, game_phase phase) {
    if (s->game.phase == PHASE_SHOT) {
        finish_flick(s);
    }
    s->notice.text[0] = '\0';
    deal_targets(s);
    s->game.shot_led_here = s->game.shot_untried = false;
    set_phase(s, phase);
}

static void count_shot(tally *score) {
    tally_renew_round(score);
    score->shots++;
    score->round_shots++;
    score->moved = 0;
}

/* Makes `shot` the position with the present aim in it, and says when that shot is cut. */
static bool compose_shot(const session *s, table *shot, double *until) {
    if (!table_copy(shot, &s->game.table)) {
        return false;
    }
    if (s->game.mode->style == PLAY_FLICK) {
        shot->scene.balls[0].velocity = marble_velocity(shot->turned);
        *until = marble_shot_length(&shot->scene);
    } else if (s->game.mode->style == PLAY_DROP) {
        shot->scene.balls[0].velocity = drop_velocity(shot->aim.direction, shot->aim.cue_speed);
        *until = drop_shot_length(shot);
    } else {
        shot->scene.has_strike = true;
        shot->scene.strike = shot->aim = table_stroke(shot);
        *until = INFINITY;
    }
    return true;
}

void turn_update_preview(session *s) {
    if (s->preview_stale) {
        table shot = table_empty();
        double until = 0;
        preview_free(&s->preview);
        if (compose_shot(s, &shot, &until)) {
            preview_start(&s->preview, &shot.scene, shot.aim.ball, until);
        }
        table_free(&shot);
        s->preview_stale = false;
    }
    preview_work(&s->preview, deadline_in(&s->host, PREVIEW_SECONDS));
}

void turn_shoot(session *s) {
    game_state *game = &s->game;
    table shot = table_empty();
    double until = 0;
    bd_error error = OUT_OF_MEMORY;
    if (compose_shot(s, &shot, &until) &&
        playback_open(&game->shot, &shot, until, game->mode->style == PLAY_MATCH, &error)) {
        s->notice.text[0] = '\0';
        game_state_forget_shared_end(game);
        remember(s);
        if (game->mode->style == PLAY_MATCH && game->table.match.player != game->computer) {
            game->table.match = table_with_call(&game->table);
        }
        game->table.is_dealt = game->table.board.has_result = false;
        count_shot(&game->table.tally);
        set_phase(s, PHASE_SHOT);
        if (s->host.record && !s->host.record(s->host.context, game->mode->name, &shot)) {
            NOTIFY(s, SAY_NOT_RECORDED);
        }
    } else {
        set_phase(s, PHASE_AIM);
        NOTIFY(s, SAY_NOT_PLAYED, error.message);
    }
    table_free(&shot);
}

double turn_fade(const session *s, size_t ball) {
    bd_ball_state state;
    if (s->game.mode->style == PLAY_DROP &&
        bd_world_get_ball(s->game.shot.shown, ball, &state, NULL) == BD_OK) {
        return clamp((state.ball.position.y - s->game.shot.table.bounds.min.y) / state.ball.radius,
                     0, 1);
    }
    if (s->game.mode->style != PLAY_FLICK || (ball > 0 && !s->game.shot.stories[ball].touched)) {
        return 1;
    }
    return clamp((s->game.shot.until - s->game.shot.clock) / FADE_SECONDS, 0, 1);
}

static int either(int a, int b) {
    return a | b;
}

/* The marbles go back to their places, for another try. */
static void finish_drop(session *s) {
    table *t = &s->game.table;
    t->board.result = s->game.shot.result;
    t->board.has_result = true;
    if (drop_is_solved(t) && drop_level_of(t) && !s->game.home) {
        session_raise_record(s, 1 << t->board.level, either);
    }
}

static void finish_shot(session *s) {
    table *t = &s->game.table;

    if (s->game.mode->style != PLAY_DROP) {
        table_settle(t, s->game.shot.scout);
    }
    if (s->game.mode->style == PLAY_DROP) {
        finish_drop(s);
    } else if (s->game.mode->style == PLAY_FLICK) {
        finish_flick(s);
    } else if (s->game.mode->style == PLAY_MATCH) {
        t->verdict = bd_match_finish(&t->match, &t->scene, &s->game.shot.referee);
        t->has_verdict = true;
        t->has_answer = false;
        /* After a foul the first thing to do is to put the cue ball down. */
        t->awaits_placing = t->verdict.foul && t->match.hand != BD_HAND_NONE;
        aim_afresh(s);
    } else {
        editor_return_cue_ball(t);
        aim_afresh(s);
    }
    s->game.shot_led_here = true;
    turn_begin(s);
}

void turn_run(session *s, double seconds, bool scrubbing, playback_listener *hear, void *context) {
    bool flicked = s->game.phase == PHASE_SHOT && s->game.mode->style == PLAY_FLICK;
    if (!s->game.shot.lagging) {
        playback_scout(&s->game.shot, deadline_in(&s->host, SCOUT_SECONDS));
    }
    s->game.shot.hurry = flicked ? marble_shot_hurry(&s->game.shot) : 1;
    /* Where drawing is slow, a heavy scene still gets its share of each frame. */
    double allowed = clamp(seconds / 2, RUN_SECONDS, 4 * RUN_SECONDS);
    playback_run(&s->game.shot, seconds, deadline_in(&s->host, allowed), hear, context);
    if (flicked) {
        count_hits(&s->game.table.tally, s->game.shot.touched);
    }
    if (s->game.phase == PHASE_SHOT && playback_is_over(&s->game.shot) && !scrubbing) {
        finish_shot(s);
    }
}

void turn_answer(session *s, bd_option option) {
    table *t = &s->game.table;
    if (!remember(s)) {
        return;
    }
    if (bd_match_choose(&t->match, &t->scene, option, NULL) != BD_OK) {
        history_pop(&s->game.history, t);
        NOTIFY(s, SAY_NO_MEMORY);
        return;
    }
    /* The player must still be able to read why the computer had a choice. */
    t->has_verdict = t->has_answer = s->game.phase == PHASE_THINK;
    t->answer = option;
    if (t->scene.has_strike) {
        t->aim = t->scene.strike; /* racked again */
        t->bounds = bd_match_bounds(&t->match);
        t->scene.has_strike = t->awaits_placing = t->is_aimed = false;
    } else {
        aim_afresh(s);
    }
    turn_begin(s);
}

static bool is_persons_turn(const session *s, const table *t) {
    return s->game.mode->style != PLAY_MATCH || t->match.player != s->game.computer;
}

bool turn_can_undo(const session *s) {
    for (size_t i = 0; i < s->game.history.count; i++) {
        if (is_persons_turn(s, &s->game.history.items[i])) {
            return true;
        }
    }
    return false;
}

void turn_undo(session *s) {
    game_state *game = &s->game;
    table *t = &game->table;
    bd_strike stroke = t->aim;
    bool undoes_edit = game->history.items[game->history.count - 1].was_edited_next;
    do {
        history_pop(&game->history, t);
    } while (!is_persons_turn(s, t));
    if (undoes_edit) {
        t->board.has_result = false;
        stroke.ball = t->aim.ball;
        t->aim = stroke;
    }
    game->shot_led_here = game->shot_untried = false;
    s->computer.marble_hint = (marble_hint){0};
    s->notice.text[0] = '\0';
    turn_begin(s);
}

void turn_replay(session *s) {
    if (s->game.phase != PHASE_SHOT) {
        set_phase(s, PHASE_REPLAY);
    }
    playback_resume(&s->game.shot, 0, 1, false);
}

void turn_leave_replay(session *s) {
    s->game.shot_untried = false;
    s->notice.text[0] = '\0';
    turn_begin(s);
}
