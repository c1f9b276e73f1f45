/* Turning contacts, pockets and new trajectories into the events that the caller reads. */
#include "world/state/events.h"

#include "base/sort.h"

static bd_event *append(bd_world *world, bd_event_type type, uint32_t ball, bd_vec2 point) {
    bd_event *event = &world->recorder.events.items[world->recorder.events.count++];
    *event = (bd_event){.time = absolute_time(&world->clock, world->clock.now),
                        .type = type,
                        .a = id_of(world, ball),
                        .point = wrap_position(world->period, point)};
    return event;
}

void bd_record_contact(bd_world *world, const contact_body *bodies, const contact *touch) {
    world->recorder.collisions.wall += touch->b == FIXED;
    world->recorder.collisions.ball += touch->b != FIXED;
    if (!(world->recorder.flags & BD_RECORD_CONTACTS)) {
        return;
    }
    const contact_body *a = &bodies[touch->a];
    bd_event *event =
        append(world, BD_EVENT_BALL, a->ball, vec2_add_scaled(a->center, touch->normal, a->radius));
    event->normal = touch->normal;
    event->impulse = touch->impulse;
    if (touch->b == FIXED) {
        const collider *wall = collider_of(world, touch->collider);
        event->type = BD_EVENT_WALL;
        event->b = wall->owner;
        event->segment = wall->part;
        return;
    }
    event->b = id_of(world, bodies[touch->b].ball);
    if (event->b < event->a) {
        const contact_body *b = &bodies[touch->b];
        event->b = event->a;
        event->a = id_of(world, b->ball);
        event->normal = vec2_sub(vec2(0, 0), touch->normal);
        event->point =
            wrap_position(world->period, vec2_add_scaled(b->center, event->normal, b->radius));
    }
}

void bd_record_contacts(bd_world *world, const island *group) {
    for (size_t k = 0; k < group->contact_count; k++) {
        if (group->contacts[k].impulse > 0) {
            bd_record_contact(world, group->bodies, &group->contacts[k]);
        }
    }
}

void bd_record_path(bd_world *world, uint32_t ball) {
    if (world->recorder.flags & BD_RECORD_PATHS) {
        path start = path_at(world, ball, world->clock.now);
        bd_event *event = append(world, BD_EVENT_PATH, ball, start.position);
        event->velocity = start.velocity;
        event->acceleration = start.acceleration;
    }
}

void bd_record_pocket(bd_world *world, uint32_t ball, uint32_t pocket) {
    if (world->recorder.flags & BD_RECORD_CONTACTS) {
        path entering = path_at(world, ball, world->clock.now);
        bd_event *event = append(world, BD_EVENT_POCKET, ball, entering.position);
        event->b = pocket;
        event->velocity = entering.velocity;
    }
}

static bool is_listed_before(const void *left, const void *right) {
    const bd_event *a = left;
    const bd_event *b = right;
    if (a->type != b->type) {
        return a->type < b->type;
    }
    if (a->a != b->a) {
        return a->a < b->a;
    }
    return a->b != b->b ? a->b < b->b : a->segment < b->segment;
}

void bd_record_sort(bd_world *world, size_t first) {
    if (world->recorder.events.count > first + 1) {
        bd_event spare;
        bd_sort(world->recorder.events.items + first, world->recorder.events.count - first,
                sizeof spare, &spare, is_listed_before);
    }
}
