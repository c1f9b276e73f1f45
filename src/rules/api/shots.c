/* Playing an array of strokes, on all cores. */
#include "rules/api/game.h"
#include "rules/api/threads.h"

#include <math.h>
#include <stdatomic.h>

enum {
    SHOTS_AT_A_TIME = 8 /* so that threads seldom write to the same cache line */
};

/* One shot's results, while it is played. */
typedef struct row {
    const ball_roles *roles; /* or NULL with no game */
    bd_ball_id struck;
    bd_outcome outcome;
    bd_ball_end *ends;
    size_t end_count;
} row;

static bd_ball_id index_of(const row *r, bd_ball_id id) {
    return r->roles ? (bd_ball_id)index_of_role(r->roles, (int)id) : id;
}

static void see_events(void *context, bd_events events) {
    row *r = context;
    for (size_t i = 0; i < events.count; i++) {
        const bd_event *event = &events.items[i];
        r->outcome.collisions += event->type == BD_EVENT_BALL || event->type == BD_EVENT_WALL;
        if (event->type == BD_EVENT_POCKET && index_of(r, event->a) < r->end_count) {
            r->ends[index_of(r, event->a)].drop_time = event->time;
        } else if (event->type == BD_EVENT_BALL && r->outcome.first_hit == BD_NO_BALL &&
                   (event->a == r->struck || event->b == r->struck)) {
            r->outcome.first_hit = index_of(r, event->a == r->struck ? event->b : event->a);
        }
    }
}

static void clear_row(row *r, bd_status status) {
    r->outcome = (bd_outcome){.status = status, .first_hit = BD_NO_BALL};
    for (size_t i = 0; i < r->end_count; i++) {
        r->ends[i] = (bd_ball_end){{NAN, NAN}, INFINITY, BD_IN_PLAY, {0}};
    }
}

static void read_ends(row *r, const bd_world *world) {
    r->outcome.time = bd_world_time(world);
    for (size_t i = 0; i < r->end_count && (!r->roles || i < (size_t)r->roles->count); i++) {
        bd_ball_state state;
        bd_ball_id id = r->roles ? (bd_ball_id)r->roles->of_index[i] : i;
        if (bd_world_get_ball(world, id, &state, NULL) == BD_OK) {
            r->ends[i].position = state.ball.position;
            r->ends[i].pocket = state.ball.pocket;
        }
    }
}

static bd_status play_in_world(const bd_world *world, const bd_stroke *stroke, bd_world **trial,
                               row *r, bd_error *error) {
    r->struck = stroke->strike.ball;
    BD_TRY(bd_world_clone(world, trial, error));
    BD_TRY(bd_world_record(*trial, BD_RECORD_CONTACTS, EVENTS_AT_A_TIME, error));
    if (stroke->places) {
        BD_TRY(bd_world_place_ball(*trial, r->struck, stroke->position, error));
    }
    BD_TRY(bd_world_strike(*trial, &stroke->strike, error));
    BD_TRY(bd_run_to_rest(*trial, NULL, &(bd_watcher){see_events, r}, error));
    read_ends(r, *trial);
    return BD_OK;
}

static bd_status play_in_game(const bd_game *game, const bd_stroke *stroke, bd_world **trial,
                              row *r, bd_game **next, bd_error *error) {
    r->roles = &game->roles;
    r->struck = (bd_ball_id)bd_match_cue_ball(&game->match);
    played_shot played;
    BD_TRY(bd_game_try(game, stroke, trial, &(bd_watcher){see_events, r}, &played, error));
    read_ends(r, *trial);
    r->outcome.verdict = played.verdict;
    if (next && *next != game) {
        BD_TRY(bd_game_clone(game, next, error));
    }
    return next ? bd_game_adopt(*next, &played, error) : BD_OK;
}

static void play_row(const bd_shots *shots, size_t i, bd_world **trial, bd_error *error) {
    row r = {.ends = shots->ends ? shots->ends + i * shots->ends_per_shot : NULL,
             .end_count = shots->ends ? shots->ends_per_shot : 0};
    clear_row(&r, BD_OK);
    size_t start = i / (shots->count / shots->start_count);
    const bd_stroke *stroke = &shots->strokes[i];
    bd_status status = shots->games ? play_in_game(shots->games[start], stroke, trial, &r,
                                                   shots->next ? &shots->next[i] : NULL, error)
                                    : play_in_world(shots->worlds[start], stroke, trial, &r, error);
    if (status != BD_OK) {
        clear_row(&r, status);
    }
    shots->outcomes[i] = r.outcome;
}

typedef struct job {
    const bd_shots *shots;
    atomic_size_t taken;
} job;

static void *work(void *context) {
    job *shared = context;
    size_t count = shared->shots->count;
    bd_world *trial = NULL;
    for (size_t first; (first = atomic_fetch_add(&shared->taken, SHOTS_AT_A_TIME)) < count;) {
        for (size_t i = first; i < first + SHOTS_AT_A_TIME && i < count; i++) {
            play_row(shared->shots, i, &trial, NULL);
        }
    }
    bd_world_destroy(trial);
    return NULL;
}

/* A shot that failed changed no game, so it can be played again for its message. */
static void explain_first_refusal(const bd_shots *shots) {
    *shots->first_refusal = (bd_error){.status = BD_OK};
    bd_world *trial = NULL;
    for (size_t i = 0; i < shots->count && shots->first_refusal->status == BD_OK; i++) {
        if (shots->outcomes[i].status != BD_OK) {
            play_row(shots, i, &trial, shots->first_refusal);
        }
    }
    bd_world_destroy(trial);
}

static bd_status check_shots(const bd_shots *shots, bd_error *error) {
    if (!shots->games == !shots->worlds || (shots->next && !shots->games)) {
        return BD_FAIL(error, BD_INVALID,
                       "shots start from either games or worlds, and `next` needs games");
    }
    if (shots->start_count == 0 || shots->count % shots->start_count != 0) {
        return BD_FAIL(error, BD_INVALID, "%zu strokes cannot be dealt evenly to %zu starts",
                       shots->count, shots->start_count);
    }
    if (shots->count > 0 && (!shots->strokes || !shots->outcomes)) {
        return BD_FAIL(error, BD_INVALID, "shots need their strokes, and room for their outcomes");
    }
    if (shots->next && (const void *)shots->next == shots->games &&
        shots->count > shots->start_count) {
        return BD_FAIL(error, BD_INVALID, "games can be played on in place with one stroke each");
    }
    for (size_t i = 0; i < shots->start_count; i++) {
        if (shots->games ? !shots->games[i] : !shots->worlds[i]) {
            return BD_FAIL(error, BD_INVALID, "the shots' start %zu is null", i);
        }
    }
    return BD_OK;
}

bd_status bd_play_shots(const bd_shots *shots, bd_error *error) {
    if (!shots) {
        return BD_FAIL_NULL(error, "shots");
    }
    BD_TRY(check_shots(shots, error));
    job shared = {.shots = shots};
    bd_run_on_threads(work, &shared, shots->threads, 1 + shots->count / SHOTS_AT_A_TIME);
    if (shots->first_refusal) {
        explain_first_refusal(shots);
    }
    return BD_OK;
}
