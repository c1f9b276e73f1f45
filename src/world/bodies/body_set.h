/* The balls of a world: arrays with an element for each slot. A removed ball's slot is reused. */
#ifndef BD_WORLD_BODY_SET_H
#define BD_WORLD_BODY_SET_H

#include "base/array.h"
#include "world/bodies/support.h"

/* The last sensor that a ball crossed. Crossings are in order of time, and then of collider. */
typedef struct last_crossing {
    double time;
    uint32_t collider;
} last_crossing;

/* How high a ball is at its stored time. One above the cloth that is not flying rests on something.
 */
typedef struct flight {
    bd_vertical vertical;
    uint32_t hops; /* on what it leans on, since it left the cloth */
} flight;

typedef struct body_set {
    ARRAY_OF(body) bodies;
    ARRAY_OF(body_info) infos;

    /* Each of these is kept only once something needs it. */
    ARRAY_OF(phase) phases; /* spin and acceleration; an ideal gas does without */
    ARRAY_OF(support) supports;
    ARRAY_OF(flight) flights;
    ARRAY_OF(bd_tags) tags;
    ARRAY_OF(last_crossing) crossings;
    ARRAY_OF(bd_quat) orientations;
    ARRAY_OF(bd_vec2) laps; /* what wrapping has taken off the position */
    bool has_phases, has_supports, has_flights, has_tags, has_crossings, has_orientations, has_laps;

    bool accelerates; /* trajectories may be parabolas, and may end; it needs the phases */
    size_t count;     /* of the slots in use */
    uint32_t free_slot;
    bool any_perched; /* a ball may be at rest above the cloth */
} body_set;

static inline void body_set_list_arrays(body_set *balls, array_list *list) {
    LIST_ARRAY(list, balls->bodies);
    LIST_ARRAY(list, balls->infos);
    LIST_ARRAY(list, balls->phases);
    LIST_ARRAY(list, balls->supports);
    LIST_ARRAY(list, balls->flights);
    LIST_ARRAY(list, balls->tags);
    LIST_ARRAY(list, balls->crossings);
    LIST_ARRAY(list, balls->orientations);
    LIST_ARRAY(list, balls->laps);
}

typedef enum body_column {
    COLUMN_PHASES,
    COLUMN_SUPPORTS,
    COLUMN_FLIGHTS,
    COLUMN_TAGS,
    COLUMN_CROSSINGS,
    COLUMN_ORIENTATIONS,
    COLUMN_LAPS,
    COLUMN_COUNT
} body_column;

/* The slot that the next ball gets. */
static inline uint32_t next_slot(const body_set *balls) {
    return balls->free_slot != NOTHING ? balls->free_slot : (uint32_t)balls->bodies.count;
}

/* The calls that return a bool are false if memory runs out, and then nothing has changed. */
bool bd_reserve_slot(body_set *balls, const bd_allocator *allocator);
void bd_take_slot(body_set *balls);
void bd_free_slot(body_set *balls, uint32_t ball);
bool bd_enable_column(body_set *balls, body_column which, const bd_allocator *allocator);
void bd_disable_column(body_set *balls, body_column which);
bool bd_enable_phases(body_set *balls, const bd_allocator *allocator);
bool bd_enable_supports(body_set *balls, const bd_allocator *allocator);

static inline bd_tags tags_of(const body_set *balls, uint32_t ball) {
    return balls->has_tags ? balls->tags.items[ball] : (bd_tags){0, 0, 0};
}

static inline bool is_held(const body_set *balls, uint32_t ball) {
    return balls->has_supports && balls->supports.items[ball].held;
}

/* Whether a ball keeps its hold with `key`, a wall_key or another ball, rather than that ball. */
static inline bool keeps_hold(const body_set *balls, uint32_t ball, uint32_t key) {
    if (key >= wall_key(0)) {
        return true;
    }
    double own = balls->bodies.items[ball].radius;
    double other = balls->bodies.items[key].radius;
    return own < other || (own == other && ball < key);
}

/* NULL if the two were not in lasting contact when they were last solved. */
static inline const hold *find_hold(const body_set *balls, uint32_t ball, uint32_t key) {
    if (!balls->has_supports) {
        return NULL;
    }
    bool own = keeps_hold(balls, ball, key);
    const support *keeper = &balls->supports.items[own ? ball : key];
    for (size_t i = 0; i < keeper->hold_count; i++) {
        if (keeper->keys[i] == (own ? key : ball)) {
            return &keeper->holds[i];
        }
    }
    return NULL;
}

/* When the ball's acceleration next changes by itself, or INFINITY. */
static inline double body_phase_end(const body_set *balls, uint32_t ball) {
    return balls->accelerates ? balls->phases.items[ball].end : INFINITY;
}

static inline path body_path(const body_set *balls, uint32_t ball, double time) {
    const body *self = &balls->bodies.items[ball];
    if (!balls->accelerates) {
        return (path){vec2_add_scaled(self->position, self->velocity, time - self->time),
                      self->velocity,
                      {0, 0}};
    }
    path start = {self->position, self->velocity, balls->phases.items[ball].acceleration};
    return path_after(&start, time - self->time);
}

#endif
