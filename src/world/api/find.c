/* Finding what lies in a box or a circle. */
#include "base/error.h"
#include "base/sort.h"
#include "world/api/validate.h"
#include "world/broadphase/nearby.h"

/* All the points within `radius` of a box: a circle's box is a point, and a box's radius is 0. */
typedef struct region_search {
    const bd_world *world;
    box core;
    double radius;
    ARRAY_OF(bd_item) found;
    bool failed;
} region_search;

static void keep(region_search *search, bd_item_kind kind, uint64_t id) {
    if (ARRAY_RESERVE_MORE(search->found, 1, &search->world->allocator)) {
        search->found.items[search->found.count++] = (bd_item){kind, 0, id};
    } else {
        search->failed = true;
    }
}

static bool is_near_box(box core, bd_vec2 point, double distance) {
    bd_vec2 nearest = {clamp(point.x, core.low.x, core.high.x),
                       clamp(point.y, core.low.y, core.high.y)};
    return is_within(vec2_sub(point, nearest), distance);
}

static void try_ball(void *context, uint32_t ball, bd_vec2 shift) {
    region_search *search = context;
    const bd_world *world = search->world;
    bd_vec2 center = vec2_add(path_at(world, ball, world->clock.shown).position, shift);
    if (is_near_box(search->core, center, search->radius + body_of(world, ball)->radius)) {
        keep(search, BD_ITEM_BALL, id_of(world, ball));
    }
}

static bool crosses_outline(const shape *form, box core) {
    const bd_vec2 corners[5] = {
        core.low, {core.high.x, core.low.y}, core.high, {core.low.x, core.high.y}, core.low};
    for (int i = 0; i < 4; i++) {
        approach point = {.path = {corners[i], vec2_sub(corners[i + 1], corners[i]), {0, 0}},
                          .window = 1,
                          .cutoff = 1};
        bool touching;
        if (form->type->time_of_impact(form, &point, &touching) <= 1) {
            return true;
        }
    }
    return false;
}

static void try_collider(void *context, uint32_t index, bd_vec2 shift) {
    region_search *search = context;
    const collider *fixed = collider_of(search->world, index);
    box core = {vec2_sub(search->core.low, shift), vec2_sub(search->core.high, shift)};
    nearest_part part = shape_nearest(&fixed->shape, box_center(core), 0);
    double distance = vec2_length(part.offset);
    double share = distance > part.radius ? 1 - part.radius / distance : 0;
    bd_vec2 nearest = vec2_add_scaled(box_center(core), part.offset, share);
    if (is_near_box(core, nearest, search->radius) ||
        (box_extent(core) > 0 && crosses_outline(&fixed->shape, core))) {
        keep(search, (bd_item_kind)fixed->kind, fixed->owner);
    }
}

static bool is_listed_before(const void *left, const void *right) {
    const bd_item *a = left;
    const bd_item *b = right;
    return a->kind != b->kind ? a->kind < b->kind : a->id < b->id;
}

static bd_status check_region(const bd_world *world, box core, double radius, bd_error *error) {
    box all = box_grown(core, radius);
    if (!(radius >= 0 && core.low.x <= core.high.x && core.low.y <= core.high.y &&
          vec2_l1_norm(box_farthest(all)) <= 2 * BD_MAX_COORDINATE)) {
        return BD_FAIL(
            error, BD_INVALID,
            "the region must lie within %g of the origin, and its size must be 0 or more",
            BD_MAX_COORDINATE);
    }
    bd_vec2 size = vec2_sub(all.high, all.low);
    if (is_periodic(world->period) && (size.x > world->period.x || size.y > world->period.y)) {
        return BD_FAIL(error, BD_LIMIT, "the region is larger than the periodic box");
    }
    return BD_OK;
}

static bd_status find(const bd_world *world, box core, double radius, bd_item *items, size_t room,
                      size_t *count, bd_error *error) {
    if (!world || !count || (room > 0 && !items)) {
        return BD_FAIL_NULL(error, !world ? "world" : count ? "items" : "count");
    }
    BD_TRY(check_region(world, core, radius, error));
    disc area = {wrap_position(world->period, box_center(core)),
                 radius + vec2_distance(core.low, core.high) / 2, false};
    bd_vec2 wrap = vec2_sub(area.center, box_center(core));
    region_search search = {.world = world,
                            .core = {vec2_add(core.low, wrap), vec2_add(core.high, wrap)},
                            .radius = radius};
    double time = world->clock.shown;
    bd_visit_balls_near(&world->broadphase, &world->balls, area, time, try_ball, &search);
    bd_wall_index_visit_near(&world->walls, world->period, area.center, area.radius, time,
                             try_collider, &search);
    bd_item spare;
    bd_sort(search.found.items, search.found.count, sizeof spare, &spare, is_listed_before);
    size_t distinct = 0;
    for (size_t i = 0; i < search.found.count && !search.failed; i++) {
        const bd_item *item = &search.found.items[i];
        if ((i == 0 || is_listed_before(item - 1, item)) && distinct++ < room) {
            items[distinct - 1] = *item;
        }
    }
    bd_array_free(&search.found.raw, &world->allocator);
    if (search.failed) {
        return BD_FAIL_NO_MEMORY(error);
    }
    *count = distinct;
    return BD_OK;
}

bd_status bd_world_find_in_box(const bd_world *world, bd_vec2 low, bd_vec2 high, bd_item *items,
                               size_t room, size_t *count, bd_error *error) {
    return find(world, (box){low, high}, 0, items, room, count, error);
}

bd_status bd_world_find_in_circle(const bd_world *world, bd_vec2 center, double radius,
                                  bd_item *items, size_t room, size_t *count, bd_error *error) {
    return find(world, (box){center, center}, radius, items, room, count, error);
}
