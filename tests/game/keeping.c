/* Nothing is lost to a reload, a link, another window or a slip of the hand. */
#include "player.h"

static void sit_and_break(player *p, text_store *store, const char *mode, const char *opponent) {
    player_sit_at(p, store, (game_options){.mode = mode, .opponent = opponent, .seed = 4});
    p->frame = 0.4;
    player_key(p, KEY_SPACE);
    player_wait(p);
}

/* A link to a break at nine-ball, against the hard computer. */
static void make_link(player *friend) {
    player_sit(friend, (game_options){.mode = "nine-ball", .opponent = "hard", .seed = 9});
    player_key(friend, KEY_SPACE);
    player_key(friend, 'l');
}

TEST(each_mode_keeps_its_own_game) {
    player p;
    sit_and_break(&p, NULL, "eight-ball", "human");
    uint64_t pool = player_position(&p);
    player_choose_mode(&p, "practice");
    player_click(&p, ACT_CLEAR, 0);
    player_reload(&p);
    player_choose_mode(&p, "eight-ball");
    assert_int_equal(player_position(&p), pool);
    assert_int_equal(p.state->computer, BD_NOBODY);
    player_choose_mode(&p, "practice");
    assert_int_equal(p.state->table.scene.ball_count, 1);
    player_leave(&p);
}

TEST(a_link_is_a_visit_with_a_way_back) {
    player p;
    player friend;
    make_link(&friend);
    sit_and_break(&p, NULL, "nine-ball", "human");
    player_choose_setting(&p, SETTING_OPPONENT, OPPONENT_HUMAN);
    uint64_t own = player_position(&p);
    game_open_link(p.game, friend.link);
    player_click(&p, ACT_DONE, 0);
    player_key(&p, KEY_SPACE);
    player_wait(&p);
    uint64_t visited = player_position(&p);
    player_reload(&p);
    assert_int_equal(player_position(&p), visited);
    assert_int_equal(p.session->settings.value[SETTING_OPPONENT], OPPONENT_HUMAN);
    player_click(&p, ACT_HOME, 0);
    assert_int_equal(player_position(&p), own);
    assert_int_equal(p.state->computer, BD_NOBODY);
    player_click(&p, ACT_MENU, 0);
    player_click(&p, ACT_LAST_VISIT, 0);
    assert_int_equal(player_position(&p), visited);
    player_leave(&friend);
    player_leave(&p);
}

TEST(a_damaged_link_opens_the_saved_game) {
    player p;
    player later;
    sit_and_break(&p, NULL, "ring", "human");
    player_sit_at(&later, p.store, (game_options){.link = "#bidama1.CW5pbmUtYmFsbAEA"});
    assert_int_equal(player_position(&later), player_position(&p));
    assert_contains(player_reads(&later), "damaged");
    player_leave(&later);
    player_leave(&p);
}

TEST(two_windows_lose_neither_games_nor_settings) {
    text_store store = {0};
    player first;
    player second;
    sit_and_break(&first, &store, "eight-ball", "human");
    uint64_t pool = player_position(&first);
    sit_and_break(&second, &store, "ring", "human");
    player_choose_setting(&first, SETTING_SOUND, SOUND_OFF);
    player_choose_setting(&second, SETTING_LANGUAGE, LANGUAGE_JAPANESE);
    player_reload(&first);
    assert_int_equal(player_position(&first), pool);
    assert_int_equal(session_value(first.session, SETTING_SOUND), SOUND_OFF);
    assert_int_equal(session_language(first.session), LANGUAGE_JAPANESE);

    /* A new game in one window, and a shot of the old one in the other. */
    player_choose_mode(&second, "eight-ball");
    player_key(&second, 'n');
    player_key(&second, KEY_SPACE);
    player_wait(&second);
    player_key(&first, 'u');
    player_click(&first, ACT_MENU, 0);
    player_click(&first, ACT_PREVIOUS_GAME, 0);
    assert_int_equal(player_position(&first), player_position(&second));
    player_leave(&first);
    player_leave(&second);
    store_free(&store);
}

TEST(a_window_takes_up_what_another_has_played_and_does_not_shoot_blind) {
    text_store store = {0};
    player first;
    player second;
    player_sit_at(&first, &store, (game_options){.mode = "three-cushion", .opponent = "human"});
    sit_and_break(&second, &store, "three-cushion", "human");
    player_key(&first, KEY_SPACE);
    assert_int_equal(first.records, 0);
    assert_int_equal(player_position(&first), player_position(&second));
    assert_contains(player_reads(&first), "another window");
    player_leave(&first);
    player_leave(&second);
    store_free(&store);
}

TEST(a_new_game_can_be_undone_and_the_menu_starts_none_by_itself) {
    player p;
    player_sit(&p, (game_options){.mode = "practice"});
    player_click(&p, ACT_CLEAR, 0);
    player_choose_mode(&p, "practice");
    player_key(&p, 'm');
    player_key(&p, KEY_ENTER);
    bd_vec2 menu = player_middle(&p, ACT_MENU, 0);
    player_hesitate(&p);
    player_tap(&p, menu);
    player_tap(&p, menu);
    assert_int_equal(p.ui->panel, PANEL_MENU);
    player_click(&p, ACT_CLOSE, 0);
    assert_int_equal(p.state->table.scene.ball_count, 1);

    player_key(&p, 'n');
    player_key(&p, 'n');
    player_reload(&p);
    assert_int_equal(p.state->table.scene.ball_count, 16);
    player_click(&p, ACT_UNDO, 0);
    assert_int_equal(p.state->table.scene.ball_count, 1);
    player_click(&p, ACT_UNDO, 0);
    assert_int_equal(p.state->table.scene.ball_count, 16);
    player_leave(&p);
}

TEST(a_reload_keeps_the_stroke_the_push_out_and_the_opponent) {
    player p;
    sit_and_break(&p, NULL, "nine-ball", "human");
    player_key(&p, 'o');
    for (const char *key = "dwwe"; *key; key++) {
        player_key(&p, *key);
    }
    bd_strike stroke = p.state->table.aim;
    player_reload(&p);
    assert_memory_equal(&p.state->table.aim, &stroke, sizeof stroke);
    assert_contains(player_reads(&p), "Push out");
    assert_int_equal(p.state->computer, BD_NOBODY);
    player_find(&p, ACT_UNDO, 0);
    player_find(&p, ACT_REPLAY, 0);
    player_leave(&p);
}

TEST(a_game_ends_the_same_after_a_reload_in_mid_shot) {
    player steady;
    player p;
    sit_and_break(&steady, NULL, "eight-ball", "medium");
    player_sit(&p, (game_options){.mode = "eight-ball", .opponent = "medium", .seed = 4});
    p.frame = 0.3;
    player_key(&p, KEY_SPACE);
    player_frame(&p);
    player_reload(&p);
    player_wait(&p);
    assert_int_equal(player_position(&p), player_position(&steady));
    assert_int_equal(p.state->level, BD_LEVEL_MEDIUM);
    player_leave(&steady);
    player_leave(&p);
}

TEST(a_full_store_gives_up_history_first_and_then_says_so) {
    text_store store = {0};
    player p;
    sit_and_break(&p, &store, "practice", NULL);
    store.longest = strlen(store_get(&store, "game.practice")) + 1500;
    for (int shot = 0; shot < 4; shot++) {
        player_key(&p, KEY_SPACE);
        player_wait(&p);
    }
    uint64_t position = player_position(&p);
    player_reload(&p);
    assert_int_equal(player_position(&p), position);

    store.longest = 1;
    player_click(&p, ACT_CLEAR, 0);
    assert_contains(player_reads(&p), "cannot be saved");
    player_choose_mode(&p, "ring");
    player_choose_mode(&p, "practice");
    assert_int_equal(p.state->table.scene.ball_count, 1);
    player_leave(&p);
    store_free(&store);
}

TEST(a_saved_game_that_cannot_be_read_is_copied_aside) {
    text_store store = {0};
    player p;
    store_put(&store, "game.ring", "bidama7.AAAA");
    player_sit_at(&p, &store, (game_options){.mode = "ring"});
    assert_contains(player_reads(&p), "later version");
    assert_string_equal(store_get(&store, "game.ring.damaged"), "bidama7.AAAA");
    player_leave(&p);
    store_free(&store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mode_keeps_its_own_game),
        cmocka_unit_test(a_link_is_a_visit_with_a_way_back),
        cmocka_unit_test(a_damaged_link_opens_the_saved_game),
        cmocka_unit_test(two_windows_lose_neither_games_nor_settings),
        cmocka_unit_test(a_window_takes_up_what_another_has_played_and_does_not_shoot_blind),
        cmocka_unit_test(a_new_game_can_be_undone_and_the_menu_starts_none_by_itself),
        cmocka_unit_test(a_reload_keeps_the_stroke_the_push_out_and_the_opponent),
        cmocka_unit_test(a_game_ends_the_same_after_a_reload_in_mid_shot),
        cmocka_unit_test(a_full_store_gives_up_history_first_and_then_says_so),
        cmocka_unit_test(a_saved_game_that_cannot_be_read_is_copied_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
