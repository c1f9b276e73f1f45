/* Every threshold that shapes a result. docs/guarantees.md explains them to users. */
#ifndef BD_PHYSICS_TOLERANCES_H
#define BD_PHYSICS_TOLERANCES_H

/* ---- Touching ---- */

/* A gap of this many radii, plus the rounding of the coordinates, is no gap. */
#define TOUCHING_GAP 1e-9
#define COORDINATE_ROUNDING 0x1p-50

/* An overlap of this share of the contact distance is accepted in a ball that is put down. */
#define ACCEPTED_OVERLAP 1e-3

/* A contact that has come due counts as touching up to this many radii, which is more than the
 * rounding of its time can give. */
#define DUE_GAP 5e-3

/* A curved path that touches and neither closes nor parts collides once it has sunk this many
 * contact distances. By then it has a closing speed for the impulse to work with. */
#define SINK 1e-12

/* Two flat contacts of a ball with normals this close, in radians, are one that is given twice. A
 * wall's end is redundant over the wider angle within which the touching gap hides its curve. */
#define SAME_FACE 1e-9
#define SAME_END 2e-4

/* ---- Speeds ---- */

/* A closing speed of this share of the balls' speeds is rounding, and no collision. */
#define SPEED_NOISE 0x1p-46

/* A velocity that cancels to this share of what went into it is zero. */
#define CANCELLED_SPEED 0x1p-44

/* Below this a speed's square underflows, and on cloth it is zero. */
#define SMALLEST_SPEED 1e-140

/* A contact this much slower than the fastest of its instant waits for the next round. Otherwise a
 * speed that is 0 in one orientation and rounding in another would change the outcome. */
#define NEGLIGIBLE_CLOSING 1e-9

/* ---- Time ---- */

/* Nothing later is looked for. It is well past BD_MAX_TIME, so that a run which outlasts the clock
 * can be told from one that ends. */
#define HORIZON 1e120

/* Times count from a new epoch once a ball could have covered this many radii since the last: the
 * first figure if enough has happened to pay for visiting every ball, the second in any case. */
#define RADII_TO_NEW_EPOCH 0x1p16
#define RADII_TO_URGENT_EPOCH 0x1p26

/* ---- Lasting contact ---- */

/* Hits with almost no travel between them raise a ball's collapse score: by 1 if elastic, and by up
 * to 1 + COLLAPSE_PER_LOSS if not. At COLLAPSE_LIMIT the contact counts as lasting. */
#define COLLAPSE_LIMIT 4096
#define COLLAPSE_PER_LOSS 255

/* The gap, in radii, within which balls in lasting contact are solved together. */
#define LASTING_MARGIN(restitution, on_cloth)                                                      \
    ((on_cloth) ? 1.5 * HOP_HEIGHT : 1e-7 + 1e-4 * (1 - (restitution)))

/* "Almost no travel", in those margins. */
#define COLLAPSE_TRAVEL 4

/* Contacts this much faster than those that last are impacts in their own right. */
#define LASTING_SPEED_RATIO 8

/* A ball pressed against something hops off it, this many radii high. An impact at up to
 * LANDING_SPEED times the speed of a hop is the end of one. */
#define HOP_HEIGHT 1e-4
#define LANDING_SPEED 1.5

/* A hop that needs balls to move this many times faster than they part has no room. */
#define MOST_LEVERAGE 100

/* How many hops, or how many solves at one instant, a ball may take before each stronger remedy. */
#define HOPS_TO_ROLL 5000
#define HOPS_TO_FREEZE 5100
#define STALLS_TO_PART_ALL 3
#define STALLS_TO_ROLL 6
#define STALLS_TO_FREEZE 12

/* From this many contacts on, the effort of solving an island stops growing with their square. */
#define VAST_ISLAND 1500

#endif
