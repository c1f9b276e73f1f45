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
    bd_scene scene; /* the walls and pockets that the world accepted */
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
    return ball;
}

static bd_status add_a_ball(caller *s) {
    bd_ball ball = next_ball(s);
    bool full = bd_world_ball_count(s->world) >= MAX_BALLS;
    return full ? BD_OK : bd_world_add_ball(s->world, &ball, NULL, &s->error);
}

static bd_status change_a_ball(caller *s) {
    unsigned kind = next_byte(s) % 5;
    bd_ball_id id = next_id(s);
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

static bd_status add_a_fixture(caller *s) {
    unsigned kind = next_byte(s);
    bd_vec2 points[3];
    for (int i = 0; i < 3; i++) {
        points[i] = next_point(s, 0);
    }
    bd_wall wall = bd_wall_defaults();
    bd_wall_extras extras = {0};
    if (s->scene.wall_count + s->scene.pocket_count >= MAX_WALLS) {
        return BD_OK;
    }
    if (kind % 8 == 0) {
        bd_status status = bd_world_add_pocket(s->world, points[0], points[1].x / 8, &s->error);
        return status ? status : bd_scene_add_pocket(&s->scene, points[0], points[1].x / 8, NULL);
    }
    if (kind % 8 < 3) {
        wall.center = points[0];
        wall.radius = points[1].x / (kind & 8 ? 2 : 8);
        extras.arc_from = kind & 8 ? 45 * points[2].x : 0;
        extras.arc_to = kind & 8 ? 45 * (points[2].x + points[2].y) : 0;
        wall.extras = &extras;
    } else {
        wall.points = points;
        wall.point_count = kind & 8 ? 3 : 2;
        wall.closed = kind & 16;
    }
    wall.restitution = kind & 32 ? next_share(s) : BD_AUTO;
    bd_status status = bd_world_add_wall(s->world, &wall, &s->error);
    return status ? status : bd_scene_add_wall(&s->scene, &wall, NULL);
}

static bd_status ask(caller *s) {
    bd_probe probe = {.position = next_point(s, 0)};
    probe.radius = next_number(s) / 8;
    probe.ignore = next_id(s);
    bd_hit hit;
    bd_status status = bd_world_cast(s->world, probe, next_point(s, 4), 100, &hit, &s->error);
    return status ? status : bd_world_check_spot(s->world, probe, &s->error);
}

/* Audits a stretch, and checks that a clone gets to the same bits in one unwatched call. */
static void advance(caller *s) {
    double until = bd_world_time(s->world) + next_byte(s) / 32.0;
    bd_world *twin = clone_of(s->world);
    s->report = audit_run(&s->scene, s->world, until, 500);
    if (!s->report.fault[0] && s->report.stop == BD_STOP_TIME) {
        require_ok(bd_world_record(twin, 0, 0, NULL), NULL);
        run_until(twin, until);
        if (bd_world_hash(twin) != bd_world_hash(s->world)) {
            snprintf(s->report.fault, sizeof s->report.fault, "a clone differs at time %g", until);
        }
    }
    bd_world_destroy(twin);
}

static void make_a_call(caller *s) {
    static bd_status (*const calls[])(caller *) = {
        add_a_ball, add_a_ball, add_a_ball, change_a_ball, change_a_ball, add_a_fixture, ask};
    unsigned byte = next_byte(s);
    if (byte % 8 == COUNT_OF(calls)) {
        advance(s);
        return;
    }
    uint64_t hash = bd_world_hash(s->world);
    s->error = (bd_error){0};
    s->book.refuse = byte >= 224 ? s->book.requests + 1 + byte / 8 % 4 : 0;
    bd_status status = calls[byte % 8](s);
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
