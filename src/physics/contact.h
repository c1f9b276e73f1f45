/* Balls that touch, as the impulse solvers see them. */
#ifndef BD_PHYSICS_CONTACT_H
#define BD_PHYSICS_CONTACT_H

#include "physics/motion.h"

/* In place of a mover's index, for something that cannot move. */
#define FIXED UINT32_MAX

typedef struct mover {
    bd_vec2 center, velocity;
    bd_vec3 spin;
    double radius, mass;
    uint32_t ball; /* which one it is in the world */

    /* The solvers' working space. */
    bd_vec2 saved_velocity, push;
    bd_vec3 twist;
    double softest; /* the lowest restitution among its contacts */
} mover;

typedef struct contact {
    uint32_t a, b;    /* indices of movers; `b` may be FIXED */
    uint32_t fixture; /* which fixed thing it is in the world */
    bool round;       /* false on the flat of a wall */
    bd_vec2 offset;   /* from the center of `a` to that of `b`, or to the nearest point of a wall */
    bd_vec2 normal;   /* the same as a unit vector */
    double reach;     /* the length of `offset` at contact */
    double gap;
    double restitution;
    double friction; /* of a wall */
    double closing;  /* the speed before any impulse */
    double parting;  /* the least speed at which it has to open */
    double impulse;  /* the result */

    /* The solvers' working space. */
    double shortfall, direction;
    double hop, landing; /* in lasting contact: a parting speed, and the impulse before it */
    bd_vec2 rank;        /* its place in the order of summing */
} contact;

/* Movers that are linked by contacts. */
typedef struct cluster {
    mover *movers;
    size_t mover_count;
    contact *contacts;
    size_t contact_count;
} cluster;

/* Of `a`, as seen from `b`. */
static inline bd_vec2 relative_velocity(const mover *movers, const contact *touch) {
    bd_vec2 own = movers[touch->a].velocity;
    return touch->b == FIXED ? own : vec2_sub(own, movers[touch->b].velocity);
}

static inline double combined_speed(const mover *movers, const contact *touch) {
    double own = vec2_l1_norm(movers[touch->a].velocity);
    return touch->b == FIXED ? own : own + vec2_l1_norm(movers[touch->b].velocity);
}

static inline double reduced_mass(const mover *movers, const contact *touch) {
    double own = movers[touch->a].mass;
    return touch->b == FIXED ? own : own * movers[touch->b].mass / (own + movers[touch->b].mass);
}

static inline double smaller_radius(const mover *movers, const contact *touch) {
    double own = movers[touch->a].radius;
    return touch->b == FIXED ? own : min_of(own, movers[touch->b].radius);
}

#endif
