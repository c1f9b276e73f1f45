/* Assertions about worlds. */
#ifndef BD_TESTS_WORLD_TEST_H
#define BD_TESTS_WORLD_TEST_H

#include "support/audit.h"
#include "support/scenes.h"
#include "support/test.h"

#define assert_vec2(got, want, tolerance)                                                          \
    do {                                                                                           \
        assert_near((got).x, (want).x, tolerance);                                                 \
        assert_near((got).y, (want).y, tolerance);                                                 \
    } while (0)

#define assert_vec3(got, want, tolerance)                                                          \
    do {                                                                                           \
        assert_vec2(got, want, tolerance);                                                         \
        assert_near((got).z, (want).z, tolerance);                                                 \
    } while (0)

#define assert_same_bits(a, b) assert_int_equal(bd_world_hash(a), bd_world_hash(b))

static inline double degrees_of(bd_vec2 direction) {
    return atan2(direction.y, direction.x) * 180 / BD_PI;
}

/* Runs a scene with every invariant checked, to `until` or its end, and frees the scene. */
static inline bd_world *audited(bd_scene *scene, double until, uint64_t collisions_allowed) {
    bd_world *world = open_world(scene);
    audit report = audit_run(scene, world, until, collisions_allowed + 1);
    assert_string_equal(report.fault, "");
    assert_int_not_equal(report.stop, BD_STOP_COLLISIONS);
    assert_ok(bd_world_record(world, 0, 0, NULL));
    bd_scene_free(scene);
    return world;
}

static inline void advance_until_rolling(bd_world *world, bd_ball_id id) {
    assert_ok(bd_world_record(world, BD_RECORD_PATHS, 1, NULL));
    while (state_of(world, id).motion == BD_MOTION_SLIDING) {
        assert_int_equal(run_until(world, INFINITY), BD_STOP_EVENTS);
    }
    assert_int_equal(state_of(world, id).motion, BD_MOTION_ROLLING);
    assert_ok(bd_world_record(world, 0, 0, NULL));
}

#endif
