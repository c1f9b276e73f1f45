/* The impulse of a hop, paid for from the balls' own speed. */
#include "physics/contacts/hop.h"

static double energy_of(const island *pair) {
    double sum = 0;
    for (size_t i = 0; i < pair->body_count; i++) {
        const contact_body *ball = &pair->bodies[i];
        sum += ball->mass * (vec2_dot(ball->velocity, ball->velocity) + ball->climb * ball->climb);
    }
    return sum / 2;
}

/* The way in which an impulse along the normal moves a ball. The slate holds one on the cloth. */
static bd_vec3 response(const contact_body *ball, const contact *touch) {
    bool is_free = ball->height > 0 || ball->climb > 0;
    return vec3_scale(vec3_at(touch->normal, is_free ? touch->normal_z : 0), 1 / ball->mass);
}

void bd_hop(const bd_physics *physics, const island *pair) {
    const contact *touch = pair->contacts;
    contact_body *bodies = pair->bodies;
    double speed =
        vec3_length(vec3_at(relative_velocity(bodies, touch), relative_climb(bodies, touch)));
    double usual =
        sqrt(2 * physics->cloth.gravity * LANDING_HEIGHT * smaller_radius(bodies, touch));
    double parting = max_of(touch->closing, min_of(usual, HOP_SHARE * speed));
    double energy = energy_of(pair);
    bd_vec3 responses[2];
    double yielding = 0;
    for (size_t i = 0; i < pair->body_count; i++) {
        responses[i] = response(&bodies[i], touch);
        yielding += vec3_dot(responses[i], vec3_at(touch->normal, touch->normal_z));
    }
    double impulse = max_of(touch->closing + parting, 0) / yielding;
    for (size_t i = 0; i < pair->body_count; i++) {
        double push = i == touch->a ? -impulse : impulse;
        bodies[i].velocity = vec2_add_scaled(bodies[i].velocity, vec3_xy(responses[i]), push);
        bodies[i].climb += responses[i].z * push;
    }
    bool wall_pays = !vec2_is_zero(touch->wall_velocity);
    double factor = energy_of(pair) > energy && !wall_pays ? sqrt(energy / energy_of(pair)) : 1;
    for (size_t i = 0; i < pair->body_count; i++) {
        bodies[i].velocity = vec2_scale(bodies[i].velocity, factor);
        bodies[i].climb *= factor;
    }
}
