/* Input at random, drawn for real. Whatever is done, the position stays one that can be played, and
 * a reload finds the same game. */
#include "player.h"

#include "platform/headless/offscreen.h"

#include <stdlib.h>

enum {
    WIDTH = 210,
    HEIGHT = 114
};

static int pick(uint64_t *random, int count) {
    return (int)(bd_random(random) * count);
}

static void do_something(player *p, uint64_t *random) {
    static const char letters[] = "     \r\r\t\033abcdefghlmnoprstuvwxy1234567+-?[]j";
    const layout *l = &p->ui->layout;
    bd_vec2 at = {bd_random(random) * WIDTH, bd_random(random) * HEIGHT};
    int pointer = pick(random, 3) ? POINTER_LEFT : pick(random, 4);
    int deed = pick(random, 100);
    if (pick(random, 3)) {
        player_hesitate(p);
    }
    if (deed < 20) {
        player_key(p, letters[pick(random, sizeof letters - 1)]);
    } else if (deed < 30) {
        player_key_event(p, INPUT_KEY_DOWN, KEY_LEFT + pick(random, 8), pick(random, 2));
    } else if (deed < 45) {
        at = vec2_scale(box_middle(l->controls[pick(random, l->control_count)].box), l->scale);
        player_point(p, INPUT_PRESS, pointer, at);
        player_point(p, pick(random, 4) ? INPUT_RELEASE : INPUT_MOVE, pointer, at);
    } else if (deed < 97) {
        player_point(p, (input_type)pick(random, 3), pointer, at);
    } else if (deed < 99) {
        game_input(p->game, &(input_event){.type = deed == 97 ? INPUT_WHEEL : INPUT_CANCEL,
                                           .amount = (float)pick(random, 9) - 4});
    } else if (p->link) {
        game_open_link(p->game, p->link);
    }
}

static void check_position(const player *p) {
    bd_world *world = NULL;
    assert_ok(bd_scene_to_world(&p->state->table.scene, &world, NULL));
    bd_world_destroy(world);
    assert_true(p->state->mode->style != PLAY_MATCH ||
                bd_match_is_valid(&p->state->table.match, &p->state->table.scene));
    assert_true(isfinite(p->ui->view.camera.distance + p->ui->view.camera.heading +
                         p->ui->view.camera.target.x));
    assert_null(strstr(p->session->notice.text, "cannot be played"));
    assert_null(strstr(p->session->notice.text, "damaged"));
}

static void assert_same_table(const table *a, const table *b) {
    assert_int_equal(a->scene.ball_count, b->scene.ball_count);
    assert_int_equal(a->scene.wall_count, b->scene.wall_count);
    assert_int_equal(hash_at_end(&a->scene, 0.01), hash_at_end(&b->scene, 0.01));
    for (size_t i = 0; i < a->scene.ball_count; i++) {
        assert_int_equal(look_rgb(a->looks[i]), look_rgb(b->looks[i]));
        assert_memory_equal(&a->turns[i], &b->turns[i], sizeof *a->turns);
    }
    assert_memory_equal(&a->aim, &b->aim, sizeof a->aim);
    assert_memory_equal(&a->tally, &b->tally, sizeof a->tally);
    assert_true(a->board.level == b->board.level && a->board.ramps == b->board.ramps &&
                a->board.fixed_walls == b->board.fixed_walls &&
                a->scene.sensor_count == b->scene.sensor_count);
    assert_true(a->turned == b->turned && a->deal == b->deal && a->stage == b->stage);
}

/* All that the screen shows of the session, from the tests' own description of it. */
static sentence shown_by(player *p) {
    static const char *const fields[] = {
        "\"mode",  "\"phase",    "\"tool",     "\"language", "\"player", "\"undo_depth",
        "\"visit", "\"opponent", "\"computer", "\"push_out", "\"score",  "\"cursor",
    };
    p->session->notice.text[0] = '\0';
    sentence shown = {""};
    const char *description = game_describe(p->game);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const char *field = strstr(description, fields[i]);
        assert_non_null(field);
        strncat(shown.text, field, (size_t)(strstr(field, ",\"") - field));
    }
    for (int what = ACT_UNDO; what <= ACT_REPLAY; what++) {
        strncat(shown.text, action_is_enabled(p->ui, (action)what, 0) ? "+" : "-", 2);
    }
    return shown;
}

/* A second window opens on what the first has stored. It is compared field by field, and not
 * through the format that it was stored in. */
static void check_reload(player *p) {
    const session *s = p->session;
    /* A gesture is stored when it ends, and the computer's stroke before it begins. */
    if (p->ui->grip.kind != GRIP_NONE || edit_is_under_way(s) || s->game.phase == PHASE_WINDUP) {
        return;
    }
    text_store store = {0};
    for (size_t i = 0; p->store->names[i]; i++) {
        store_put(&store, p->store->names[i], p->store->texts[i]);
    }
    player again = {.store = &again.own_store, .own_store = store, .recorded = table_empty()};
    player_start(&again, (game_options){.resume = true});
    sentence wanted = shown_by(p);
    sentence found = shown_by(&again);
    assert_string_equal(found.text, wanted.text);
    const computer *c = &s->computer;
    if (!session_is_thinking(s) && !c->marble_hint.asked && !p->ui->stroke_key &&
        !game_shows_shot(&s->game)) {
        wanted = status_of(p->ui);
        assert_string_equal(player_reads(&again), wanted.text);
    }
    assert_memory_equal(&again.session->settings, &s->settings, sizeof s->settings);
    assert_same_table(&again.state->table, &s->game.table);
    if (game_shows_shot(&s->game)) {
        assert_true(again.state->shot.speed == s->game.shot.speed);
        assert_true(again.state->shot.paused == s->game.shot.paused);
    }
    if (playback_is_open(&s->game.shot)) {
        assert_same_table(&again.state->shot.table, &s->game.shot.table);
    }
    for (size_t i = 0; i < s->game.history.count; i += 1 + i / 2) {
        assert_same_table(&again.state->history.items[i], &s->game.history.items[i]);
    }
    player_leave(&again);
}

TEST(random_input_never_spoils_the_game) {
    const char *asked = getenv("BIDAMA_MONKEY_ROUNDS");
    long modes = 1;
    while (mode_at((size_t)modes)) {
        modes++;
    }
    long rounds = asked ? strtol(asked, NULL, 10) : modes;
    bd_error error;
    offscreen *canvas = offscreen_open(OFFSCREEN_GL, WIDTH, HEIGHT, &error);
    assert_non_null(canvas);
    for (long round = 0; round < rounds; round++) {
        uint64_t random = (uint64_t)round;
        const game_mode *mode = mode_at((size_t)(round % modes));
        player p;
        player_sit(&p, (game_options){.mode = mode->name, .seed = random});
        game_resize(p.game, WIDTH, HEIGHT, 1);
        assert_true(game_start_graphics(p.game, &error));
        p.frame = 0.4;
        for (int step = 0; step < (mode->style == PLAY_WATCH ? 60 : 700); step++) {
            do_something(&p, &random);
            if (pick(&random, 2)) {
                player_frame(&p);
            }
            if (step % 50 == 0) {
                game_draw(p.game);
                game_describe(p.game);
            }
            check_position(&p);
            check_reload(&p);
            if (step % 300 == 299) {
                player_reload(&p);
                assert_true(game_start_graphics(p.game, &error));
            }
        }
        player_leave(&p);
    }
    offscreen_close(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_never_spoils_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
