/* Scenes of the kinds that people build, each with about the given number of balls. All but the
 * last three are a gas of unit discs at area fraction 0.3, with one thing changed. */
#ifndef BD_BENCH_WORKLOADS_H
#define BD_BENCH_WORKLOADS_H

#include "support/scenes.h"

bd_scene plain_workload(size_t balls);     /* in a periodic box */
bd_scene boxed_workload(size_t balls);     /* between four walls */
bd_scene rough_workload(size_t balls);     /* with friction */
bd_scene pegs_workload(size_t balls);      /* every fourth is a post */
bd_scene mixture_workload(size_t balls);   /* of radii 0.1 and 0.8 */
bd_scene two_boxes_workload(size_t balls); /* a million apart */
bd_scene channel_workload(size_t balls);   /* 2.4 wide, and periodic */
bd_scene cloud_workload(size_t balls);     /* in a periodic box 1,000 times as wide */
bd_scene cooling_workload(size_t balls);   /* at restitution 0.5, and area fraction 0.6 */

bd_scene diagonals_workload(size_t balls); /* each in a long, slanted lane */
bd_scene rack_workload(size_t balls);      /* frozen, on cloth, and hit hard */
bd_scene galton_workload(size_t balls);    /* poured through a funnel and pegs into bins */

#endif
