/* Putting an island's contacts to the force solver, and reading its answer. */
#include "physics/lasting/stages.h"

#include "math/elementary.h"
#include "physics/lasting/energy.h"
#include "physics/lasting/timing.h"

/* A gap that is off by so little is left alone, so that a ball on a flat wall needs no correction.
 */
static double slack_of(const piece_contact *touch) {
    return MOST_SINK / 8 * touch->radius;
}

/* How far a contact's gap is above the one that it should keep. */
static double excess_gap(const piece *step, const piece_contact *touch) {
    double slack = slack_of(touch);
    double skin = step->skin * touch->radius;
    double least = touch->force.x > 0 ? RECOVERED_SKIN * skin : 0;
    return touch->gap - clamp(touch->gap, least - slack, skin + slack);
}

static double friction_of(const bd_physics *physics, const piece_contact *touch, bd_vec2 slip) {
    const bd_friction *law = &physics->ball_friction;
    if (touch->b == ON_WALL) {
        return touch->friction;
    }
    return law->extra > 0 ? law->base + law->extra * bd_decay(law->decay * vec2_length(slip))
                          : law->base;
}

/* The error in a closing speed that is not worth another sweep. */
static double allowed_error(const piece *step, const piece_contact *touch, double closing) {
    return EXACT_FORCE_ERROR * (step->scale * step->length + fabs(closing)) +
           (ROOM_FOR_ERROR * step->skin + (step->is_turning ? TURNING_ERROR : 0)) * touch->radius /
               step->length;
}

/* How far a contact may close in this piece: down to its skin, and a share of what is left then. */
static double usable_gap(const piece *step, const piece_contact *touch, double share) {
    double inside = min_of(touch->gap, step->skin * touch->radius);
    return touch->gap - inside + share * (inside + MOST_SINK * touch->radius);
}

static void set_masses(contact_row *row, const piece_body *a, const piece_body *b) {
    row->inverse_a = 1 / a->mass;
    row->inverse_b = 1 / b->mass;
    row->mass = 1 / (row->inverse_a + row->inverse_b);
}

static void reset_solver(piece *step, bool on_cloth) {
    bd_solver_reset(&step->solver, step->bodies.count, step->contacts.count, on_cloth);
    for (size_t i = 0; i < step->bodies.count; i++) {
        step->solver.mending.items[i].to_rest = twist_scale(step->bodies.items[i].motion, -1);
    }
}

static void set_scales(piece *step, const bd_physics *physics) {
    step->radius = INFINITY;
    step->solver.planar = !physics->has_cloth;
    for (size_t i = 0; i < step->bodies.count; i++) {
        const piece_body *ball = &step->bodies.items[i];
        step->radius = min_of(step->radius, ball->radius);
        step->solver.planar &= vec2_is_zero(vec3_xy(ball->motion.rim));
    }
    double swing = 0;
    double fastest = 0; /* of two balls past each other, squared */
    for (size_t k = 0; k < step->contacts.count; k++) {
        const piece_contact *touch = &step->contacts.items[k];
        bd_vec2 velocity = contact_velocity(step, touch);
        swing = max_of(swing, -touch->curvature * vec2_dot(velocity, velocity));
        fastest = max_of(fastest, touch->b == ON_WALL ? 0 : vec2_dot(velocity, velocity));
    }
    step->scale = pressing_scale(physics) + swing;
    step->is_turning = fastest > TURNING_SPEED * TURNING_SPEED * step->scale * step->radius;
}

static void add_velocity(piece *step, bd_vec2 velocity) {
    for (size_t i = 0; i < step->bodies.count; i++) {
        step->bodies.items[i].motion.linear =
            vec2_add(step->bodies.items[i].motion.linear, velocity);
    }
    for (size_t k = 0; k < step->contacts.count; k++) {
        piece_contact *touch = &step->contacts.items[k];
        touch->wall_velocity = vec2_add(touch->wall_velocity, velocity);
    }
}

/* The cloth is a wall that stands still. */
static void enter_frame(piece *step, bool on_cloth) {
    bool has_wall = on_cloth;
    step->frame = vec2(0, 0);
    step->driven = false;
    for (size_t k = 0; k < step->contacts.count; k++) {
        const piece_contact *touch = &step->contacts.items[k];
        if (touch->b == ON_WALL) {
            step->frame = has_wall ? step->frame : touch->wall_velocity;
            step->driven |= !vec2_is_zero(vec2_sub(touch->wall_velocity, step->frame));
            has_wall = true;
        }
    }
    step->frame = step->driven ? vec2(0, 0) : step->frame;
    step->lossless &= !step->driven;
    if (!vec2_is_zero(step->frame)) {
        add_velocity(step, vec2_scale(step->frame, -1));
    }
}

void bd_piece_leave_frame(piece *step) {
    if (!vec2_is_zero(step->frame)) {
        add_velocity(step, step->frame);
    }
}

void bd_piece_plan(piece *step, const bd_physics *physics) {
    enter_frame(step, physics->has_cloth);
    set_scales(step, physics);
    step->kinetic = bd_piece_kinetic_energy(step);
    step->length = bd_piece_length(step, physics);
    /* Opening a gap takes energy, so a skin is won back only as far as there is credit. */
    double recovery = SKIN_RECOVERY * bd_piece_credit_share(step, physics);

    force_solver *solver = &step->solver;
    step->agitation = 0;
    reset_solver(step, false);
    for (size_t k = 0; k < step->contacts.count; k++) {
        const piece_contact *touch = &step->contacts.items[k];
        const piece_body *a = &step->bodies.items[touch->a];
        const piece_body *b = far_body(step, touch);
        double excess = excess_gap(step, touch);
        double may_close = 2 * excess / step->length;
        if (excess < 0) {
            may_close = min_of(recovery * excess, touch->gap + slack_of(touch)) /
                        longest_piece(step->radius, step->scale);
        }
        double closing = vec2_dot(contact_velocity(step, touch), touch->normal);
        step->agitation = max_of(step->agitation, closing);
        contact_row *row = &solver->rows.items[k];
        *row = (contact_row){.a = touch->a,
                             .b = touch->b == ON_WALL ? (uint32_t)step->bodies.count : touch->b,
                             .normal = touch->normal,
                             .closing = closing - may_close,
                             .push = max_of(min_of(touch->gap, 0) / step->length - may_close, 0),
                             .slip = contact_slip(step, touch)};
        set_masses(row, a, b);
        row->friction =
            step->failures < FAILURES_TO_SLIP ? friction_of(physics, touch, row->slip) : 0;
        row->tolerance = row->mass * allowed_error(step, touch, row->closing);
        row->slack = 2 * usable_gap(step, touch, 0.5) / step->length - may_close;
    }
}

/* What friction is set against: a slip at the end of the piece. If the slip is too large to end in
 * it, its mean over the piece gives a truer direction. */
static bd_vec2 slip_target(bd_vec2 slip, double most_change) {
    return vec2_l1_norm(slip) > 4 * most_change ? vec2_scale(slip, 2) : slip;
}

static cloth_row cloth_row_for(const piece *step, const bd_cloth *cloth, const piece_body *ball) {
    double fall = cloth->gravity * step->length;
    double rolling_limit = slides_on_cloth(step, ball) ? 0 : cloth->roll * fall;
    return (cloth_row){
        .slip = slip_target(slip_on_cloth(&ball->motion), 3.5 * cloth->slide * fall),
        .rolling = slip_target(ball->motion.linear, max_of(cloth->slide, cloth->roll) * fall),
        .spin = ball->motion.rim.z,
        .slip_limit = cloth->slide * fall,
        .rolling_limit = rolling_limit,
        .spin_limit = cloth->spin_decay * ball->radius * step->length};
}

/* On a curve the force acts along the normal halfway through the piece. The gap then changes by
 * just the travel along it, and the force does no work while the gap stays the same. */
static void set_force_row(const piece *step, const piece_contact *touch, contact_row *row) {
    const piece_body *a = &step->bodies.items[touch->a];
    const piece_body *b = far_body(step, touch);
    double length = step->length;
    bd_vec2 velocity = contact_velocity(step, touch);
    bd_vec2 mean = vec2_add_scaled(velocity, contact_acceleration(step, touch), length / 2);
    double closing = vec2_dot(velocity, touch->normal);
    if (touch->curvature < 0 || (touch->curvature > 0 && step->skin == 0)) {
        bd_vec2 halfway = vec2_add_scaled(touch->normal, mean, -touch->curvature * length / 2);
        row->normal = vec2_scale(halfway, 1 / vec2_length(halfway));
    }
    /* It may end up closing if that only brings it down to the gap that it should keep. */
    double may_close = max_of(2 * excess_gap(step, touch) / length - closing, 0);
    set_masses(row, a, b);
    row->push = 0;
    row->closing = 2 * vec2_dot(velocity, row->normal) - closing - may_close;
    row->slip = contact_slip(step, touch);
    if (!step->solver.planar && step->follows) {
        bd_vec2 change = vec2_scale(slip_between(&a->rate, &b->rate, touch->normal), length);
        row->slip = slip_target(row->slip, vec2_l1_norm(change) + 3.5 * step->scale * length);
    }
    row->tolerance = row->mass * allowed_error(step, touch, closing);
    row->slack = max_of(2 * usable_gap(step, touch, 0.75) / length - closing - may_close,
                        slack_of(touch) / length);
}

void bd_piece_find_forces(piece *step, const bd_physics *physics) {
    force_solver *solver = &step->solver;
    for (size_t i = 0; i < step->bodies.count; i++) {
        twist *motion = &step->bodies.items[i].motion;
        const twist *change = &solver_changes(solver)[i];
        *motion =
            (twist){vec2_add(motion->linear, change->linear), vec3_add(motion->rim, change->rim)};
    }
    for (size_t k = 0; k < step->contacts.count; k++) {
        step->contacts.items[k].impulse = solver_impulses(solver)[k].x;
    }
    if (step->lossless) {
        bd_piece_restore_energy(step);
    }

    reset_solver(step, physics->has_cloth);
    for (size_t i = 0; i < step->bodies.count; i++) {
        solver_changes(solver)[i].linear = vec2_scale(physics->gravity, step->length);
        if (physics->has_cloth) {
            solver->cloth.items[i] = cloth_row_for(step, &physics->cloth, &step->bodies.items[i]);
        }
    }
    for (size_t k = 0; k < step->contacts.count; k++) {
        const piece_contact *touch = &step->contacts.items[k];
        set_force_row(step, touch, &solver->rows.items[k]);
        bd_solver_guess(solver, k, vec3_scale(touch->force, step->length));
    }
}

/* What rounding leaves of a standstill would keep an island awake. */
static void snap_to_rest(const piece *step, piece_body *ball) {
    double speed = still_speed(step);
    double acceleration = STILL * step->scale;
    if (vec2_l1_norm(ball->motion.linear) <= speed &&
        vec2_l1_norm(ball->rate.linear) <= acceleration) {
        ball->motion.linear = ball->rate.linear = vec2(0, 0);
    }
    if (vec3_dot(ball->rate.rim, ball->rate.rim) <= acceleration * acceleration &&
        vec2_is_zero(ball->rate.linear)) {
        ball->rate.rim = vec3(0, 0, 0);
    }
    if (vec3_is_zero(ball->rate.rim) &&
        vec3_dot(ball->motion.rim, ball->motion.rim) <= speed * speed) {
        ball->motion.rim = vec3(0, 0, 0);
    }
}

void bd_piece_conclude(piece *step, const bd_physics *physics) {
    const force_solver *solver = &step->solver;
    piece_body *bodies = step->bodies.items;
    for (size_t i = 0; i < step->bodies.count; i++) {
        bodies[i].rate = twist_scale(solver_changes(solver)[i], 1 / step->length);
        bodies[i].loaded = false;
        snap_to_rest(step, &bodies[i]);
    }
    bool any_loaded = false;
    for (size_t k = 0; k < step->contacts.count; k++) {
        piece_contact *touch = &step->contacts.items[k];
        touch->force = vec3_scale(solver_impulses(solver)[k], 1 / step->length);
        if (touch->force.x > 0) {
            const contact_row *row = &solver->rows.items[k];
            touch->grips = vec2_length(vec2(touch->force.y, touch->force.z)) <
                           row->friction * touch->force.x * (1 - STILL);
            bodies[touch->a].rolls |=
                touch->b == ON_WALL && touch->grips &&
                fabs(row->slip.x) <=
                    ROLLING_SLIP * vec2_l1_norm(contact_velocity(step, touch)) + still_speed(step);
        }
        /* One that is being lifted out of a sunk gap needs no force yet, but would only sink back.
         */
        if (touch->force.x > 0 || (touch->impulse > 0 && touch->gap < -slack_of(touch))) {
            any_loaded = bodies[touch->a].loaded = true;
            bodies[touch->b == ON_WALL ? touch->a : touch->b].loaded = true;
        }
    }
    /* In a pile, a ball that carries nothing now will again in a moment. */
    for (size_t i = 0; i < step->bodies.count; i++) {
        bodies[i].held = step->skin > 0 ? any_loaded : bodies[i].loaded;
    }
    if (step->skin == 0) {
        step->length = max_of(step->length, bd_piece_steady_time(step, physics));
    }
}
