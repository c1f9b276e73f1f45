/* Turning contacts, pockets and new trajectories into the events that the caller reads. */
#include "world/state/events.h"

#include "base/sort.h"

static bd_event begin_event(const bd_world *world, bd_event_type type, uint32_t ball, bd_vec2 point,
                            bd_vec2 velocity) {
    return (bd_event){.time = absolute_time(&world->clock, world->clock.now),
                      .type = type,
                      .a = id_of(world, ball),
                      .point = wrap_position(world->period, point),
                      .velocity = velocity,
                      .user_a = tags_of(&world->balls, ball).user};
}

/* Returns the bit of its layer. */
static uint32_t name_collider(const bd_world *world, bd_event *event, const collider *fixed) {
    const bd_wall_extras *extras = extras_of(world, fixed);
    event->b = fixed->owner;
    event->segment = fixed->part;
    event->other_velocity = extras->velocity;
    event->user_b = extras->tags.user;
    return fixed->kind == BD_ITEM_POCKET ? 0 : 1U << extras->tags.layer;
}

static void append(bd_world *world, const bd_event *event) {
    world->recorder.events.items[world->recorder.events.count++] = *event;
}

/* Keeps an event if `flag` is being recorded, or if the caller wants to stop at it. `layers` has
 * the bit of what ball `a` met. */
static void offer(bd_world *world, const bd_event *event, unsigned flag, uint32_t layers) {
    recorder *log = &world->recorder;
    layers |= 1U << tags_of(&world->balls, (uint32_t)event->a).layer;
    bool wanted =
        (log->stop_on >> event->type & 1) && (!log->stop_layers || log->stop_layers & layers);
    if (wanted && log->stop == BD_STOP_TIME) {
        log->stop = BD_STOP_WANTED;
    }
    if (wanted || log->flags & flag) {
        append(world, event);
    }
}

static void sum_pressure(bd_pressure_sums *sums, const contact_body *bodies, const contact *touch) {
    if (touch->b == FIXED) {
        sums->wall_impulse += touch->impulse;
    } else {
        sums->virial += touch->impulse * (bodies[touch->a].radius + bodies[touch->b].radius);
    }
}

void bd_record_contact(bd_world *world, const contact_body *bodies, const contact *touch) {
    world->recorder.collisions.wall += touch->b == FIXED;
    world->recorder.collisions.ball += touch->b != FIXED;
    if (world->recorder.sums_pressure) {
        sum_pressure(&world->recorder.pressure, bodies, touch);
    }
    if (!records_events(world)) {
        return;
    }
    const contact_body *a = &bodies[touch->a];
    const contact_body *b = touch->b == FIXED ? a : &bodies[touch->b];
    bd_vec2 normal = touch->normal;
    if (id_of(world, b->ball) < id_of(world, a->ball)) {
        a = b;
        b = &bodies[touch->a];
        normal = vec2_sub(vec2(0, 0), normal);
    }
    bd_event event = begin_event(world, a == b ? BD_EVENT_WALL : BD_EVENT_BALL, a->ball,
                                 vec2_add_scaled(a->center, normal, a->radius), a->velocity);
    event.normal = normal;
    event.impulse = touch->impulse;
    if (a == b) {
        uint32_t layer = name_collider(world, &event, collider_of(world, touch->collider));
        offer(world, &event, BD_RECORD_CONTACTS, layer);
        return;
    }
    event.b = id_of(world, b->ball);
    event.other_velocity = b->velocity;
    event.user_b = tags_of(&world->balls, b->ball).user;
    offer(world, &event, BD_RECORD_CONTACTS, 1U << tags_of(&world->balls, b->ball).layer);
}

void bd_record_contacts(bd_world *world, const island *group) {
    for (size_t k = 0; k < group->contact_count; k++) {
        if (group->contacts[k].impulse > 0) {
            bd_record_contact(world, group->bodies, &group->contacts[k]);
        }
    }
}

static bd_event event_at_center(const bd_world *world, bd_event_type type, uint32_t ball) {
    path here = path_at(world, ball, world->clock.now);
    return begin_event(world, type, ball, here.position, here.velocity);
}

static bd_vertical vertical_now(const bd_world *world, uint32_t ball) {
    rise up = rise_at(world, ball, world->clock.now);
    return (bd_vertical){up.height, up.climb};
}

void bd_record_path(bd_world *world, uint32_t ball) {
    if (world->recorder.flags & BD_RECORD_PATHS || world->recorder.stop_on >> BD_EVENT_PATH & 1) {
        bd_event event = event_at_center(world, BD_EVENT_PATH, ball);
        event.acceleration = path_at(world, ball, world->clock.now).acceleration;
        event.vertical = vertical_now(world, ball);
        event.motion = motion_of(world, ball);
        offer(world, &event, BD_RECORD_PATHS, 0);
    }
}

void bd_record_landing(bd_world *world, uint32_t ball, double speed) {
    if (records_events(world)) {
        bd_event event = event_at_center(world, BD_EVENT_SLATE, ball);
        event.vertical = vertical_now(world, ball);
        event.impulse = body_of(world, ball)->mass * (speed + event.vertical.climb);
        offer(world, &event, BD_RECORD_CONTACTS, 0);
    }
}

void bd_record_passage(bd_world *world, uint32_t ball, const collider *fixed, int side) {
    if (records_events(world)) {
        bd_event event = event_at_center(
            world, fixed->kind == BD_ITEM_POCKET ? BD_EVENT_POCKET : BD_EVENT_SENSOR, ball);
        event.side = side;
        uint32_t layer = name_collider(world, &event, fixed);
        offer(world, &event, BD_RECORD_CONTACTS, layer);
    }
}

void bd_record_crush(bd_world *world, uint32_t ball, uint32_t wall_collider, bd_vec2 normal) {
    if (world->recorder.stop != BD_STOP_CRUSHED) {
        bd_event event = event_at_center(world, BD_EVENT_CRUSH, ball);
        event.normal = normal;
        name_collider(world, &event, collider_of(world, wall_collider));
        append(world, &event);
        world->recorder.stop = BD_STOP_CRUSHED;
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
