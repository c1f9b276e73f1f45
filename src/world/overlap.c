#include "world/overlap.h"

#include "base/error.h"
#include "world/nearby.h"

typedef struct spot {
    const bd_world *world;
    bd_vec2 center;
    double radius;
    uint32_t ignore;
    const fixture *fixed;
    obstacles found;
} spot;

static bool overlaps(bd_vec2 offset, double reach, bd_vec2 center) {
    double least = reach * (1 - ACCEPTED_OVERLAP) - COORDINATE_ROUNDING * vec2_l1_norm(center);
    return least > 0 && vec2_dot(offset, offset) < least * least;
}

static bool overlaps_fixture(const fixture *fixed, bd_vec2 center, double radius) {
    bool on_face;
    bd_vec2 offset = offset_to_fixture(fixed, center, 0, &on_face);
    if (fixed->kind == FIXTURE_POCKET) {
        return vec2_dot(offset, offset) < fixed->radius * fixed->radius;
    }
    return overlaps(offset, radius + fixed->radius, center);
}

static void keep_lowest(uint32_t *lowest, uint32_t index) {
    *lowest = index < *lowest ? index : *lowest;
}

static void try_ball(void *context, uint32_t ball, bd_vec2 shift) {
    spot *here = context;
    bd_vec2 center = path_at(here->world, ball, here->world->clock).position;
    double reach = here->radius + here->world->bodies.items[ball].radius;
    if (ball != here->ignore &&
        overlaps(vec2_add(vec2_sub(center, here->center), shift), reach, center)) {
        keep_lowest(&here->found.ball, ball);
    }
}

static void try_fixture(void *context, uint32_t index, bd_vec2 shift) {
    spot *here = context;
    const fixture *fixed = &here->world->fixtures.all.items[index];
    if (overlaps_fixture(fixed, vec2_sub(here->center, shift), here->radius)) {
        keep_lowest(fixed->kind == FIXTURE_POCKET ? &here->found.pocket : &here->found.wall, index);
    }
}

obstacles bd_find_obstacles(const bd_world *world, bd_vec2 center, double radius, uint32_t ignore) {
    spot here = {world, center, radius, ignore, NULL, {NOTHING, NOTHING, NOTHING}};
    disc area = {center, radius, false};
    bd_visit_balls_near(world, area, world->clock, try_ball, &here);
    bd_visit_fixtures_near(world, area, try_fixture, &here);
    return here.found;
}

static void try_against_new(void *context, uint32_t ball, bd_vec2 shift) {
    spot *here = context;
    bd_vec2 center = vec2_add(path_at(here->world, ball, here->world->clock).position, shift);
    if (overlaps_fixture(here->fixed, center, here->world->bodies.items[ball].radius)) {
        keep_lowest(&here->found.ball, ball);
    }
}

uint32_t bd_ball_in_the_way(const bd_world *world, const fixture *fixed) {
    spot here = {.world = world, .fixed = fixed, .found.ball = NOTHING};
    if (fixed->kind != FIXTURE_SEGMENT) {
        /* A circle wider than the periodic box covers all of it. */
        double radius =
            min_of(fixed->radius, is_periodic(world) ? vec2_l1_norm(world->period) : INFINITY);
        bd_visit_balls_near(world, (disc){fixed->shape.start, radius, false}, world->clock,
                            try_against_new, &here);
        return here.found.ball;
    }
    /* Both ways from the anchor, since a far end may be too coarse to start from. */
    const segment *shape = &fixed->shape;
    for (int side = -1; side <= 1; side += 2) {
        double length = vec2_length(vec2_sub(side < 0 ? shape->start : shape->end, shape->anchor));
        stroke half = {{shape->anchor, 0, false}, vec2_scale(shape->tangent, side), &length};
        bd_visit_balls_along(world, &half, try_against_new, &here);
    }
    return here.found.ball;
}

bd_status bd_refuse_overlap(bd_item subject, bd_item other, bd_error *error) {
    static const char *const names[] = {"", "ball", "wall", "pocket"};
    if (subject.kind == BD_ITEM_NONE) {
        bd_describe(error, BD_OVERLAP, "the spot overlaps %s %llu", names[other.kind],
                    (unsigned long long)other.id);
    } else {
        bd_describe(error, BD_OVERLAP, "%s %llu overlaps %s %llu", names[subject.kind],
                    (unsigned long long)subject.id, names[other.kind],
                    (unsigned long long)other.id);
    }
    if (error) {
        error->subject = subject;
        error->other = other;
    }
    return BD_OVERLAP;
}

bd_status bd_refuse_obstacles(const bd_world *world, obstacles found, bd_item subject,
                              bd_error *error) {
    if (found.ball != NOTHING) {
        return bd_refuse_overlap(subject, (bd_item){BD_ITEM_BALL, 0, id_of(world, found.ball)},
                                 error);
    }
    if (found.wall != NOTHING) {
        return bd_refuse_overlap(subject, fixture_item(&world->fixtures.all.items[found.wall]),
                                 error);
    }
    return BD_OK;
}
