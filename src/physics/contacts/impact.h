/* One round of impacts: restitution, friction between balls, and Han's cushion. */
#ifndef BD_PHYSICS_IMPACT_H
#define BD_PHYSICS_IMPACT_H

#include "physics/contacts/contact.h"

static inline bool has_ball_friction(const bd_physics *physics) {
    return physics->ball_friction.base > 0 || physics->ball_friction.extra > 0;
}

/* Two frictionless balls, with `offset` from the center of the first to that of the second. */
static inline void bounce_smooth(bd_vec2 offset, double restitution, double mass_a, double mass_b,
                                 bd_vec2 *a, bd_vec2 *b) {
    double rate = (1 + restitution) * vec2_dot(vec2_sub(*a, *b), offset) / vec2_dot(offset, offset);
    double total = mass_a + mass_b;
    *a = unless_cancelled(vec2_add_scaled(*a, offset, -rate * (mass_b / total)), vec2_l1_norm(*a));
    *b = unless_cancelled(vec2_add_scaled(*b, offset, rate * (mass_a / total)), vec2_l1_norm(*b));
}

/* Solves contacts that all close at once: sets their impulses, and the bodies' velocities and
 * spins. Adds its effort, in events, to `work`. */
void bd_bounce(const bd_physics *physics, const island *group, uint64_t *work);

/* After their velocities have changed: the balls on the cloth that are driven down land at once,
 * and those that would hardly rise stay down. */
void bd_meet_slate(const bd_physics *physics, const island *group);

/* Whether some contact of the island slips against friction. */
bool bd_friction_acts(const bd_physics *physics, const island *group);

#endif
