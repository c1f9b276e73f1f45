#include "share.h"

#include "aim.h"
#include "flow.h"
#include "play/editor.h"
#include "play/marble.h"
#include "storage/link.h"
#include "storage/version1_tables.h"

#include <stdio.h>
#include <stdlib.h>

#define SCOUT_SECONDS 0.25

/* What a link's numbers mean. Add to them, and never reorder. */
enum {
    NUMBER_OPPONENT, /* 1 + the computer's level; 0 between two people */
    NUMBER_COMPUTER, /* the player that it is */
    NUMBER_SHOTS,
    NUMBER_HITS,
    NUMBER_BEST,
    NUMBER_CHECKERS, /* 1 for a scene on the marble's floor */
    NUMBER_COUNT
};

/* The link borrows the table's scene. */
static void describe_table(const game *g, const table *t, game_link *link) {
    (void)snprintf(link->mode, sizeof link->mode, "%s", mode_name(g->mode));
    link->scene = t->scene;
    link->has_match = mode_is_match(g->mode);
    link->match = t->match;
    link->seed = t->deal;
    link->number_count = NUMBER_COUNT;
    link->numbers[NUMBER_OPPONENT] =
        g->computer == BD_NOBODY ? 0 : 1 + g->settings.value[SETTING_OPPONENT];
    link->numbers[NUMBER_COMPUTER] = g->computer == 1;
    link->numbers[NUMBER_SHOTS] = g->table.tally.shots;
    link->numbers[NUMBER_HITS] = g->table.tally.hits;
    link->numbers[NUMBER_BEST] = g->table.tally.best;
    link->numbers[NUMBER_CHECKERS] = t->stage == STAGE_CHECKERS;
    link->has_looks = g->mode == MODE_PRACTICE || g->mode == MODE_SCENE;
    for (size_t i = 0; link->has_looks && i < t->scene.ball_count && i < LINK_MAX_BALLS; i++) {
        link->looks[i] = look_code(t->looks[i]);
    }
}

static link_status encode(const game *g, bool with_shot, char **text) {
    const playback *shot = &g->shot;
    game_link link = {0};
    describe_table(g, with_shot ? &shot->table : &g->table, &link);
    if (with_shot) {
        /* A shot with no end in sight is shared as far as it has been seen. */
        link.has_shot = true;
        link.until = shot->scouted ? shot->until : bd_world_time(shot->shown);
        link.hash = shot->scouted ? shot->hash : bd_world_hash(shot->shown);
    } else if (mode_is_struck(g->mode) && g->phase == PHASE_AIM) {
        link.scene.has_strike = true; /* the aim, not yet shot */
        link.scene.strike = g->table.aim;
    }
    return link_encode(&link, text);
}

void share_link(game *g, bool position_only) {
    bool with_shot = !position_only && playback_is_open(&g->shot);
    if (with_shot) {
        playback_scout(&g->shot, deadline_in(&g->host, SCOUT_SECONDS));
    }
    char *text = NULL;
    link_status status = encode(g, with_shot, &text);
    if (status == LINK_OK && g->host.share(g->host.context, text)) {
        NOTIFY(g, SAY_LINK_COPIED);
    } else {
        NOTIFY(g, status == LINK_TOO_BIG ? SAY_LINK_TOO_BIG : SAY_LINK_NOT_COPIED);
    }
    free(text);
}

void share_keep_progress(game *g) {
    char *text = NULL;
    bool with_shot = g->phase == PHASE_SHOT && mode_is_struck(g->mode);
    if (g->host.store && g->mode != MODE_SCENE && encode(g, with_shot, &text) == LINK_OK) {
        g->host.store(g->host.context, STORE_PROGRESS, text);
    }
    free(text);
}

static int number_of(const game_link *link, size_t which, int most) {
    return which < link->number_count ? (int)clamp((double)link->numbers[which], 0, most) : 0;
}

/* The codec vouches for the scene and the match, but not that they suit the mode. */
static bool suits(const game_link *link, game_mode mode) {
    const bd_scene *scene = &link->scene;
    if (mode_is_match(mode)) {
        const bd_match *match = &link->match;
        if (!link->has_match || match->kind != mode_preset(mode)) {
            return false;
        }
        bool may_shoot = match->winner == BD_NOBODY && !match->question;
        return scene->has_strike
                   ? may_shoot && scene->strike.ball == (bd_ball_id)bd_match_cue_ball(match)
                   : !link->has_shot;
    }
    if (mode_is_flicked(mode)) {
        return scene->ball_count > 0 && !scene->has_strike;
    }
    return mode == MODE_SCENE || (mode == MODE_PRACTICE && editor_accepts(scene));
}

static bool read_table(const game_link *link, game_mode mode, table *t) {
    render_stage stage = stage_for_scene(&link->scene);
    version1_table_look(&link->scene, &stage);
    bool checkers =
        mode_is_flicked(mode) || (mode == MODE_SCENE && number_of(link, NUMBER_CHECKERS, 1));
    t->stage = checkers ? STAGE_CHECKERS : stage.kind;
    t->bounds = checkers              ? marble_floor
                : mode_is_match(mode) ? bd_match_bounds(&link->match)
                                      : stage.bounds;
    t->match = link->match;
    t->deal = link->seed;
    if (!table_set_scene(t, &link->scene, NULL)) {
        return false;
    }
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        if (link->has_looks) {
            t->looks[i] = look_of_code(link->looks[i]);
        } else if (mode_is_flicked(mode)) {
            t->looks[i] = marble_look(i);
        }
    }
    if (mode_is_flicked(mode)) {
        bd_vec2 velocity = t->scene.balls[0].velocity;
        t->turned = clamp(atan2(velocity.x, velocity.y) / DEGREE, -90, 90);
    }
    t->scene.has_strike = link->scene.has_strike;
    t->scene.strike = link->scene.strike;
    return true;
}

static void seat_players(game *g, const game_link *link, bool resuming) {
    int opponent = number_of(link, NUMBER_OPPONENT, 1 + OPPONENT_HARD);
    if (!mode_is_match(g->mode)) {
        return;
    }
    g->settings.value[SETTING_OPPONENT] = opponent == 0 ? OPPONENT_HUMAN : opponent - 1;
    /* Whoever opens a shared shot gets to play it. */
    int side = resuming ? number_of(link, NUMBER_COMPUTER, 1) : 1 - g->table.match.player;
    g->computer = opponent == 0 ? BD_NOBODY : side;
}

static void resume_marbles(game *g, const game_link *link) {
    const int most = 1000000000;
    g->table.tally = (tally){.shots = number_of(link, NUMBER_SHOTS, most),
                             .hits = number_of(link, NUMBER_HITS, most),
                             .best = number_of(link, NUMBER_BEST, most)};
    marble_deal(&g->table, g->mode, 0);
    g->keep_deal = false;
}

static bool start_shot(game *g, const game_link *link, const table *shot, bool resuming) {
    bd_error error;
    double until = mode_is_flicked(g->mode) ? fmin(link->until, MARBLE_LONGEST) : link->until;
    until = resuming ? INFINITY : fmax(0, until - link->scene.def.time);
    if (!flow_play(g, shot, until, resuming ? PHASE_SHOT : PHASE_REPLAY, &error)) {
        return false;
    }
    if (resuming) {
        flow_remember(g);
        return true;
    }
    g->from_link = g->mode != MODE_SCENE;
    g->checking_link = link->has_shot;
    g->link_hash = link->hash;
    if (g->from_link) {
        NOTIFY(g, SAY_LINK_OPENED);
    }
    return true;
}

static bool enter(game *g, const game_link *link, game_mode mode, bool resuming) {
    table shot = table_empty();
    table position = table_empty();
    bool ok = read_table(link, mode, &shot) && table_copy(&position, &shot);
    if (ok) {
        table_stop(&position);
        flow_adopt(g, mode, &position);
        seat_players(g, link, resuming);
        g->keep_deal = g->table.scene.ball_count > 1;
        if (mode == MODE_PRACTICE) {
            editor_return_cue_ball(&g->table);
        }
        if (mode_is_struck(mode) && !shot.scene.has_strike) {
            aim_afresh(g);
        }
        bool marbles_kept = resuming && mode_is_flicked(mode);
        if (marbles_kept) {
            resume_marbles(g, link);
        }
        if ((link->has_shot && !marbles_kept) || mode == MODE_SCENE) {
            ok = start_shot(g, link, &shot, resuming && mode != MODE_SCENE);
        } else {
            flow_begin_turn(g);
        }
        if (!ok) {
            flow_start(g, MODE_MARBLE);
        }
    }
    table_free(&shot);
    return ok;
}

static link_status open_text(game *g, const char *text, bool resuming) {
    game_link link;
    link_status status = link_decode(text, &link);
    if (status != LINK_OK) {
        return status;
    }
    game_mode mode = mode_named(link.mode);
    if (mode == MODE_COUNT) {
        status = LINK_NEWER;
    } else if (!suits(&link, mode)) {
        status = LINK_DAMAGED;
    } else if (!enter(g, &link, mode, resuming)) {
        status = LINK_NO_MEMORY;
    }
    bd_scene_free(&link.scene);
    return status;
}

bool share_open(game *g, const char *text) {
    static const phrase complaints[] = {[LINK_ABSENT] = SAY_LINK_ABSENT,
                                        [LINK_DAMAGED] = SAY_LINK_DAMAGED,
                                        [LINK_NEWER] = SAY_LINK_NEWER,
                                        [LINK_TOO_BIG] = SAY_LINK_TOO_BIG,
                                        [LINK_NO_MEMORY] = SAY_NO_MEMORY};
    link_status status = open_text(g, text, false);
    if (status != LINK_OK) {
        g->panel = PANEL_NONE;
        NOTIFY(g, complaints[status]);
    }
    return status == LINK_OK;
}

bool share_resume(game *g, const char *progress) {
    bool resumed = open_text(g, progress, true) == LINK_OK;
    if (!resumed) {
        NOTIFY(g, SAY_PROGRESS_DAMAGED);
    }
    return resumed;
}

void share_check_link(game *g) {
    if (g->checking_link && g->shot.scouted) {
        g->checking_link = false;
        if (g->shot.hash != g->link_hash) {
            NOTIFY(g, SAY_LINK_DIFFERS);
        }
    }
}
