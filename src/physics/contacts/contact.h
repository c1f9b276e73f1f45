/* Balls that touch, as the impulse solvers see them. */
#ifndef BD_PHYSICS_CONTACT_H
#define BD_PHYSICS_CONTACT_H

#include "physics/motion.h"

/* In place of a body's index, for a wall, which nothing pushes back. */
#define FIXED UINT32_MAX

typedef struct contact_body {
    bd_vec2 center, velocity;
    bd_vec3 spin;
    double radius, mass;
    double height, climb; /* 0 without a slate */
    uint32_t ball;        /* which one it is in the world */
    bool can_rise;        /* false without a slate, and while lasting contact holds it */

    /* The solvers' working space. */
    bd_vec2 saved_velocity, velocity_change;
    double saved_climb, climb_change;
    bd_vec3 spin_change;
    double softest; /* the lowest restitution among its contacts */
} contact_body;

typedef struct contact {
    uint32_t a, b;     /* indices of bodies; `b` may be FIXED */
    uint32_t collider; /* which piece of a wall it is, with FIXED */
    bool convex;       /* false on the flat or the hollow of a wall */
    bd_vec2 offset; /* from the center of `a` to that of `b`, or to the nearest point of a wall */
    bd_vec2 normal; /* the same as a unit vector */
    double offset_z, normal_z; /* their upward parts, with a slate */
    double reach;              /* the length of `offset` at contact */
    double gap;
    double curvature; /* of the path that keeps the gap: above 0 if convex, below 0 in a hollow */
    double restitution;
    double friction, kick; /* of a wall */
    bd_vec2 wall_velocity;
    double closing; /* the speed before any impulse */
    double parting; /* the least speed at which it has to open */
    double impulse; /* the result */

    /* The solvers' working space. */
    double shortfall, direction;

    bd_vec2 rank; /* its place in the order of summing */
} contact;

/* Bodies that are linked by contacts. */
typedef struct island {
    contact_body *bodies;
    size_t body_count;
    contact *contacts;
    size_t contact_count;
} island;

/* Of `a`, as seen from `b`. */
static inline bd_vec2 relative_velocity(const contact_body *bodies, const contact *touch) {
    bd_vec2 own = bodies[touch->a].velocity;
    return vec2_sub(own, touch->b == FIXED ? touch->wall_velocity : bodies[touch->b].velocity);
}

static inline double relative_climb(const contact_body *bodies, const contact *touch) {
    return bodies[touch->a].climb - (touch->b == FIXED ? 0 : bodies[touch->b].climb);
}

static inline double closing_speed(const contact_body *bodies, const contact *touch) {
    double level = vec2_dot(relative_velocity(bodies, touch), touch->normal);
    return touch->normal_z == 0 ? level : level + relative_climb(bodies, touch) * touch->normal_z;
}

static inline void save_velocity(contact_body *ball) {
    ball->saved_velocity = ball->velocity;
    ball->saved_climb = ball->climb;
}

static inline void restore_velocity(contact_body *ball) {
    ball->velocity = ball->saved_velocity;
    ball->climb = ball->saved_climb;
}

static inline double combined_speed(const contact_body *bodies, const contact *touch) {
    double own = vec2_l1_norm(bodies[touch->a].velocity);
    if (touch->normal_z != 0) {
        own += fabs(bodies[touch->a].climb) + fabs(relative_climb(bodies, touch));
    }
    return own + vec2_l1_norm(touch->b == FIXED ? touch->wall_velocity : bodies[touch->b].velocity);
}

/* Of the walls that move into the island's balls, the contact with the fastest; or NULL. */
static inline const contact *pushing_wall(const island *group) {
    const contact *fastest = NULL;
    double most = 0;
    for (size_t k = 0; k < group->contact_count; k++) {
        const contact *touch = &group->contacts[k];
        double speed = -vec2_dot(touch->wall_velocity, touch->normal);
        fastest = speed > most ? touch : fastest;
        most = max_of(speed, most);
    }
    return fastest;
}

static inline double reduced_mass(const contact_body *bodies, const contact *touch) {
    double own = bodies[touch->a].mass;
    return touch->b == FIXED ? own : own * bodies[touch->b].mass / (own + bodies[touch->b].mass);
}

static inline double smaller_radius(const contact_body *bodies, const contact *touch) {
    double own = bodies[touch->a].radius;
    return touch->b == FIXED ? own : min_of(own, bodies[touch->b].radius);
}

#endif
