/* The balls of a world: arrays with an element for each slot. A removed ball's slot is reused. */
#ifndef BD_WORLD_BODY_SET_H
#define BD_WORLD_BODY_SET_H

#include "base/array.h"
#include "physics/motion.h"
#include "world/bodies/body.h"

typedef struct body_set {
    ARRAY_OF(body) bodies;
    ARRAY_OF(body_info) infos;
    ARRAY_OF(phase) phases;         /* spin and acceleration; an ideal gas does without */
    ARRAY_OF(bd_quat) orientations; /* only if the caller asks for them */
    bool has_phases, has_orientations;
    bool accelerates; /* trajectories may be parabolas, and may end; it needs the phases */
    size_t count;     /* of the slots in use */
    uint32_t free_slot;
} body_set;

static inline void body_set_list_arrays(body_set *balls, array_list *list) {
    LIST_ARRAY(list, balls->bodies);
    LIST_ARRAY(list, balls->infos);
    LIST_ARRAY(list, balls->phases);
    LIST_ARRAY(list, balls->orientations);
}

/* The slot that the next ball gets. */
static inline uint32_t next_slot(const body_set *balls) {
    return balls->free_slot != NOTHING ? balls->free_slot : (uint32_t)balls->bodies.count;
}

/* The calls that return a bool are false if memory runs out, and then nothing has changed. */
bool bd_reserve_slot(body_set *balls, const bd_allocator *allocator);
void bd_take_slot(body_set *balls);
void bd_free_slot(body_set *balls, uint32_t ball);
bool bd_enable_phases(body_set *balls, const bd_allocator *allocator);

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
