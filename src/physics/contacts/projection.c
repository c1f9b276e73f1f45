/* Conjugate gradients on the impulses, with an active set for their lower bound of 0. Every contact
 * is updated at once, so none is favored by its place in the list: symmetry survives, and contacts
 * that say the same thing share the load. */
#include "physics/contacts/projection.h"

/* Well under SPEED_NOISE, so that a solved contact is not found closing again. */
#define SOLVED (SPEED_NOISE / 8)

typedef struct shortfalls {
    double loaded; /* weighted squares, over the contacts that carry an impulse */
    double idle;   /* and over those that carry none but need one */
} shortfalls;

static shortfalls measure(const island *group, double floor) {
    shortfalls total = {0, 0};
    for (size_t k = 0; k < group->contact_count; k++) {
        contact *touch = &group->contacts[k];
        double lack = closing_speed(group->bodies, touch) + touch->parting;
        bool met = fabs(lack) <= SOLVED * (combined_speed(group->bodies, touch) + floor) ||
                   (touch->impulse == 0 && lack < 0);
        touch->shortfall = met ? 0 : lack;
        double square = touch->shortfall * touch->shortfall * reduced_mass(group->bodies, touch);
        *(touch->impulse > 0 ? &total.loaded : &total.idle) += square;
    }
    return total;
}

static void push(contact_body *ball, const contact *touch, double impulse) {
    ball->velocity_change =
        vec2_add_scaled(ball->velocity_change, touch->normal, impulse / ball->mass);
    ball->climb_change += touch->normal_z * (impulse / ball->mass);
}

/* Sets the search direction and each body's response to it. Returns the gain at its start. */
static double set_search_direction(const island *group, double carried, bool wake_idle) {
    for (size_t i = 0; i < group->body_count; i++) {
        group->bodies[i].velocity_change = vec2(0, 0);
        group->bodies[i].climb_change = 0;
    }
    double gain = 0;
    for (size_t k = 0; k < group->contact_count; k++) {
        contact *touch = &group->contacts[k];
        if (touch->impulse == 0 && !wake_idle) {
            touch->direction = 0;
            continue;
        }
        touch->direction =
            touch->shortfall * reduced_mass(group->bodies, touch) + carried * touch->direction;
        gain += touch->shortfall * touch->direction;
        push(&group->bodies[touch->a], touch, -touch->direction);
        if (touch->b != FIXED) {
            push(&group->bodies[touch->b], touch, touch->direction);
        }
    }
    return gain;
}

static double stiffness(const island *group) {
    double sum = 0;
    for (size_t i = 0; i < group->body_count; i++) {
        const contact_body *ball = &group->bodies[i];
        sum += ball->mass * (vec2_dot(ball->velocity_change, ball->velocity_change) +
                             ball->climb_change * ball->climb_change);
    }
    return sum;
}

static double step_to_zero(const contact *touch) {
    return touch->direction < 0 ? touch->impulse / -touch->direction : INFINITY;
}

static void take_step(const island *group, double step) {
    for (size_t k = 0; k < group->contact_count; k++) {
        contact *touch = &group->contacts[k];
        bool released = step_to_zero(touch) <= step;
        touch->impulse = released ? 0 : max_of(touch->impulse + step * touch->direction, 0);
    }
    for (size_t i = 0; i < group->body_count; i++) {
        contact_body *ball = &group->bodies[i];
        ball->velocity = vec2_add_scaled(ball->velocity, ball->velocity_change, step);
        ball->climb += ball->climb_change * step;
    }
}

bool bd_project_velocities(const island *group, uint64_t *work) {
    double fastest = 0;
    for (size_t i = 0; i < group->body_count; i++) {
        save_velocity(&group->bodies[i]);
        fastest = max_of(fastest, vec2_l1_norm(group->bodies[i].velocity));
    }
    for (size_t k = 0; k < group->contact_count; k++) {
        group->contacts[k].impulse = 0;
        group->contacts[k].direction = 0;
    }

    size_t count = group->contact_count;
    size_t most_steps =
        200 + (count < VAST_ISLAND ? 20 * count : (size_t)20 * VAST_ISLAND * VAST_ISLAND / count);
    double previous = 0; /* the last step's shortfall, or 0 to start afresh */
    for (size_t steps = 0; steps < most_steps; steps++) {
        *work += group->contact_count / 32;
        shortfalls lack = measure(group, CANCELLED_SPEED * fastest);
        if (lack.loaded + lack.idle == 0) {
            return true;
        }
        bool wake_idle = lack.idle > lack.loaded;
        double gain = set_search_direction(
            group, previous > 0 && !wake_idle ? lack.loaded / previous : 0, wake_idle);
        previous = wake_idle ? lack.loaded + lack.idle : lack.loaded;
        if (!(gain > 0)) {
            previous = 0;
            continue;
        }
        double step = gain / stiffness(group);
        for (size_t k = 0; k < group->contact_count; k++) {
            if (step_to_zero(&group->contacts[k]) < step) {
                step = step_to_zero(&group->contacts[k]);
                previous = 0;
            }
        }
        if (!(step < 1e40)) {
            return false;
        }
        take_step(group, step);
    }
    return false;
}
