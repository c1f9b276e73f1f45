/* The frame rate of the whole game, with its panels, at 1280x720 in software rendering. The game's
 * clock moves 1/60 of a second a frame, so every run draws the same pictures. It uses a window if
 * there is a display, and otherwise draws off screen. */
#include "game.h"
#include "rest.h"

#include <bidama/presets.h>

#include <SDL.h>
#include <epoxy/gl.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    WARM_UP_FRAMES = 30,
    FRAMES = 180
};

typedef struct trial {
    const char *name, *mode;
    const char *keys; /* pressed before the frames are timed */
    size_t gas_balls;
} trial;

static const trial trials[] = {
    {"eight-ball break", "eight-ball", " ", 0},
    {"eight-ball break, overhead", "eight-ball", "v ", 0},
    {"snooker shot", "snooker", " ", 0},
    {"three-cushion shot", "three-cushion", " ", 0},
    {"ring shot", "ring", " ", 0},
    {"marble shot", "marble", "  ", 0},
    {"chain shot", "chain", "  ", 0},
    {"Drop shot", "drop", "]]]]] ", 0},
    {"Galton board", "galton", "", 0},
    {"gas of 4,096 balls", NULL, "", 4096},
};

typedef struct stand {
    SDL_Window *window;
    game *game;
    double now;
} stand;

static double wall_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static double read_clock(void *context) {
    (void)context;
    return wall_seconds();
}

static void show_frame(stand *s) {
    SDL_PumpEvents();
    s->now += 1.0 / 60;
    game_update(s->game, s->now);
    game_draw(s->game);
    SDL_GL_SwapWindow(s->window);
    glFinish();
}

static void press_keys(stand *s, const char *keys) {
    do {
        for (int i = 0; i < WARM_UP_FRAMES; i++) {
            show_frame(s);
        }
        if (*keys) {
            game_input(s->game, &(input_event){.type = INPUT_KEY_DOWN, .key = *keys});
            game_input(s->game, &(input_event){.type = INPUT_KEY_UP, .key = *keys});
        }
    } while (*keys && *++keys);
}

static int shorter_first(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

static void time_frames(stand *s, const char *name) {
    double lengths[FRAMES];
    double total = 0;
    clock_t cpu = clock();
    for (int i = 0; i < FRAMES; i++) {
        double start = wall_seconds();
        show_frame(s);
        lengths[i] = wall_seconds() - start;
        total += lengths[i];
    }
    double cpu_seconds = (double)(clock() - cpu) / CLOCKS_PER_SEC;
    qsort(lengths, FRAMES, sizeof lengths[0], shorter_first);
    printf("| %s | %.0f | %.1f | %.1f |\n", name, FRAMES / total, 1000 * lengths[FRAMES * 95 / 100],
           1000 * cpu_seconds / FRAMES);
    (void)fflush(stdout);
}

static bool run_trial(SDL_Window *window, const trial *t, bd_error *error) {
    static const platform machine = {.host.clock = read_clock};
    game_options options = {.mode = t->mode, .language = "en", .opponent = "human", .seed = 1};
    bd_scene gas = bd_scene_defaults();
    if (t->gas_balls > 0) {
        bd_preset preset = bd_preset_defaults(BD_PRESET_GAS);
        preset.ball_count = t->gas_balls;
        if (bd_preset_build(&preset, &gas, error) != BD_OK) {
            return false;
        }
        options.stage = stage_with_look(&gas, LOOK_PLAIN);
    }
    stand s = {window, game_create(&machine, &options, error), wall_seconds()};
    bd_scene_free(&gas);
    bool ran = s.game && game_start_graphics(s.game, error);
    if (ran) {
        game_resize(s.game, WIDTH, HEIGHT, 1);
        press_keys(&s, t->keys);
        ran = strstr(game_describe(s.game), "\"phase\":\"aim\"") == NULL;
        (void)snprintf(error->message, sizeof error->message, "the %s did not start", t->name);
    }
    if (ran) {
        time_frames(&s, t->name);
    }
    game_destroy(s.game);
    return ran;
}

static SDL_Window *open_window(bool has_display) {
    SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    if (!has_display) {
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return NULL;
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_Window *window =
        SDL_CreateWindow("bidama benchmark", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
    if (!window || !SDL_GL_CreateContext(window)) {
        return NULL;
    }
    SDL_GL_SetSwapInterval(0);
    return window;
}

static int fail(const char *message) {
    (void)fprintf(stderr, "bench_game: %s\n", message);
    SDL_Quit();
    return 1;
}

int main(void) {
    bool has_display = SDL_getenv("DISPLAY") || SDL_getenv("WAYLAND_DISPLAY");
    SDL_Window *window = open_window(has_display);
    if (!window) {
        return fail(SDL_GetError());
    }
    printf("%dx%d, %s, %s, %d cores. The first 3 seconds of each.\n\n", WIDTH, HEIGHT,
           (const char *)glGetString(GL_RENDERER), SDL_GetCurrentVideoDriver(), SDL_GetCPUCount());
    puts("| | frames a second | slowest 5% of frames, ms | CPU ms a frame |\n|---|---|---|---|");
    for (size_t i = 0; i < sizeof trials / sizeof trials[0]; i++) {
        bd_error error;
        if (!run_trial(window, &trials[i], &error)) {
            return fail(error.message);
        }
    }
    SDL_Quit();
    if (!has_display) {
        puts("\nCPU use at rest is measured only on a display; try it under xvfb-run.");
        return 0;
    }
    double share = cpu_at_rest();
    if (share < 0) {
        return fail("could not run " GAME_PROGRAM);
    }
    printf("\nAt rest the game uses %.2f%% of a core.\n", 100 * share);
    return 0;
}
