/* Finding the contacts of the present instant, and the clusters that they form. */
#ifndef BD_WORLD_GATHER_H
#define BD_WORLD_GATHER_H

#include "world/state.h"

typedef struct gathering {
    /* The contact that the calendar predicted. It counts as touching whatever rounding says. */
    const entry *due;
    /* False to take the contacts that touch and close. True to take those that touch or almost
     * touch, unless they close faster than the next two allow. */
    bool lasting;
    double touching_speed, near_speed;
} gathering;

/* Replaces the world's movers, contacts and clusters with those that can be reached from its
 * `seeds`. False if memory runs out. */
bool bd_gather(bd_world *world, const gathering *rule);

static inline cluster cluster_at(const bd_world *world, size_t index) {
    cluster_end start = index > 0 ? world->clusters.items[index - 1] : (cluster_end){0, 0};
    cluster_end end = world->clusters.items[index];
    return (cluster){world->movers.items + start.movers, end.movers - start.movers,
                     world->contacts.items + start.contacts, end.contacts - start.contacts};
}

mover bd_mover_of(const bd_world *world, uint32_t ball);

/* The contact that an entry predicts, between movers 0 and 1, which it fills in. */
contact bd_due_contact(const bd_world *world, const entry *due, mover pair[2]);

/* The gap within which the contact takes part in lasting contact. */
static inline double contact_margin(const bd_world *world, const mover *movers,
                                    const contact *touch) {
    return lasting_margin(touch->restitution, world->physics.has_cloth) *
           smaller_radius(movers, touch);
}

/* Whether a ball has had almost no travel since its last event, for a contact at this speed. */
static inline bool is_cramped(const bd_world *world, uint32_t ball, double closing, double margin) {
    return (world->now - world->bodies.items[ball].time) * closing <= STREAK_TRAVEL * margin;
}

static inline bool is_contact_cramped(const bd_world *world, const mover *movers,
                                      const contact *touch) {
    double margin = contact_margin(world, movers, touch);
    return is_cramped(world, movers[touch->a].ball, touch->closing, margin) &&
           (touch->b == FIXED || is_cramped(world, movers[touch->b].ball, touch->closing, margin));
}

static inline bool contact_closes(const mover *movers, const contact *touch) {
    double speed = combined_speed(movers, touch);
    if (!touch->round) {
        return touch->closing > SPEED_NOISE * speed;
    }
    bd_vec2 velocity = vec2_scale(relative_velocity(movers, touch), -1);
    return is_closing(touch->offset, velocity, touch->reach, speed);
}

/* The offset to the nearest periodic image of something. */
static inline bd_vec2 nearest_offset(const bd_world *world, bd_vec2 offset) {
    bd_vec2 period = world->period;
    if (fabs(offset.x) > period.x / 2) {
        offset.x -= copysign(period.x, offset.x);
    }
    if (fabs(offset.y) > period.y / 2) {
        offset.y -= copysign(period.y, offset.y);
    }
    return offset;
}

#endif
