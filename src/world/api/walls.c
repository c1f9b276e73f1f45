/* Adding and reading walls and pockets. */
#include "base/error.h"
#include "world/api/overlap.h"
#include "world/api/validate.h"
#include "world/state/holding.h"

bd_wall bd_wall_defaults(void) {
    return (bd_wall){.restitution = BD_AUTO, .friction = BD_AUTO};
}

static bd_status reserve_colliders(bd_world *world, size_t count, bd_error *error) {
    wall_index *set = &world->walls;
    if (set->colliders.count + count > BD_MAX_SEGMENTS) {
        return BD_FAIL(error, BD_LIMIT, "the world would be past its limit of %d segments",
                       BD_MAX_SEGMENTS);
    }
    bool reserved = ARRAY_RESERVE_MORE(set->colliders, count, &world->allocator) &&
                    ARRAY_RESERVE_MORE(set->bounds, count, &world->allocator);
    return reserved ? BD_OK : BD_FAIL_NO_MEMORY(error);
}

static size_t most_colliders(const bd_wall *wall) {
    return wall->point_count > 0 ? wall->point_count - !wall->closed : is_arc(wall) ? 3 : 1;
}

static void append_arc(wall_index *set, const bd_wall *wall, collider piece) {
    shape face =
        bd_arc_shape(wall->center, wall->radius, wall->extras->arc_from, wall->extras->arc_to);
    piece.shape = face;
    bd_wall_index_append(set, &piece);
    for (int i = 0; i < 2 && face.span < 360; i++) {
        piece.shape = bd_circle_shape(i == 0 ? face.start : face.end, 0);
        bd_wall_index_append(set, &piece);
    }
}

static void append_wall(wall_index *set, const bd_wall *wall, collider piece) {
    if (is_arc(wall)) {
        append_arc(set, wall, piece);
        return;
    }
    size_t first = set->colliders.count;
    size_t count = wall->point_count > 0 ? wall->point_count - !wall->closed : 0;
    for (size_t i = 0; i < count; i++) {
        bd_vec2 start = wall->points[i];
        bd_vec2 end = wall->points[(i + 1) % wall->point_count];
        if (start.x != end.x || start.y != end.y) {
            piece.part = (uint32_t)i;
            piece.shape = bd_segment_shape(start, end);
            bd_wall_index_append(set, &piece);
        }
    }
    /* A polyline that is all one point is a post of radius 0. */
    if (set->colliders.count == first) {
        piece.shape = bd_circle_shape(count > 0 ? wall->points[0] : wall->center, wall->radius);
        bd_wall_index_append(set, &piece);
    }
}

static bd_status check_room(const bd_world *world, size_t first, bd_error *error) {
    for (size_t i = first; world->balls.count > 0 && i < world->walls.colliders.count; i++) {
        const collider *piece = collider_of(world, i);
        uint32_t ball = bd_ball_in_the_way(world, piece);
        if (ball != NOTHING) {
            return bd_refuse_overlap(collider_item(piece),
                                     (bd_item){BD_ITEM_BALL, 0, id_of(world, ball)}, error);
        }
    }
    return BD_OK;
}

/* Keeps the colliders from `first` on if all is well, and otherwise takes them back. */
static bd_status conclude(bd_world *world, size_t first, bd_status status, bd_error *error) {
    wall_index *set = &world->walls;
    if (status == BD_OK && !bd_wall_index_file(set, &world->allocator)) {
        status = BD_FAIL_NO_MEMORY(error);
    }
    if (status != BD_OK) {
        set->colliders.count = set->bounds.count = first;
        return status;
    }
    bd_begin_edit(world);
    world->schedule.walls_added |= world->clock.shown != 0;
    world->schedule.is_valid = false;
    return BD_OK;
}

bd_status bd_world_add_wall(bd_world *world, const bd_wall *wall, bd_error *error) {
    if (!world || !wall) {
        return BD_FAIL_NULL(error, world ? "wall" : "world");
    }
    BD_TRY(bd_validate_wall(world, wall, error));
    BD_TRY(reserve_colliders(world, most_colliders(wall), error));
    wall_index *set = &world->walls;
    const bd_physics *physics = &world->physics;
    collider piece = {
        .owner = (uint32_t)set->walls.count,
        .restitution = wall->restitution == BD_AUTO ? physics->wall_restitution : wall->restitution,
        .friction = wall->friction == BD_AUTO ? physics->wall_friction : wall->friction};
    /* The points and extras may be the world's own, from bd_world_get_wall, and about to move. */
    bd_wall_extras extras = wall->extras ? *wall->extras : (bd_wall_extras){0};
    uintptr_t own_offset = (uintptr_t)wall->points - (uintptr_t)set->points.items;
    bool is_own = own_offset < set->points.count * sizeof(bd_vec2);
    if (!ARRAY_RESERVE_MORE(set->walls, 1, &world->allocator) ||
        !ARRAY_RESERVE_MORE(set->extras, wall->extras != NULL, &world->allocator) ||
        !ARRAY_RESERVE_MORE(set->points, wall->point_count, &world->allocator) ||
        (piece.friction > 0 && !bd_enable_phases(&world->balls, &world->allocator))) {
        return BD_FAIL_NO_MEMORY(error);
    }
    bd_wall given = *wall;
    given.extras = wall->extras ? &extras : NULL;
    given.points = is_own ? set->points.items + own_offset / sizeof(bd_vec2) : wall->points;
    size_t first = set->colliders.count;
    append_wall(set, &given, piece);
    BD_TRY(conclude(world, first, check_room(world, first, error), error));
    set->walls.items[set->walls.count++] = (stored_wall){
        given, set->points.count, given.extras ? (uint32_t)set->extras.count : NOTHING};
    if (given.extras) {
        set->extras.items[set->extras.count++] = extras;
    }
    for (size_t i = 0; i < given.point_count; i++) {
        set->points.items[set->points.count++] = given.points[i];
    }
    return BD_OK;
}

bd_status bd_world_add_pocket(bd_world *world, bd_vec2 center, double radius, bd_error *error) {
    if (!world) {
        return BD_FAIL_NULL(error, "world");
    }
    BD_TRY(bd_validate_circle(world, center, radius, error));
    BD_TRY(reserve_colliders(world, 1, error));
    if (!ARRAY_RESERVE_MORE(world->walls.pockets, 1, &world->allocator)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    collider pocket = {.shape = bd_circle_shape(center, radius),
                       .is_pocket = true,
                       .owner = (uint32_t)world->walls.pockets.count};
    bd_wall_index_append(&world->walls, &pocket);
    BD_TRY(conclude(world, world->walls.colliders.count - 1, BD_OK, error));
    world->schedule.ball_over_pocket |= bd_ball_in_the_way(world, &pocket) != NOTHING;
    world->walls.pockets.items[world->walls.pockets.count++] =
        (bd_pocket){.center = center, .radius = radius};
    return BD_OK;
}

size_t bd_world_wall_count(const bd_world *world) {
    return world ? world->walls.walls.count : 0;
}

size_t bd_world_pocket_count(const bd_world *world) {
    return world ? world->walls.pockets.count : 0;
}

bd_status bd_world_get_wall(const bd_world *world, size_t index, bd_wall *wall, bd_error *error) {
    if (!world || !wall) {
        return BD_FAIL_NULL(error, world ? "wall" : "world");
    }
    if (index >= world->walls.walls.count) {
        return BD_FAIL(error, BD_NOT_FOUND, "there is no wall %llu", (unsigned long long)index);
    }
    const stored_wall *stored = &world->walls.walls.items[index];
    *wall = stored->given;
    wall->points = wall->point_count > 0 ? world->walls.points.items + stored->first_point : NULL;
    wall->extras = stored->extras != NOTHING ? &world->walls.extras.items[stored->extras] : NULL;
    return BD_OK;
}

bd_status bd_world_get_pocket(const bd_world *world, size_t index, bd_pocket *pocket,
                              bd_error *error) {
    if (!world || !pocket) {
        return BD_FAIL_NULL(error, world ? "pocket" : "world");
    }
    if (index >= world->walls.pockets.count) {
        return BD_FAIL(error, BD_NOT_FOUND, "there is no pocket %llu", (unsigned long long)index);
    }
    *pocket = world->walls.pockets.items[index];
    return BD_OK;
}
