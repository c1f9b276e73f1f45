/* A hint for a chosen ball and pocket, and its room for error. */
#include "table.h"

static bd_game *game_of(const table *t) {
    bd_game_def def = bd_game_defaults(bd_match_rules(&t->match)->name);
    def.scene = &t->scene;
    bd_game *game = NULL;
    assert_ok(bd_game_create(&def, &game, NULL));
    return game;
}

/* The pocket that takes the 3 on a shot with no foul, or BD_IN_PLAY. */
static int pocket_taken(const bd_game *game, bd_stroke stroke, double turn, double speed) {
    stroke.strike.direction += turn;
    stroke.strike.cue_speed = speed;
    bd_outcome outcome;
    bd_ball_end ends[4];
    assert_ok(bd_play_shots(&(bd_shots){.games = &game,
                                        .start_count = 1,
                                        .strokes = &stroke,
                                        .count = 1,
                                        .outcomes = &outcome,
                                        .ends = ends,
                                        .ends_per_shot = 4},
                            NULL));
    return outcome.verdict.foul ? BD_IN_PLAY : ends[3].pocket;
}

static table *three_in_the_open(void) {
    table *t = mid_game(BD_PRESET_EIGHT_BALL);
    keep_only(t, BALL(3) | BALL(4) | BALL(8));
    put(t, 0, 0.4, 0.9);
    put(t, 3, 0.75, 1.3);
    put(t, 4, 0.1, 0.1); /* an easier pot, which was not asked for */
    put(t, 8, 0.1, 2);
    return t;
}

TEST(the_room_is_where_the_pot_drops) {
    bd_game *game = game_of(three_in_the_open());
    const int pockets[] = {2, 3, 5}; /* the last takes a bank */
    for (size_t i = 0; i < 3; i++) {
        bd_stroke stroke;
        bd_room room;
        assert_ok(bd_game_hint(game, 3, pockets[i], &stroke, &room, NULL));
        double speed = stroke.strike.cue_speed;
        assert_true(room.aim > 0.02 && room.slowest < speed && speed <= room.fastest);
        for (int way = -1; way <= 1; way += 2) {
            assert_int_equal(pocket_taken(game, stroke, way * 0.99 * room.aim, speed), pockets[i]);
            assert_int_not_equal(pocket_taken(game, stroke, way * 1.2 * room.aim, speed),
                                 pockets[i]);
        }
        assert_int_equal(pocket_taken(game, stroke, 0, room.slowest), pockets[i]);
        assert_int_equal(pocket_taken(game, stroke, 0, room.fastest), pockets[i]);
        assert_int_not_equal(pocket_taken(game, stroke, 0, room.slowest - 0.02 * speed),
                             pockets[i]);
    }
    bd_game_destroy(game);
}

TEST(a_pot_that_cannot_be_has_no_room_or_is_refused) {
    bd_game *game = game_of(three_in_the_open());
    bd_stroke stroke;
    bd_room room;
    assert_ok(bd_game_hint(game, 8, 4, &stroke, &room, NULL));
    assert_true(room.aim == 0 && room.fastest == 0);
    const int asked[][2] = {{0, 1}, {5, 1}, {40, 1}, {3, 6}, {3, -1}};
    for (size_t i = 0; i < 5; i++) {
        assert_int_equal(bd_game_hint(game, asked[i][0], asked[i][1], &stroke, &room, NULL),
                         BD_INVALID);
    }
    bd_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_room_is_where_the_pot_drops),
        cmocka_unit_test(a_pot_that_cannot_be_has_no_room_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
