/* One sweep of the force solver. */
#include "physics/lasting/forces.h"

#include "physics/tolerances.h"

#include <string.h>

enum {
    STRANDS = 8
};

/* What the cloth has changed a ball's speeds by. */
typedef struct cloth_impulse {
    bd_vec2 grip, resistance;
    double spin;
} cloth_impulse;

static size_t unknown_count(size_t bodies, size_t contacts, bool on_cloth) {
    return ((bodies + 1) * sizeof(twist) + contacts * sizeof(bd_vec3) +
            (on_cloth ? bodies * sizeof(cloth_impulse) : 0)) /
           sizeof(double);
}

bool bd_solver_reserve(force_solver *solver, size_t bodies, size_t contacts, bool on_cloth,
                       const bd_allocator *allocator) {
    size_t count = unknown_count(bodies, contacts, on_cloth);
    return ARRAY_RESERVE(solver->rows, contacts, allocator) &&
           ARRAY_RESERVE(solver->cloth, on_cloth ? bodies : 0, allocator) &&
           ARRAY_RESERVE(solver->unknowns, count, allocator) &&
           ARRAY_RESERVE(solver->previous, count, allocator) &&
           ARRAY_RESERVE(solver->momentum, count, allocator) &&
           ARRAY_RESERVE(solver->first_link, bodies + 2, allocator) &&
           ARRAY_RESERVE(solver->links, 2 * contacts, allocator) &&
           ARRAY_RESERVE(solver->suspects, bodies, allocator) &&
           ARRAY_RESERVE(solver->mending, bodies + 1, allocator);
}

void bd_solver_reset(force_solver *solver, size_t bodies, size_t contacts, bool on_cloth) {
    size_t count = unknown_count(bodies, contacts, on_cloth);
    solver->body_count = bodies + 1;
    solver->mending.count = bodies + 1;
    solver->rows.count = contacts;
    solver->cloth.count = on_cloth ? bodies : 0;
    solver->unknowns.count = count;
    solver->previous.count = solver->momentum.count = 0;
    solver->sweeps = solver->idle_sweeps = 0;
    solver->least_change = INFINITY;
    solver->suspect_count = 0;
    memset(solver->unknowns.items, 0, count * sizeof(double));
}

static inline void apply(const contact_row *row, twist *a, twist *b, bd_vec3 impulse, bool planar) {
    bd_vec2 left = vec2_left(row->normal);
    bd_vec2 on_a = vec2_add_scaled(vec2_scale(left, impulse.y), row->normal, -impulse.x);
    a->linear = vec2_add_scaled(a->linear, on_a, row->inverse_a);
    b->linear = vec2_add_scaled(b->linear, on_a, -row->inverse_b);
    a->rim.z += 2.5 * impulse.y * row->inverse_a;
    b->rim.z += 2.5 * impulse.y * row->inverse_b;
    if (!planar) {
        bd_vec3 turn = vec3_flat(vec2_scale(left, -2.5 * impulse.z));
        a->rim = vec3_add_scaled(a->rim, turn, row->inverse_a);
        b->rim = vec3_add_scaled(b->rim, turn, row->inverse_b);
    }
}

void bd_solver_guess(force_solver *solver, size_t contact, bd_vec3 impulse) {
    const contact_row *row = &solver->rows.items[contact];
    twist *changes = solver_changes(solver);
    impulse.z = solver->planar ? 0 : impulse.z;
    solver_impulses(solver)[contact] = impulse;
    apply(row, &changes[row->a], &changes[row->b], impulse, solver->planar);
}

static inline bd_vec2 at_most(bd_vec2 vector, double length) {
    double square = vec2_dot(vector, vector);
    return square > length * length ? vec2_scale(vector, length / sqrt(square)) : vector;
}

/* Solves the grip and the rolling resistance together, since each works through the other. */
static void relax_cloth(const cloth_row *row, twist *ball, cloth_impulse *got) {
    bd_vec2 center = vec2_sub(ball->linear, got->grip);
    bd_vec2 rolled =
        vec2_add_scaled(vec2_right(vec3_xy(ball->rim)), vec2_sub(got->grip, got->resistance), 2.5);
    double spin = ball->rim.z - got->spin;

    bd_vec2 once_rolling = vec2_add_scaled(vec2_scale(center, 5.0 / 7), rolled, 2.0 / 7);
    got->resistance =
        at_most(vec2_scale(vec2_add(row->rolling, once_rolling), -1.4), 1.4 * row->rolling_limit);
    rolled = vec2_add_scaled(rolled, got->resistance, 2.5);
    got->grip =
        at_most(vec2_divide(vec2_add(row->slip, vec2_sub(center, rolled)), -3.5), row->slip_limit);
    got->spin = clamp(-(row->spin + spin), -row->spin_limit, row->spin_limit);

    ball->linear = vec2_add(center, got->grip);
    ball->rim = vec3_at(vec2_left(vec2_add_scaled(rolled, got->grip, -2.5)), spin + got->spin);
}

/* Returns the square of how far the impulse has moved. */
static inline double relax_contact(const contact_row *row, twist *changes, bd_vec3 *impulse,
                                   double relief, bool planar) {
    twist *a = &changes[row->a];
    twist *b = &changes[row->b];
    bd_vec3 old = *impulse;
    /* On a sphere the normal impulse changes no slip, so both come from one look. */
    double closing =
        (row->closing - relief) + vec2_dot(vec2_sub(a->linear, b->linear), row->normal);
    bd_vec2 slip = vec2_add(row->slip, slip_between(a, b, row->normal));
    double normal = max_of(old.x + closing * row->mass, 0);
    double most = row->friction * normal;
    bd_vec2 grip = vec2_add_scaled(vec2(old.y, old.z), slip, -2.0 / 7 * row->mass);
    grip = planar ? vec2(min_of(max_of(grip.x, -most), most), 0) : at_most(grip, most);

    *impulse = vec3(normal, grip.x, grip.y);
    bd_vec3 step = vec3_sub(*impulse, old);
    apply(row, a, b, step, planar);
    return step.x * step.x + 3.5 * (planar ? step.y * step.y : step.y * step.y + step.z * step.z);
}

/* Returns how many impulses were not right yet. */
__attribute__((always_inline)) static inline size_t relax_contacts(force_solver *solver,
                                                                   bool planar) {
    twist *changes = solver_changes(solver);
    bd_vec3 *impulses = solver_impulses(solver);
    const contact_row *rows = solver->rows.items;
    size_t count = solver->rows.count;
    size_t wrong = 0;
    double energy = 0;
    /* Neighbors in the list share a ball, and each would wait for the last. So the list is cut into
     * strands, which take turns. */
    size_t length = (count + STRANDS - 1) / STRANDS;
    for (size_t first = 0; first < length; first++) {
        for (size_t k = first; k < count; k += length) {
            double square = relax_contact(&rows[k], changes, &impulses[k], 0, planar);
            wrong += square > rows[k].tolerance * rows[k].tolerance;
            energy += square * (rows[k].inverse_a + rows[k].inverse_b);
        }
    }
    solver->earlier_change = solver->change;
    solver->change = energy;
    solver->idle_sweeps++;
    if (energy < 0.9 * solver->least_change) {
        solver->least_change = energy;
        solver->idle_sweeps = 0;
    }
    return wrong;
}

/* Goes on in the direction that the sweeps have been taking, or starts afresh if that has failed.
 * The changes of twist are linear in the impulses, so they can go along. */
static void extrapolate(force_solver *solver) {
    size_t count = solver->previous.count = solver->momentum.count = solver->unknowns.count;
    double *restrict unknowns = solver->unknowns.items;
    double *restrict previous = solver->previous.items;
    double *restrict momentum = solver->momentum.items;
    if (solver->sweeps == 1 || !(solver->change < solver->earlier_change)) {
        memset(momentum, 0, count * sizeof *momentum);
        memcpy(previous, unknowns, count * sizeof *previous);
        return;
    }
    double share = solver->change / solver->earlier_change;
    for (size_t i = 0; i < count; i++) {
        double carried = share * momentum[i];
        momentum[i] = carried + (unknowns[i] - previous[i]);
        previous[i] = unknowns[i] += carried;
    }
}

static void relax_all_cloth(force_solver *solver) {
    cloth_impulse *got = (cloth_impulse *)(solver_impulses(solver) + solver->rows.count);
    for (size_t i = 0; i < solver->cloth.count; i++) {
        relax_cloth(&solver->cloth.items[i], &solver_changes(solver)[i], &got[i]);
    }
}

bool bd_solver_sweep(force_solver *solver) {
    if (solver->sweeps > 0) {
        extrapolate(solver);
    }
    solver->sweeps++;
    relax_all_cloth(solver);
    return (solver->planar ? relax_contacts(solver, true) : relax_contacts(solver, false)) == 0;
}

void bd_solver_link_rows(force_solver *solver) {
    uint32_t *first = solver->first_link.items;
    solver->first_link.count = solver->body_count + 1;
    solver->links.count = 2 * solver->rows.count;
    memset(first, 0, solver->first_link.count * sizeof *first);
    for (size_t k = 0; k < solver->rows.count; k++) {
        first[solver->rows.items[k].a]++;
        first[solver->rows.items[k].b]++;
    }
    for (size_t i = 1; i < solver->first_link.count; i++) {
        first[i] += first[i - 1];
    }
    for (uint32_t k = 0; k < solver->rows.count; k++) {
        solver->links.items[--first[solver->rows.items[k].a]] = k;
        solver->links.items[--first[solver->rows.items[k].b]] = k;
    }
}

static inline bool is_past_slack(const contact_row *row, const twist *changes) {
    bd_vec2 change = vec2_sub(changes[row->a].linear, changes[row->b].linear);
    return row->closing + vec2_dot(change, row->normal) > row->slack;
}

static inline void suspect(force_solver *solver, uint32_t body) {
    if (!solver->mending.items[body].is_suspect) {
        size_t place = solver->first_suspect + solver->suspect_count++;
        solver->suspects
            .items[place - (place < solver->suspects.count ? 0 : solver->suspects.count)] = body;
        solver->mending.items[body].is_suspect = true;
    }
}

void bd_solver_begin_mending(force_solver *solver) {
    solver->suspects.count = solver->body_count - 1;

    solver->first_suspect = solver->suspect_count = 0;
    for (size_t i = 0; i < solver->body_count; i++) {
        solver->mending.items[i].visits = 0;
        solver->mending.items[i].is_suspect =
            i == solver->suspects.count; /* so the wall is never listed */
    }
    for (size_t k = 0; k < solver->rows.count; k++) {
        if (is_past_slack(&solver->rows.items[k], solver_changes(solver))) {
            suspect(solver, solver->rows.items[k].a);
        }
    }
}

/* Stops a body, and makes it as immovable as a wall. */
static void pin(force_solver *solver, uint32_t body) {
    solver_changes(solver)[body] = solver->mending.items[body].to_rest;
    for (uint32_t i = solver->first_link.items[body]; i < solver->first_link.items[body + 1]; i++) {
        contact_row *row = &solver->rows.items[solver->links.items[i]];
        *(row->a == body ? &row->inverse_a : &row->inverse_b) = 0;
        bool moves = row->inverse_a + row->inverse_b > 0;
        row->mass = moves ? 1 / (row->inverse_a + row->inverse_b) : 0;
        row->slack = moves ? row->slack : INFINITY;
        suspect(solver, row->a);
        suspect(solver, row->b);
    }
}

size_t bd_solver_mend(force_solver *solver, size_t most) {
    twist *changes = solver_changes(solver);
    size_t done = 0;
    for (; done < most && solver->suspect_count > 0; done++) {
        uint32_t body = solver->suspects.items[solver->first_suspect++];
        solver->first_suspect =
            solver->first_suspect < solver->suspects.count ? solver->first_suspect : 0;
        solver->suspect_count--;
        solver->mending.items[body].is_suspect = false;
        for (uint32_t i = solver->first_link.items[body]; i < solver->first_link.items[body + 1];
             i++) {
            uint32_t k = solver->links.items[i];
            const contact_row *row = &solver->rows.items[k];
            if (!is_past_slack(row, changes)) {
                continue;
            }
            uint32_t free = row->inverse_a > 0 ? row->a : row->b;
            if (row->inverse_a * row->inverse_b == 0 &&
                ++solver->mending.items[free].visits > MENDS_TO_JAM) {
                pin(solver, free);
            } else {
                relax_contact(row, changes, &solver_impulses(solver)[k], row->push, solver->planar);
                suspect(solver, row->a);
                suspect(solver, row->b);
            }
        }
    }
    return done;
}
