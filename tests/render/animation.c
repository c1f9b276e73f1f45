/* What a run keeps of the balls' paths. */
#include "support/test.h"

#include "math/vec.h"
#include "platform/headless/animation.h"

/* An elastic ball that drops 1/5000 hops 50 times a unit of time along the floor. */
TEST(tiny_hops_are_kept_as_a_few_pieces) {
    bd_document document = bd_document_defaults();
    document.scene.def.physics.gravity = vec2(0, -4);
    bd_ball ball = bd_ball_defaults();
    ball.position = vec2(0, ball.radius + 0.0002);
    ball.velocity = vec2(0.1, 0);
    bd_wall floor = bd_wall_defaults();
    floor.points = (bd_vec2[]){{-10, 0}, {10, 0}};
    floor.point_count = 2;
    assert_ok(bd_scene_add_ball(&document.scene, &ball, NULL));
    assert_ok(bd_scene_add_wall(&document.scene, &floor, NULL));
    animation run;
    assert_ok(animation_open(&run, &document, true, NULL));
    assert_ok(animation_advance(&run, 50, NULL));
    assert_true(run.latest[0].time > 49.9);
    /* It goes 5, and a piece is a quarter of its radius or a little more. */
    double pieces = 5 / (ball.radius / 4);
    assert_near((double)run.pieces.count, pieces, 0.05 * pieces);
    animation_close(&run);
    bd_document_free(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(tiny_hops_are_kept_as_a_few_pieces)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
