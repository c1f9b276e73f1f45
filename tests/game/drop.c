/* Drop: its levels can be won, by search and by hand, and boards can be built and shared. */
#include "player.h"

#include "model/drop/levels.h"

#include <bidama/io.h>

#include <glob.h>

static double still_clock(void *context) {
    (void)context;
    return 0;
}

/* Judged from the engine's events alone, with none of the game's own rules. */
static bool wins(const table *t) {
    bd_scene shot;
    bd_world *world = NULL;
    assert_ok(bd_scene_copy(&t->scene, &shot, NULL));
    shot.balls[0].velocity = vec2_scale(bd_direction(t->aim.direction), t->aim.cue_speed);
    assert_ok(bd_scene_to_world(&shot, &world, NULL));
    assert_ok(bd_world_record(world, BD_RECORD_CONTACTS, 100000, NULL));
    bool lit[DROP_MOST_TARGETS] = {false};
    bool won = false;
    for (bd_stop stop = BD_STOP_WORK; stop != BD_STOP_TIME;) {
        assert_ok(bd_world_advance_to(world, DROP_LONGEST, &stop, NULL));
        bd_events events = bd_world_events(world);
        for (size_t i = 0; i < events.count; i++) {
            won = won || events.items[i].type == BD_EVENT_POCKET;
            if (events.items[i].type == BD_EVENT_SENSOR) {
                lit[events.items[i].b] = true;
            }
        }
    }
    for (size_t i = 0; i < shot.sensor_count; i++) {
        won = won && lit[i];
    }
    bd_world_destroy(world);
    bd_scene_free(&shot);
    return won;
}

static drop_solution solve(const table *t) {
    drop_solver *solver = drop_solver_create(t);
    assert_true(drop_solver_work(solver, (deadline){still_clock, NULL, 1}));
    drop_solution found = drop_solver_best(solver);
    drop_solver_destroy(solver);
    return found;
}

/* The share of tries that win for a hand that is off by up to 4 degrees, and by up to 8 points of a
 * phone's screen in each direction at each end of a ramp. */
static double share_won_by_hand(table *t, const drop_move *meant) {
    const int tries = 40;
    const double slip = 8 * bounds_size(t->bounds).x / 340;
    uint64_t random = 1;
    int won = 0;
    for (int i = 0; i < tries; i++) {
        drop_move move = *meant;
        move.direction += 8 * bd_random(&random) - 4;
        for (int k = 0; k < 2 * move.ramp_count; k++) {
            bd_vec2 *end = &move.ramps[k / 2][k % 2];
            end->x += slip * (2 * bd_random(&random) - 1);
            end->y += slip * (2 * bd_random(&random) - 1);
            *end = drop_snap(t, *end);
        }
        bd_world *world = NULL;
        assert_true(drop_make_move(t, &move));
        won += bd_scene_to_world(&t->scene, &world, NULL) == BD_OK && wins(t);
        bd_world_destroy(world);
    }
    return (double)won / tries;
}

TEST(every_level_is_won_by_search_with_room_for_a_finger_and_none_by_doing_nothing) {
    assert_int_equal(drop_last_level, 20);
    int faults = 0;
    for (int number = 1; number <= drop_last_level; number++) {
        table t = table_empty();
        assert_true(drop_level_build(number, &t));
        bool is_free = wins(&t);
        drop_solution found = solve(&t);
        assert_true(drop_make_move(&t, &found.move));
        bool is_won = found.wins && wins(&t);
        double by_hand = share_won_by_hand(&t, &found.move);
        print_message("level %2d: %5d shots, %d ramps, aim %3.0f, margin %.2f, by hand %.2f%s\n",
                      number, found.shots, found.move.ramp_count, found.move.direction,
                      found.margin, by_hand, is_free ? ", won by doing nothing" : "");
        faults += is_free || !is_won || found.margin < 0.5 || by_hand < 0.5;
        table_free(&t);
    }
    assert_int_equal(faults, 0);
}

TEST(the_levels_in_the_game_are_their_scene_files) {
    glob_t files;
    assert_int_equal(glob(LEVELS "/*.json", 0, NULL, &files), 0);
    assert_int_equal(files.gl_pathc, drop_last_level + 1);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        bd_document document;
        const drop_level *level = &drop_levels[i];
        assert_ok(bd_document_load(files.gl_pathv[i], &document, NULL));
        assert_string_equal(level->tip.japanese, bd_document_meta(&document, "tip_ja"));
        assert_true(text_is_covered(level->tip.japanese) && text_is_covered(level->title.japanese));
        assert_int_equal(level->scene.sensor_count, document.scene.sensor_count);
        for (size_t k = 0; k < document.scene.sensor_count; k++) {
            assert_near(
                vec2_distance(level->scene.sensors[k].center, document.scene.sensors[k].center), 0,
                0);
        }
        for (int degrees = 0; degrees < 360; degrees += 40) {
            table t = table_empty();
            assert_true(drop_level_build((int)i, &t));
            t.scene.balls[0].velocity = document.scene.balls[0].velocity =
                drop_velocity(degrees, 9);
            assert_int_equal(hash_at_end(&t.scene, 3), hash_at_end(&document.scene, 3));
            table_free(&t);
        }
        bd_document_free(&document);
    }
    globfree(&files);
}

static void sit_at_level(player *p, int number, bool on_phone) {
    player_sit(p, (game_options){.mode = "drop", .touch = on_phone});
    game_resize(p->game, on_phone ? 360 : 1280, on_phone ? 640 : 720, 1);
    p->frame = 0.25;
    player_click(p, ACT_LEVELS, 0);
    player_click(p, ACT_LEVEL, number);
    player_wait(p);
}

static void drag_on_board(player *p, bd_vec2 from, bd_vec2 to) {
    player_drag(p, p->ui->touch ? POINTER_FINGER : POINTER_LEFT, player_sees(p, from),
                player_sees(p, to));
    player_wait(p);
}

static void launch(player *p) {
    uint64_t foreseen = p->session->preview.hash;
    player_click(p, ACT_SHOOT, 0);
    player_wait(p);
    assert_int_equal(p->state->shot.hash, foreseen);
}

TEST(one_finger_plays_from_level_to_level_and_what_is_won_stays_won) {
    player p;
    sit_at_level(&p, 1, true);
    launch(&p);
    assert_contains(player_reads(&p), "No marble reached the cup.");
    for (int number = 1; number <= 8; number++) {
        const table *t = &p.state->table;
        drop_move move = solve(t).move;
        bd_vec2 ahead =
            vec2_add_scaled(t->scene.balls[0].position, bd_direction(move.direction), 1.4);
        if (drop_has_launcher(t)) {
            drag_on_board(&p, ahead, ahead);
        }
        for (int i = 0; i < move.ramp_count; i++) {
            drag_on_board(&p, move.ramps[i][0], move.ramps[i][1]);
        }
        launch(&p);
        player_reload(&p);
        assert_contains(player_reads(&p), "Solved!");
        player_click(&p, ACT_LEVEL, number + 1);
        player_wait(&p);
    }
    assert_int_equal(p.session->record, 0x1fe);
    assert_true(p.sounds[SOUND_CHIME] >= 8 && p.sounds[SOUND_POCKET] == 8);
    player_leave(&p);
}

static bd_vec2 end_of_ramp(const player *p, int end) {
    const bd_scene *scene = &p->state->table.scene;
    return scene->walls[scene->wall_count - 1].points[end];
}

#define assert_at(got, x, y) assert_near(vec2_distance(got, vec2(x, y)), 0, 0)

TEST(a_ramp_snaps_is_kept_short_and_can_be_adjusted_replaced_and_undone) {
    player p;
    sit_at_level(&p, 7, true);
    drag_on_board(&p, vec2(-5.1, 9.9), vec2(4, 10.1));
    assert_at(end_of_ramp(&p, 0), -5, 10);
    assert_at(end_of_ramp(&p, 1), -1, 10);
    drag_on_board(&p, vec2(-1, 10), vec2(-2, 8.5));
    assert_at(end_of_ramp(&p, 1), -2, 8.5);
    drag_on_board(&p, vec2(-3.5, 9.25), vec2(-3.5, 11.25));
    assert_at(end_of_ramp(&p, 0), -5, 12);
    drag_on_board(&p, vec2(1, 5), vec2(3, 5));
    assert_int_equal(drop_ramps_placed(&p.state->table), 1);
    player_click(&p, ACT_UNDO, 0);
    assert_at(end_of_ramp(&p, 0), -5, 12);

    /* A second finger takes back the ramp that the first has begun. */
    player_hesitate(&p);
    player_point(&p, INPUT_PRESS, POINTER_FINGER, player_sees(&p, vec2(0, 4)));
    player_point(&p, INPUT_MOVE, POINTER_FINGER, player_sees(&p, vec2(2, 4)));
    assert_at(end_of_ramp(&p, 0), 0, 4);
    player_point(&p, INPUT_PRESS, POINTER_FINGER + 1, vec2(50, 300));
    player_point(&p, INPUT_RELEASE, POINTER_FINGER, vec2(50, 300));
    assert_at(end_of_ramp(&p, 0), -5, 12);
    assert_int_equal(p.state->history.count, 3);

    player_click(&p, ACT_TOOL, TOOL_REMOVE);
    drag_on_board(&p, vec2(-6, 5), vec2(-6, 5));
    drag_on_board(&p, vec2(-5, 12), vec2(-5, 12));
    assert_int_equal(p.state->table.scene.wall_count, 1);
    player_leave(&p);
}

static void press_keys(player *p, int key, int count) {
    for (int i = 0; i < count; i++) {
        player_key(p, key);
    }
    player_wait(p);
}

TEST(the_keys_alone_aim_lay_a_ramp_and_take_a_hint) {
    player p;
    sit_at_level(&p, 1, false);
    press_keys(&p, KEY_LEFT, 80);
    press_keys(&p, KEY_SPACE, 1);
    assert_contains(player_reads(&p), "Solved!");
    press_keys(&p, KEY_ENTER, 1);
    press_keys(&p, ']', 5);
    press_keys(&p, KEY_LEFT, 2);
    press_keys(&p, KEY_DOWN, 3);
    press_keys(&p, KEY_SPACE, 1);
    press_keys(&p, KEY_RIGHT, 6);
    press_keys(&p, KEY_DOWN, 3);
    press_keys(&p, KEY_SPACE, 1);
    press_keys(&p, KEY_ENTER, 1);
    assert_contains(player_reads(&p), "Solved!");
    press_keys(&p, KEY_ENTER, 1);
    press_keys(&p, 'h', 1);
    press_keys(&p, KEY_ENTER, 1);
    assert_int_equal(p.session->record, 1 << 1 | 1 << 7 | 1 << 8);
    player_leave(&p);
}

TEST(a_board_is_built_of_every_piece_and_a_friend_plays_it_by_link) {
    player p;
    player friend;
    sit_at_level(&p, 7, true);
    player_click(&p, ACT_LEVELS, 0);
    player_click(&p, ACT_BUILD, 0);
    player_click(&p, ACT_CLEAR, 0);
    player_click(&p, ACT_TOOL, TOOL_ADD);
    player_wait(&p);
    for (size_t i = 0; i < COUNT_OF(piece_list); i++) {
        bd_vec2 at = {3, 14 - 2 * (double)i};
        player_click(&p, ACT_PIECE, (int)piece_list[i].piece);
        drag_on_board(&p, at, at);
    }
    const bd_scene *scene = &p.state->table.scene;
    assert_true(scene->wall_count == 5 && scene->ball_count == 2 && scene->sensor_count == 1);
    drag_on_board(&p, vec2(3, 12), vec2(3, 12));
    assert_contains(player_reads(&p), "in the way");
    player_click(&p, ACT_TOOL, TOOL_REMOVE);
    drag_on_board(&p, vec2(3, 2), vec2(3, 2));
    player_click(&p, ACT_TOOL, TOOL_MOVE);
    drag_on_board(&p, vec2(3, 6), vec2(0, 5));
    drag_on_board(&p, vec2(3, 4), vec2(1, 2));
    assert_at(scene->sensors[0].center, 0, 5);
    player_click(&p, ACT_HINT, 0);
    player_wait(&p);
    assert_contains(player_reads(&p), "It can be won.");
    player_click(&p, ACT_SHARE, 0);

    player_sit(&friend, (game_options){.link = p.link});
    friend.frame = 0.25;
    assert_false(action_is_enabled(friend.ui, ACT_TOOL, TOOL_MOVE));
    assert_int_equal(friend.state->table.scene.wall_count, 5);
    press_keys(&friend, 'h', 1);
    launch(&friend);
    assert_contains(player_reads(&friend), "Solved!");

    /* Playing levels does not push the built board out. */
    player_choose_mode(&p, "drop");
    press_keys(&p, ']', 3);
    player_choose_mode(&p, "build");
    assert_int_equal(scene->wall_count, 5);
    player_leave(&friend);
    player_leave(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_level_is_won_by_search_with_room_for_a_finger_and_none_by_doing_nothing),
        cmocka_unit_test(the_levels_in_the_game_are_their_scene_files),
        cmocka_unit_test(one_finger_plays_from_level_to_level_and_what_is_won_stays_won),
        cmocka_unit_test(a_ramp_snaps_is_kept_short_and_can_be_adjusted_replaced_and_undone),
        cmocka_unit_test(the_keys_alone_aim_lay_a_ramp_and_take_a_hint),
        cmocka_unit_test(a_board_is_built_of_every_piece_and_a_friend_plays_it_by_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
