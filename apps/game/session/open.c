/* From a mode's name, a scene or a link to the game that is played. */
#include "open.h"

#include "aim.h"
#include "model/editor.h"
#include "model/marble.h"
#include "storage/link.h"
#include "storage/version1_tables.h"
#include "turn.h"

/* Drops the present game for a position, which it takes over. */
static void adopt(session *s, const game_mode *mode, table *position) {
    table_free(&s->game.table);
    history_clear(&s->game.history);
    playback_close(&s->game.shot);
    bool human = s->settings.value[SETTING_OPPONENT] == OPPONENT_HUMAN;
    s->game = (game_state){mode, .table = *position, .computer = human ? BD_NOBODY : 1};
    *position = table_empty();
    s->link.untried = s->link.checking = false;
    s->notice.text[0] = '\0';
    s->games_opened++;
}

static bool rack(const session *s, const game_mode *mode, table *t) {
    /* In a run of games the players break in turn. */
    bool rematch = s->game.mode == mode && s->game.phase == PHASE_OVER;
    int breaker = rematch ? 1 - s->game.table.match.breaker : 0;
    bd_table size = (bd_table)s->settings.value[SETTING_TABLE];
    bd_scene scene = bd_scene_defaults();
    if (bd_match_start(&t->match, &scene, mode_rules(mode)->kind, size, s->seed, breaker, NULL) !=
        BD_OK) {
        return false;
    }
    t->stage = mode->look;
    t->bounds = bd_match_bounds(&t->match);
    bool ok = table_set_scene(t, &scene, NULL);
    bd_scene_free(&scene);
    return ok;
}

bool session_start(session *s, const game_mode *mode) {
    table fresh = table_empty();
    fresh.deal = s->seed;
    if (!(mode->style == PLAY_FLICK ? marble_deal(&fresh, mode, 0) : rack(s, mode, &fresh))) {
        NOTIFY(s, SAY_NO_MEMORY);
        return false;
    }
    s->seed++;
    adopt(s, mode, &fresh);
    turn_begin(s);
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

bool session_open_scene(session *s, render_stage stage, const render_look *looks, bd_error *error) {
    const bd_scene *scene = stage.scene;
    table shot = table_empty();
    table position = table_empty();
    shot.stage = stage.kind;
    shot.bounds = stage.bounds;
    *error = OUT_OF_MEMORY;
    bool playable = editor_accepts(scene);
    bool ok = table_set_scene(&shot, scene, looks) && (!playable || table_copy(&position, &shot));
    shot.scene.has_strike = scene->has_strike;
    shot.scene.strike = scene->strike;
    if (ok) {
        adopt(s, mode_of_style(playable ? PLAY_PRACTICE : PLAY_WATCH), &position);
        ok = turn_play(s, &shot, INFINITY, playable ? PHASE_SHOT : PHASE_REPLAY, error);
    }
    if (ok && playable) {
        table_stop(&s->game.table);
        editor_return_cue_ball(&s->game.table);
        if (!scene->has_strike) {
            aim_afresh(s);
        }
        if (is_in_motion(scene)) {
            session_remember(s);
        } else {
            playback_close(&s->game.shot);
            turn_begin(s);
        }
    }
    table_free(&shot);
    table_free(&position);
    return ok;
}

static int number_of(const game_link *link, size_t which, int most) {
    return which < link->number_count ? (int)clamp((double)link->numbers[which], 0, most) : 0;
}

/* The codec vouches for the scene and the match, but not that they suit the mode. */
static bool suits(const game_link *link, const game_mode *mode) {
    const bd_scene *scene = &link->scene;
    if (mode->style == PLAY_MATCH) {
        const bd_match *match = &link->match;
        if (!link->has_match || match->kind != mode_rules(mode)->kind) {
            return false;
        }
        bool may_shoot = match->winner == BD_NOBODY && !match->question;
        return scene->has_strike
                   ? may_shoot && scene->strike.ball == (bd_ball_id)bd_match_cue_ball(match)
                   : !link->has_shot;
    }
    if (mode->style == PLAY_FLICK) {
        return scene->ball_count > 0 && !scene->has_strike;
    }
    return mode->style == PLAY_WATCH || (mode->style == PLAY_PRACTICE && editor_accepts(scene));
}

static bool read_table(const game_link *link, const game_mode *mode, table *t) {
    render_stage stage = stage_with_look(&link->scene, LOOK_PLAIN);
    version1_table_look(&link->scene, &stage);
    bool checkers = mode->style == PLAY_FLICK ||
                    (mode->style == PLAY_WATCH && number_of(link, NUMBER_CHECKERS, 1));
    t->stage = checkers ? LOOK_CHECKERS : stage.kind;
    t->bounds = checkers                    ? table_traits(t)->bounds
                : mode->style == PLAY_MATCH ? bd_match_bounds(&link->match)
                                            : stage.bounds;
    t->match = link->match;
    t->deal = link->seed;
    if (!table_set_scene(t, &link->scene, NULL)) {
        return false;
    }
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        if (link->has_looks) {
            t->looks[i] = look_of_code(link->looks[i]);
        } else if (mode->style == PLAY_FLICK) {
            t->looks[i] = marble_look(i);
        }
    }
    if (mode->style == PLAY_FLICK) {
        bd_vec2 velocity = t->scene.balls[0].velocity;
        t->turned = clamp(atan2(velocity.x, velocity.y) / DEGREE, -90, 90);
    }
    t->scene.has_strike = link->scene.has_strike;
    t->scene.strike = link->scene.strike;
    return true;
}

static void seat_players(session *s, const game_link *link, bool resuming) {
    int opponent = number_of(link, NUMBER_OPPONENT, 1 + BD_LEVEL_HARD);
    if (s->game.mode->style != PLAY_MATCH) {
        return;
    }
    s->settings.value[SETTING_OPPONENT] = opponent == 0 ? OPPONENT_HUMAN : opponent - 1;
    /* Whoever opens a shared shot gets to play it. */
    int side = resuming ? number_of(link, NUMBER_COMPUTER, 1) : 1 - s->game.table.match.player;
    s->game.computer = opponent == 0 ? BD_NOBODY : side;
}

static void resume_marbles(session *s, const game_link *link) {
    const int most = 1000000000;
    s->game.table.tally = (tally){.shots = number_of(link, NUMBER_SHOTS, most),
                                  .hits = number_of(link, NUMBER_HITS, most),
                                  .best = number_of(link, NUMBER_BEST, most)};
    marble_deal(&s->game.table, s->game.mode, 0);
    s->game.keep_deal = false;
}

static bool start_shot(session *s, const game_link *link, const table *shot, bool resuming) {
    bd_error error;
    double until =
        s->game.mode->style == PLAY_FLICK ? fmin(link->until, MARBLE_LONGEST) : link->until;
    until = resuming ? INFINITY : fmax(0, until - link->scene.def.time);
    if (!turn_play(s, shot, until, resuming ? PHASE_SHOT : PHASE_REPLAY, &error)) {
        return false;
    }
    if (resuming) {
        session_remember(s);
        return true;
    }
    s->link.untried = s->game.mode->style != PLAY_WATCH;
    s->link.checking = link->has_shot;
    s->link.hash = link->hash;
    if (s->link.untried) {
        NOTIFY(s, SAY_LINK_OPENED);
    }
    return true;
}

static bool enter(session *s, const game_link *link, const game_mode *mode, bool resuming) {
    table shot = table_empty();
    table position = table_empty();
    bool ok = read_table(link, mode, &shot) && table_copy(&position, &shot);
    if (ok) {
        table_stop(&position);
        adopt(s, mode, &position);
        seat_players(s, link, resuming);
        s->game.keep_deal = s->game.table.scene.ball_count > 1;
        if (mode->style == PLAY_PRACTICE) {
            editor_return_cue_ball(&s->game.table);
        }
        if (mode_is_struck(mode) && !shot.scene.has_strike) {
            aim_afresh(s);
        }
        bool marbles_kept = resuming && mode->style == PLAY_FLICK;
        if (marbles_kept) {
            resume_marbles(s, link);
        }
        if ((link->has_shot && !marbles_kept) || mode->style == PLAY_WATCH) {
            ok = start_shot(s, link, &shot, resuming && mode->style != PLAY_WATCH);
        } else {
            turn_begin(s);
        }
        if (!ok) {
            session_start(s, mode_at(0));
        }
    }
    table_free(&shot);
    return ok;
}

static link_status open_text(session *s, const char *text, bool resuming) {
    game_link link;
    link_status status = link_decode(text, &link);
    if (status != LINK_OK) {
        return status;
    }
    const game_mode *mode = mode_named(link.mode);
    if (!mode) {
        status = LINK_NEWER;
    } else if (!suits(&link, mode)) {
        status = LINK_DAMAGED;
    } else if (!enter(s, &link, mode, resuming)) {
        status = LINK_NO_MEMORY;
    }
    bd_scene_free(&link.scene);
    return status;
}

bool session_open_link(session *s, const char *text) {
    static const phrase complaints[] = {[LINK_ABSENT] = SAY_LINK_ABSENT,
                                        [LINK_DAMAGED] = SAY_LINK_DAMAGED,
                                        [LINK_NEWER] = SAY_LINK_NEWER,
                                        [LINK_TOO_BIG] = SAY_LINK_TOO_BIG,
                                        [LINK_NO_MEMORY] = SAY_NO_MEMORY};
    link_status status = open_text(s, text, false);
    if (status != LINK_OK) {

        NOTIFY(s, complaints[status]);
    }
    return status == LINK_OK;
}

bool session_resume(session *s, const char *progress) {
    bool resumed = open_text(s, progress, true) == LINK_OK;
    if (!resumed) {
        NOTIFY(s, SAY_PROGRESS_DAMAGED);
    }
    return resumed;
}
