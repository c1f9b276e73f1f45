/* The browser's platform. The page calls the exported functions, and imports.js leads back to it.
 * A page holds one game. */
#include "game.h"

#include <emscripten/emscripten.h>
#include <emscripten/html5.h>
#include <stdlib.h>

#define EXPORTED EMSCRIPTEN_KEEPALIVE

int page_today(void *context);
bool page_store(void *context, const char *name, const char *text);
char *page_load(void *context, const char *name);
void page_share(void *context, const char *fragment);
void page_set_title(void *context, const char *title, const char *language);
void page_announce(void *context, const char *status);
void page_play(const float *samples, size_t frames, int sample_rate);

enum {
    SAMPLE_RATE = 48000,
    BLOCK_FRAMES = 480,
    MAX_FRAMES = 2 * SAMPLE_RATE
};

static game *the_game;
static sound_mixer *mixer;
static bd_error error;

static double read_clock(void *context) {
    (void)context;
    return emscripten_get_now() / 1000;
}

static void play_sound(void *context, sound_impact impact) {
    (void)context;
    sound_play(mixer, impact);
}

/* Each frame's impacts are mixed to their end and handed over whole, so that a slow frame cannot
 * leave a gap in a sound. */
static void flush_sound(void) {
    static float samples[2 * MAX_FRAMES];
    size_t frames = 0;
    for (; frames < MAX_FRAMES && !sound_is_idle(mixer); frames += BLOCK_FRAMES) {
        sound_mix(mixer, samples + 2 * frames, BLOCK_FRAMES);
    }
    if (frames > 0) {
        page_play(samples, frames, SAMPLE_RATE);
    }
}

/* False where WebGL 2 is missing. */
EXPORTED bool web_open_canvas(void) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = false;
    attributes.antialias = false;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("#table", &attributes);
    return context > 0 && emscripten_webgl_make_context_current(context) == 0;
}

/* Any text but `seed` may be NULL. `chosen_seed` is one that the address gave. */
EXPORTED bool web_start(bool touch, const char *mode, const char *link, const char *locale,
                        const char *opponent, const char *chosen_seed, const char *seed) {
    static const platform machine = {{.clock = read_clock,
                                      .today = page_today,
                                      .store = page_store,
                                      .load = page_load,
                                      .share = page_share},
                                     play_sound,
                                     page_set_title,
                                     page_announce};
    game_options options = {.mode = mode,
                            .resume = !mode && !chosen_seed,
                            .greets = true,
                            .afresh = chosen_seed != NULL,
                            .link = link,
                            .locale = locale,
                            .opponent = opponent,
                            .seed = strtoull(chosen_seed ? chosen_seed : seed, NULL, 10),
                            .touch = touch};
    mixer = sound_create(SAMPLE_RATE);
    the_game = game_create(&machine, &options, &error);
    return the_game != NULL;
}

EXPORTED bool web_start_graphics(void) {
    return game_start_graphics(the_game, &error);
}

EXPORTED void web_lose_graphics(void) {
    game_lose_graphics(the_game);
}

/* Why one of the two starts failed. */
EXPORTED const char *web_error(void) {
    return error.message;
}

EXPORTED void web_resize(int width, int height, float density) {
    game_resize(the_game, width, height, density);
}

EXPORTED bool web_input(int type, int pointer, float x, float y, float amount, int key, bool repeat,
                        bool shift, bool control) {
    input_event event = {(input_type)type, pointer, x, y, amount, key, repeat, shift, control};
    return game_input(the_game, &event);
}

EXPORTED void web_open_link(const char *link) {
    game_open_link(the_game, link);
}

EXPORTED void web_link_copied(bool copied) {
    game_link_copied(the_game, copied);
}

EXPORTED void web_set_visible(bool visible) {
    (visible ? game_wake : game_suspend)(the_game);
}

EXPORTED bool web_needs_frame(void) {
    return game_needs_frame(the_game);
}

EXPORTED void web_frame(void) {
    game_update(the_game, read_clock(NULL));
    flush_sound();
    game_draw(the_game);
}

EXPORTED const char *web_describe(void) {
    return game_describe(the_game);
}
