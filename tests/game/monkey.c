/* Input at random, drawn for real. Whatever is done, the position stays one that can be played. */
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
    static const char letters[] = "     \r\r\t\033abcdefghlmnoprsuvwx123456+-?";
    const layout *l = &p->ui->layout;
    bd_vec2 at = {bd_random(random) * WIDTH, bd_random(random) * HEIGHT};
    int pointer = pick(random, 3) ? POINTER_LEFT : pick(random, 4);
    int deed = pick(random, 100);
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

TEST(random_input_never_spoils_the_game) {
    const char *asked = getenv("BIDAMA_MONKEY_ROUNDS");
    long modes = 0;
    while (mode_at((size_t)modes)) {
        modes++;
    }
    long rounds = asked ? strtol(asked, NULL, 10) : modes;
    bd_error error;
    offscreen *canvas = offscreen_open(OFFSCREEN_GL, WIDTH, HEIGHT, &error);
    assert_non_null(canvas);
    for (long round = 0; round < rounds; round++) {
        uint64_t random = (uint64_t)round;
        player p;
        player_sit(&p,
                   (game_options){.mode = mode_at((size_t)(round % modes))->name, .seed = random});
        game_resize(p.game, WIDTH, HEIGHT, 1);
        assert_true(game_start_graphics(p.game, &error));
        p.frame = 0.4;
        for (int step = 0; step < 1500; step++) {
            do_something(&p, &random);
            if (pick(&random, 2)) {
                player_frame(&p);
            }
            if (step % 50 == 0) {
                game_draw(p.game);
                game_describe(p.game);
            }
            check_position(&p);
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
