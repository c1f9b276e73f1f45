/* Where the balls went and what they hit, gathered for a figure. A long run is followed only until
 * there is as much as a figure can show. */
#ifndef BD_CLI_SVG_TRAILS_H
#define BD_CLI_SVG_TRAILS_H

#include <bidama/world.h>

/* A parabola, which lasts until its ball's next piece starts. */
typedef struct piece {
    size_t ball;
    double start;
    bd_vec2 position, velocity, acceleration;
    bool is_flying;
    const struct piece *next; /* or NULL */
} piece;

typedef struct trails {
    piece *pieces; /* the first is ball 0's start, the second ball 1's; none for a crowd */
    size_t piece_count, room;
    struct trail_end *ends; /* for each ball */
    double tolerance;       /* a change of path, or a repeated impact, that is too small to see */
    bd_vec2 *impacts;
    size_t impact_count;
    size_t stride; /* one ball in so many is followed */
    double start_time;
    double cut_time; /* when following them ended, or INFINITY */
    bool has_flight, out_of_memory;
} trails;

/* `size` is a length that the figure is sure to span. */
void start_trails(trails *trails, const bd_world *world, double size, bool has_gravity);
void extend_trails(trails *trails, bd_events events);
void free_trails(trails *trails);

static inline bd_vec2 point_on(const piece *piece, double elapsed) {
    return (bd_vec2){
        piece->position.x + (piece->velocity.x + piece->acceleration.x * elapsed / 2) * elapsed,
        piece->position.y + (piece->velocity.y + piece->acceleration.y * elapsed / 2) * elapsed};
}

#endif
