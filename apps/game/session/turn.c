/* From one phase of a game to the next. */
#include "turn.h"

#include "aim.h"
#include "model/editor.h"
#include "model/marble.h"
#include "share.h"

#define SCOUT_SECONDS 0.003
#define PREVIEW_SECONDS 0.008
#define RUN_SECONDS 0.012
#define FADE_SECONDS 0.7

static void set_phase(session *s, game_phase phase) {
    session_stop_thinking(s);
    s->computer.marble_hint = (marble_hint){0};
    s->game.phase = phase;
    s->game.tool =
        s->game.mode->style == PLAY_PRACTICE && phase == PHASE_AIM ? s->game.tool : TOOL_AIM;
    s->edit = (edit){.carried = -1};
    s->stage_stale = s->preview_stale = true;
    s->phases_entered++;
}

void turn_begin(session *s) {
    const bd_match *match = &s->game.table.match;
    if (s->game.mode->style != PLAY_MATCH) {
        set_phase(s, s->game.mode->style == PLAY_FLICK ? PHASE_WAIT : PHASE_AIM);
    } else if (match->winner != BD_NOBODY) {
        set_phase(s, PHASE_OVER);
    } else if (match->player == s->game.computer) {
        set_phase(s, PHASE_THINK);

    } else {
        set_phase(s, match->question ? PHASE_CHOOSE : PHASE_AIM);
    }
}

/* After a foul the first thing to do is to put the cue ball down. */
static void begin_fresh_turn(session *s) {
    turn_begin(s);
    const bd_match *match = &s->game.table.match;
    if (s->game.mode->style == PLAY_MATCH && s->game.phase == PHASE_AIM &&
        match->hand == BD_HAND_ANYWHERE) {
        aim_choose_tool(s, TOOL_MOVE);
    }
    share_keep_progress(s);
}

tally turn_tally(const session *s) {
    tally score = s->game.table.tally;
    if (s->game.phase == PHASE_SHOT) {
        score.moved = s->game.shot.touched;
        score.hits += score.moved > 0;
        score.best = score.moved > score.best ? score.moved : score.best;
    }
    return score;
}

void turn_deal(session *s) {
    s->game.table.tally = turn_tally(s);
    s->game.table.tally.moved = 0;
    s->notice.text[0] = '\0';
    if (!s->game.keep_deal &&
        !marble_deal(&s->game.table, s->game.mode, s->game.mode->many_targets ? s->targets : 1)) {
        NOTIFY(s, SAY_NO_MEMORY);
    }
    s->game.keep_deal = s->link.untried = false;
    set_phase(s, PHASE_AIM);
}

/* Makes `shot` the position with the present aim in it, and says when that shot is cut. */
static bool compose_shot(const session *s, table *shot, double *until) {
    if (!table_copy(shot, &s->game.table)) {
        return false;
    }
    if (s->game.mode->style == PLAY_FLICK) {
        shot->scene.balls[0].velocity = marble_velocity(shot->turned);
        *until = marble_shot_length(&shot->scene);
    } else {
        shot->scene.has_strike = true;
        shot->scene.strike = shot->aim;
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

bool turn_play(session *s, const table *shot, double until, game_phase phase, bd_error *error) {
    if (!playback_open(&s->game.shot, shot, until, s->game.mode->style == PLAY_MATCH, error)) {
        return false;
    }
    s->link.untried = s->link.checking = s->game.has_verdict = false;
    s->notice.text[0] = '\0';
    set_phase(s, phase);
    return true;
}

void turn_shoot(session *s) {
    table shot = table_empty();
    double until = 0;
    bd_error error = OUT_OF_MEMORY;
    if (compose_shot(s, &shot, &until) && turn_play(s, &shot, until, PHASE_SHOT, &error)) {
        session_remember(s);
        s->game.table.tally.shots++;

        if (s->host.record && !s->host.record(s->host.context, s->game.mode->name, &shot)) {
            NOTIFY(s, SAY_NOT_RECORDED);
        }
        share_keep_progress(s);
    } else {
        set_phase(s, PHASE_AIM);
        NOTIFY(s, SAY_NOT_PLAYED, error.message);
    }
    table_free(&shot);
}

double turn_fade(const session *s, size_t ball) {
    if (s->game.mode->style != PLAY_FLICK || (ball > 0 && !s->game.shot.stories[ball].touched)) {
        return 1;
    }
    return clamp((s->game.shot.until - s->game.shot.clock) / FADE_SECONDS, 0, 1);
}

static void finish_shot(session *s) {
    table *t = &s->game.table;
    t->tally = turn_tally(s);
    table_settle(t, s->game.shot.scout);
    if (s->game.mode->style == PLAY_FLICK) {
        for (size_t i = 0; i < t->scene.ball_count; i++) {
            t->looks[i].color.a = (float)turn_fade(s, i);
        }
    } else if (s->game.mode->style == PLAY_MATCH) {
        s->game.verdict = bd_match_finish(&t->match, &t->scene, &s->game.shot.referee);
        s->game.has_verdict = true;
        aim_afresh(s);
    } else {
        editor_return_cue_ball(t);
        aim_afresh(s);
    }
    begin_fresh_turn(s);
}

void turn_run(session *s, double seconds, bool scrubbing, playback_listener *hear, void *context) {
    playback_scout(&s->game.shot, deadline_in(&s->host, SCOUT_SECONDS));
    share_check_link(s);

    playback_run(&s->game.shot, seconds, deadline_in(&s->host, RUN_SECONDS), hear, context);

    if (s->game.phase == PHASE_SHOT && playback_is_over(&s->game.shot) && !scrubbing) {
        finish_shot(s);
    }
}

void turn_answer(session *s, bd_option option) {
    table *t = &s->game.table;
    if (!session_remember(s)) {
        return;
    }
    if (bd_match_choose(&t->match, &t->scene, option, NULL) != BD_OK) {
        history_pop(&s->game.history, t);
        NOTIFY(s, SAY_NO_MEMORY);
        return;
    }
    s->game.has_verdict = false;
    if (t->scene.has_strike) {
        t->aim = t->scene.strike; /* racked again */
        t->scene.has_strike = false;
    } else {
        aim_afresh(s);
    }
    begin_fresh_turn(s);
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
    do {
        history_pop(&s->game.history, &s->game.table);
    } while (!is_persons_turn(s, &s->game.table));
    s->game.keep_deal = true;
    s->game.has_verdict = s->link.untried = false;
    s->notice.text[0] = '\0';
    turn_begin(s);
    share_keep_progress(s);
}

void turn_replay(session *s) {
    if (s->game.phase != PHASE_SHOT) {
        s->game.keep_deal = s->game.keep_deal || s->game.phase == PHASE_AIM;
        set_phase(s, PHASE_REPLAY);
    }
    playback_seek(&s->game.shot, 0);
    s->game.shot.paused = false;
    s->game.shot.speed = 1;
    s->game.shot.release_unheard = true;
}

void turn_leave_replay(session *s) {
    s->link.untried = false;
    s->notice.text[0] = '\0';
    turn_begin(s);
}
