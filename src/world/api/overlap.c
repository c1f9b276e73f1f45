/* Finding overlaps for the calls that put a ball or a wall down, and refusing them. */
#include "world/api/overlap.h"

#include "base/error.h"
#include "world/api/validate.h"
#include "world/broadphase/nearby.h"

typedef struct spot {
    const bd_world *world;
    bd_vec2 center;
    double radius;
    double height; /* of the ball, or of a new wall's top */
    bd_tags tags;
    uint32_t ignore;
    const collider *fixed;
    obstacles found;
    bool any_will_do;
    double limit; /* of the search for walls */
} spot;

static bool overlaps(bd_vec3 offset, double reach, bd_vec2 center) {
    double least = reach * (1 - ACCEPTED_OVERLAP) - COORDINATE_ROUNDING * vec2_l1_norm(center);
    return least > 0 && vec3_dot(offset, offset) < least * least;
}

static bool overlaps_collider(const collider *fixed, double top, bd_vec2 center, double radius,
                              double height) {
    if (fixed->kind == BD_ITEM_POCKET) {
        return is_over_pocket(fixed, center);
    }
    if (top > 0 && height >= top - ACCEPTED_OVERLAP * radius && height > 0) {
        return false;
    }
    nearest_part part = shape_nearest(&fixed->shape, center, 0);
    return overlaps(vec3_flat(part.offset), radius + part.radius, center);
}

static void keep_lowest(uint32_t *lowest, uint32_t index) {
    *lowest = index < *lowest ? index : *lowest;
}

static void try_ball(void *context, uint32_t ball, bd_vec2 shift) {
    spot *here = context;
    bd_vec2 center = path_at(here->world, ball, here->world->clock.shown).position;
    double radius = body_of(here->world, ball)->radius;
    double reach = here->radius + radius;
    double above = radius - here->radius +
                   rise_at(here->world, ball, here->world->clock.shown).height - here->height;
    bd_vec3 offset = vec3_at(vec2_add(vec2_sub(center, here->center), shift),
                             here->world->physics.has_slate ? above : 0);
    if (ball != here->ignore && !pass_through(here->tags, tags_of(&here->world->balls, ball)) &&
        overlaps(offset, reach, center)) {
        keep_lowest(&here->found.ball, ball);
    }
}

static void try_collider(void *context, uint32_t index, bd_vec2 shift) {
    spot *here = context;
    const collider *fixed = &here->world->walls.colliders.items[index];
    bool is_pocket = fixed->kind == BD_ITEM_POCKET;
    if ((is_pocket || is_obstacle(here->world, fixed, here->tags)) &&
        overlaps_collider(fixed, extras_of(here->world, fixed)->height,
                          vec2_sub(here->center, shift), here->radius, here->height)) {
        keep_lowest(is_pocket ? &here->found.pocket : &here->found.wall, index);
        here->limit = here->any_will_do && !is_pocket ? -1 : here->limit;
    }
}

obstacles bd_find_obstacles(const bd_world *world, const bd_ball *ball, bd_tags tags,
                            uint32_t ignore, bool any_will_do) {
    bd_vec2 center = wrap_position(world->period, ball->position);
    double radius = ball->radius;
    spot here = {world,       center, radius, ball->height,
                 tags,        ignore, NULL,   {NOTHING, NOTHING, NOTHING},
                 any_will_do, 0};
    disc area = {center, radius, false};
    bd_visit_balls_near(&world->broadphase, &world->balls, area, world->clock.shown, try_ball,
                        &here);
    wall_search search = {{.position = center}, radius, 0, &here.limit, try_collider, &here,
                          &world->clock.shown,  NULL};
    bd_wall_index_search(&world->walls, world->period, &search);
    return here.found;
}

static void try_against_new(void *context, uint32_t ball, bd_vec2 shift) {
    spot *here = context;
    bd_vec2 center = vec2_add(path_at(here->world, ball, here->world->clock.shown).position, shift);
    bool passes = here->fixed->kind == BD_ITEM_WALL &&
                  pass_through(here->tags, tags_of(&here->world->balls, ball));
    if (!passes &&
        overlaps_collider(here->fixed, here->height, center, body_of(here->world, ball)->radius,
                          rise_at(here->world, ball, here->world->clock.shown).height)) {
        keep_lowest(&here->found.ball, ball);
    }
}

uint32_t bd_ball_in_the_way(const bd_world *world, const collider *fixed,
                            const bd_wall_extras *extras) {
    spot here = {.world = world,
                 .height = extras->height,
                 .tags = extras->tags,
                 .fixed = fixed,
                 .found.ball = NOTHING};
    const shape *form = &fixed->shape;
    /* A circle wider than the periodic box covers all of it. */
    double radius =
        min_of(form->radius, is_periodic(world->period) ? vec2_l1_norm(world->period) : INFINITY);
    disc middle = {form->anchor, radius, false};
    bd_visit_balls_near(&world->broadphase, &world->balls, middle, world->clock.shown,
                        try_against_new, &here);
    /* Both ways from the anchor, since a far end may be too coarse to start from. */
    for (int side = -1; side <= 1; side += 2) {
        double length = vec2_length(vec2_sub(side < 0 ? form->start : form->end, form->anchor));
        disc_cast half = {middle, vec2_scale(form->tangent, side), &length};
        if (!vec2_is_zero(half.direction)) {
            bd_visit_balls_along(&world->broadphase, &world->balls, &half, world->clock.shown,
                                 try_against_new, &here);
        }
    }
    return here.found.ball;
}

bd_status bd_refuse_overlap(bd_item subject, bd_item other, bd_error *error) {
    if (subject.kind == BD_ITEM_NONE) {
        bd_describe(error, BD_OVERLAP, "the spot overlaps %s %llu", kind_name(other.kind),
                    (unsigned long long)other.id);
    } else {
        bd_describe(error, BD_OVERLAP, "%s %llu overlaps %s %llu", kind_name(subject.kind),
                    (unsigned long long)subject.id, kind_name(other.kind),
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
        return bd_refuse_overlap(subject, collider_item(collider_of(world, found.wall)), error);
    }
    return BD_OK;
}
