/* Collecting the pieces of each ball's path from a run's events. */
#include "svg/trails.h"

#include <math.h>
#include <stdlib.h>

#define MAX_FOLLOWED_BALLS 20000
#define MAX_FALLING_BALLS 32 /* that are followed: all of a pile would fill the room at once */
#define MAX_CHANGES 20000
#define FINEST_DETAIL (1.0 / 4000) /* of the figure's size: a fifth of a pixel */

typedef struct trail_end {
    piece *last, *previous; /* the second may be NULL */
    const bd_vec2 *impact;  /* the last, or NULL */
} trail_end;

void start_trails(trails *trails, const bd_world *world, double size, bool has_gravity) {
    size_t count = bd_world_ball_count(world);
    double now = bd_world_time(world);
    *trails =
        (struct trails){.start_time = now, .cut_time = now, .tolerance = size * FINEST_DETAIL};
    trails->stride = has_gravity && count > 0 ? (count - 1) / MAX_FALLING_BALLS + 1 : 1;
    if (count > MAX_FOLLOWED_BALLS) {
        return;
    }
    trails->pieces = calloc(count + MAX_CHANGES, sizeof *trails->pieces);
    trails->ends = calloc(count + 1, sizeof *trails->ends);
    trails->impacts = calloc(MAX_CHANGES, sizeof *trails->impacts);
    trails->out_of_memory = !trails->pieces || !trails->ends || !trails->impacts;
    if (trails->out_of_memory) {
        return;
    }
    trails->cut_time = INFINITY;
    trails->room = count + MAX_CHANGES;
    bd_ball_state state;
    for (size_t i = 0; i < count && bd_world_get_ball(world, i, &state, NULL) == BD_OK; i++) {
        piece *first = trails->ends[i].last = &trails->pieces[trails->piece_count++];
        *first = (piece){i, now, .position = state.ball.position};
        if (i % trails->stride == 0) {
            first->velocity = state.ball.velocity;
            first->acceleration = state.acceleration;
            trails->has_flight |= first->is_flying = state.motion == BD_MOTION_FLYING;
        }
    }
}

static bool is_near(const trails *trails, bd_vec2 a, bd_vec2 b) {
    return fabs(a.x - b.x) + fabs(a.y - b.y) <= trails->tolerance;
}

/* Whether `before`, drawn on until `end`, looks the same as the piece after it. */
static bool covers(const trails *trails, const piece *before, const piece *after, double end) {
    double lead = after->start - before->start, duration = end - after->start;
    return before->is_flying == after->is_flying &&
           is_near(trails, point_on(before, lead + duration), point_on(after, duration)) &&
           is_near(trails, point_on(before, lead + duration / 2), point_on(after, duration / 2));
}

/* A ball that slides along a curve or lies in a pile makes many pieces, of which few can be seen.
 */
static void start_piece(trails *trails, piece next) {
    trail_end *end = &trails->ends[next.ball];
    if (!end->previous || !covers(trails, end->previous, end->last, next.start)) {
        end->previous = end->last;
        end->last = &trails->pieces[trails->piece_count++];
        end->previous->next = end->last;
    }
    *end->last = next;
}

static void mark_impact(trails *trails, const bd_event *event) {
    trail_end *end = &trails->ends[event->a];
    if (!end->impact || !is_near(trails, *end->impact, event->point)) {
        end->impact = &trails->impacts[trails->impact_count];
        trails->impacts[trails->impact_count++] = event->point;
    }
}

void extend_trails(trails *trails, bd_events events) {
    for (size_t i = 0; i < events.count && trails->cut_time == INFINITY; i++) {
        const bd_event *event = &events.items[i];
        if (event->a % trails->stride != 0) {
            continue;
        }
        piece next = {(size_t)event->a, event->time, .position = event->point};
        if (trails->piece_count == trails->room || trails->impact_count == MAX_CHANGES) {
            trails->cut_time = event->time;
        } else if (event->type == BD_EVENT_PATH) {
            next.velocity = event->velocity;
            next.acceleration = event->acceleration;
            trails->has_flight |= next.is_flying = event->motion == BD_MOTION_FLYING;
            start_piece(trails, next);
        } else if (event->type == BD_EVENT_POCKET) {
            start_piece(trails, next);
        } else if (event->type != BD_EVENT_SENSOR) {
            mark_impact(trails, event);
        }
    }
}

void free_trails(trails *trails) {
    free(trails->pieces);
    free(trails->ends);
    free(trails->impacts);
}
