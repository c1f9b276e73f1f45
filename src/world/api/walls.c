/* Adding, changing, reading and removing walls, pockets and sensors. All that can fail comes before
 * the first change. */
#include "base/error.h"
#include "world/api/overlap.h"
#include "world/api/validate.h"
#include "world/state/holding.h"

/* The first ball in the way of a wall or over a pocket, and which collider that is. */
static uint32_t find_ball_in_the_way(const bd_world *world, const item_def *def, collider *piece) {
    uint32_t ball = NOTHING;
    size_t count =
        world->balls.count > 0 && def->kind != BD_ITEM_SENSOR ? bd_collider_count(def) : 0;
    for (size_t place = 0; place < count && ball == NOTHING; place++) {
        *piece = bd_make_collider(world, def, place);
        ball =
            piece->kind != BD_ITEM_NONE ? bd_ball_in_the_way(world, piece, &def->extras) : NOTHING;
    }
    return ball;
}

/* `is_new_here` is false if only its motion changes, so that nothing can be in its way. */
static bd_status put_down(bd_world *world, item_def def, bool is_new_here, bd_error *error) {
    BD_TRY(bd_validate_item(world, &def, error));
    bool grows =
        def.index == item_count(&world->items, def.kind) ||
        bd_collider_count(&def) > record_of(&world->items, def.kind, def.index)->collider_room;
    if (grows && world->walls.colliders.count + bd_collider_count(&def) > BD_MAX_SEGMENTS) {
        return BD_FAIL(error, BD_LIMIT, "the world would be past its limit of %d segments",
                       BD_MAX_SEGMENTS);
    }
    collider piece;
    uint32_t ball = is_new_here ? find_ball_in_the_way(world, &def, &piece) : NOTHING;
    if (ball != NOTHING && def.kind == BD_ITEM_WALL) {
        return bd_refuse_overlap(collider_item(&piece),
                                 (bd_item){BD_ITEM_BALL, 0, id_of(world, ball)}, error);
    }
    if (!bd_reserve_item(world, &def, world->clock.shown)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    bd_begin_edit(world);
    bd_place_item(world, &def);
    world->schedule.ball_over_pocket |= ball != NOTHING;
    return BD_OK;
}

static bd_status add(bd_world *world, item_def def, bd_error *error) {
    def.index = item_count(&world->items, def.kind);
    return put_down(world, def, true, error);
}

static bd_status replace(bd_world *world, size_t index, item_def def, bd_error *error) {
    if (!world) {
        return BD_FAIL_NULL(error, "world");
    }
    if (index != item_count(&world->items, def.kind)) {
        BD_TRY(bd_find_item(world, def.kind, index, true, error));
    }
    def.index = index;
    return put_down(world, def, true, error);
}

static bd_status take_away(bd_world *world, bd_item_kind kind, size_t index, bd_error *error) {
    BD_TRY(bd_find_item(world, kind, index, false, error));
    bd_begin_edit(world);
    bd_remove_item(world, kind, index);
    return BD_OK;
}

static bd_status look_up(const bd_world *world, bd_item_kind kind, size_t index, item_def *def,
                         bd_error *error) {
    BD_TRY(bd_find_item(world, kind, index, false, error));
    *def = bd_item_at(world, kind, index, world->clock.shown);
    return BD_OK;
}

/* ---- Walls ---- */

bd_wall bd_wall_defaults(void) {
    return (bd_wall){.restitution = BD_AUTO, .friction = BD_AUTO};
}

static item_def wall_def(const bd_wall *wall) {
    return (item_def){.kind = BD_ITEM_WALL,
                      .wall = *wall,
                      .has_extras = wall->extras != NULL,
                      .extras = wall->extras ? *wall->extras : (bd_wall_extras){0}};
}

bd_status bd_world_add_wall(bd_world *world, const bd_wall *wall, bd_error *error) {
    if (!world || !wall) {
        return BD_FAIL_NULL(error, world ? "wall" : "world");
    }
    return add(world, wall_def(wall), error);
}

bd_status bd_world_set_wall(bd_world *world, size_t index, const bd_wall *wall, bd_error *error) {
    return wall ? replace(world, index, wall_def(wall), error) : BD_FAIL_NULL(error, "wall");
}

bd_status bd_world_remove_wall(bd_world *world, size_t index, bd_error *error) {
    return take_away(world, BD_ITEM_WALL, index, error);
}

bd_status bd_world_move_wall(bd_world *world, size_t index, bd_vec2 offset, bd_error *error) {
    item_def def;
    BD_TRY(look_up(world, BD_ITEM_WALL, index, &def, error));
    def.offset = vec2_add(def.offset, offset);
    return put_down(world, def, true, error);
}

static bd_status set_motion(bd_world *world, item_def def, bd_vec2 velocity, double duration,
                            bd_error *error) {
    def.extras.velocity = velocity;
    def.extras.duration = duration;
    def.has_extras = true;
    return put_down(world, def, false, error);
}

bd_status bd_world_set_wall_velocity(bd_world *world, size_t index, bd_vec2 velocity,
                                     bd_error *error) {
    item_def def;
    BD_TRY(look_up(world, BD_ITEM_WALL, index, &def, error));
    return set_motion(world, def, velocity, 0, error);
}

bd_status bd_world_steer_wall(bd_world *world, size_t index, bd_vec2 target, double speed,
                              bd_error *error) {
    item_def def;
    BD_TRY(look_up(world, BD_ITEM_WALL, index, &def, error));
    if (!vec2_is_finite(target) || !(speed >= 0 && speed < INFINITY)) {
        return BD_FAIL(error, BD_INVALID, "target must be finite, and speed finite and 0 or more");
    }
    box all = {item_point(&def, 0), item_point(&def, 0)};
    for (size_t i = 1; i < def.wall.point_count; i++) {
        all = box_union(all, (box){item_point(&def, i), item_point(&def, i)});
    }
    bd_vec2 way = vec2_sub(target, box_center(all));
    double duration = vec2_length(way) / speed;
    /* One that has arrived is off by rounding. */
    double rounding = 4 * COORDINATE_ROUNDING * vec2_l1_norm(box_farthest(all));
    if (speed == 0 || duration == 0 || is_within(way, rounding)) {
        return set_motion(world, def, vec2(0, 0), 0, error);
    }
    return set_motion(world, def, vec2_divide(way, duration), duration, error);
}

bd_status bd_world_get_wall(const bd_world *world, size_t index, bd_wall *wall, bd_error *error) {
    if (!wall) {
        return BD_FAIL_NULL(error, "wall");
    }
    item_def def;
    BD_TRY(look_up(world, BD_ITEM_WALL, index, &def, error));
    *wall = def.wall;
    if (wall->point_count == 0) {
        wall->center = item_point(&def, 0);
    } else if (!vec2_is_zero(def.extras.velocity)) {
        wall->points += wall->point_count; /* where they are shown */
    }
    return BD_OK;
}

size_t bd_world_wall_count(const bd_world *world) {
    return world ? item_count(&world->items, BD_ITEM_WALL) : 0;
}

/* ---- Pockets ---- */

static item_def pocket_def(const bd_pocket *pocket) {
    return (item_def){.kind = BD_ITEM_POCKET,
                      .wall = {.center = pocket->center, .radius = pocket->radius},
                      .has_extras = pocket->user != 0,
                      .extras.tags.user = pocket->user,
                      .max_speed = pocket->max_speed};
}

bd_status bd_world_add_pocket(bd_world *world, bd_vec2 center, double radius, bd_error *error) {
    bd_pocket pocket = {.center = center, .radius = radius};
    return world ? add(world, pocket_def(&pocket), error) : BD_FAIL_NULL(error, "world");
}

bd_status bd_world_set_pocket(bd_world *world, size_t index, const bd_pocket *pocket,
                              bd_error *error) {
    return pocket ? replace(world, index, pocket_def(pocket), error)
                  : BD_FAIL_NULL(error, "pocket");
}

bd_status bd_world_remove_pocket(bd_world *world, size_t index, bd_error *error) {
    return take_away(world, BD_ITEM_POCKET, index, error);
}

bd_status bd_world_get_pocket(const bd_world *world, size_t index, bd_pocket *pocket,
                              bd_error *error) {
    if (!pocket) {
        return BD_FAIL_NULL(error, "pocket");
    }
    item_def def;
    BD_TRY(look_up(world, BD_ITEM_POCKET, index, &def, error));
    *pocket = (bd_pocket){def.wall.center, def.wall.radius, def.max_speed, def.extras.tags.user};
    return BD_OK;
}

size_t bd_world_pocket_count(const bd_world *world) {
    return world ? item_count(&world->items, BD_ITEM_POCKET) : 0;
}

/* ---- Sensors ---- */

bd_sensor bd_sensor_defaults(void) {
    return (bd_sensor){0};
}

static item_def sensor_def(const bd_sensor *sensor) {
    return (item_def){.kind = BD_ITEM_SENSOR,
                      .wall = {.points = sensor->points,
                               .point_count = sensor->point_count,
                               .closed = sensor->closed,
                               .center = sensor->center,
                               .radius = sensor->radius},
                      .has_extras = true,
                      .extras.tags = sensor->tags};
}

bd_status bd_world_add_sensor(bd_world *world, const bd_sensor *sensor, bd_error *error) {
    if (!world || !sensor) {
        return BD_FAIL_NULL(error, world ? "sensor" : "world");
    }
    return add(world, sensor_def(sensor), error);
}

bd_status bd_world_set_sensor(bd_world *world, size_t index, const bd_sensor *sensor,
                              bd_error *error) {
    return sensor ? replace(world, index, sensor_def(sensor), error)
                  : BD_FAIL_NULL(error, "sensor");
}

bd_status bd_world_remove_sensor(bd_world *world, size_t index, bd_error *error) {
    return take_away(world, BD_ITEM_SENSOR, index, error);
}

bd_status bd_world_get_sensor(const bd_world *world, size_t index, bd_sensor *sensor,
                              bd_error *error) {
    if (!sensor) {
        return BD_FAIL_NULL(error, "sensor");
    }
    item_def def;
    BD_TRY(look_up(world, BD_ITEM_SENSOR, index, &def, error));
    *sensor = (bd_sensor){.points = def.wall.points,
                          .point_count = def.wall.point_count,
                          .closed = def.wall.closed,
                          .center = def.wall.center,
                          .radius = def.wall.radius,
                          .tags = def.extras.tags};
    return BD_OK;
}

size_t bd_world_sensor_count(const bd_world *world) {
    return world ? item_count(&world->items, BD_ITEM_SENSOR) : 0;
}
