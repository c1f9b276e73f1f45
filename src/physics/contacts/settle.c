/* Stopping all the closing in an island at once, as if its balls had no restitution. */
#include "physics/contacts/settle.h"

#include "physics/contacts/projection.h"

/* Spin about z is left out, since nothing here changes it. */
static double energy_of(const island *group) {
    double sum = 0;
    for (size_t i = 0; i < group->body_count; i++) {
        const contact_body *ball = &group->bodies[i];
        sum += kinetic_energy(ball->velocity, vec3_flat(vec3_xy(ball->spin)), ball->radius,
                              ball->mass) +
               ball->mass * ball->climb * ball->climb / 2;
    }
    return sum;
}

static void undo_projection(const island *group) {
    for (size_t i = 0; i < group->body_count; i++) {
        restore_velocity(&group->bodies[i]);
    }
}

/* Whether the projection has sped a ball up by more than `most`. */
static bool is_flung(const island *group, double most) {
    for (size_t i = 0; i < group->body_count; i++) {
        const contact_body *ball = &group->bodies[i];
        if (!(vec2_l1_norm(ball->velocity) <= 2 * vec2_l1_norm(ball->saved_velocity) + most)) {
            return true;
        }
    }
    return false;
}

/* Returns false if some contacts still close. */
static bool stop_closing(const island *group, uint64_t *work) {
    for (size_t k = 0; k < group->contact_count; k++) {
        group->contacts[k].parting = 0;
    }
    double energy = energy_of(group);
    const contact *pushing = pushing_wall(group);
    bool stopped = bd_project_velocities(group, work);
    if (pushing && is_flung(group, MOST_LEVERAGE * vec2_l1_norm(pushing->wall_velocity))) {
        undo_projection(group);
        stopped = false;
    } else if (!stopped && !(energy_of(group) <= energy)) {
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

/* Ends what closing is left with a slight, even expansion, which keeps the momentum. Returns false
 * if walls are in its way, or it would leave more than `energy`. */
static bool swell(const island *group, double energy) {
    double rate = 0;
    for (size_t k = 0; k < group->contact_count; k++) {
        const contact *touch = &group->contacts[k];
        rate = max_of(rate, 2 * closing_speed(group->bodies, touch) / touch->reach);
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
        save_velocity(ball);
        ball->velocity = vec2_add_scaled(ball->velocity, vec2_sub(ball->center, middle), rate);
    }
    bool open = energy_of(group) <= energy;
    for (size_t k = 0; k < group->contact_count; k++) {
        open = open && closing_speed(group->bodies, &group->contacts[k]) <= 0;
    }
    if (!open) {
        undo_projection(group);
    }
    return open;
}

void bd_freeze(const island *group, bool on_cloth) {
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

    for (size_t i = 0; i < group->body_count; i++) {
        contact_body *ball = &group->bodies[i];
        ball->velocity = anchored ? vec2(0, 0) : vec2_divide(momentum, mass);
        ball->climb = 0;
        ball->spin = on_cloth ? vec3(0, 0, ball->spin.z) : ball->spin;
    }
}

bool bd_settle(const island *group, uint64_t *work) {
    double energy = energy_of(group);
    return stop_closing(group, work) || group->contact_count < VAST_ISLAND || swell(group, energy);
}

bool bd_has_room(const island *group, uint64_t *work) {
    /* Room is a matter of geometry, and equal masses at rest make it easiest to solve. */
    for (size_t i = 0; i < group->body_count; i++) {
        contact_body *ball = &group->bodies[i];
        ball->velocity = vec2(0, 0);
        ball->climb = 0;
        ball->mass = 1;
    }
    for (size_t k = 0; k < group->contact_count; k++) {
        contact *touch = &group->contacts[k];
        touch->parting = 1 + vec2_dot(touch->wall_velocity, touch->normal);
    }
    bool opens = bd_project_velocities(group, work);
    for (size_t i = 0; i < group->body_count; i++) {
        opens = opens && vec2_l1_norm(group->bodies[i].velocity) <=
                             MOST_LEVERAGE + (double)group->body_count;
    }
    return opens;
}
