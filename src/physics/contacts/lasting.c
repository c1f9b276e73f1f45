/* Ending the closing of balls in lasting contact, and the hops that keep pressed ones apart. */
#include "physics/contacts/lasting.h"

#include "physics/contacts/projection.h"

static phase phase_of(const bd_cloth *cloth, const contact_body *ball) {
    bd_vec2 velocity = ball->velocity;
    bd_physics physics = {.has_cloth = true, .cloth = *cloth};
    return bd_begin_phase(&physics, &velocity, ball->spin, ball->radius, 0);
}

double bd_hop_speed(const bd_cloth *cloth, const contact_body *bodies, const contact *touch) {
    phase a = phase_of(cloth, &bodies[touch->a]);
    phase b = touch->b == FIXED ? (phase){.end = INFINITY} : phase_of(cloth, &bodies[touch->b]);
    double pressing = vec2_dot(vec2_sub(a.acceleration, b.acceleration), touch->normal);
    if (touch->convex) {
        double across = vec2_cross(touch->normal, relative_velocity(bodies, touch));
        pressing -= across * across / vec2_length(touch->offset);
    }
    if (!(pressing > 0)) {
        return 0;
    }
    /* A push that is about to end needs no full hop. The hop itself adds slip, and so draws the
     * push out, which twice the speed outlasts. */
    double duration = max_of(a.end < INFINITY ? a.end : 0, b.end < INFINITY ? b.end : 0);
    double height = HOP_HEIGHT * smaller_radius(bodies, touch);
    return min_of(sqrt(2 * pressing * height), 2 * pressing * duration);
}

/* Spin about z is left out, since nothing here changes it. */
static double energy_of(const island *group) {
    double sum = 0;
    for (size_t i = 0; i < group->body_count; i++) {
        const contact_body *ball = &group->bodies[i];
        sum += kinetic_energy(ball->velocity, vec3_flat(vec3_xy(ball->spin)), ball->radius,
                              ball->mass);
    }
    return sum;
}

static void slow_down(const island *group, double factor) {
    for (size_t i = 0; i < group->body_count; i++) {
        contact_body *ball = &group->bodies[i];
        ball->velocity = vec2_scale(ball->velocity, factor);
        ball->spin = vec3(ball->spin.x * factor, ball->spin.y * factor, ball->spin.z);
    }
}

static void undo_projection(const island *group) {
    for (size_t i = 0; i < group->body_count; i++) {
        group->bodies[i].velocity = group->bodies[i].saved_velocity;
    }
}

/* Returns false if some contacts still close. */
static bool stop_closing(const island *group, uint64_t *work) {
    for (size_t k = 0; k < group->contact_count; k++) {
        group->contacts[k].parting = 0;
    }
    double energy = energy_of(group);
    bool stopped = bd_project_velocities(group, work);
    if (!stopped && !(energy_of(group) <= energy)) {
        undo_projection(group);
    }
    double fastest = 0;
    for (size_t i = 0; i < group->body_count; i++) {
        fastest = max_of(fastest, vec2_l1_norm(group->bodies[i].saved_velocity));
    }
    for (size_t i = 0; i < group->body_count; i++) {
        group->bodies[i].velocity = unless_cancelled(group->bodies[i].velocity, fastest);
    }
    return stopped;
}

/* Sets the parting speeds, and returns the largest. */
static double plan_hops(const bd_cloth *cloth, const island *group, bool everywhere) {
    double largest = 0;
    for (size_t k = 0; k < group->contact_count; k++) {
        contact *touch = &group->contacts[k];
        bool low = touch->gap < HOP_HEIGHT / 2 * smaller_radius(group->bodies, touch);
        touch->parting = low ? max_of(touch->hop, bd_hop_speed(cloth, group->bodies, touch)) : 0;
        largest = max_of(largest, touch->parting);
    }
    for (size_t k = 0; everywhere && k < group->contact_count; k++) {
        group->contacts[k].parting = largest;
    }
    return largest;
}

/* Opens the pressed contacts, and pays for it so that the island has no more than `energy`.
 * Returns false, with nothing changed, if there is no room or too little to pay with. */
static bool hop(const bd_cloth *cloth, const island *group, bool everywhere, double energy,
                uint64_t *work) {
    double speed = plan_hops(cloth, group, everywhere);
    if (speed == 0) {
        return true;
    }

    for (size_t k = 0; k < group->contact_count; k++) {
        group->contacts[k].landing = group->contacts[k].impulse;
    }
    bool possible = bd_project_velocities(group, work);
    for (size_t i = 0; possible && i < group->body_count; i++) {
        const contact_body *ball = &group->bodies[i];
        possible = vec2_l1_norm(vec2_sub(ball->velocity, ball->saved_velocity)) <=
                   (MOST_LEVERAGE + (double)group->body_count) * speed;
    }
    double affordable = sqrt(energy / energy_of(group));
    possible = possible && affordable > 0.5;
    for (size_t k = 0; k < group->contact_count; k++) {
        contact *touch = &group->contacts[k];
        touch->impulse = touch->landing + (possible ? touch->impulse : 0);
    }
    if (!possible) {
        undo_projection(group);
    } else if (affordable < 1) {
        slow_down(group, affordable);
    }
    return possible;
}

/* Ends every slide at once, as far as the contacts let the balls go where it would take them. */
static void roll_at_once(const island *group, uint64_t *work) {
    for (size_t i = 0; i < group->body_count; i++) {
        contact_body *ball = &group->bodies[i];
        bd_vec2 slip = cloth_slip(ball->velocity, ball->spin, ball->radius);
        ball->velocity = vec2_add_scaled(ball->velocity, slip, -2.0 / 7);
    }
    stop_closing(group, work);
    for (size_t i = 0; i < group->body_count; i++) {
        contact_body *ball = &group->bodies[i];
        ball->spin = rolling_spin(ball->velocity, ball->spin.z, ball->radius);
    }
}

static double closing_now(const island *group, const contact *touch) {
    return vec2_dot(relative_velocity(group->bodies, touch), touch->normal);
}

/* Ends what closing is left with a slight, even expansion, which keeps the momentum. Returns false
 * if walls are in its way, or it would leave more than `energy`. */
static bool swell(const island *group, double energy) {
    double rate = 0;
    for (size_t k = 0; k < group->contact_count; k++) {
        const contact *touch = &group->contacts[k];
        rate = max_of(rate, 2 * closing_now(group, touch) / touch->reach);
    }
    bd_vec2 moment = {0, 0};
    double mass = 0;
    for (size_t i = 0; i < group->body_count; i++) {
        moment = vec2_add_scaled(moment, group->bodies[i].center, group->bodies[i].mass);
        mass += group->bodies[i].mass;
    }
    bd_vec2 middle = vec2_divide(moment, mass);
    for (size_t i = 0; i < group->body_count; i++) {
        contact_body *ball = &group->bodies[i];
        ball->saved_velocity = ball->velocity;
        ball->velocity = vec2_add_scaled(ball->velocity, vec2_sub(ball->center, middle), rate);
    }
    bool open = energy_of(group) <= energy;
    for (size_t k = 0; k < group->contact_count; k++) {
        open = open && closing_now(group, &group->contacts[k]) <= 0;
    }
    if (!open) {
        undo_projection(group);
    }
    return open;
}

static void freeze(const island *group, bool on_cloth) {
    bool anchored = on_cloth;
    for (size_t k = 0; k < group->contact_count; k++) {
        anchored |= group->contacts[k].b == FIXED;
    }
    bd_vec2 momentum = {0, 0};
    double mass = 0;
    for (size_t i = 0; i < group->body_count; i++) {
        momentum = vec2_add_scaled(momentum, group->bodies[i].velocity, group->bodies[i].mass);
        mass += group->bodies[i].mass;
    }
    if (on_cloth) {
        slow_down(group, 0);
    }
    for (size_t i = 0; i < group->body_count; i++) {
        group->bodies[i].velocity = anchored ? vec2(0, 0) : vec2_divide(momentum, mass);
    }
}

void bd_settle(const bd_cloth *cloth, const island *group, remedy cure, uint64_t *work) {
    double energy = energy_of(group);
    /* Landing starts a short slide, which hides the push that brought the balls together. */
    for (size_t k = 0; cloth && k < group->contact_count; k++) {
        group->contacts[k].hop = bd_hop_speed(cloth, group->bodies, &group->contacts[k]);
    }
    bool too_vast = !stop_closing(group, work) && group->contact_count >= VAST_ISLAND;
    if (cure == REMEDY_FREEZE || (too_vast && !swell(group, energy))) {
        freeze(group, cloth != NULL);
    } else if (cloth && !too_vast &&
               (cure == REMEDY_ROLL || !hop(cloth, group, cure == REMEDY_PART_ALL, energy, work))) {
        roll_at_once(group, work);
    }
}
