/* Former names of what is in math/vec.h and bounds.h. */
#ifndef BD_GAME_RENDER_VECTOR_H
#define BD_GAME_RENDER_VECTOR_H

#include "bounds.h"

#define HALF_TURN (180 * DEGREE)
#define blend lerp
#define ease(from, to, value) smoothstep(from, to, value)
#define v2_step vec2_add_scaled
#define v2_sub vec2_sub
#define v2_middle vec2_midpoint
#define v2_dot vec2_dot
#define v2_cross vec2_cross
#define v2_distance vec2_distance
#define v2_toward vec2_toward
#define v2_right vec2_right
#define v3_at vec3_at
#define v3_step vec3_add_scaled
#define v3_sub vec3_sub
#define v3_dot vec3_dot

#endif
