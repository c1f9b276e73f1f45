/* Contact islands: the groups of balls that the contacts of the present instant link. */
#ifndef BD_WORLD_ISLAND_H
#define BD_WORLD_ISLAND_H

#include "world/state/world.h"

typedef struct contact_filter {
    /* The contact that the event queue predicted. It counts as touching whatever rounding says. */
    const entry *due;
    /* False to take the contacts that touch and close, unless they are about to last. True to take
     * all that touch, and those that almost do and close no faster than `near_speed`. */
    bool collapsing;
    double near_speed;
} contact_filter;

/* Fills the world's scratch with the islands that can be reached from its `seeds`. False if memory
 * runs out. */
bool bd_find_islands(bd_world *world, const contact_filter *rule);

static inline island island_at(const bd_world *world, size_t index) {
    island_end start = index > 0 ? world->scratch.islands.items[index - 1] : (island_end){0, 0};
    island_end end = world->scratch.islands.items[index];
    return (island){world->scratch.bodies.items + start.bodies, end.bodies - start.bodies,
                    world->scratch.contacts.items + start.contacts, end.contacts - start.contacts};
}

contact_body bd_contact_body_of(const bd_world *world, uint32_t ball);

/* Fills in the contact that an entry predicts, and its bodies 0 and 1. */
void bd_due_contact(const bd_world *world, const entry *due, contact_body pair[2], contact *touch);

/* Whether it is pressed together so gently that it lasts, rather than bounces. */
bool bd_contact_lands(const bd_world *world, const contact_body *bodies, const contact *touch);

/* The gap within which the contact takes part in a collapse. */
static inline double contact_margin(const bd_world *world, const contact_body *bodies,
                                    const contact *touch) {
    double margin = COLLAPSE_MARGIN(touch->restitution, world->physics.has_cloth);
    return max_of(margin, world->walls.moving.count > 0 ? CRUSH_MARGIN : 0) *
           smaller_radius(bodies, touch);
}

/* Whether a ball has had almost no travel since its last event, for a contact at this speed. */
static inline bool has_barely_moved(const bd_world *world, uint32_t ball, double closing,
                                    double margin) {
    return (world->clock.now - body_of(world, ball)->time) * closing <= COLLAPSE_TRAVEL * margin;
}

static inline bool is_rapid_repeat(const bd_world *world, const contact_body *bodies,
                                   const contact *touch) {
    double margin = contact_margin(world, bodies, touch);
    return has_barely_moved(world, bodies[touch->a].ball, touch->closing, margin) &&
           (touch->b == FIXED ||
            has_barely_moved(world, bodies[touch->b].ball, touch->closing, margin));
}

static inline bool contact_closes(const contact_body *bodies, const contact *touch) {
    double speed = combined_speed(bodies, touch);
    if (!touch->convex || touch->normal_z != 0) {
        return touch->closing > SPEED_NOISE * speed;
    }
    bd_vec2 velocity = vec2_scale(relative_velocity(bodies, touch), -1);
    return is_closing(touch->offset, velocity, touch->reach, speed);
}

#endif
