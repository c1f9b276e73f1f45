#include "world/log.h"

#include "base/sort.h"
#include "world/nearby.h"

static bd_event *append(bd_world *world, bd_event_type type, uint32_t ball, bd_vec2 point) {
    bd_event *event = &world->events.items[world->events.count++];
    *event = (bd_event){.time = absolute_time(world, world->now),
                        .type = type,
                        .a = id_of(world, ball),
                        .point = bd_wrap(world, point)};
    return event;
}

static void log_contact(bd_world *world, const mover *movers, const contact *touch) {
    const mover *a = &movers[touch->a];
    bd_event *event =
        append(world, BD_EVENT_BALL, a->ball, vec2_add_scaled(a->center, touch->normal, a->radius));
    event->normal = touch->normal;
    event->impulse = touch->impulse;
    if (touch->b == FIXED) {
        const fixture *wall = &world->fixtures.all.items[touch->fixture];
        event->type = BD_EVENT_WALL;
        event->b = wall->owner;
        event->segment = wall->part;
        return;
    }
    event->b = id_of(world, movers[touch->b].ball);
    if (event->b < event->a) {
        const mover *b = &movers[touch->b];
        event->b = event->a;
        event->a = id_of(world, b->ball);
        event->normal = vec2_sub(vec2(0, 0), touch->normal);
        event->point = bd_wrap(world, vec2_add_scaled(b->center, event->normal, b->radius));
    }
}

void bd_log_contacts(bd_world *world, const cluster *group) {
    for (size_t k = 0; k < group->contact_count; k++) {
        const contact *touch = &group->contacts[k];
        if (touch->impulse > 0) {
            world->collisions.wall += touch->b == FIXED;
            world->collisions.ball += touch->b != FIXED;
            if (world->recording & BD_RECORD_CONTACTS) {
                log_contact(world, group->movers, touch);
            }
        }
    }
}

void bd_log_path(bd_world *world, uint32_t ball) {
    if (world->recording & BD_RECORD_PATHS) {
        path start = path_at(world, ball, world->now);
        bd_event *event = append(world, BD_EVENT_PATH, ball, start.position);
        event->velocity = start.velocity;
        event->acceleration = start.acceleration;
    }
}

void bd_log_pocket(bd_world *world, uint32_t ball, uint32_t pocket) {
    if (world->recording & BD_RECORD_CONTACTS) {
        path entering = path_at(world, ball, world->now);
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

void bd_log_sort(bd_world *world, size_t first) {
    if (world->events.count > first + 1) {
        bd_event spare;
        bd_sort(world->events.items + first, world->events.count - first, sizeof spare, &spare,
                is_listed_before);
    }
}
