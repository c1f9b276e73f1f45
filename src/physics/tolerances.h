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

/* A ball's center has crossed a sensor one way when it is this many radii to the left or inside,
 * and the other way at half of that. So rounding never makes it cross twice. */
#define SENSOR_MARGIN 0x1p-34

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

/* ---- Inelastic collapse ---- */

/* Hits with almost no travel between them raise a ball's collapse score: by 1 if elastic, and by up
 * to 1 + COLLAPSE_PER_LOSS if not. At COLLAPSE_LIMIT its island stops closing altogether. */
#define COLLAPSE_LIMIT 4096
#define COLLAPSE_PER_LOSS 255

/* The gap, in radii, within which collapsing balls are solved together. */
#define COLLAPSE_MARGIN(restitution, on_cloth)                                                     \
    ((on_cloth) ? 1.5 * 1e-4 : 1e-7 + 1e-4 * (1 - (restitution)))

/* While any wall moves, the margin is at least this, and a hit by that wall scores as one of this
 * restitution at most. An elastic ball that is being crushed would otherwise take millions of hits.
 */
#define CRUSH_MARGIN 2e-3
#define CRUSH_RESTITUTION 0.95

/* "Almost no travel", in those margins. */
#define COLLAPSE_TRAVEL 4

/* Contacts this much faster than those that collapse are impacts in their own right. */
#define COLLAPSE_SPEED_RATIO 8

/* Elastic balls that must move this many times faster than they part have no room: they are wedged.
 */
#define MOST_LEVERAGE 1e4

/* After so many rounds in vain at one instant a ball counts as collapsing, and after the second
 * figure the last resort applies. */
#define STALLS_TO_COLLAPSE 3
#define MOST_COLLAPSE_STALLS 12

/* From this many contacts on, the effort of solving an island stops growing with their square. */
#define VAST_ISLAND 1500

/* ---- Flight ---- */

/* A ball this many radii below the top of a wall is level with it. */
#define TOP_TOLERANCE 1e-7

/* No hop on the slate is lower than this many radii, whatever its min_hop. */
#define LOWEST_HOP 1e-12

/* A ball in the air that leans on something slides off it in hops of LANDING_HEIGHT, for which it
 * may use this share of its speed. After so many it rests there, until a ball within the last
 * figure's radii of it moves. */
#define HOP_SHARE 0.3
#define MOST_HOPS 4000
#define PERCH_GAP 1e-2

/* ---- Lasting contact. Its units are the smaller ball's radius r, and the acceleration g that
 * presses the balls together. ---- */

/* A pressed contact lasts once its bounces are lower than this, times 1 - restitution. */
#define LANDING_HEIGHT 1e-4

/* How far a lasting contact may sink. A piece on a curve is planned to stray a quarter of that, and
 * a gap of an eighth of it is left as it is. */
#define MOST_SINK 4e-7

/* The forces among up to this many linked balls are solved to rounding, as a share of their size,
 * unless that takes more sweeps than the third figure, or than the fourth with no gain. */
#define EXACT_ISLAND 3
#define EXACT_FORCE_ERROR 0x1p-46
#define MOST_EXACT_SWEEPS 1000
#define MOST_IDLE_SWEEPS 24

/* If two of them pass each other faster than the first figure, the forces will change anyway. It is
 * then enough that no gap goes wrong by the second. Among several balls, a slip that is slower than
 * the first figure is no sliding. */
#define TURNING_SPEED 1e-4
#define TURNING_ERROR 1e-10

/* A larger island is solved roughly, and its balls keep a skin between them that takes up the
 * error. The skin grows with the square of their number, as the error does, up to a limit. It is
 * thinner for a loss of restitution below the last figure, and none with no loss. */
#define SKIN_PER_BALL_SQUARED 6e-6
#define THICKEST_SKIN 2e-2
#define FULL_SKIN_LOSS 0.05

/* Its sweeps in one piece: to stop what still closes, and to find the forces. A contact may lose
 * the third figure of its skin to the error that is left. */
#define MOST_ROUGH_IMPULSE_SWEEPS 1
#define MOST_ROUGH_SWEEPS 10
#define ROOM_FOR_ERROR 0.1

/* Contacts that would still sink are then mended one by one. A ball that this has not helped after
 * the second figure's visits is jammed, and stays where it is for the piece. */
#define MOST_MENDS_PER_BALL 1000
#define MENDS_TO_JAM 50

/* A loaded contact with under the first share of its skin wins back the second share of the lack in
 * each piece. */
#define RECOVERED_SKIN 0.8
#define SKIN_RECOVERY 0.5

/* With the thickest skin, an impact whose bounce would be lower than this is absorbed. */
#define ABSORBED_HEIGHT 200

/* A piece whose forces change lasts from the first to the second. A lone ball on cloth, as in
 * a massé along a rail, is cheap to solve, and is followed down to the third. */
#define SHORTEST_PIECE 2e-4
#define LONGEST_PIECE 6e-2
#define SHORTEST_LONE_PIECE 2e-7

/* With no skin, a contact turns by at most this in one piece, in radians. A slip that turns may
 * leave a velocity wrong by about the second figure, or for a lone ball by the third. */
#define CONTACT_TURN 2e-2
#define SLIP_ERROR 3e-3
#define LONE_SLIP_ERROR 4e-7

/* Forces that turn by under this are steady, and hold for as long as that is so. */
#define STEADY_TURN 1e-9

/* A ball on a wall is said to roll if it slips by less than this share of its speed. */
#define ROLLING_SLIP 3e-3

/* A speed or an acceleration under this is none. */
#define STILL 1e-10

/* An island sleeps after so many pieces in which no ball has had the speed of a fall through this
 * share of its skin, plus the last figure. */
#define QUIET_PIECES 40
#define QUIET_FALL 5e-2
#define LEAST_QUIET_FALL 1e-11

/* An island may have back some of the energy that it has just lost: what would lift every ball by
 * the first figure, or on a curve with no skin by the second. A lossless one may have all of it,
 * and speeds up by at most the third figure in one piece to take it. */
#define CREDIT_HEIGHT 4e-7
#define CREDIT_HEIGHT_ON_CURVE 5e-4
#define MOST_RESTORED_ENERGY 1e-2

/* A piece ends before its energy has risen by this share of its kinetic energy and of what would
 * lift every ball by its radius. */
#define MOST_WAVER 1e-3

/* A piece fails if it lets a contact close at once. After so many failures in a row, or with no
 * skin so many more failures than successes, an island absorbs every impact; then it does without
 * friction, which can leave forces with no solution; and then the last resort applies. */
#define FAILURES_TO_ABSORB 12
#define FAILURES_TO_SLIP 24
#define MOST_FAILED_PIECES 100

#endif
