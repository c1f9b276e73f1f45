/* Saving a scene after its world has changed. A ball is named by its mass, to tell it apart. */
#include "support/test.h"

#include "gather.h"

#include <stdio.h>
#include <stdlib.h>

static bd_document parse(const char *text) {
    bd_document document;
    assert_ok(bd_document_parse(text, strlen(text), &document, NULL));
    return document;
}

static bd_document update_and_reload(bd_document *document, const bd_world *world) {
    assert_ok(bd_scene_update(&document->scene, world, NULL));
    char *text = text_of(document, 0);
    bd_document copy = parse(text);
    free(text);
    return copy;
}

static bd_ball_id random_ball(const bd_world *world, uint64_t *seed) {
    bd_ball_id id = bd_world_next_ball(world, BD_NO_BALL);
    for (int skip = (int)(bd_random(seed) * (double)bd_world_ball_count(world)); skip > 0; skip--) {
        id = bd_world_next_ball(world, id);
    }
    return id;
}

/* `named[mass]` tells whether that ball has been given its name. Those that have not now get it. */
static void check_and_give_names(bd_document *document, const bd_world *world, bool *named) {
    bd_document saved = update_and_reload(document, world);
    assert_int_equal(saved.scene.ball_count, bd_world_ball_count(world));
    for (size_t i = 0; i < saved.scene.ball_count; i++) {
        int mass = (int)saved.scene.balls[i].mass;
        char name[16];
        (void)snprintf(name, sizeof name, "%d", mass);
        const char *found = bd_document_label(&saved, i).name;
        assert_string_equal(found ? found : "none", named[mass] ? name : "none");
        assert_ok(bd_document_set_label(document, i, &(bd_label){.name = name}, NULL));
        named[mass] = true;
    }
    bd_document_free(&saved);
}

TEST(labels_follow_their_balls_through_any_changes) {
    for (uint64_t round = 0; round < 200; round++) {
        uint64_t seed = round;
        bool named[64] = {false, true, true};
        bd_document document =
            parse("{\"balls\": [{\"name\": \"1\", \"mass\": 1, \"position\": [2, 0]},"
                  "{\"name\": \"2\", \"mass\": 2, \"position\": [4, 0]}]}");
        bd_world *world = NULL;
        assert_ok(bd_document_to_world(&document, &world, NULL));
        for (int mass = 3; mass < 64; mass++) {
            double choice = bd_random(&seed);
            bd_world *next = NULL;
            if (choice < 0.3) {
                bd_ball ball = {
                    .position = {2 * mass, 0}, .radius = 0.5, .mass = mass, .pocket = BD_IN_PLAY};
                assert_ok(bd_world_add_ball(world, &ball, NULL, NULL));
            } else if (choice < 0.55 && bd_world_ball_count(world) > 0) {
                assert_ok(bd_world_remove_ball(world, random_ball(world, &seed), NULL));
            } else if (choice < 0.65) {
                assert_ok(bd_world_clone(world, &next, NULL));
            } else {
                check_and_give_names(&document, world, named);
                assert_ok(choice < 0.75 ? bd_document_to_world(&document, &next, NULL) : BD_OK);
            }
            if (next) {
                bd_world_destroy(world);
                world = next;
            }
        }
        bd_world_destroy(world);
        bd_document_free(&document);
    }
}

TEST(added_walls_and_pockets_are_saved_and_an_earlier_clone_takes_them_back) {
    bd_document document = parse("{\"balls\": [{\"name\": \"A\", \"position\": [0, 5]},"
                                 "{\"name\": \"B\", \"position\": [0, 0], \"velocity\": [1, 0]}],"
                                 "\"walls\": [{\"center\": [0, -9], \"radius\": 1}]}");
    bd_world *world = NULL, *earlier = NULL;
    assert_ok(bd_document_to_world(&document, &world, NULL));
    assert_ok(bd_world_clone(world, &earlier, NULL));
    bd_wall wall = bd_wall_defaults();
    wall.radius = 20;
    wall.extras = &(bd_wall_extras){.arc_from = 10, .arc_to = 80};
    assert_ok(bd_world_add_wall(world, &wall, NULL));
    assert_ok(bd_world_add_pocket(world, (bd_vec2){5, 0}, 1, NULL));
    assert_ok(bd_world_remove_ball(world, 0, NULL));
    assert_ok(bd_world_advance_to(world, 10, NULL, NULL));
    for (int repeat = 0; repeat < 2; repeat++) {
        bd_document saved = update_and_reload(&document, world);
        const bd_scene *scene = &saved.scene;
        assert_true(scene->wall_count == 2 && scene->walls[0].radius == 1 &&
                    scene->walls[1].extras->arc_to == 80);
        assert_true(scene->pocket_count == 1 && scene->pockets[0].center.x == 5 &&
                    scene->balls[0].pocket == 0);
        assert_string_equal(bd_document_label(&saved, 0).name, "B");
        bd_document_free(&saved);
    }
    assert_ok(bd_scene_update(&document.scene, earlier, NULL));
    assert_true(document.scene.wall_count == 1 && document.scene.pocket_count == 0);
    assert_string_equal(bd_document_label(&document, 0).name, "A");
    bd_world_destroy(world);
    bd_world_destroy(earlier);
    bd_document_free(&document);
}

TEST(what_moved_or_was_removed_is_saved_and_the_rest_is_left_alone) {
    bd_document document = parse(
        "{\"balls\": [{\"position\": [0, 0], \"pocketed\": 0}, {\"name\": \"B\", \"position\": [0, "
        "5],"
        "\"pocketed\": 1}], \"pockets\": [{\"center\": [0, 0], \"radius\": 1}, {\"center\": [0, 5],"
        "\"radius\": 1, \"user\": 8}], \"sensors\": [{\"center\": [0, 0], \"radius\": 1}], "
        "\"walls\": ["
        "{\"center\": [9, 0], \"radius\": 1}, {\"points\": [[9, 5], [9, 6]], \"velocity\": [1, "
        "0]}]}");
    bd_world *world = NULL;
    assert_ok(bd_document_to_world(&document, &world, NULL));
    document.scene.sensors[0].radius = 2;
    assert_ok(bd_world_remove_wall(world, 0, NULL));
    assert_ok(bd_world_remove_pocket(world, 0, NULL));
    assert_ok(bd_world_set_tags(world, 1, (bd_tags){.layer = 4}, NULL));
    assert_ok(bd_world_advance_to(world, 3, NULL, NULL));
    bd_document saved = update_and_reload(&document, world);
    const bd_scene *scene = &saved.scene;
    assert_true(scene->wall_count == 1 && scene->walls[0].points[1].x == 12);
    assert_true(scene->pocket_count == 1 && scene->pockets[0].user == 8);
    assert_true(scene->ball_count == 1 && scene->balls[0].pocket == 0 &&
                scene->ball_tags[0].layer == 4);
    assert_string_equal(bd_document_label(&saved, 0).name, "B");
    assert_true(scene->sensors[0].radius == 2);
    bd_world_destroy(world);
    bd_document_free(&saved);
    bd_document_free(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_follow_their_balls_through_any_changes),
        cmocka_unit_test(added_walls_and_pockets_are_saved_and_an_earlier_clone_takes_them_back),
        cmocka_unit_test(what_moved_or_was_removed_is_saved_and_the_rest_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
