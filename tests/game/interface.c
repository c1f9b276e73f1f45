/* The layout, the words and the settings. */
#include "player.h"

#include <stdio.h>

static bool boxes_overlap(render_rect a, render_rect b) {
    const double slack = 1e-6;
    return a.x + a.width > b.x + slack && b.x + b.width > a.x + slack &&
           a.y + a.height > b.y + slack && b.y + b.height > a.y + slack;
}

static void check_controls(const layout *l, double least_side) {
    for (int i = 0; i < l->control_count; i++) {
        render_rect box = l->controls[i].box;
        assert_true(box.x >= 0 && box.x + box.width <= l->size.x);
        assert_true(box.y >= 0 && box.y + box.height <= l->size.y);
        if (fmin(box.width, box.height) * l->scale < least_side - 1e-6) {
            fail_msg("action %d is %g by %g in %g by %g", l->controls[i].action, box.width,
                     box.height, l->size.x, l->size.y);
        }
        for (int k = i < l->first_in_dialog ? 0 : l->first_in_dialog; k < i; k++) {
            assert_false(boxes_overlap(box, l->controls[k].box));
        }
    }
}

TEST(controls_fit_apart_in_any_window_and_suit_a_thumb_on_a_phone) {
    static const int sizes[][3] = {
        {390, 844, 44},  {844, 390, 44},  {360, 640, 44},    {640, 360, 44}, {640, 480, 44},
        {1280, 720, 44}, {768, 1024, 44}, {3840, 2160, 100}, {100, 900, 1},  {900, 100, 1}};
    static const int keys[] = {'m', 'm',       KEY_F1, KEY_F1, KEY_SPACE, KEY_SPACE, KEY_ENTER,
                               'r', KEY_ENTER, '3',    'j',    'j',       ']'};
    for (size_t mode = 0; mode_at(mode); mode++) {
        player p;
        player_sit(&p, (game_options){.mode = mode_at(mode)->name, .opponent = "human"});
        for (size_t k = 0; k < sizeof keys / sizeof *keys; k++) {
            player_key(&p, keys[k]);
            player_frame(&p);
            for (size_t s = 0; s < sizeof sizes / sizeof *sizes; s++) {
                game_resize(p.game, sizes[s][0], sizes[s][1], 1);
                check_controls(&p.ui->layout, sizes[s][2]);
            }
        }
        player_leave(&p);
    }
}

/* The letters that follow each % sign. */
static sentence blanks_of(const char *text) {
    sentence blanks = {""};
    for (size_t count = 0; (text = strchr(text, '%')) != NULL; text += 2) {
        blanks.text[count++] = text[1];
    }
    return blanks;
}

TEST(every_phrase_is_in_both_languages_and_in_the_font) {
    for (int what = SAY_NOTHING + 1; what < SAY_COUNT; what++) {
        const char *english = words_in(LANGUAGE_ENGLISH, (phrase)what);
        const char *japanese = words_in(LANGUAGE_JAPANESE, (phrase)what);
        assert_true(english[0] && japanese[0]);
        assert_true(text_is_covered(english) && text_is_covered(japanese));
        sentence wanted = blanks_of(english);
        sentence got = blanks_of(japanese);
        assert_string_equal(got.text, wanted.text);
    }
}

static int language_for(const char *locale, const char *stored, const char *asked) {
    player p;
    text_store store = {0};
    store_put(&store, STORE_SETTINGS, stored ? stored : "");
    player_sit_at(&p, &store, (game_options){.locale = locale, .language = asked});
    int language = session_language(p.session);
    player_leave(&p);
    store_free(&store);
    return language;
}

TEST(the_language_comes_from_the_flag_the_settings_or_the_locale) {
    assert_int_equal(language_for("ja_JP.UTF-8", NULL, NULL), LANGUAGE_JAPANESE);
    assert_int_equal(language_for("ja", NULL, NULL), LANGUAGE_JAPANESE);
    assert_int_equal(language_for("jam-JM", NULL, NULL), LANGUAGE_ENGLISH);
    assert_int_equal(language_for("ja-JP", "language = en", NULL), LANGUAGE_ENGLISH);
    assert_int_equal(language_for("C", "language = en", "ja"), LANGUAGE_JAPANESE);
}

TEST(choices_are_stored_but_flags_are_not) {
    player p;
    player_sit(&p, (game_options){.mode = "ring", .language = "ja", .opponent = "hard"});
    player_choose_setting(&p, SETTING_SOUND, SOUND_OFF);
    player_click(&p, ACT_SHOOT, 0);
    settings read = settings_defaults();
    settings wanted = settings_defaults();
    wanted.value[SETTING_SOUND] = SOUND_OFF;
    assert_int_equal(settings_parse(store_get(p.store, STORE_SETTINGS), &read), 0);
    assert_memory_equal(&read, &wanted, sizeof read);
    assert_int_equal(p.sounds[SOUND_FLICK], 0);
    player_leave(&p);
}

TEST(the_first_settings_format_is_still_read) {
    char text[SETTINGS_TEXT_SIZE] = "";
    FILE *file = fopen(FIXTURES "/settings-1.txt", "rb");
    assert_non_null(file);
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    assert_int_equal(fclose(file), 0);
    settings read = settings_defaults();
    const settings wanted = {{BD_LEVEL_HARD, PREVIEW_CONTACT, PREVIEW_FULL, VIEW_OVERHEAD,
                              BD_TABLE_7FT, SOUND_OFF, LANGUAGE_JAPANESE}};
    assert_int_equal(settings_parse(text, &read), 0);
    assert_memory_equal(&read, &wanted, sizeof read);
}

TEST(damaged_settings_name_their_line_and_keep_the_rest) {
    settings read = settings_defaults();
    assert_int_equal(settings_parse("# mine\r\n\r\n Sound=OFF # hush\r\n", &read), 0);
    assert_int_equal(read.value[SETTING_SOUND], SOUND_OFF);
    assert_int_equal(settings_parse("version = 2\nweather = fine\n", &read), 0);
    assert_int_equal(settings_parse("version = 1\nweather = fine\n", &read), 2);
    player p;
    text_store store = {0};
    store_put(&store, STORE_SETTINGS, "sound = on\n\xff{\nview = overhead\nview = x");
    player_sit_at(&p, &store, (game_options){.mode = "marble"});
    assert_contains(player_reads(&p), "damaged at line 2");
    assert_int_equal(p.session->settings.value[SETTING_VIEW], VIEW_OVERHEAD);
    player_leave(&p);
    store_free(&store);
}

TEST(the_keyboard_reaches_everything_in_the_menu) {
    player p;
    player_sit(&p, (game_options){0});
    player_key(&p, 'm');
    const layout *l = &p.ui->layout;
    bool reached[MAX_CONTROLS] = {false};
    uint64_t random = 1;
    for (int step = 0; step < 5000; step++) {
        player_key(&p, KEY_LEFT + (int)(4 * bd_random(&random)));
        reached[p.ui->focused] = true;
    }
    for (int i = l->first_in_dialog; i < l->control_count; i++) {
        assert_true(reached[i]);
    }
    static const int keys[] = {'m', 'm', KEY_RIGHT, KEY_ENTER};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        player_key(&p, keys[i]);
    }
    assert_ptr_equal(p.state->mode, mode_named("chain"));
    assert_int_equal(p.records, 0);
    player_leave(&p);
}

TEST(a_first_visit_is_greeted_until_a_game_is_chosen) {
    text_store store = {0};
    for (int visit = 0; visit < 3; visit++) {
        player p;
        player_sit_at(&p, &store, (game_options){.resume = true, .greets = true});
        assert_int_equal(p.ui->panel, visit < 2 ? PANEL_MENU : PANEL_NONE);
        player_key(&p, KEY_LEFT);
        if (visit == 1) {
            player_click(&p, ACT_MODE, 0);
        }
        player_leave(&p);
    }
    store_free(&store);
}

TEST(the_start_screen_marks_the_games_in_progress) {
    player p;
    player_sit(&p, (game_options){.mode = "ring", .opponent = "human"});
    player_key(&p, KEY_SPACE);
    player_choose_mode(&p, "nine-ball");
    player_choose_mode(&p, "practice");
    player_click(&p, ACT_CLEAR, 0);
    player_key(&p, 'm');
    for (size_t i = 0; mode_at(i); i++) {
        bool begun = mode_at(i) == mode_named("ring") || mode_at(i) == mode_named("practice");
        assert_int_equal(p.session->keeper.modes_begun >> i & 1, begun);
    }
    player_leave(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(controls_fit_apart_in_any_window_and_suit_a_thumb_on_a_phone),
        cmocka_unit_test(every_phrase_is_in_both_languages_and_in_the_font),
        cmocka_unit_test(the_language_comes_from_the_flag_the_settings_or_the_locale),
        cmocka_unit_test(choices_are_stored_but_flags_are_not),
        cmocka_unit_test(the_first_settings_format_is_still_read),
        cmocka_unit_test(damaged_settings_name_their_line_and_keep_the_rest),
        cmocka_unit_test(the_keyboard_reaches_everything_in_the_menu),
        cmocka_unit_test(a_first_visit_is_greeted_until_a_game_is_chosen),
        cmocka_unit_test(the_start_screen_marks_the_games_in_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
