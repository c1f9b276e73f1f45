/* The public game, and many shots at once. */
#include "support/test.h"

#include <bidama/bidama.h>

#include <stdlib.h>

enum {
    SHOTS = 96,
    BALLS = 10
};

static bd_game *made_of(bd_game_def def) {
    bd_game *game = NULL;
    bd_error error;
    if (bd_game_create(&def, &game, &error) != BD_OK) {
        fail_msg("%s", error.message);
    }
    return game;
}

static bd_game *racked(const char *rules, uint64_t seed) {
    bd_game_def def = bd_game_defaults(rules);
    def.seed = seed;
    return made_of(def);
}

static bd_game *restored(const bd_game *game) {
    char state[BD_GAME_STATE_SIZE];
    bd_game_state(game, state);
    bd_game_def def = bd_game_defaults(bd_game_turn(game).rules);
    def.scene = bd_game_scene(game);
    def.state = state;
    return made_of(def);
}

static void assert_same_games(const bd_game *a, const bd_game *b) {
    char states[2][BD_GAME_STATE_SIZE];
    bd_game_state(a, states[0]);
    bd_game_state(b, states[1]);
    assert_string_equal(states[0], states[1]);
    for (size_t i = 0; i < bd_game_scene(a)->ball_count; i++) {
        const bd_ball *one = &bd_game_scene(a)->balls[i], *other = &bd_game_scene(b)->balls[i];
        assert_true(one->position.x == other->position.x && one->position.y == other->position.y);
        assert_int_equal(one->pocket, other->pocket);
    }
}

static void make_move(bd_game *game, const bd_move *move) {
    assert_ok(bd_game_turn(game).question ? bd_game_choose(game, move->option, NULL)
                                          : bd_game_play(game, &move->stroke, NULL, NULL));
}

static bd_stroke stroke_of(double direction, double cue_speed) {
    bd_stroke stroke = bd_stroke_defaults();
    stroke.strike.direction = direction;
    stroke.strike.cue_speed = cue_speed;
    return stroke;
}

TEST(a_game_that_is_saved_at_any_turn_goes_on_the_same) {
    for (size_t i = 0; bd_rules_name(i); i++) {
        bd_game_def def = bd_game_defaults(bd_rules_name(i));
        def.calls_shots = i == 0;
        bd_game *game = made_of(def);
        for (uint64_t turn = 0; turn < 25 && bd_game_turn(game).winner == BD_NOBODY; turn++) {
            bd_game *copy = restored(game);
            bd_move move;
            assert_ok(bd_game_think(game, BD_LEVEL_EASY, turn, &move, NULL));
            make_move(game, &move);
            make_move(copy, &move);
            assert_same_games(game, copy);
            bd_game_destroy(copy);
        }
        assert_true(bd_game_turn(game).shots > 0);
        bd_game_destroy(game);
    }
}

/* Stored states must open for good. */
TEST(a_state_says_what_its_words_say) {
    bd_game *rack = racked("eight-ball", 0);
    bd_game_def def = bd_game_defaults("eight-ball");
    def.scene = bd_game_scene(rack);
    def.state = "rules=eight-ball seed=5 calls_shots=yes player=1 shots=9 hand=anywhere "
                "group=solids,stripes fouls=1,0 score=3,2";
    bd_game *game = made_of(def);
    bd_turn turn = bd_game_turn(game);
    assert_true(turn.player == 1 && turn.shots == 9 && turn.calls_shots && turn.score[0] == 3);
    assert_int_equal(turn.hand, BD_HAND_ANYWHERE);
    assert_int_equal(turn.targets, 0xfe00);
    char state[BD_GAME_STATE_SIZE];
    bd_game_state(game, state);
    assert_string_equal(state, def.state);
    bd_game_destroy(game);

    const char *const mistakes[][2] = {{"rules=ring", "of ring"},  {"player=2", "cannot occur"},
                                       {"score=1", "2 values"},    {"luck=1", "no \"luck\""},
                                       {"hand", "key=value"},      {"shots=1.5", "\"1.5\""},
                                       {"hand=d", "cannot occur"}, {"called_ball=4", "call"}};
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        bd_error error;
        def.state = mistakes[i][0];
        assert_int_equal(bd_game_create(&def, &game, &error), BD_INVALID);
        assert_contains(error.message, mistakes[i][1]);
    }
    bd_game_destroy(rack);
}

TEST(a_refused_stroke_changes_nothing) {
    bd_game *game = racked("eight-ball", 0), *before = NULL;
    assert_ok(bd_game_clone(game, &before, NULL));
    bd_stroke strokes[] = {stroke_of(90, -1), stroke_of(90, 5), stroke_of(90, 5), stroke_of(90, 5)};
    strokes[0].places = strokes[3].places = true;
    strokes[1].push_out = true;
    strokes[2].called_ball = 3;
    strokes[3].position.x = NAN;
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(bd_game_play(game, &strokes[i], NULL, NULL), BD_INVALID);
    }
    assert_int_equal(bd_game_choose(game, BD_OPTION_PASS, NULL), BD_INVALID);
    assert_same_games(game, before);
    bd_game_destroy(game);
    bd_game_destroy(before);
}

TEST(many_shots_are_each_what_one_would_be) {
    bd_game *games[] = {racked("nine-ball", 1), racked("nine-ball", 2)};
    static bd_stroke strokes[SHOTS];
    static bd_outcome outcomes[SHOTS], free_outcomes[SHOTS];
    static bd_ball_end ends[SHOTS][BALLS], free_ends[SHOTS][BALLS];
    bd_game *next[SHOTS] = {NULL};
    for (int i = 0; i < SHOTS; i++) {
        strokes[i] = stroke_of(97 + i % 7, 1 + i % 5);
    }
    strokes[50].strike.side = 2;
    bd_error refusal;
    bd_shots shots = {.games = (const bd_game *const *)games,
                      .start_count = 2,
                      .strokes = strokes,
                      .count = SHOTS,
                      .outcomes = outcomes,
                      .ends = ends[0],
                      .ends_per_shot = BALLS,
                      .next = next,
                      .first_refusal = &refusal,
                      .threads = 3};
    assert_ok(bd_play_shots(&shots, NULL));
    assert_contains(refusal.message, "side");
    assert_true(outcomes[50].status == BD_INVALID && !next[50] && isnan(ends[50][0].position.x));

    bd_world *worlds[2] = {NULL};
    for (int i = 0; i < 2; i++) {
        assert_ok(bd_scene_to_world(bd_game_scene(games[i]), &worlds[i], NULL));
    }
    shots = (bd_shots){.worlds = (const bd_world *const *)worlds,
                       .start_count = 2,
                       .strokes = strokes,
                       .count = SHOTS,
                       .outcomes = free_outcomes,
                       .ends = free_ends[0],
                       .ends_per_shot = BALLS};
    assert_ok(bd_play_shots(&shots, NULL));
    assert_memory_equal(ends, free_ends, sizeof ends);

    bd_game *one = NULL;
    for (int i = 0; i < SHOTS; i += i == 49 ? 2 : 1) {
        bd_verdict verdict;
        assert_ok(bd_game_clone(games[i / (SHOTS / 2)], &one, NULL));
        assert_ok(bd_game_play(one, &strokes[i], &verdict, NULL));
        assert_same_games(one, next[i]);
        assert_true(verdict.foul == outcomes[i].verdict.foul &&
                    verdict.taken == outcomes[i].verdict.taken);
        assert_int_equal(outcomes[i].collisions, free_outcomes[i].collisions);
        assert_int_equal(outcomes[i].first_hit, free_outcomes[i].first_hit);
        bd_game_destroy(next[i]);
    }
    bd_game_destroy(one);
    for (int i = 0; i < 2; i++) {
        bd_game_destroy(games[i]);
        bd_world_destroy(worlds[i]);
    }
}

TEST(games_are_played_on_in_place) {
    bd_game *games[] = {racked("nine-ball", 1), racked("three-cushion", 0)};
    bd_stroke strokes[] = {stroke_of(100, 5), stroke_of(97, 3), stroke_of(0, 1), stroke_of(0, 1)};
    bd_outcome outcomes[4];
    bd_shots shots = {.games = (const bd_game *const *)games,
                      .start_count = 2,
                      .strokes = strokes,
                      .count = 2,
                      .outcomes = outcomes,
                      .next = games};
    assert_ok(bd_play_shots(&shots, NULL));
    for (shots.count = 3; shots.count <= 4; shots.count++) {
        assert_int_equal(bd_play_shots(&shots, NULL), BD_INVALID);
    }
    for (int i = 0; i < 2; i++) {
        assert_int_equal(bd_game_turn(games[i]).shots, 1);
        bd_game_destroy(games[i]);
    }
}

TEST(a_new_rack_keeps_the_table) {
    bd_game *rack = racked("eight-ball", 0);
    bd_scene scene = *bd_game_scene(rack);
    scene.def.physics.wall_restitution = 0.5;
    bd_game_def def = bd_game_defaults("eight-ball");
    def.scene = &scene;
    def.state = "question=weak-break calls_shots=yes";
    bd_game *game = made_of(def);
    assert_ok(bd_game_choose(game, BD_OPTION_BREAK, NULL));
    assert_true(bd_game_turn(game).shots == 0 && bd_game_turn(game).calls_shots);
    assert_near(bd_game_scene(game)->def.physics.wall_restitution, 0.5, 0);
    bd_game_destroy(game);
    bd_game_destroy(rack);
}

typedef struct ration {
    int allowed;
    size_t held;
} ration;

static void *resize_within(void *context, void *block, size_t old_size, size_t new_size) {
    ration *r = context;
    if (new_size > 0 && r->allowed-- <= 0) {
        return NULL;
    }
    r->held += new_size - old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

TEST(running_out_of_memory_leaks_none) {
    bd_status status = BD_NO_MEMORY;
    for (int allowed = 0; status == BD_NO_MEMORY; allowed++) {
        ration r = {allowed, 0};
        bd_game_def def = bd_game_defaults("three-cushion");
        def.allocator = (bd_allocator){resize_within, &r};
        bd_game *game = NULL;
        bd_stroke stroke = stroke_of(97, 3);
        status = bd_game_create(&def, &game, NULL);
        status = status == BD_OK ? bd_game_play(game, &stroke, NULL, NULL) : status;
        assert_int_equal(bd_game_turn(game).shots, status == BD_OK);
        bd_game_destroy(game);
        assert_int_equal(r.held, 0);
        assert_true(allowed > 0 || status == BD_NO_MEMORY);
    }
    assert_ok(status);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_that_is_saved_at_any_turn_goes_on_the_same),
        cmocka_unit_test(a_state_says_what_its_words_say),
        cmocka_unit_test(a_refused_stroke_changes_nothing),
        cmocka_unit_test(many_shots_are_each_what_one_would_be),
        cmocka_unit_test(games_are_played_on_in_place),
        cmocka_unit_test(a_new_rack_keeps_the_table),
        cmocka_unit_test(running_out_of_memory_leaks_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
