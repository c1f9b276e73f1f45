/* Where every ball will go. It is the shot itself, run beforehand by the same engine. */
#ifndef GAME_PREVIEW_H
#define GAME_PREVIEW_H

#include "deadline.h"

/* A ball's path from `time` to its next piece: a parabola. */
typedef struct path_piece {
    double time;
    bd_vec2 point, velocity, acceleration;
    size_t next; /* the same ball's next piece, or 0 */
    bd_vertical vertical;
    bool flies;
} path_piece;

typedef struct preview {
    bd_world *world;
    double until;
    bool done;
    bool whole; /* done, and not cut short for want of room */
    uint64_t hash;
    path_piece *pieces; /* piece i is the first of ball i */
    size_t piece_count;
    size_t *latest; /* each ball's last piece */
    size_t ball_count;
    bd_ball_id struck;
    bool has_contact; /* the struck ball meets something */
    bd_event contact; /* the first such thing */
} preview;

/* Starts on a scene with a shot in it. `p` may be all zeros. If the scene cannot be run, the
 * preview is done and empty. */
void preview_start(preview *p, const bd_scene *shot, bd_ball_id struck, double until);
void preview_work(preview *p, deadline limit);
void preview_free(preview *p);

/* The path of a ball up to `until`, as far as it is known. Returns how many points were written:
 * at most `room`, and under 2 for a ball that stays put. */
size_t preview_path(const preview *p, size_t ball, double until, bd_vec2 *points, size_t room);

/* Takes the pieces in the air that begin before `until`, each with how long it lasts. */
typedef void preview_hop_taker(const void *context, const path_piece *hop, double seconds);
void preview_hops(const preview *p, size_t ball, double until, preview_hop_taker *take,
                  const void *context);

#endif
