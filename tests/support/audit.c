/* The checks that the audit makes from each event to the next. */
#include "support/audit.h"

#include "support/brute_force.h"
#include "support/scenes.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>

#define FAULT(report, ...) snprintf((report)->fault, sizeof(report)->fault, __VA_ARGS__)

/* Far more than any of the scenes needs between two events. */
#define WORK_ALLOWED 10000000

static long double energy_of(const snapshot *shot) {
    long double sum = 0;
    for (size_t i = 0; i < shot->count; i++) {
        const bd_ball *ball = &shot->balls[i].ball;
        bd_vec3 rim = vec3_scale(ball->spin, ball->radius);
        sum += (long double)ball->mass * (vec2_dot(ball->velocity, ball->velocity) / 2 +
                                          vec3_dot(rim, rim) / 5 + ball->climb * ball->climb / 2);
    }
    return sum;
}

/* The energy so far, with the potential energy counted from where the balls started. */
typedef struct energy_record {
    long double start, lowest;
    long double size;  /* of its terms, to judge their rounding by */
    long double waver; /* how far it may come back up */
} energy_record;

static energy_record begin_energy_record(const snapshot *start) {
    const bd_scene *scene = start->scene;
    energy_record record = {energy_of(start), energy_of(start), energy_of(start), 0};
    bool has_curves = !vec2_is_zero(scene->def.physics.gravity);
    for (size_t i = 0; scene->def.physics.has_slate && i < start->count; i++) {
        const bd_ball *ball = &start->balls[i].ball;
        record.size += ball->mass * scene->def.physics.cloth.gravity * ball->height;
    }
    bool is_driven = false;
    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall_extras *extras = scene->walls[i].extras;
        has_curves = has_curves || (extras && extras->arc_to > extras->arc_from);
        is_driven = is_driven || (extras && (extras->kick > 0 || !vec2_is_zero(extras->velocity)));
    }
    for (size_t i = 0; has_curves && i < start->count; i++) {
        const bd_ball *ball = &start->balls[i].ball;
        double weight = ball->mass * vec2_length(scene->def.physics.gravity);
        record.size += weight * (vec2_l1_norm(ball->position) + ball->radius);
        record.waver += ENERGY_WAVER * weight * ball->radius;
    }
    record.waver += has_curves ? ENERGY_WAVER * record.start : 0;
    record.waver = is_driven ? INFINITY : record.waver;
    /* A world that has run already may be low in a waver. */
    record.start += start->time == 0 && !is_driven ? 0 : record.waver;
    return record;
}

static void check_energy(audit *report, energy_record *record, const snapshot *start,
                         const snapshot *after) {
    const bd_physics *physics = &after->scene->def.physics;
    long double kinetic = energy_of(after);
    long double energy = kinetic;
    for (size_t i = 0; i < after->count; i++) {
        const bd_ball *ball = &after->balls[i].ball;
        bd_vec2 way = vec2_sub(ball->position, start->balls[i].ball.position);
        energy -= (long double)ball->mass * vec2_dot(physics->gravity, way);
        energy += (long double)ball->mass * physics->cloth.gravity *
                  (ball->height - start->balls[i].ball.height);
    }
    record->size = kinetic > record->size ? kinetic : record->size;
    if (!(energy <= record->lowest + record->waver + 1e-11L * record->size) ||
        !(energy <= record->start + 1e-11L * record->size)) {
        FAULT(report, "energy went from %.17Lg to %.17Lg at time %.17g", record->lowest, energy,
              after->time);
    }
    record->lowest = energy < record->lowest ? energy : record->lowest;
}

static void check_no_jump(audit *report, const snapshot *before, const snapshot *after) {
    double t = after->time - before->time;
    for (size_t i = 0; i < before->count; i++) {
        const bd_ball_state *was = &before->balls[i];
        bd_vec2 mean_velocity = vec2_add_scaled(was->ball.velocity, was->acceleration, t / 2);
        bd_vec2 due = vec2_add_scaled(was->ball.position, mean_velocity, t);
        double jump = vec2_length(shortest_way(after->scene, due, after->balls[i].ball.position));
        double fall =
            was->motion == BD_MOTION_FLYING ? after->scene->def.physics.cloth.gravity * t : 0;
        jump +=
            fabs(was->ball.height + (was->ball.climb - fall / 2) * t - after->balls[i].ball.height);
        double speed = fabs(was->ball.climb) + fall + vec2_l1_norm(was->ball.velocity) +
                       vec2_l1_norm(was->acceleration) * t;
        double rounding = 16 * DBL_EPSILON * (vec2_l1_norm(due) + speed * fabs(after->time));
        if (!(jump <= 1e-9 * was->ball.radius + rounding)) {
            FAULT(report, "ball %" PRIu64 " is %g off its path at time %.17g", was->id, jump,
                  after->time);
        }
    }
}

static void check_no_overlap(audit *report, const snapshot *start, const snapshot *from,
                             double duration) {
    static const char *const kinds[] = {"nothing", "ball", "wall", "pocket"};
    meeting first = first_overlap(from, duration, start, OVERLAP_ALLOWED);
    if (first.delay < INFINITY) {
        FAULT(report, "ball %" PRIu64 " sinks into %s %" PRIu64 " at time %.17g", first.ball,
              kinds[first.other.kind], first.other.id, from->time + first.delay);
    }
}

static void check_events(audit *report, bd_events events, bool has_slate) {
    for (size_t i = 0; i < events.count; i++) {
        const bd_event *event = &events.items[i];
        bool is_contact = event->type == BD_EVENT_BALL || event->type == BD_EVENT_WALL;
        double excess = vec2_length(event->normal) - 1;
        if (is_contact &&
            !(event->impulse >= 0 && excess < 1e-9 && (has_slate || excess > -1e-9))) {
            FAULT(report, "ball %" PRIu64 " has an impulse of %g along (%g, %g) at time %.17g",
                  event->a, event->impulse, event->normal.x, event->normal.y, event->time);
        }
    }
}

static void check_ending(audit *report, const snapshot *start, const snapshot *end) {
    if (report->stop == BD_STOP_WORK) {
        FAULT(report, "endless work with no event at time %.17g", end->time);
    } else if (report->stop == BD_STOP_REST && energy_of(end) != 0) {
        FAULT(report, "at rest with an energy of %Lg", energy_of(end));
    } else if (report->stop == BD_STOP_APART) {
        check_no_overlap(report, start, end, end->scene->def.period.x > 0 ? 10 : 1e6);
    }
}

audit audit_run(const bd_scene *scene, bd_world *world, double until, uint64_t max_collisions) {
    bd_error error;
    require_ok(bd_world_record(world, BD_RECORD_CONTACTS | BD_RECORD_PATHS, 1, &error), &error);
    bd_budget budget = bd_budget_defaults();
    budget.until = until;
    budget.max_work = WORK_ALLOWED;

    snapshot start;
    snapshot latest[2];
    take_snapshot(&start, scene, world);
    const snapshot *before = &start;
    energy_record energy = begin_energy_record(&start);
    uint64_t earlier_collisions = collision_count(world);
    audit report = {.stop = BD_STOP_EVENTS};
    for (size_t step = 0; report.stop == BD_STOP_EVENTS && !report.fault[0]; step++) {
        if (collision_count(world) - earlier_collisions >= max_collisions) {
            report.stop = BD_STOP_COLLISIONS;
            break;
        }
        require_ok(bd_world_advance(world, &budget, &report.stop, &error), &error);
        snapshot *after = &latest[step % 2];
        take_snapshot(after, scene, world);
        if (!(after->time >= before->time) || step > 100 * max_collisions + 100000) {
            FAULT(&report, "the clock is stuck or went back at time %.17g", before->time);
            break;
        }
        check_no_overlap(&report, &start, before, after->time - before->time);
        check_no_jump(&report, before, after);
        check_energy(&report, &energy, &start, after);
        check_events(&report, bd_world_events(world), scene->def.physics.has_slate);
        before = after;
    }
    if (!report.fault[0]) {
        check_ending(&report, &start, before);
    }
    return report;
}
