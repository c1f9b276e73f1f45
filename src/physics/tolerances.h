/* Every threshold that shapes a result. docs/guarantees.md explains them to users. */
#ifndef BD_PHYSICS_TOLERANCES_H
#define BD_PHYSICS_TOLERANCES_H

/* A gap of this many radii, plus the rounding of the coordinates, is no gap. */
#define TOUCHING_GAP 1e-9
#define COORDINATE_ROUNDING 0x1p-50

/* An overlap of this share of the contact distance is accepted in a ball that is put down. */
#define ACCEPTED_OVERLAP 1e-3

/* A closing speed of this share of the balls' speeds is rounding, and no collision. */
#define SPEED_NOISE 0x1p-46

/* A velocity that cancels to this share of what went into it is zero. */
#define CANCELLED_SPEED 0x1p-44

/* A contact this much slower than the fastest of its round waits for a later one. Otherwise a
 * speed that is 0 in one orientation and rounding in another would change the outcome. */
#define NEGLIGIBLE_CLOSING 1e-9

/* Nothing later is looked for. It is well past BD_MAX_TIME, so that a run which outlasts the clock
 * can be told from one that ends. */
#define HORIZON 1e120

/* Hits with almost no travel between them form a streak. Each adds 1 if elastic and up to
 * 1 + STREAK_PER_LOSS if not, and at STREAK_LIMIT the contact counts as lasting. */
#define STREAK_LIMIT 4096
#define STREAK_PER_LOSS 255

/* A ball pressed against something hops off it, this many radii high. */
#define HOP_HEIGHT 1e-4
#define HOP_LIMIT 5000

/* The gap, in radii, within which balls in lasting contact are solved together. */
static inline double lasting_margin(double restitution, _Bool on_cloth) {
    return on_cloth ? 1.5 * HOP_HEIGHT : 1e-7 + 1e-4 * (1 - restitution);
}

/* "Almost no travel", in those margins. */
#define STREAK_TRAVEL 4

#endif
