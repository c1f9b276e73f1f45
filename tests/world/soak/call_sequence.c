/* Turns bytes into library calls, and checks the world after each. */
#include "call_sequence.h"

#include "support/brute_force.h"
#include "support/ledger.h"
#include "support/scenes.h"

#include <stdio.h>

#define MAX_BALLS 80
#define MAX_WALLS 16

typedef struct caller {
    const uint8_t *next, *end;
    ledger book;
    bd_scene scene; /* for the audit: the physics, and the walls as they were last read */
    bd_world *world;
    bd_error error;
    audit report;
} caller;

static unsigned next_byte(caller *s) {
    return s->next < s->end ? *s->next++ : 0;
}

/* Mostly quarters from 0 to 8, so that things touch exactly; sometimes a value to refuse. */
static double next_number(caller *s) {
    static const double odd[] = {NAN, INFINITY, -1, 1e300, 1e-3, 0.8660254037844386, 1 + 1e-15, 70};
    unsigned byte = next_byte(s);
    return byte >= 248 ? odd[byte - 248] : (byte % 32) / 4.0 + (byte >= 192 ? byte / 999.0 : 0);
}

static bd_vec2 next_point(caller *s, double shift) {
    double x = next_number(s) - shift;
    return vec2(x, next_number(s) - shift);
}

static double next_share(caller *s) {
    return 1 - (next_byte(s) % 9) / 8.0;
}

/* Sometimes one that is gone, or never was. */
static bd_ball_id next_id(caller *s) {
    unsigned byte = next_byte(s);
    bd_ball_id id = BD_NO_BALL;
    for (size_t i = 0; i <= byte % (bd_world_ball_count(s->world) + 1); i++) {
        id = bd_world_next_ball(s->world, id);
    }
    return byte >= 240 ? byte - 240 : id;
}

static bd_ball next_ball(caller *s) {
    static const double radii[] = {0.5, 0.5, 0.5, 0.25, 0.25, 1, 0.03125, 0};
    static const double masses[] = {1, 1, 1, 1, 2, 0.125, 1e3, 1e-3};
    unsigned kind = next_byte(s);
    bd_ball ball = bd_ball_defaults();
    ball.radius = radii[kind % 8];
    ball.mass = masses[kind / 8 % 8];
    ball.position = next_point(s, 0);
    if (kind & 64) {
        ball.velocity = next_point(s, 4);
    }
    if (kind & 128) {
        ball.spin = vec3_flat(vec2_scale(next_point(s, 4), 4));
        ball.spin.z = next_number(s) - 4;
    }
    if (s->scene.def.physics.has_slate && kind % 3 == 0) {
        ball.height = next_number(s) / 4;
        ball.climb = next_number(s) - 4;
    }
    return ball;
}

/* Mostly none. */
static bd_tags next_tags(caller *s) {
    unsigned byte = next_byte(s);
    return byte < 192 ? (bd_tags){0} : (bd_tags){byte, byte == 255 ? 32 : byte % 3, byte / 4 % 8};
}

static bd_status add_a_ball(caller *s) {
    bd_ball ball = next_ball(s);
    bool full = bd_world_ball_count(s->world) >= MAX_BALLS;
    return full ? BD_OK : bd_world_add_tagged_ball(s->world, &ball, next_tags(s), NULL, &s->error);
}

static bd_status change_all_balls(caller *s) {
    bd_vec2 positions[MAX_BALLS];
    bd_vec2 velocities[MAX_BALLS];
    bd_columns columns = {.positions = {positions, 0}, .velocities = {velocities, 0}};
    size_t count = bd_world_ball_count(s->world);
    require_ok(bd_world_get_balls(s->world, &columns, count, NULL), NULL);
    bd_vec2 shift = vec2_scale(next_point(s, 4), 1.0 / 16);
    for (size_t i = 0; i < count; i++) {
        positions[i] = vec2_add(positions[i], shift);
        velocities[i] = vec2_left(velocities[i]);
    }
    columns.positions.first = next_byte(s) % 2 ? positions : NULL;
    return bd_world_set_balls(s->world, &columns, count, &s->error);
}

static bd_status change_a_ball(caller *s) {
    unsigned kind = next_byte(s) % 7;
    bd_ball_id id = next_id(s);
    if (kind == 5) {
        return bd_world_set_tags(s->world, id, next_tags(s), &s->error);
    }
    if (kind == 6) {
        return change_all_balls(s);
    }
    if (kind == 0) {
        return bd_world_remove_ball(s->world, id, &s->error);
    }
    if (kind == 1) {
        bd_ball ball = next_ball(s);
        return bd_world_set_ball(s->world, id, &ball, &s->error);
    }
    if (kind == 2) {
        return bd_world_place_ball(s->world, id, next_point(s, 0), &s->error);
    }
    if (kind == 3) {
        return bd_world_push_ball(s->world, id, vec2_scale(next_point(s, 4), 1.0 / 16), &s->error);
    }
    bd_strike strike = bd_strike_defaults();
    strike.ball = id;
    strike.cue_speed = next_number(s);
    strike.direction = 15.0 * next_byte(s);
    strike.side = next_share(s) - 0.5;
    strike.top = next_share(s) - 0.5;
    strike.elevation = 12 * next_number(s);
    return bd_world_strike(s->world, &strike, &s->error);
}

/* `points` has room for three. */
static bd_wall next_wall(caller *s, bd_vec2 *points, bd_wall_extras *extras) {
    unsigned kind = next_byte(s);
    for (int i = 0; i < 3; i++) {
        points[i] = next_point(s, 0);
    }
    bd_wall wall = bd_wall_defaults();
    *extras = (bd_wall_extras){.tags = next_tags(s), .kick = kind >= 240 ? next_share(s) : 0};
    extras->height = kind & 64 ? next_number(s) / 8 : 0;
    wall.extras = kind & 128 ? extras : NULL;
    if (kind % 8 < 3) {
        wall.center = points[0];
        wall.radius = points[1].x / (kind & 8 ? 2 : 8);
        extras->arc_from = kind & 8 ? 45 * points[2].x : 0;
        extras->arc_to = kind & 8 ? 45 * (points[2].x + points[2].y) : 0;
    } else {
        wall.points = points;
        wall.point_count = kind & 8 ? 3 : 2;
        wall.closed = kind & 16;
    }
    wall.restitution = kind & 32 ? next_share(s) : BD_AUTO;
    return wall;
}

static bd_status add_an_item(caller *s) {
    unsigned kind = next_byte(s) % 8;
    bd_vec2 points[3];
    bd_wall_extras extras;
    bd_wall wall = next_wall(s, points, &extras);
    bd_sensor sensor = {wall.points, wall.point_count, wall.closed, wall.center,
                        wall.radius, extras.tags,      {0}};
    if (bd_world_wall_count(s->world) + bd_world_pocket_count(s->world) +
            bd_world_sensor_count(s->world) >=
        MAX_WALLS) {
        return BD_OK;
    }
    if (kind == 0) {
        return bd_world_add_pocket(s->world, points[0], points[1].x / 8, &s->error);
    }
    return kind == 1 ? bd_world_add_sensor(s->world, &sensor, &s->error)
                     : bd_world_add_wall(s->world, &wall, &s->error);
}

static bd_status change_an_item(caller *s) {
    unsigned kind = next_byte(s) % 8;
    size_t index = next_byte(s) % (bd_world_wall_count(s->world) + 1);
    bd_vec2 points[3];
    bd_wall_extras extras;
    bd_wall wall = next_wall(s, points, &extras);
    bd_vec2 step = vec2_scale(vec2_sub(points[0], points[1]), 0.25);
    bd_pocket pocket = {points[0], points[1].x / 8, points[1].y / 2, kind};
    switch (kind) {
    case 0:
        return bd_world_remove_wall(s->world, index, &s->error);
    case 1:
        return bd_world_set_wall(s->world, index, &wall, &s->error);
    case 2:
        return bd_world_move_wall(s->world, index, step, &s->error);
    case 3:
        return bd_world_set_wall_velocity(s->world, index, step, &s->error);
    case 4:
        return bd_world_steer_wall(s->world, index, points[0], points[1].x, &s->error);
    case 5:
        return bd_world_set_pocket(s->world, index % 2, &pocket, &s->error);
    case 6:
        return bd_world_remove_pocket(s->world, index % 2, &s->error);
    default:
        return bd_world_remove_sensor(s->world, index % 2, &s->error);
    }
}

static bd_status ask(caller *s) {
    bd_probe probe = {.position = next_point(s, 0)};
    probe.radius = next_number(s) / 8;
    probe.ignore = next_id(s);
    bd_hit hit;
    bd_status status = bd_world_cast(s->world, probe, next_point(s, 4), 100, &hit, &s->error);
    bd_item items[4];
    size_t count;
    status = status ? status
                    : bd_world_find_in_circle(s->world, probe.position, probe.radius, items, 4,
                                              &count, &s->error);
    return status ? status : bd_world_check_spot(s->world, probe, &s->error);
}

/* Audits a stretch, and checks that a clone or a stored copy gets to the same bits in one unwatched
 * call. */
static void advance(caller *s) {
    unsigned byte = next_byte(s);
    /* After a crush the wall still shows its velocity, which would mislead the audit. */
    for (bd_stop stop = s->report.stop; stop == BD_STOP_CRUSHED;) {
        require_ok(bd_world_record(s->world, 0, 0, NULL), NULL);
        stop = run_until(s->world, bd_world_time(s->world) + 0x1p-20);
    }
    double until = bd_world_time(s->world) + byte / 32.0;
    bd_world *twin = byte % 2 ? clone_of(s->world) : reloaded(s->world);
    take_walls(&s->scene, s->world);
    s->report = audit_run(&s->scene, s->world, until, 500);
    if (!s->report.fault[0] && s->report.stop != BD_STOP_COLLISIONS) {
        require_ok(bd_world_record(twin, 0, 0, NULL), NULL);
        run_until(twin, until);
        if (bd_world_hash(twin) != bd_world_hash(s->world)) {
            snprintf(s->report.fault, sizeof s->report.fault, "a copy differs at time %g", until);
        }
    }
    bd_world_destroy(twin);
}

static void make_a_call(caller *s) {
    static bd_status (*const calls[])(caller *) = {
        add_a_ball,    add_a_ball,  add_a_ball,     change_a_ball,
        change_a_ball, add_an_item, change_an_item, ask};
    unsigned byte = next_byte(s);
    if (byte % 9 == COUNT_OF(calls)) {
        advance(s);
        return;
    }
    uint64_t hash = bd_world_hash(s->world);
    s->error = (bd_error){0};
    s->book.refuse = byte >= 224 ? s->book.requests + 1 + byte / 8 % 4 : 0;
    bd_status status = calls[byte % 9](s);
    s->book.refuse = 0;
    if (status != BD_OK &&
        (s->error.status != status || !s->error.message[0] || bd_world_hash(s->world) != hash)) {
        snprintf(s->report.fault, sizeof s->report.fault,
                 "status %d came with no message, or changed the world", (int)status);
    }
}

static void open_caller(caller *s) {
    unsigned kind = next_byte(s);
    s->scene = kind & 1 ? pool_scene() : bd_scene_defaults();
    bd_world_def *def = &s->scene.def;
    def->physics.has_cloth = kind & 2;
    def->physics.has_slate = (kind & 130) == 130;
    def->portable = kind & 4;
    def->period = kind % 32 >= 24 ? vec2(8, 8) : vec2(0, 0);
    if (kind & 128 && !def->physics.has_cloth && def->period.x == 0) {
        def->physics.gravity = vec2(next_share(s) - 1, -4);
    }
    if (kind & 32) {
        def->physics.ball_restitution = next_share(s);
        def->physics.wall_restitution = next_share(s);
    }
    if (kind & 64) {
        add_box(&s->scene, vec2(0, 0), vec2(8, 8));
    }
    bd_scene counted = s->scene;
    counted.def.allocator = ledger_allocator(&s->book);
    s->world = open_world(&counted);
}

audit run_call_sequence(const uint8_t *bytes, size_t size) {
    caller s = {.next = bytes, .end = bytes + size};
    open_caller(&s);
    while (s.next < s.end && !s.report.fault[0]) {
        make_a_call(&s);
    }
    bd_world_destroy(s.world);
    bd_scene_free(&s.scene);
    if (s.book.bytes != 0 || s.book.wrong_sizes != 0) {
        snprintf(s.report.fault, sizeof s.report.fault,
                 "memory was lost, or freed as another size");
    }
    return s.report;
}
