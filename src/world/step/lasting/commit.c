/* From solved forces to trajectories: where the piece ends, whether the island sleeps, what is
 * kept. */
#include "world/step/lasting/commit.h"

#include "physics/lasting/energy.h"
#include "physics/lasting/stages.h"
#include "physics/lasting/timing.h"
#include "world/state/events.h"
#include "world/state/items.h"
#include "world/state/trajectory.h"

/* Ends the piece where a ball runs off the end of a wall that it rests on. */
static void end_at_edges(const bd_world *world, piece *step) {
    for (size_t k = 0; k < step->contacts.count; k++) {
        const piece_contact *touch = &step->contacts.items[k];
        if (touch->b != ON_WALL || touch->force.x == 0) {
            continue;
        }
        const collider *fixed = collider_of(world, touch->collider);
        const shape *wall = &fixed->shape;
        const piece_body *ball = &step->bodies.items[touch->a];
        bd_vec2 center =
            vec2_sub(ball->center, travel_at(traits_of(&world->walls, fixed), world->clock.now));
        path from = {center, contact_velocity(step, touch), ball->rate.linear};
        for (int image = 0; image < image_count(world->period); image++) {
            from.position = vec2_sub(center, image_shift(world->period, image));
            double tolerance = shape_tolerance(wall, from.position, ball->radius);
            nearest_part part = shape_nearest(wall, from.position, tolerance);
            bool on_face = !part.convex || part.radius > 0;
            if (on_face && is_within(part.offset, 1.5 * ball->radius + part.radius)) {
                step->length =
                    min_of(step->length, wall->type->time_on_face(wall, &from, 2 * tolerance));
            }
        }
    }
}

static bool is_quiet(const piece *step, bool on_cloth) {
    double square = 2 * step->scale * step->radius * (QUIET_FALL * step->skin + LEAST_QUIET_FALL);
    for (size_t i = 0; i < step->bodies.count; i++) {
        const twist *motion = &step->bodies.items[i].motion;
        bd_vec2 slip = on_cloth ? slip_on_cloth(motion) : vec2(0, 0);
        if (max_of(vec2_dot(motion->linear, motion->linear), vec2_dot(slip, slip)) > square) {
            return false;
        }
    }
    for (size_t k = 0; k < step->contacts.count; k++) {
        const piece_contact *touch = &step->contacts.items[k];
        bd_vec2 slip = contact_slip(step, touch);
        if (has_friction(touch) && vec2_dot(slip, slip) > square) {
            return false;
        }
    }
    return true;
}

/* Stops the balls. Under gravity they are held where they are, and on cloth they stay by
 * themselves. */
static void put_to_sleep(piece *step, bool on_cloth) {
    piece_body *bodies = step->bodies.items;
    bool on_wall = false;
    for (size_t k = 0; k < step->contacts.count; k++) {
        const piece_contact *touch = &step->contacts.items[k];
        on_wall = on_wall || touch->b == ON_WALL;
        if (has_friction(touch) && !on_cloth) {
            bodies[touch->a].motion.rim = vec3(0, 0, 0);
            bodies[touch->b == ON_WALL ? touch->a : touch->b].motion.rim = vec3(0, 0, 0);
        }
    }
    for (size_t i = 0; i < step->bodies.count; i++) {
        bodies[i].motion.linear = vec2(0, 0);
        bodies[i].motion.rim = on_cloth ? vec3(0, 0, bodies[i].motion.rim.z) : bodies[i].motion.rim;
        bodies[i].rate = (twist){{0, 0}, {0, 0, 0}};
        bodies[i].held = on_wall && !on_cloth;
    }
    step->length = INFINITY;
    step->excess = (energy_excess){{0}};
}

/* How many pieces in a row the island has been quiet, with this one. */
static unsigned count_quiet_pieces(const bd_world *world, const piece *step) {
    unsigned fewest = QUIET_PIECES;
    for (size_t i = 0; i < step->bodies.count; i++) {
        const support *own = support_of(world, step->bodies.items[i].ball);
        /* Under gravity, a free ball that is slow may only be at the top of its path. */
        unsigned quiet = own->held || world->physics.has_cloth ? own->quiet_pieces : 0;
        fewest = quiet < fewest ? quiet : fewest;
    }
    return !step->driven && is_quiet(step, world->physics.has_cloth) ? fewest + 1 : 0;
}

/* Keeps a contact's force for the next solve to start from. */
static void keep_hold(bd_world *world, const piece *step, const piece_contact *touch) {
    uint32_t ball = step->bodies.items[touch->a].ball;
    uint32_t key = touch->b == ON_WALL ? wall_key(touch->collider) : far_body(step, touch)->ball;
    bool own = keeps_hold(&world->balls, ball, key);
    support *keeper = support_of(world, own ? ball : key);
    if (keeper->hold_count < MOST_HOLDS) {
        bd_vec3 force =
            vec3(touch->force.x, touch->force.y, own ? touch->force.z : -touch->force.z);
        keeper->keys[keeper->hold_count] = own ? key : ball;
        keeper->holds[keeper->hold_count++] =
            (hold){force, touch->overlap, touch->reported, touch->grips};
    }
}

static contact_body as_contact_body(const piece_body *ball) {
    return (contact_body){.center = ball->center,
                          .velocity = ball->motion.linear,
                          .radius = ball->radius,
                          .ball = ball->ball};
}

/* A contact counts as a collision once, when it first acts. */
static void report(bd_world *world, const piece *step, piece_contact *touch) {
    const piece_body *a = &step->bodies.items[touch->a];
    const piece_body *b = far_body(step, touch);
    contact_body pair[2] = {as_contact_body(a), as_contact_body(b)};
    contact first = {.b = touch->b == ON_WALL ? FIXED : 1,
                     .collider = touch->collider,
                     .normal = touch->normal,
                     .impulse = touch->impulse};
    bd_record_contact(world, pair, &first);
    touch->reported = true;
}

static void keep_contacts(bd_world *world, piece *step) {
    for (size_t i = 0; i < step->bodies.count; i++) {
        support_of(world, step->bodies.items[i].ball)->hold_count = 0;
    }
    size_t first_event = world->recorder.events.count;
    /* The loaded ones first, in case a ball has more than it can keep. */
    for (int loaded = 1; loaded >= 0; loaded--) {
        for (size_t k = 0; k < step->contacts.count; k++) {
            piece_contact *touch = &step->contacts.items[k];
            if ((touch->force.x > 0) != loaded) {
                continue;
            }
            if (!touch->reported && (loaded || touch->impulse > 0)) {
                report(world, step, touch);
            }
            keep_hold(world, step, touch);
        }
    }
    bd_record_sort(world, first_event);
}

static bd_motion motion_in(const piece *step, const piece_body *ball, bool on_cloth, bool grips) {
    bd_motion motion =
        motion_without_cloth(ball->motion.linear, ball->rate.linear, ball->motion.rim);
    if (on_cloth && slides_on_cloth(step, ball)) {
        return BD_MOTION_SLIDING;
    }
    return motion == BD_MOTION_SLIDING && (on_cloth || grips) ? BD_MOTION_ROLLING : motion;
}

static void set_trajectories(bd_world *world, piece *step, unsigned quiet_pieces) {
    held_island group = {.start = world->clock.now,
                         .shortest = shortest_piece(step),
                         .is_cut_short = step->is_cut_short,
                         .excess = step->excess};
    size_t loaded = 1;
    for (size_t k = 0; k < step->contacts.count; k++) {
        loaded += step->contacts.items[k].b != ON_WALL && step->contacts.items[k].force.x > 0;
    }
    for (size_t i = 0; i < step->bodies.count; i++) {
        const piece_body *ball = &step->bodies.items[i];
        group.mass += ball->held ? ball->mass : 0;
    }
    double skin = skin_for(&world->physics, loaded);
    uint32_t leader = NOTHING;
    for (size_t i = 0; i < step->bodies.count; i++) {
        piece_body *ball = &step->bodies.items[i];
        support *own = support_of(world, ball->ball);
        bd_vec3 spin = vec3_scale(ball->motion.rim, 1 / ball->radius);
        if (ball->held) {
            phase held = {ball->rate.linear, group.start + step->length, spin,
                          motion_in(step, ball, world->physics.has_cloth, ball->rolls)};
            bd_set_held_trajectory(world, ball->ball, ball->motion.linear, &held,
                                   vec3_scale(ball->rate.rim, 1 / ball->radius));
            leader = leader == NOTHING ? ball->ball : leader;
            own->leader = leader;
            own->next_member =
                leader == ball->ball ? NOTHING : support_of(world, leader)->next_member;
            support_of(world, leader)->next_member = leader == ball->ball ? NOTHING : ball->ball;
        } else {
            bd_let_go(world, ball->ball);
            bd_set_trajectory(world, ball->ball, ball->motion.linear, spin);
        }
        own->due = false;
        own->lossless = step->lossless;
        own->skin = skin;
        own->agitation = step->agitation;
        own->quiet_pieces = (uint16_t)quiet_pieces;
        own->failed_pieces = (uint16_t)step->failures;
        info_of(world, ball->ball)->island_index = 0;
        outdate_predictions(world, ball->ball);
        ball->version = body_of(world, ball->ball)->version;
        bd_record_path(world, ball->ball);
    }
    if (leader != NOTHING) {
        support_of(world, leader)->island = group;
    }
}

/* If a wall pushes into an island that cannot be solved, it crushes it. */
static void report_failure(bd_world *world, const piece *step) {
    for (size_t k = 0; step->driven && k < step->contacts.count; k++) {
        const piece_contact *touch = &step->contacts.items[k];
        if (touch->b == ON_WALL && vec2_dot(touch->wall_velocity, touch->normal) < 0) {
            bd_crush(world, step->bodies.items[touch->a].ball, touch->collider, touch->normal);
            return;
        }
    }
    world->recorder.last_resorts++;
}

bool bd_commit_piece(bd_world *world) {
    piece *step = &world->lasting.step;
    if (!reserve_events(world, step->bodies.count + step->contacts.count)) {
        return false;
    }
    bd_piece_conclude(step, &world->physics);
    if (step->skin == 0) {
        end_at_edges(world, step);
    }
    bd_piece_limit_energy(step, &world->physics);
    unsigned quiet_pieces = count_quiet_pieces(world, step);
    bool has_failed = step->failures >= MOST_FAILED_PIECES;
    if (has_failed || quiet_pieces >= QUIET_PIECES) {
        put_to_sleep(step, world->physics.has_cloth);
        quiet_pieces = step->failures = 0;
    }
    bd_piece_leave_frame(step);
    keep_contacts(world, step);
    set_trajectories(world, step, quiet_pieces);
    if (has_failed) {
        report_failure(world, step);
    }
    world->clock.last_change = world->clock.now;
    world->work += step->bodies.count / 4;
    return true;
}
