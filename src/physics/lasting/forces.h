/* The impulses that hold an island's contacts over one piece of time, with Coulomb friction and the
 * cloth. They are found by sweeps of projected Gauss-Seidel, sped up as in Silcowitz, Niebe and
 * Erleben's nonsmooth conjugate gradients (2010). */
#ifndef BD_PHYSICS_FORCES_H
#define BD_PHYSICS_FORCES_H

#include "base/array.h"
#include "math/vec.h"

/* How a ball moves, or a change in that. `rim` is its spin times its radius. */
typedef struct twist {
    bd_vec2 linear;
    bd_vec3 rim;
} twist;

/* What the changes of two bodies' twists have to undo at a contact. A wall is one more body, whose
 * inverse mass is 0. */
typedef struct contact_row {
    uint32_t a, b;
    bd_vec2 normal;                    /* from a to b */
    double inverse_a, inverse_b, mass; /* inverse masses, and the reduced mass */
    double closing;                    /* the speed by which it closes too fast */
    bd_vec2 slip;                      /* along the left of the normal, and along z */
    double friction;
    double tolerance; /* the impulse is right if a sweep changes it by no more */
    double
        push; /* the part of `closing` that only wins back its skin, which mending does without */
    double slack; /* by how much it may still close too fast, and not touch in the piece */
} contact_row;

/* The same for a ball and the cloth. Each limit is the most that a speed can be changed by. */
typedef struct cloth_row {
    bd_vec2 slip, rolling;
    double spin;
    double slip_limit, rolling_limit, spin_limit;
} cloth_row;

/* A body while contacts are being mended. */
typedef struct mend_state {
    twist to_rest; /* the change that would stop it */
    uint32_t visits;
    bool is_suspect;
} mend_state;

typedef struct force_solver {
    ARRAY_OF(contact_row) rows;
    ARRAY_OF(cloth_row) cloth; /* one for each body but the wall, or none */
    /* Each body's change of twist, then each contact's impulse, then what each gets from the cloth.
     */
    ARRAY_OF(double) unknowns;
    ARRAY_OF(double) previous;
    ARRAY_OF(double) momentum;
    /* For mending: the rows of body i are links[first_link[i]] up to those of the next, and
     * `suspects` is a ring of the bodies whose rows may be past their slack. */
    ARRAY_OF(uint32_t) first_link;
    ARRAY_OF(uint32_t) links;
    ARRAY_OF(uint32_t) suspects;
    ARRAY_OF(mend_state) mending;
    size_t first_suspect, suspect_count;
    size_t body_count; /* with the wall, which is the last */
    bool planar;       /* no spin but about z */
    uint32_t sweeps;
    double change, earlier_change; /* in the last two sweeps, as an energy */
    double least_change;
    uint32_t idle_sweeps; /* since `change` last fell well below that */
} force_solver;

static inline void force_solver_list_arrays(force_solver *solver, array_list *list) {
    LIST_ARRAY(list, solver->rows);
    LIST_ARRAY(list, solver->cloth);
    LIST_ARRAY(list, solver->unknowns);
    LIST_ARRAY(list, solver->previous);
    LIST_ARRAY(list, solver->momentum);
    LIST_ARRAY(list, solver->first_link);
    LIST_ARRAY(list, solver->links);
    LIST_ARRAY(list, solver->suspects);
    LIST_ARRAY(list, solver->mending);
}

static inline twist *solver_changes(const force_solver *solver) {
    return (twist *)solver->unknowns.items;
}

/* Along the normal, along its left, and along z. */
static inline bd_vec3 *solver_impulses(const force_solver *solver) {
    return (bd_vec3 *)(solver_changes(solver) + solver->body_count);
}

/* The velocity of a's surface against b's, in the terms of contact_row.slip. */
static inline bd_vec2 slip_between(const twist *a, const twist *b, bd_vec2 normal) {
    bd_vec2 left = vec2_left(normal);
    bd_vec3 rims = vec3_add(a->rim, b->rim);
    return vec2(vec2_dot(vec2_sub(a->linear, b->linear), left) + rims.z,
                -vec2_dot(vec3_xy(rims), left));
}

/* False if memory runs out. */
bool bd_solver_reserve(force_solver *solver, size_t bodies, size_t contacts, bool on_cloth,
                       const bd_allocator *allocator);

/* Sizes it for that many balls and contacts, with all unknowns 0. The caller then fills the rows,
 * and sets the changes that would come about with no contacts. */
void bd_solver_reset(force_solver *solver, size_t bodies, size_t contacts, bool on_cloth);

/* Starts a contact from a guess at its impulse. */
void bd_solver_guess(force_solver *solver, size_t contact, bd_vec3 impulse);

/* Returns true if every impulse was right already. */
bool bd_solver_sweep(force_solver *solver);

/* Sweeps are slow to put the last few contacts right. Mending visits only those that are past their
 * slack, and their neighbors. A ball that this does not help is jammed: if it leans on a wall or on
 * another such ball, it is stopped for the piece. Mending follows the sweeps, and needs the rows
 * linked once and each `to_rest` set. */
void bd_solver_link_rows(force_solver *solver);
void bd_solver_begin_mending(force_solver *solver);

/* Looks at up to `most` bodies, and returns how many it did. It is done when no suspect is left. */
size_t bd_solver_mend(force_solver *solver, size_t most);

#endif
