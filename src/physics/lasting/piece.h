/* One piece of an island's motion in lasting contact, in which every ball keeps one acceleration.
 */
#ifndef BD_PHYSICS_PIECE_H
#define BD_PHYSICS_PIECE_H

#include "physics/lasting/forces.h"
#include "physics/lasting/softness.h"

/* In place of a body's index, for a wall. */
#define ON_WALL UINT32_MAX

typedef struct piece_body {
    bd_vec2 center;
    twist motion; /* at the start */
    twist rate;   /* of change: in the last piece, until this one is concluded */
    double radius, mass;
    uint32_t ball, version; /* which one it is in the world */
    bool loaded;            /* by a contact force */
    bool rolls;             /* on a wall, with no slip */
    bool held;              /* it keeps to this piece, rather than moving freely */
} piece_body;

typedef struct piece_contact {
    uint32_t a, b;     /* indices of bodies; `b` may be ON_WALL */
    uint32_t collider; /* with ON_WALL */
    bool reported;     /* it has been counted as a collision */
    bool grips;        /* its friction is short of the limit; from the same piece as `force` */
    bd_vec2 normal;    /* from a to b */
    double gap;        /* beyond `overlap` */
    double overlap;    /* that it had when it was put down, and may keep */
    double curvature;  /* of the path that keeps the gap: above 0 if convex, below 0 in a hollow */
    double radius;     /* of the smaller ball */
    double friction;   /* of a wall */
    bd_vec2 wall_velocity;
    double impulse; /* that stopped its closing */
    bd_vec3 force; /* as solver_impulses has them: in the last piece, until this one is concluded */
} piece_contact;

/* An island's energy, less what it may have, as c[0] + c[1] t + c[2] t^2 in a piece. */
typedef struct energy_excess {
    double c[3];
} energy_excess;

typedef struct piece {
    ARRAY_OF(piece_body) bodies;
    ARRAY_OF(piece_contact) contacts;
    force_solver solver;

    /* Given by the caller. */
    double skin;       /* in radii; 0 to solve exactly */
    double agitation;  /* the fastest closing to expect; and afterward, that there was */
    double credit;     /* energy that the island has lost, and may have back */
    unsigned failures; /* how many of its pieces have failed in a row */
    bool lossless;     /* no friction, and restitutions of 1 */
    bool is_owed;      /* all of the credit comes from pieces that were lossless */
    bool follows;      /* on a piece that ran undisturbed, so that `rate` tells what is coming */

    /* If its walls all have one velocity, it is solved in their frame. If not, it is driven: they
     * do work on it, so that its energy has no bound and it never sleeps. */
    bd_vec2 frame;
    bool driven;

    double scale;    /* of its accelerations */
    double radius;   /* of its smallest ball */
    bool is_turning; /* two of its balls move past each other, so its forces will not be steady */
    double kinetic;  /* energy before any change */
    double length;
    bool is_cut_short; /* to keep its energy from rising */
    energy_excess excess;
} piece;

static inline void piece_list_arrays(piece *step, array_list *list) {
    LIST_ARRAY(list, step->bodies);
    LIST_ARRAY(list, step->contacts);
    force_solver_list_arrays(&step->solver, list);
}

/* The body at a contact's other end. A wall is one that no force moves. */
static inline const piece_body *far_body(const piece *step, const piece_contact *touch) {
    static const piece_body wall = {.mass = INFINITY};
    return touch->b == ON_WALL ? &wall : &step->bodies.items[touch->b];
}

/* These three are of body `a`, as seen from the contact's other end. */
static inline bd_vec2 contact_velocity(const piece *step, const piece_contact *touch) {
    return vec2_sub(step->bodies.items[touch->a].motion.linear,
                    touch->b == ON_WALL ? touch->wall_velocity
                                        : step->bodies.items[touch->b].motion.linear);
}

static inline bd_vec2 contact_acceleration(const piece *step, const piece_contact *touch) {
    return vec2_sub(step->bodies.items[touch->a].rate.linear, far_body(step, touch)->rate.linear);
}

static inline bd_vec2 contact_slip(const piece *step, const piece_contact *touch) {
    const twist wall = {.linear = touch->wall_velocity};
    return slip_between(&step->bodies.items[touch->a].motion,
                        touch->b == ON_WALL ? &wall : &step->bodies.items[touch->b].motion,
                        touch->normal);
}

static inline bool has_friction(const piece_contact *touch) {
    return touch->force.y != 0 || touch->force.z != 0;
}

static inline double twist_dot(const twist *a, const twist *b) {
    return vec2_dot(a->linear, b->linear) + 0.4 * vec3_dot(a->rim, b->rim);
}

static inline twist twist_scale(twist a, double factor) {
    return (twist){vec2_scale(a.linear, factor), vec3_scale(a.rim, factor)};
}

static inline bd_vec2 slip_on_cloth(const twist *motion) {
    return cloth_slip(motion->linear, motion->rim, 1);
}

/* A speed that is as good as none. */
static inline double still_speed(const piece *step) {
    return STILL * sqrt(step->scale * step->radius);
}

/* Among several balls the solver leaves a little slip, which is not sliding. */
static inline double least_slip(const piece *step) {
    return still_speed(step) * (step->bodies.count > 1 ? TURNING_SPEED / STILL : 1);
}

static inline bool slides_on_cloth(const piece *step, const piece_body *ball) {
    return vec2_l1_norm(slip_on_cloth(&ball->motion)) > least_slip(step);
}

#endif
