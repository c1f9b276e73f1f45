/* Follows a world from event to event and checks the invariants along the whole of every path:
 * all numbers are finite, no ball jumps, no overlap arises or grows, energy does not rise unless
 * walls move or kick, no contact pulls, and a world that says nothing can meet again is right. */
#ifndef BD_TESTS_AUDIT_H
#define BD_TESTS_AUDIT_H

#include <bidama/scene.h>

/* In the smaller radius. */
#define OVERLAP_ALLOWED 1e-6

/* On curves and in piles the energy may come back up from its lowest by this share of the kinetic
 * energy and of what would lift every ball by its radius. It never passes its start. */
#define ENERGY_WAVER 2e-3

typedef struct audit {
    bd_stop stop;
    char fault[256]; /* empty if all is well */
} audit;

/* `scene` has the world's walls and pockets. Sets what the world records. Stops with
 * BD_STOP_COLLISIONS after `max_collisions`. */
audit audit_run(const bd_scene *scene, bd_world *world, double until, uint64_t max_collisions);

#endif
