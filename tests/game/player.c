/* The platform of a test, and the hands of its player. */
#include "player.h"

#include <stdlib.h>

/* Each look at the clock costs a little, so that deadlines pass. */
static double read_clock(void *context) {
    player *p = context;
    p->now += 2e-4;
    return p->now;
}

static int read_date(void *context) {
    return ((player *)context)->day;
}

static char *copy_of(const char *text) {
    char *copy = text ? malloc(strlen(text) + 1) : NULL;
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

static size_t place_of(const text_store *store, const char *name) {
    size_t place = 0;
    while (store->names[place] && strcmp(store->names[place], name) != 0) {
        place++;
    }
    assert_true(place + 1 < MOST_STORED);
    return place;
}

bool store_put(text_store *store, const char *name, const char *text) {
    if (store->longest && strlen(text) > store->longest) {
        return false;
    }
    size_t place = place_of(store, name);
    char *copy = copy_of(text);
    free(store->texts[place]);
    store->texts[place] = copy;
    store->names[place] = store->names[place] ? store->names[place] : copy_of(name);
    return true;
}

const char *store_get(const text_store *store, const char *name) {
    return store->texts[place_of(store, name)];
}

void store_free(text_store *store) {
    for (size_t i = 0; i < MOST_STORED; i++) {
        free(store->names[i]);
        free(store->texts[i]);
    }
    *store = (text_store){0};
}

static text_store *store_for(player *p, const char *name) {
    return strcmp(name, STORE_WINDOW) == 0 ? &p->own_store : p->store;
}

static bool save(void *context, const char *name, const char *text) {
    return store_put(store_for(context, name), name, text);
}

static char *load(void *context, const char *name) {
    return copy_of(store_get(store_for(context, name), name));
}

static void share(void *context, const char *fragment) {
    player *p = context;
    free(p->link);
    p->link = copy_of(fragment);
    game_link_copied(p->game, !p->clipboard_refuses);
}

static bool record(void *context, const char *mode, const table *shot) {
    assert_non_null(mode_named(mode));
    player *p = context;
    p->records++;
    table_free(&p->recorded);
    return bd_scene_copy(&shot->scene, &p->recorded.scene, NULL) == BD_OK;
}

static void play_sound(void *context, sound_impact impact) {
    assert_true(impact.strength >= 0 && impact.strength <= 1 && impact.delay >= 0);
    ((player *)context)->sounds[impact.kind]++;
}

static void quit(void *context) {
    ((player *)context)->quits++;
}

void player_start(player *p, game_options options) {
    platform machine = {{.context = p,
                         .clock = read_clock,
                         .today = read_date,
                         .store = save,
                         .load = load,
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
}

void player_sit_at(player *p, text_store *store, game_options options) {
    *p = (player){.frame = 1.0 / 60, .day = 20270102, .recorded = table_empty()};
    p->store = store ? store : &p->own_store;
    player_start(p, options);
    player_frame(p);
}

void player_sit(player *p, game_options options) {
    player_sit_at(p, NULL, options);
}

void player_reload(player *p) {
    screen before = *p->ui;
    uint64_t seed = p->session->seed;
    game_destroy(p->game);
    player_start(p, (game_options){.resume = true, .seed = seed, .touch = before.touch});
    game_resize(p->game, before.width, before.height, (float)before.density);
}

void player_leave(player *p) {
    game_destroy(p->game);
    table_free(&p->recorded);
    store_free(&p->own_store);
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

void player_hesitate(player *p) {
    layout_age(&p->ui->layout, GUARD_SECONDS);
}

void player_key_event(player *p, input_type type, int key, bool shift) {
    game_input(p->game, &(input_event){.type = type, .key = key, .shift = shift});
}

void player_key(player *p, int key) {
    player_hesitate(p);
    player_key_event(p, INPUT_KEY_DOWN, key, false);
    player_key_event(p, INPUT_KEY_UP, key, false);
}

void player_point(player *p, input_type type, int pointer, bd_vec2 at) {
    game_input(p->game, &(input_event){
                            .type = type, .pointer = pointer, .x = (float)at.x, .y = (float)at.y});
}

void player_drag(player *p, int pointer, bd_vec2 from, bd_vec2 to) {
    const int steps = 4;
    player_hesitate(p);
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

void player_tap(player *p, bd_vec2 at) {
    int pointer = p->ui->touch ? POINTER_FINGER : POINTER_LEFT;
    player_point(p, INPUT_PRESS, pointer, at);
    player_point(p, INPUT_RELEASE, pointer, at);
}

void player_click(player *p, action what, int value) {
    player_hesitate(p);
    player_tap(p, player_middle(p, what, value));
}

void player_choose_mode(player *p, const char *name) {
    int index = 0;
    while (mode_at((size_t)index) != mode_named(name)) {
        index++;
    }
    player_click(p, ACT_MENU, 0);
    player_click(p, ACT_MODE, index);
}

void player_choose_setting(player *p, setting which, int value) {
    player_click(p, ACT_MENU, 0);
    player_click(p, ACT_SETTINGS, 0);
    player_click(p, ACT_SET, choice_index(which, value));
    player_click(p, ACT_CLOSE, 0);
}

bd_vec2 player_sees(const player *p, bd_vec2 spot) {
    bd_vec2 at;
    camera_project(&p->ui->view.camera,
                   vec3_at(spot, table_cue_ball(game_shown_table(p->state))->radius), &at);
    return vec2_scale(at, p->ui->layout.scale);
}

const char *player_reads(const player *p) {
    static sentence status;
    status = status_of(p->ui);
    return status.text;
}

uint64_t player_position(const player *p) {
    return hash_at_end(&p->state->table.scene, 0);
}

uint64_t hash_at_end(const bd_scene *scene, double until) {
    bd_world *world = NULL;
    assert_ok(bd_scene_to_world(scene, &world, NULL));
    for (bd_stop stop = BD_STOP_CRUSHED; stop == BD_STOP_CRUSHED;) {
        assert_ok(bd_world_advance_to(world, until, &stop, NULL));
    }
    uint64_t hash = bd_world_hash(world);
    bd_world_destroy(world);
    return hash;
}
