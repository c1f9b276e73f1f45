/* Questions about a ball that is only imagined: is its spot free, and what would it hit? */
#include "base/error.h"
#include "world/api/overlap.h"
#include "world/api/validate.h"
#include "world/broadphase/nearby.h"

/* The longest cast in a periodic box, in its shorter side. */
#define MOST_LAPS 1000

typedef struct cast {
    const bd_world *world;
    disc_cast line;
    uint32_t ignore;
    double length; /* of the cast, or up to the best hit so far */
    bd_item item;
    bd_vec2 offset; /* from the probe's center at that hit, toward the item */
} cast;

static bd_status begin_probe(const bd_world *world, bd_probe probe, uint32_t *ignore,
                             bd_error *error) {
    BD_TRY(bd_validate_probe(world, probe, error));
    *ignore = NOTHING;
    return probe.ignore == BD_NO_BALL ? BD_OK : bd_find_ball(world, probe.ignore, ignore, error);
}

static bd_tags tags_of_probe(const bd_world *world, uint32_t ignore) {
    return ignore == NOTHING ? (bd_tags){0, 0, 0} : tags_of(&world->balls, ignore);
}

bd_status bd_world_check_spot(const bd_world *world, bd_probe probe, bd_error *error) {
    if (!world) {
        return BD_FAIL_NULL(error, "world");
    }
    uint32_t ignore;
    BD_TRY(begin_probe(world, probe, &ignore, error));
    bd_ball ball = {.position = probe.position, .radius = probe.radius};
    obstacles found = bd_find_obstacles(world, &ball, tags_of_probe(world, ignore), ignore, !error);
    bd_item spot = {BD_ITEM_NONE, 0, 0};
    BD_TRY(bd_refuse_obstacles(world, found, spot, error));
    if (found.pocket != NOTHING) {
        return bd_refuse_overlap(spot, collider_item(collider_of(world, found.pocket)), error);
    }
    return BD_OK;
}

static bool is_ranked_before(bd_item a, bd_item b) {
    if (a.kind != b.kind) {
        return b.kind == BD_ITEM_NONE || a.kind < b.kind;
    }
    return a.id != b.id ? a.id < b.id : a.segment < b.segment;
}

static bool improves(cast *ray, double distance, bd_item item) {
    bool better = distance < ray->length || (distance == ray->length && distance < INFINITY &&
                                             is_ranked_before(item, ray->item));
    if (better) {
        ray->length = distance;
        ray->item = item;
    }
    return better;
}

/* The probe as seen from `origin`, with `radius` added to its own. */
static approach seen_from(const cast *ray, bd_vec2 origin, double radius) {
    double reach = ray->line.start.radius + radius;
    return (approach){
        .path = {vec2_sub(ray->line.start.center, origin), ray->line.direction, {0, 0}},
        .reach = reach,
        .tolerance = pair_tolerance(ray->line.start.center, origin, reach),
        .speed = 1,
        .window = INFINITY,
        .cutoff = INFINITY};
}

static void try_ball(void *context, uint32_t ball, bd_vec2 shift) {
    cast *ray = context;
    const bd_world *world = ray->world;
    bd_vec2 center = vec2_add(path_at(world, ball, world->clock.shown).position, shift);
    approach probe = seen_from(ray, center, body_of(world, ball)->radius);
    if (ball != ray->ignore &&
        !pass_through(tags_of_probe(world, ray->ignore), tags_of(&world->balls, ball)) &&
        improves(ray, bd_time_to_circle(&probe), (bd_item){BD_ITEM_BALL, 0, id_of(world, ball)})) {
        ray->offset = vec2_scale(path_position(&probe.path, ray->length), -1);
    }
}

static void try_collider(void *context, uint32_t index, bd_vec2 shift) {
    cast *ray = context;
    const collider *fixed = collider_of(ray->world, index);
    if (fixed->kind != BD_ITEM_POCKET &&
        !is_obstacle(ray->world, fixed, tags_of_probe(ray->world, ray->ignore))) {
        return;
    }
    const shape *form = &fixed->shape;
    approach probe = seen_from(ray, shift, 0);
    probe.tolerance = shape_tolerance(form, probe.path.position, probe.reach + form->radius);
    probe.reach = radius_against(fixed, probe.reach);
    bool touching;
    if (improves(ray, form->type->time_of_impact(form, &probe, &touching), collider_item(fixed))) {
        bd_vec2 center = path_position(&probe.path, ray->length);
        nearest_part part = shape_nearest(form, center, probe.tolerance);
        ray->offset = part.convex && probe.reach > 0
                          ? part.offset
                          : form->type->inward(form, center, ray->line.direction);
    }
}

static void cast_piece(cast *ray) {
    wall_search search = {.path = {ray->line.start.center, ray->line.direction, {0, 0}},
                          .radius = ray->line.start.radius,
                          .limit = &ray->length,
                          .visit = try_collider,
                          .context = ray,
                          .frozen_at = &ray->world->clock.shown};
    bd_wall_index_search(&ray->world->walls, ray->world->period, &search);
    bd_visit_balls_along(&ray->world->broadphase, &ray->world->balls, &ray->line,
                         ray->world->clock.shown, try_ball, ray);
}

static bd_status check_line(const bd_world *world, bd_vec2 direction, double max_distance,
                            bd_error *error) {
    if (!vec2_is_finite(direction) || vec2_is_zero(direction)) {
        return BD_FAIL(error, BD_INVALID, "direction must be finite and not zero");
    }
    if (!(max_distance >= 0)) {
        return BD_FAIL(error, BD_INVALID, "max_distance must be 0 or more, not %g", max_distance);
    }
    double longest = MOST_LAPS * min_of(world->period.x, world->period.y);
    if (is_periodic(world->period) && max_distance > longest) {
        return BD_FAIL(error, BD_LIMIT, "max_distance is past this periodic box's limit of %g",
                       longest);
    }
    return BD_OK;
}

bd_status bd_world_cast(const bd_world *world, bd_probe probe, bd_vec2 direction,
                        double max_distance, bd_hit *hit, bd_error *error) {
    if (!world || !hit) {
        return BD_FAIL_NULL(error, world ? "hit" : "world");
    }
    cast ray = {.world = world};
    BD_TRY(begin_probe(world, probe, &ray.ignore, error));
    BD_TRY(check_line(world, direction, max_distance, error));
    direction = vec2_divide(direction, max_of(fabs(direction.x), fabs(direction.y)));
    direction = vec2_divide(direction, vec2_length(direction));

    /* In a periodic box it goes in pieces, each short enough to meet only the next images. */
    double piece =
        is_periodic(world->period) ? min_of(world->period.x, world->period.y) / 2 : INFINITY;
    double gone = 0;
    for (;;) {
        bd_vec2 start =
            wrap_position(world->period, vec2_add_scaled(probe.position, direction, gone));
        ray.line = (disc_cast){{start, probe.radius, false}, direction, &ray.length};
        ray.length = min_of(piece, max_distance - gone);
        cast_piece(&ray);
        if (ray.item.kind != BD_ITEM_NONE || !(gone + piece < max_distance)) {
            break;
        }
        gone += piece;
    }

    *hit = (bd_hit){.item = ray.item, .distance = max_distance, .position = probe.position};
    if (ray.item.kind != BD_ITEM_NONE) {
        hit->distance = gone + ray.length;
        double length = vec2_length(ray.offset);
        hit->normal = length > 0 ? vec2_divide(ray.offset, length) : direction;
    }
    if (hit->distance < INFINITY) {
        hit->position =
            wrap_position(world->period, vec2_add_scaled(probe.position, direction, hit->distance));
    }
    return BD_OK;
}
