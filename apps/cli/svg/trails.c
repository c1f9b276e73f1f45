/* Collecting the pieces of each ball's path from a run's events. */
#include "svg/trails.h"

#include <math.h>
#include <stdlib.h>

#define MAX_FOLLOWED_BALLS 20000
#define MAX_CHANGES 20000

void start_trails(trails *trails, const bd_world *world) {
    size_t count = bd_world_ball_count(world);
    double now = bd_world_time(world);
    *trails = (struct trails){.start_time = now, .cut_time = now};
    if (count > MAX_FOLLOWED_BALLS) {
        return;
    }
    trails->pieces = calloc(count + MAX_CHANGES, sizeof *trails->pieces);
    trails->latest = calloc(count + 1, sizeof *trails->latest);
    trails->impacts = calloc(MAX_CHANGES, sizeof *trails->impacts);
    trails->out_of_memory = !trails->pieces || !trails->latest || !trails->impacts;
    if (trails->out_of_memory) {
        return;
    }
    trails->cut_time = INFINITY;
    trails->room = count + MAX_CHANGES;
    bd_ball_state state;
    for (size_t i = 0; i < count && bd_world_get_ball(world, i, &state, NULL) == BD_OK; i++) {
        trails->latest[i] = i;
        trails->pieces[trails->piece_count++] =
            (piece){i, now, state.ball.position, state.ball.velocity, state.acceleration, NULL};
    }
}

static void start_piece(trails *trails, piece next) {
    trails->pieces[trails->latest[next.ball]].next = &trails->pieces[trails->piece_count];
    trails->latest[next.ball] = trails->piece_count;
    trails->pieces[trails->piece_count++] = next;
}

void extend_trails(trails *trails, bd_events events) {
    for (size_t i = 0; i < events.count && trails->cut_time == INFINITY; i++) {
        const bd_event *event = &events.items[i];
        piece next = {(size_t)event->a, event->time, .position = event->point};
        if (trails->piece_count == trails->room || trails->impact_count == MAX_CHANGES) {
            trails->cut_time = event->time;
        } else if (event->type == BD_EVENT_PATH) {
            next.velocity = event->velocity;
            next.acceleration = event->acceleration;
            start_piece(trails, next);
        } else if (event->type == BD_EVENT_POCKET) {
            start_piece(trails, next);
        } else {
            trails->impacts[trails->impact_count++] = event->point;
        }
    }
}

void free_trails(trails *trails) {
    free(trails->pieces);
    free(trails->latest);
    free(trails->impacts);
}
