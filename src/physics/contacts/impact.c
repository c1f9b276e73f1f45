/* The impulses of an impact, with their friction. */
#include "physics/contacts/impact.h"

#include "math/elementary.h"
#include "physics/contacts/cushion.h"
#include "physics/contacts/projection.h"
#include "physics/flight.h"

/* Gathers an impulse on a ball. `toward` is the unit vector from its center to the contact, and
 * `grip` the frictional part. */
static void receive(contact_body *ball, bd_vec3 toward, double impulse, bd_vec3 grip) {
    bd_vec3 total = vec3_add_scaled(grip, toward, -impulse);
    ball->velocity_change = vec2_add_scaled(ball->velocity_change, vec3_xy(total), 1 / ball->mass);
    /* With no slate, the floor takes whatever is vertical. */
    ball->climb_change += ball->can_rise ? total.z / ball->mass : 0;
    ball->spin_change = vec3_add_scaled(ball->spin_change, vec3_cross(toward, grip),
                                        2.5 / (ball->mass * ball->radius));
}

/* The slip of the surfaces at a contact in the direction `toward`. */
static bd_vec3 surface_slip(const contact_body *bodies, const contact *touch, bd_vec3 toward) {
    bd_vec3 rims = vec3_scale(bodies[touch->a].spin, bodies[touch->a].radius);
    if (touch->b != FIXED) {
        rims = vec3_add_scaled(rims, bodies[touch->b].spin, bodies[touch->b].radius);
    }
    bd_vec3 velocity = vec3_at(relative_velocity(bodies, touch), relative_climb(bodies, touch));
    return vec3_add(vec3_add_scaled(velocity, toward, -vec3_dot(velocity, toward)),
                    vec3_cross(rims, toward));
}

bool bd_friction_acts(const bd_physics *physics, const island *group) {
    for (size_t k = 0; k < group->contact_count; k++) {
        const contact *touch = &group->contacts[k];
        bd_vec3 slip = surface_slip(group->bodies, touch, vec3_at(touch->normal, touch->normal_z));
        bool is_rough = touch->b == FIXED ? touch->friction > 0 : has_ball_friction(physics);
        if (is_rough &&
            vec3_length(slip) > NEGLIGIBLE_CLOSING * combined_speed(group->bodies, touch)) {
            return true;
        }
    }
    return false;
}

/* Friction against the slip: as much as `most`, or as much as ends it. */
static bd_vec3 grip_against(bd_vec3 slip, double speed, double most, double mass) {
    return speed > 0 ? vec3_scale(slip, -min_of(most / speed, 2.0 / 7 * mass)) : vec3(0, 0, 0);
}

static void hit_ball(const bd_physics *physics, contact_body *bodies, const contact *touch) {
    contact_body *a = &bodies[touch->a];
    contact_body *b = &bodies[touch->b];
    bd_vec3 normal = vec3_at(touch->normal, touch->normal_z);
    bd_vec3 grip = {0, 0, 0};
    if (has_ball_friction(physics)) {
        const bd_friction *law = &physics->ball_friction;
        bd_vec3 slip = surface_slip(bodies, touch, normal);
        double speed = vec3_length(slip);
        double friction = law->base + law->extra * bd_decay(law->decay * speed);
        grip = grip_against(slip, speed, friction * touch->impulse, reduced_mass(bodies, touch));
    }
    receive(a, normal, touch->impulse, grip);
    receive(b, vec3_scale(normal, -1), touch->impulse, vec3_scale(grip, -1));
}

/* The cushion's nose meets a ball on the cloth above its equator, so the impulse is tilted. Returns
 * the work that the wall does. */
static double hit_wall(const bd_physics *physics, contact_body *bodies, contact *touch) {
    contact_body *ball = &bodies[touch->a];
    double sine = ball->height > 0 || ball->climb != 0 ? 0 : physics->cushion_height - 1;
    double cosine = sqrt(1 - sine * sine);
    bd_vec3 toward =
        vec3(touch->normal.x * cosine, touch->normal.y * cosine, sine + touch->normal_z);
    touch->impulse *= cosine;
    bd_vec3 grip = {0, 0, 0};
    if (touch->friction > 0) {
        bd_vec3 slip = surface_slip(bodies, touch, toward);
        slip = slip_to_undo(physics->cushion, slip, touch->normal);
        grip = grip_against(slip, vec3_length(slip), touch->friction * touch->impulse, ball->mass);
    }
    receive(ball, toward, touch->impulse, grip);
    return vec2_dot(vec3_xy(vec3_add_scaled(grip, toward, -touch->impulse)), touch->wall_velocity);
}

static void find_stopping_impulses(const island *group, uint64_t *work) {
    if (group->contact_count == 1) {
        contact *only = group->contacts;
        only->impulse = only->closing * reduced_mass(group->bodies, only);
        return;
    }
    /* If this falls short, the contacts still close, and the next round goes on from here. */
    (void)bd_project_velocities(group, work);
    for (size_t i = 0; i < group->body_count; i++) {
        restore_velocity(&group->bodies[i]);
    }
}

/* The largest share of the gathered impulses that adds no energy beyond the walls' work. */
static double harmless_share(const island *group, double wall_work) {
    double linear = -wall_work;
    double quadratic = 0;
    for (size_t i = 0; i < group->body_count; i++) {
        const contact_body *ball = &group->bodies[i];
        double inertia = 0.4 * ball->radius * ball->radius;
        linear += ball->mass * (vec2_dot(ball->velocity, ball->velocity_change) +
                                ball->climb * ball->climb_change +
                                inertia * vec3_dot(ball->spin, ball->spin_change));
        quadratic +=
            kinetic_energy(ball->velocity_change, ball->spin_change, ball->radius, ball->mass) +
            ball->mass * ball->climb_change * ball->climb_change / 2;
    }
    return linear + quadratic > 0 ? max_of(-linear / quadratic, 0) : 1;
}

static void add_kicks(const island *group) {
    for (size_t k = 0; k < group->contact_count; k++) {
        contact *touch = &group->contacts[k];
        if (touch->kick > 0 && touch->impulse > 0) {
            contact_body *ball = &group->bodies[touch->a];
            ball->velocity = vec2_add_scaled(ball->velocity, touch->normal, -touch->kick);
            touch->impulse += ball->mass * touch->kick;
        }
    }
}

void bd_meet_slate(const bd_physics *physics, const island *group) {
    for (size_t i = 0; physics->has_slate && i < group->body_count; i++) {
        contact_body *ball = &group->bodies[i];
        if (!ball->can_rise) {
            ball->climb = 0;
        } else if (ball->height == 0 && ball->climb < 0) {
            ball->climb =
                bd_land_on_slate(physics, -ball->climb, ball->radius, &ball->velocity, &ball->spin);
        } else if (ball->height == 0) {
            ball->climb = unless_too_low(physics, ball->climb, ball->radius);
        }
    }
}

void bd_bounce(const bd_physics *physics, const island *group, uint64_t *work) {
    contact_body *bodies = group->bodies;
    find_stopping_impulses(group, work);
    for (size_t k = 0; k < group->contact_count; k++) {
        contact *touch = &group->contacts[k];
        touch->impulse *=
            1 + (touch->b == FIXED
                     ? cushion_restitution(physics->cushion, touch->restitution, touch->closing)
                     : touch->restitution);
    }
    const contact *first = group->contacts;
    if (group->contact_count == 1 && first->b != FIXED && first->normal_z == 0 &&
        !has_ball_friction(physics)) {
        bounce_smooth(first->offset, first->restitution, bodies[first->a].mass,
                      bodies[first->b].mass, &bodies[first->a].velocity,
                      &bodies[first->b].velocity);
        return;
    }

    for (size_t i = 0; i < group->body_count; i++) {
        bodies[i].velocity_change = vec2(0, 0);
        bodies[i].climb_change = 0;
        bodies[i].spin_change = vec3(0, 0, 0);
    }
    double wall_work = 0;
    for (size_t k = 0; k < group->contact_count; k++) {
        if (group->contacts[k].b == FIXED) {
            wall_work += hit_wall(physics, bodies, &group->contacts[k]);
        } else {
            hit_ball(physics, bodies, &group->contacts[k]);
        }
    }

    double share = group->contact_count > 1 ? harmless_share(group, wall_work) : 1;
    for (size_t k = 0; k < group->contact_count; k++) {
        group->contacts[k].impulse *= share;
    }
    for (size_t i = 0; i < group->body_count; i++) {
        contact_body *ball = &bodies[i];
        ball->velocity =
            unless_cancelled(vec2_add_scaled(ball->velocity, ball->velocity_change, share),
                             vec2_l1_norm(ball->velocity));
        ball->spin = vec3_add_scaled(ball->spin, ball->spin_change, share);
        ball->climb += ball->climb_change * share;
    }
    add_kicks(group);
    bd_meet_slate(physics, group);
}
