/* The platform of a test, and the hands of its player. */
#include "player.h"

#include <stdlib.h>

/* Each look at the clock costs a little, so that deadlines pass. */
static double read_clock(void *context) {
    player *p = context;
    p->now += 2e-4;
    return p->now;
}

static bool keep(char **place, const char *text) {
    size_t size = strlen(text) + 1;
    free(*place);
    *place = malloc(size);
    return *place && memcpy(*place, text, size);
}

static bool store(void *context, store_slot slot, const char *text) {
    return keep(&((player *)context)->stored[slot], text);
}

static bool share(void *context, const char *fragment) {
    return keep(&((player *)context)->link, fragment);
}

static bool record(void *context, const char *mode, const table *shot) {
    assert_non_null(mode_named(mode));
    player *p = context;
    p->records++;
    table_free(&p->recorded);
    return table_copy_scene(&p->recorded.scene, &shot->scene);
}

static void play_sound(void *context, sound_impact impact) {
    assert_true(impact.strength >= 0 && impact.strength <= 1 && impact.delay >= 0);
    ((player *)context)->sounds[impact.kind]++;
}

static void quit(void *context) {
    ((player *)context)->quits++;
}

void player_sit(player *p, game_options options) {
    *p = (player){.frame = 1.0 / 60, .recorded = table_empty()};
    platform machine = {{.context = p,
                         .clock = read_clock,
                         .store = store,
                         .share = share,
                         .record = record,
                         .quit = quit},
                        .play_sound = play_sound};
    bd_error error;
    p->game = game_create(&machine, &options, &error);
    if (!p->game) {
        fail_msg("%s", error.message);
    }
    p->session = &p->game->session;
    p->state = &p->session->game;
    p->ui = &p->game->ui;
    player_frame(p);
}

void player_leave(player *p) {
    game_destroy(p->game);
    table_free(&p->recorded);
    free(p->stored[STORE_SETTINGS]);
    free(p->stored[STORE_PROGRESS]);
    free(p->link);
}

void player_frame(player *p) {
    double start = p->now;
    game_update(p->game, start);
    p->now = fmax(p->now, start + p->frame);
}

double player_wait(player *p) {
    double start = p->now;
    while (game_needs_frame(p->game)) {
        player_frame(p);
        assert_true(p->now - start < 3600);
    }
    return p->now - start;
}

void player_key_event(player *p, input_type type, int key, bool shift) {
    game_input(p->game, &(input_event){.type = type, .key = key, .shift = shift});
}

void player_key(player *p, int key) {
    player_key_event(p, INPUT_KEY_DOWN, key, false);
    player_key_event(p, INPUT_KEY_UP, key, false);
}

void player_point(player *p, input_type type, int pointer, bd_vec2 at) {
    game_input(p->game, &(input_event){
                            .type = type, .pointer = pointer, .x = (float)at.x, .y = (float)at.y});
}

void player_drag(player *p, int pointer, bd_vec2 from, bd_vec2 to) {
    const int steps = 4;
    player_point(p, INPUT_PRESS, pointer, from);
    for (int step = 1; step <= steps; step++) {
        player_point(p, INPUT_MOVE, pointer, vec2_lerp(from, to, (double)step / steps));
        player_frame(p);
    }
    player_point(p, INPUT_RELEASE, pointer, to);
}

const control *player_find(const player *p, action what, int value) {
    const layout *l = &p->ui->layout;
    int i = l->control_count - 1;
    while (i > 0 && (l->controls[i].action != what || l->controls[i].value != value)) {
        i--;
    }
    assert_int_equal(l->controls[i].action, what);
    assert_true(l->controls[i].enabled);
    return &l->controls[i];
}

bd_vec2 player_middle(const player *p, action what, int value) {
    return vec2_scale(box_middle(player_find(p, what, value)->box), p->ui->layout.scale);
}

void player_click(player *p, action what, int value) {
    bd_vec2 at = player_middle(p, what, value);
    int pointer = p->ui->touch ? POINTER_FINGER : POINTER_LEFT;
    player_point(p, INPUT_PRESS, pointer, at);
    player_point(p, INPUT_RELEASE, pointer, at);
}

bd_vec2 player_sees(const player *p, bd_vec2 spot) {
    bd_vec2 at;
    camera_project(&p->ui->view.camera, vec3_at(spot, table_cue_ball(&p->state->table)->radius),
                   &at);
    return vec2_scale(at, p->ui->layout.scale);
}

const char *player_reads(const player *p) {
    static sentence status;
    status = status_of(p->ui);
    return status.text;
}

uint64_t hash_at_end(const bd_scene *scene, double until) {
    bd_world *world = NULL;
    assert_ok(bd_scene_to_world(scene, &world, NULL));
    assert_ok(bd_world_advance_to(world, until, NULL, NULL));
    uint64_t hash = bd_world_hash(world);
    bd_world_destroy(world);
    return hash;
}
