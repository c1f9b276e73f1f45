/* Version 2: a position's physics, walls, pockets, balls and sensors. The numbers are tags, which
 * never change their meaning, and nor do the usual values. fields.h says how to add one. */
#include "version2.h"

#include <stdlib.h>
#include <string.h>

/* A field that takes some of this room would be dropped from links and saved games in silence. */
#define ROOM_OF(type) sizeof(((type *)0)->reserved)
_Static_assert(ROOM_OF(bd_physics) == 15 && ROOM_OF(bd_world_def) == 64 &&
                   ROOM_OF(bd_scene) == 64 - 3 * sizeof(size_t) &&
                   ROOM_OF(bd_wall) == 16 - sizeof(void *) && ROOM_OF(bd_wall_extras) == 56 &&
                   ROOM_OF(bd_ball) == 4,
               "give the new field a tag in this file, and then correct the size here");

static void pass_physics(field_stream *s, bd_world_def *def) {
    bd_physics *physics = &def->physics;
    bd_friction *friction = &physics->ball_friction;
    bd_cloth *cloth = &physics->cloth;
    field_real(s, 2, &physics->ball_restitution, 1);
    field_real(s, 4, &physics->wall_restitution, 1);
    REALS(s, 6, &friction->base, &friction->extra, &friction->decay);
    field_real(s, 8, &physics->wall_friction, 0);
    field_real(s, 10, &physics->cushion_height, 1);
    field_flag(s, 12, &physics->has_cloth);
    field_real(s, 14, &cloth->slide, 0.2);
    field_real(s, 16, &cloth->roll, 0.01);
    field_real(s, 18, &cloth->spin_decay, 10.9);
    field_real(s, 20, &cloth->gravity, 9.81);
    POINT(s, 22, def->period);
    POINT(s, 24, physics->gravity);
    REALS(s, 26, &physics->cushion.half_speed, &physics->cushion.sideways_restitution);
    field_flag(s, 28, &physics->has_slate);
    field_real(s, 30, &physics->slate.restitution, 0.5);
    field_real(s, 32, &physics->slate.min_hop, 0.0005);
}

/* Passes the fields that a wall and a sensor share. In reading, `shape->points` is from malloc. */
static bool pass_shape(field_stream *s, bd_wall *shape, size_t *points_left) {
    /* Most are single segments, so 2 is made the usual count. */
    size_t count = (size_t)field_whole(s, 2, shape->point_count ^ 2, LINK_MAX_POINTS | 2) ^ 2;
    bd_vec2 *points = s->reading ? calloc(count + 1, sizeof *points) : NULL;
    if (!is_below_limit(s, count, *points_left + 1) || !has_room(s, points || !s->reading)) {
        free(points);
        return false;
    }
    *points_left -= count;
    for (size_t i = 0; i < count; i++) {
        bd_vec2 point = shape->points ? shape->points[i] : vec2(0, 0);
        /* No coordinate may be left out, so the usual one is one that a wall cannot have. */
        field_real(s, 4, points ? &points[i].x : &point.x, INFINITY);
        field_real(s, 4, points ? &points[i].y : &point.y, INFINITY);
    }
    shape->points = points ? points : shape->points;
    shape->point_count = count;
    field_flag(s, 6, &shape->closed);
    POINT(s, 8, shape->center);
    field_real(s, 10, &shape->radius, 0);
    return true;
}

/* Takes two tags. The user's value is a program's own affair, and no file has one. */
static void pass_layers(field_stream *s, unsigned tag, bd_tags *tags) {
    tags->layer = (uint32_t)field_whole(s, tag, tags->layer, 31);
    tags->ignores = (uint32_t)field_whole(s, tag + 2, tags->ignores, UINT32_MAX);
}

static void pass_sensor(field_stream *s, bd_scene *scene, size_t index, size_t *points_left) {
    bd_sensor sensor = s->reading ? (bd_sensor){0} : scene->sensors[index];
    bd_wall shape = {sensor.points, sensor.point_count, sensor.closed, sensor.center,
                     .radius = sensor.radius};
    if (!pass_shape(s, &shape, points_left)) {
        return;
    }
    pass_layers(s, 12, &sensor.tags);
    if (s->reading) {
        sensor = (bd_sensor){shape.points, shape.point_count, shape.closed,
                             shape.center, shape.radius,      .tags = sensor.tags};
        has_room(s, bd_scene_add_sensor(scene, &sensor, NULL) == BD_OK);
        free((void *)shape.points);
    }
}

static void pass_wall(field_stream *s, bd_scene *scene, size_t index, size_t *points_left) {
    bd_wall wall = s->reading ? (bd_wall){0} : scene->walls[index];
    if (!pass_shape(s, &wall, points_left)) {
        return;
    }
    field_real(s, 12, &wall.restitution, BD_AUTO);
    field_real(s, 14, &wall.friction, BD_AUTO);
    bd_wall_extras extras = wall.extras ? *wall.extras : (bd_wall_extras){0};
    REALS(s, 16, &extras.arc_from, &extras.arc_to);
    POINT(s, 18, extras.velocity);
    field_real(s, 20, &extras.duration, 0);
    field_real(s, 22, &extras.kick, 0);
    pass_layers(s, 24, &extras.tags);
    field_real(s, 28, &extras.height, 0);
    if (s->reading) {
        static const uint8_t none[sizeof extras];
        wall.extras = memcmp((const uint8_t *)&extras, none, sizeof none) != 0 ? &extras : NULL;
        has_room(s, bd_scene_add_wall(scene, &wall, NULL) == BD_OK);
        free((void *)wall.points);
    }
}

static void pass_pocket(field_stream *s, bd_scene *scene, size_t index) {
    bd_pocket pocket = s->reading ? (bd_pocket){.radius = 0} : scene->pockets[index];
    POINT(s, 2, pocket.center);
    field_real(s, 4, &pocket.radius, 0);
    field_real(s, 6, &pocket.max_speed, 0);
    if (s->reading &&
        has_room(s, bd_scene_add_pocket(scene, pocket.center, pocket.radius, NULL) == BD_OK)) {
        scene->pockets[index] = pocket;
    }
}

static void pass_look(field_stream *s, render_look *look) {
    double opacity = look->color.a;
    CHOICE(s, 13, look->finish, stored_finishes);
    look->number = field_int(s, 15, look->number, 0, 15);
    uint64_t rgb = field_whole(s, 17, look_rgb(*look), 0xffffff);
    field_real(s, 19, &opacity, 1);
    look->color = render_rgba((uint32_t)rgb, clamp(opacity, 0, 1));
}

/* A ball is usually as large and heavy as the one before it. */
static void pass_ball(field_stream *s, table *t, size_t index) {
    bd_ball before = index > 0 ? t->scene.balls[index - 1] : (bd_ball){.radius = 0.5, .mass = 1};
    bd_ball ball = s->reading ? before : t->scene.balls[index];
    render_look look = s->reading ? (render_look){0} : t->looks[index];
    bd_quat turn = s->reading || !t->turns ? (bd_quat){0, 0, 0, 1} : t->turns[index];
    POINT(s, 2, ball.position);
    POINT(s, 4, ball.velocity);
    REALS(s, 6, &ball.spin.x, &ball.spin.y, &ball.spin.z);
    field_real(s, 8, &ball.radius, before.radius);
    field_real(s, 10, &ball.mass, before.mass);
    ball.pocket = field_int(s, 12, ball.pocket, BD_IN_PLAY, LINK_MAX_POCKETS);
    pass_look(s, &look);
    REALS(s, 21, &turn.x, &turn.y, &turn.z);
    field_real(s, 23, &turn.w, 1);
    REALS(s, 24, &ball.height, &ball.climb);
    bd_tags tags = !s->reading && t->scene.ball_tags ? t->scene.ball_tags[index] : (bd_tags){0};
    pass_layers(s, 26, &tags);
    if (s->reading && has_room(s, table_add_ball(t, &ball, look))) {
        t->turns[index] = turn;
        has_room(s, !(tags.layer || tags.ignores) ||
                        bd_scene_set_tags(&t->scene, index, tags, NULL) == BD_OK);
    }
}

void version2_pass_scene(field_stream *s, table *t) {
    bd_scene *scene = &t->scene;
    if (record_open(s, 2, true)) {
        pass_physics(s, &scene->def);
        record_close(s);
    }
    size_t points_left = LINK_MAX_POINTS;
    for (size_t i = 0; open_item(s, 4, i, scene->wall_count, LINK_MAX_WALLS); i++) {
        pass_wall(s, scene, i, &points_left);
        record_close(s);
    }
    for (size_t i = 0; open_item(s, 6, i, scene->pocket_count, LINK_MAX_POCKETS); i++) {
        pass_pocket(s, scene, i);
        record_close(s);
    }
    for (size_t i = 0; open_item(s, 8, i, scene->ball_count, LINK_MAX_BALLS); i++) {
        pass_ball(s, t, i);
        record_close(s);
    }
    for (size_t i = 0; open_item(s, 10, i, scene->sensor_count, LINK_MAX_WALLS); i++) {
        pass_sensor(s, scene, i, &points_left);
        record_close(s);
    }
}
