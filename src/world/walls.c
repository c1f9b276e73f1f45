/* Adding walls and pockets. */
#include "base/error.h"
#include "world/clock.h"
#include "world/overlap.h"
#include "world/slots.h"
#include "world/validate.h"

bd_wall bd_wall_defaults(void) {
    return (bd_wall){.restitution = BD_AUTO, .friction = BD_AUTO};
}

static bd_status reserve_fixtures(bd_world *world, size_t count, bd_error *error) {
    fixture_set *set = &world->fixtures;
    if (set->all.count + count > BD_MAX_SEGMENTS) {
        return BD_FAIL(error, BD_LIMIT, "the world would be past its limit of %d segments",
                       BD_MAX_SEGMENTS);
    }
    bool reserved = ARRAY_RESERVE_MORE(set->all, count, &world->allocator) &&
                    ARRAY_RESERVE_MORE(set->bounds, count, &world->allocator);
    return reserved ? BD_OK : BD_FAIL_NO_MEMORY(error);
}

static segment point_shape(bd_vec2 center) {
    return (segment){center, center, {0, 0}, center};
}

static void append_wall(fixture_set *set, const bd_wall *wall, fixture piece) {
    size_t first = set->all.count;
    size_t count = wall->point_count > 0 ? wall->point_count - !wall->closed : 0;
    for (size_t i = 0; i < count; i++) {
        bd_vec2 start = wall->points[i];
        bd_vec2 end = wall->points[(i + 1) % wall->point_count];
        if (start.x != end.x || start.y != end.y) {
            piece.part = (uint32_t)i;
            piece.shape = bd_make_segment(start, end);
            bd_fixtures_append(set, &piece);
        }
    }
    /* A polyline that is all one point is a post of radius 0. */
    if (set->all.count == first) {
        piece.kind = FIXTURE_POST;
        piece.shape = point_shape(count > 0 ? wall->points[0] : wall->center);
        piece.radius = wall->radius;
        bd_fixtures_append(set, &piece);
    }
}

static bd_status check_room(const bd_world *world, size_t first, bd_error *error) {
    for (size_t i = first; world->ball_count > 0 && i < world->fixtures.all.count; i++) {
        const fixture *piece = &world->fixtures.all.items[i];
        uint32_t ball = bd_ball_in_the_way(world, piece);
        if (ball != NOTHING) {
            return bd_refuse_overlap(fixture_item(piece),
                                     (bd_item){BD_ITEM_BALL, 0, id_of(world, ball)}, error);
        }
    }
    return BD_OK;
}

/* Keeps the fixtures from `first` on if all is well, and otherwise takes them back. */
static bd_status conclude(bd_world *world, size_t first, bd_status status, bd_error *error) {
    fixture_set *set = &world->fixtures;
    if (status == BD_OK && !bd_fixtures_file(set, &world->allocator)) {
        status = BD_FAIL_NO_MEMORY(error);
    }
    if (status != BD_OK) {
        set->all.count = set->bounds.count = first;
        return status;
    }
    bd_begin_edit(world);
    world->walls_added |= world->clock != 0;
    world->scheduled = false;
    return BD_OK;
}

bd_status bd_world_add_wall(bd_world *world, const bd_wall *wall, bd_error *error) {
    if (!world || !wall) {
        return BD_FAIL_NULL(error, world ? "wall" : "world");
    }
    BD_TRY(bd_validate_wall(world, wall, error));
    BD_TRY(reserve_fixtures(world, wall->point_count > 0 ? wall->point_count - !wall->closed : 1,
                            error));
    const bd_physics *physics = &world->physics;
    fixture piece = {
        .owner = world->fixtures.wall_count,
        .restitution = wall->restitution == BD_AUTO ? physics->wall_restitution : wall->restitution,
        .friction = wall->friction == BD_AUTO ? physics->wall_friction : wall->friction};
    if (piece.friction > 0 && !bd_enable_phases(world)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    size_t first = world->fixtures.all.count;
    append_wall(&world->fixtures, wall, piece);
    BD_TRY(conclude(world, first, check_room(world, first, error), error));
    world->fixtures.wall_count++;
    return BD_OK;
}

bd_status bd_world_add_pocket(bd_world *world, bd_vec2 center, double radius, bd_error *error) {
    if (!world) {
        return BD_FAIL_NULL(error, "world");
    }
    BD_TRY(bd_validate_circle(world, center, radius, error));
    BD_TRY(reserve_fixtures(world, 1, error));
    fixture pocket = {.kind = FIXTURE_POCKET,
                      .owner = world->fixtures.pocket_count,
                      .shape = point_shape(center),
                      .radius = radius};
    bd_fixtures_append(&world->fixtures, &pocket);
    BD_TRY(conclude(world, world->fixtures.all.count - 1, BD_OK, error));
    world->ball_over_pocket |= bd_ball_in_the_way(world, &pocket) != NOTHING;
    world->fixtures.pocket_count++;
    return BD_OK;
}
