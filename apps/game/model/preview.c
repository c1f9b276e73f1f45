/* Gathering the path events of a shot into curves. */
#include "preview.h"

#include "math/vec.h"

#include <stdlib.h>

enum {
    PIECE_ROOM = 16384,
    CURVE_STEPS = 28
};

void preview_free(preview *p) {
    bd_world_destroy(p->world);
    free(p->pieces);
    free(p->latest);
    *p = (preview){.done = true};
}

void preview_start(preview *p, const bd_scene *shot, bd_ball_id struck, double until) {
    preview_free(p);
    size_t count = shot->ball_count;
    p->pieces = malloc((count + PIECE_ROOM) * sizeof *p->pieces);
    p->latest = malloc((count + 1) * sizeof *p->latest);
    if (!p->pieces || !p->latest || bd_scene_to_world(shot, &p->world, NULL) != BD_OK ||
        bd_world_record(p->world, BD_RECORD_CONTACTS | BD_RECORD_PATHS, EVENT_ROOM, NULL) !=
            BD_OK) {
        preview_free(p);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        bd_ball_state state = {0};
        bd_world_get_ball(p->world, i, &state, NULL);
        p->pieces[i] = (path_piece){0,
                                    state.ball.position,
                                    state.ball.velocity,
                                    state.acceleration,
                                    0,
                                    {state.ball.height, state.ball.climb},
                                    state.motion == BD_MOTION_FLYING};
        p->latest[i] = i;
    }
    p->piece_count = p->ball_count = count;
    p->struck = struck;
    p->until = until;
    p->done = false;
}

static void add_piece(preview *p, bd_ball_id ball, path_piece piece) {
    if (p->piece_count == p->ball_count + PIECE_ROOM) {
        p->until = fmin(p->until, piece.time);
        p->done = true;
        return;
    }
    p->pieces[p->latest[ball]].next = p->piece_count;
    p->latest[ball] = p->piece_count;
    p->pieces[p->piece_count++] = piece;
}

static void see(preview *p, const bd_event *event) {
    if (event->type == BD_EVENT_PATH) {
        add_piece(p, event->a,
                  (path_piece){event->time, event->point, event->velocity, event->acceleration, 0,
                               event->vertical, event->motion == BD_MOTION_FLYING});
        return;
    }
    if (event->type == BD_EVENT_POCKET) {
        add_piece(p, event->a, (path_piece){.time = event->time, .point = event->point});
    }
    bool involved =
        event->a == p->struck || (event->type == BD_EVENT_BALL && event->b == p->struck);
    if (involved && event->type != BD_EVENT_SENSOR && !p->has_contact &&
        event->type != BD_EVENT_SLATE) {
        p->has_contact = true;
        p->contact = *event;
    }
}

void preview_work(preview *p, deadline limit) {
    while (!p->done) {
        bd_stop stop = advance_slice(p->world, p->until);
        bd_events events = bd_world_events(p->world);
        for (size_t i = 0; i < events.count; i++) {
            see(p, &events.items[i]);
        }
        if (!p->done && stop != BD_STOP_WORK && stop != BD_STOP_EVENTS) {
            p->done = p->whole = true;
            p->hash = bd_world_hash(p->world);
        }
        if (deadline_passed(limit)) {
            return;
        }
    }
}

static bool is_curved(const path_piece *piece) {
    bd_vec2 v = piece->velocity;
    bd_vec2 a = piece->acceleration;
    return fabs(v.x * a.y - v.y * a.x) > 1e-6 * vec2_length(v) * vec2_length(a);
}

size_t preview_path(const preview *p, size_t ball, double until, bd_vec2 *points, size_t room) {
    if (ball >= p->ball_count || room == 0) {
        return 0;
    }
    until = fmin(until, fmin(p->until, bd_world_time(p->world)));
    const path_piece *piece = &p->pieces[ball];
    size_t count = 0;
    points[count++] = piece->point;
    for (; piece && piece->time < until; piece = piece->next ? &p->pieces[piece->next] : NULL) {
        double span = fmin(until, piece->next ? p->pieces[piece->next].time : until) - piece->time;
        bool turns_back =
            vec2_dot(piece->velocity,
                     vec2_add_scaled(piece->velocity, piece->acceleration, span * 0.99)) < 0;
        /* Rolling along a curve is many pieces that each turn very little. */
        double change = vec2_length(piece->acceleration) * span / vec2_length(piece->velocity);
        int steps = is_curved(piece) || turns_back ? (int)fmin(1 + 100 * change, CURVE_STEPS) : 1;
        for (int step = 1; step <= steps && count < room; step++) {
            double t = span * step / steps;
            bd_vec2 point = vec2_add(
                piece->point,
                vec2_scale(vec2_add_scaled(piece->velocity, piece->acceleration, t / 2), t));
            if (vec2_distance(point, points[count - 1]) > 0) {
                points[count++] = point;
            }
        }
    }
    return count;
}

void preview_hops(const preview *p, size_t ball, double until, preview_hop_taker *take,
                  const void *context) {
    for (const path_piece *piece = &p->pieces[ball]; piece->next && piece->time < until;
         piece = &p->pieces[piece->next]) {
        if (piece->flies) {
            take(context, piece, p->pieces[piece->next].time - piece->time);
        }
    }
}
