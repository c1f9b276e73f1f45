/* However a run is cut, watched or copied, it has the same bits. */
#include "support/world_test.h"

#define SCENES 60
#define END 6.0

static bd_scene varied_scene(uint64_t number) {
    if (number >= 20) {
        return awkward_scene(number);
    }
    if (number >= 16) {
        return number % 2 ? gas_scene(300, 0.1 * (double)number - 1.2, 1) : table_scene(number);
    }
    crowd kind = {.balls = number % 2 ? 15 : 150, .side = number % 2 ? 12 : 35};
    kind.segments = kind.posts = kind.pockets = number % 4 / 2;
    kind.border = (border)(number % 3);
    kind.size_ratio = (double)(number % 5);
    kind.rough = number >= 8;
    kind.cloth = number >= 12;
    return crowd_scene(kind, number);
}

/* `variant` takes a world from the start to END in some other way than in one call. */
static void check_variant(void (*variant)(bd_world **world, uint64_t *seed), bool portable) {
    for (uint64_t number = 0; number < SCENES; number++) {
        bd_scene scene = varied_scene(number);
        bd_world *plain = open_world(&scene);
        scene.def.portable = portable;
        bd_world *other = into_world(&scene);
        uint64_t seed = number;
        run_until(plain, END);
        variant(&other, &seed);
        if (bd_world_time(other) != END || bd_world_hash(plain) != bd_world_hash(other) ||
            collision_count(plain) != collision_count(other)) {
            fail_msg("scene %d differs", (int)number);
        }
        bd_world_destroy(plain);
        bd_world_destroy(other);
    }
}

static void in_frames(bd_world **world, uint64_t *seed) {
    double rate = random_scale(seed, 1000);
    for (int frame = 0; frame / rate < END; frame++) {
        run_until(*world, frame / rate);
    }
    run_until(*world, END);
}

static void in_budgets(bd_world **world, uint64_t *seed) {
    bd_budget budget = bd_budget_defaults();
    budget.until = END;
    for (bd_stop stop = BD_STOP_WORK; stop != BD_STOP_TIME;) {
        budget.max_collisions = random_below(seed, 5);
        budget.max_work = random_below(seed, 20);
        assert_ok(bd_world_advance(*world, &budget, &stop, NULL));
    }
}

static void while_recording_and_asking(bd_world **world, uint64_t *seed) {
    do {
        bd_probe probe = {random_point(seed, 0, 10), 0.3, BD_NO_BALL};
        bd_hit hit;
        assert_ok(bd_world_cast(*world, probe, vec2(1, 2), 20, &hit, NULL));
        assert_ok(bd_world_record(*world, (unsigned)random_below(seed, 8), 9, NULL));
    } while (run_until(*world, min_of(END, bd_world_time(*world) + 0.2)) != BD_STOP_TIME ||
             bd_world_time(*world) < END);
}

/* The clone is written over a world of another scene, and its source is destroyed. */
static void through_clones(bd_world **world, uint64_t *seed) {
    for (int second = 0; second <= END; second++) {
        bd_world *clone = NULL;
        if (second % 2) {
            bd_scene scene = varied_scene(random_below(seed, 25));
            clone = into_world(&scene);
            run_until(clone, 0.1);
        }
        assert_ok(bd_world_clone(*world, &clone, NULL));
        assert_same_bits(*world, clone);
        bd_world_destroy(*world);
        *world = clone;
        run_until(clone, second);
    }
}

TEST(the_frame_rate_changes_nothing) {
    check_variant(in_frames, false);
}

TEST(budgets_change_nothing) {
    check_variant(in_budgets, false);
}

TEST(recording_and_asking_change_nothing) {
    check_variant(while_recording_and_asking, false);
}

TEST(a_clone_has_the_same_future) {
    check_variant(through_clones, false);
}

TEST(the_portable_path_has_the_same_bits) {
    check_variant(in_frames, true);
}

TEST(running_to_the_end_first_changes_nothing) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        crowd kind = {.balls = 60, .side = 15, .rough = seed % 2, .cloth = seed % 4 == 1};
        bd_scene scene = crowd_scene(kind, seed);
        bd_world *direct = open_world(&scene);
        bd_world *ended = into_world(&scene);
        run_until(ended, INFINITY);
        double later = bd_world_time(ended) + 1;
        run_until(ended, later);
        run_until(direct, later);
        assert_same_bits(direct, ended);
        bd_world_destroy(direct);
        bd_world_destroy(ended);
    }
}

TEST(an_edit_has_the_same_effect_however_its_time_was_reached) {
    for (uint64_t number = 0; number < 16; number++) {
        bd_scene scene = varied_scene(number);
        bd_world *worlds[2] = {open_world(&scene)};
        worlds[1] = into_world(&scene);
        run_until(worlds[0], END);
        in_budgets(&worlds[1], &(uint64_t){number});
        for (int i = 0; i < 2; i++) {
            bd_world_push_ball(worlds[i], 1, vec2(3, 1), NULL); /* it may be in a pocket */
            assert_ok(bd_world_remove_ball(worlds[i], 2, NULL));
            run_until(worlds[i], 2 * END);
        }
        assert_same_bits(worlds[0], worlds[1]);
        bd_world_destroy(worlds[0]);
        bd_world_destroy(worlds[1]);
    }
}

TEST(a_clone_leaves_its_source_alone) {
    bd_scene scene = table_scene(0);
    bd_world *untouched = open_world(&scene);
    bd_world *source = into_world(&scene);
    bd_world *clone = clone_of(source);
    bd_wall post = bd_wall_defaults();
    post.center = vec2(0.6, 1.2);
    post.radius = 0.1;
    assert_ok(bd_world_add_wall(clone, &post, NULL));
    assert_ok(bd_world_remove_ball(clone, 3, NULL));
    run_until(clone, END);
    run_until(source, END);
    run_until(untouched, END);
    assert_same_bits(source, untouched);
    assert_int_not_equal(bd_world_hash(clone), bd_world_hash(source));
    bd_world_destroy(untouched);
    bd_world_destroy(source);
    bd_world_destroy(clone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frame_rate_changes_nothing),
        cmocka_unit_test(budgets_change_nothing),
        cmocka_unit_test(recording_and_asking_change_nothing),
        cmocka_unit_test(a_clone_has_the_same_future),
        cmocka_unit_test(the_portable_path_has_the_same_bits),
        cmocka_unit_test(running_to_the_end_first_changes_nothing),
        cmocka_unit_test(an_edit_has_the_same_effect_however_its_time_was_reached),
        cmocka_unit_test(a_clone_leaves_its_source_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
