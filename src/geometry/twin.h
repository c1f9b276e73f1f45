/* Two doubles that go through the same arithmetic side by side. The compiler uses one instruction
 * for both where the processor has it, and the bits are the same where it has not. */
#ifndef BD_GEOMETRY_TWIN_H
#define BD_GEOMETRY_TWIN_H

#include <bidama/base.h>

typedef double twin __attribute__((vector_size(16)));

/* What a comparison of twins gives: all ones where it holds. Its parts are narrow because gcc takes
 * a mask of 64-bit parts apart, unless it may use SSE4. */
typedef int32_t twin_mask __attribute__((vector_size(16)));

typedef struct twin_point {
    twin x, y;
} twin_point;

static inline twin twin_abs(twin a) {
    return (twin)((twin_mask)a & ~(twin_mask)(twin){-0.0, -0.0});
}

static inline twin twin_swap(twin a) {
    return (twin){a[1], a[0]};
}

static inline twin_point twin_point_of(bd_vec2 first, bd_vec2 second) {
    return (twin_point){{first.x, second.x}, {first.y, second.y}};
}

#endif
